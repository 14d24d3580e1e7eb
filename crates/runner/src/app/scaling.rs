//! Where the canvas sits in a window.

use lutin_core::{IRect, IVec2, Rect, UVec2, Vec2, uvec2};
use serde::{Deserialize, Serialize};

/// How the canvas fills a window of another size. It always keeps its shape and is never blurred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scaling {
    /// As large as fits. Some pixels may then be one wider than others.
    #[default]
    Fit,
    /// The largest whole multiple that fits, so that all pixels are alike.
    Whole,
}

/// The area of a window that shows the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Letterbox {
    /// In the window's pixels.
    pub area: IRect,
    /// The canvas's size in its own pixels.
    pub canvas: UVec2,
}

impl Letterbox {
    /// Both sizes are in pixels, and neither may be zero.
    pub fn new(scaling: Scaling, canvas: UVec2, window: UVec2) -> Self {
        let whole_scale = (window / canvas).min_element();
        let size = if scaling == Scaling::Whole && whole_scale >= 1 {
            canvas * whole_scale
        } else {
            let width_at_full_height = u64::from(canvas.x) * u64::from(window.y) / u64::from(canvas.y);
            let height_at_full_width = u64::from(canvas.y) * u64::from(window.x) / u64::from(canvas.x);
            let width = width_at_full_height.min(window.x.into()) as u32;
            let height = height_at_full_width.min(window.y.into()) as u32;
            uvec2(width, height).max(UVec2::ONE)
        };
        Self { area: IRect { min: (window.saturating_sub(size) / 2).as_ivec2(), size }, canvas }
    }

    /// The canvas pixel that a pixel of the window shows.
    pub fn canvas_pixel(&self, window_pixel: Vec2) -> IVec2 {
        let inside = (window_pixel.floor() + 0.5 - self.area.min.as_vec2()).as_dvec2();
        (inside * self.canvas.as_dvec2() / self.area.size.as_dvec2()).floor().as_ivec2()
    }

    /// The same with fractions of a pixel.
    pub fn canvas_point(&self, in_window: Vec2) -> Vec2 {
        self.on_canvas(in_window - self.area.min.as_vec2())
    }

    /// A distance in the window's pixels, in those of the canvas.
    pub fn on_canvas(&self, in_window: Vec2) -> Vec2 {
        in_window * self.canvas.as_vec2() / self.area.size.as_vec2()
    }

    /// Where in the window the canvas lies with a margin of some of its pixels on each side.
    pub fn area_with_margin(&self, margin: UVec2) -> IRect {
        let in_window =
            (margin.as_vec2() * self.area.size.as_vec2() / self.canvas.as_vec2()).round().as_uvec2();
        IRect { min: self.area.min - in_window.as_ivec2(), size: self.area.size + 2 * in_window }
    }

    /// How many pixels of the canvas would fill the bar on each side of it.
    pub fn margin(&self) -> UVec2 {
        (self.area.min.as_vec2() * self.canvas.as_vec2() / self.area.size.as_vec2()).as_uvec2()
    }

    /// The pixels of the window that show an area of the canvas, or the part of it that is on the canvas.
    pub fn window_area(&self, on_canvas: Rect) -> IRect {
        let canvas = self.canvas.as_vec2();
        let scale = self.area.size.as_vec2() / canvas;
        let in_window = |point: Vec2| self.area.min.as_vec2() + point.clamp(Vec2::ZERO, canvas) * scale;
        Rect::between(in_window(on_canvas.min), in_window(on_canvas.max())).round_out()
    }
}
