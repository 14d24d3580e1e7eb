//! Getting the canvas onto a window: who draws it, and where it sits.

use lutin_core::render::{DrawList, Painter, Renderer, Stats};
use lutin_core::{IRect, IVec2, UVec2, Vec2, uvec2};
use lutin_soft::SoftRenderer;

use crate::{Error, RenderMode};

/// How the canvas fills a window of another size. It always keeps its shape and is never blurred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scaling {
    /// As large as fits. Some pixels may then be one wider than others.
    #[default]
    Fit,
    /// The largest whole multiple that fits, so that all pixels are alike.
    Whole,
}

impl Scaling {
    /// The canvas's place in the window.
    pub(crate) fn viewport(self, canvas: UVec2, window: UVec2) -> IRect {
        let fitted = |along: usize, across: usize| {
            (u64::from(canvas[along]) * u64::from(window[across]) / u64::from(canvas[across]))
                .min(window[along].into()) as u32
        };
        let size = match (self, (window / canvas).min_element()) {
            (Self::Whole, scale @ 1..) => canvas * scale,
            _ => uvec2(fitted(0, 1), fitted(1, 0)).max(UVec2::ONE),
        };
        IRect { min: (window.saturating_sub(size) / 2).as_ivec2(), size }
    }
}

/// The canvas pixel that a pixel of the window shows.
pub(crate) fn to_canvas(pixel: Vec2, viewport: IRect, canvas: UVec2) -> IVec2 {
    let inside = (pixel.floor() + 0.5 - viewport.min.as_vec2()).as_dvec2();
    (inside * canvas.as_dvec2() / viewport.size.as_dvec2()).floor().as_ivec2()
}

/// A comfortable window for a canvas: the largest whole multiple that a small laptop can show.
pub(crate) fn window_for(canvas: UVec2) -> UVec2 {
    canvas * (uvec2(1280, 720) / canvas).min_element().max(1)
}

/// Draws lists into a backend's target, by that backend or by the software renderer.
#[derive(Debug)]
pub(crate) struct Screen {
    painter: Painter,
    soft: Option<SoftRenderer>,
}

impl Screen {
    pub fn new(mode: RenderMode, renderer: &dyn Renderer) -> Result<Self, Error> {
        let capabilities = renderer.capabilities();
        let is_cpu = match mode {
            RenderMode::Gpu if capabilities.shows_only => {
                return Err(Error::Usage(
                    "this graphics driver cannot draw in gpu mode; use --render cpu".into(),
                ));
            }
            RenderMode::Gpu => false,
            RenderMode::Cpu => true,
            RenderMode::Auto => capabilities.is_emulated || capabilities.shows_only,
        };
        Ok(Self { painter: Painter::new(), soft: is_cpu.then(SoftRenderer::new) })
    }

    pub fn draw(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, Error> {
        let Some(soft) = &mut self.soft else { return Ok(self.painter.paint(list, renderer)?) };
        let stats = self.painter.paint(list, soft)?;
        let (size, pixels) = soft.pixels();
        renderer.write_pixels(size, pixels)?;
        Ok(stats)
    }
}
