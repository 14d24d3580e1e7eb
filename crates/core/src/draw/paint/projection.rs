//! From pixels of the canvas to those of the output or of a layer.

use crate::base::{IRect, Rect, Vec2, snap};
use crate::draw::layers::recorded::whole_texels;
use crate::renderer::{Corner, Quad, Triangle};

/// How the canvas lies on what is drawn into.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    /// The point of the canvas at the top left of `area`.
    pub origin: Vec2,
    /// Pixels of the target to a pixel of the canvas.
    pub scale: f32,
    /// The part of the target that may be drawn on.
    pub area: IRect,
}

impl Projection {
    #[inline]
    fn point(&self, on_canvas: Vec2) -> Vec2 {
        (on_canvas - self.origin) * self.scale + self.area.min.as_vec2()
    }

    /// The corner of a pixel of the target that a point of the canvas is on, unless it is between them.
    #[inline]
    pub fn pixel_corner(&self, on_canvas: Vec2) -> Option<Vec2> {
        /// Pixels by which a point that is on a corner may be rounded off it.
        const ROUNDING: f32 = 1.0 / 64.0;

        let point = self.point(on_canvas);
        Some(snap(point)).filter(|corner| corner.abs_diff_eq(point, ROUNDING))
    }

    /// Whether a pixel of the canvas is a whole number of the target's, and an area has its edges on those of the target.
    pub fn keeps_edges_of(&self, area: Rect) -> bool {
        let is_scale_whole = self.scale == (self.scale as u32) as f32;
        is_scale_whole && self.pixel_corner(area.min).and(self.pixel_corner(area.max())).is_some()
    }

    /// The point of the canvas at a point of the target.
    pub fn on_canvas(&self, on_target: Vec2) -> Vec2 {
        (on_target - self.area.min.as_vec2()) / self.scale + self.origin
    }

    /// Its corners are snapped to places that every GPU tells apart, so that all cover the same pixels.
    #[inline]
    pub fn triangle(&self, triangle: Triangle) -> Triangle {
        let snapped = |point: Vec2| snap(point * Corner::SUBPIXELS) / Corner::SUBPIXELS;
        triangle.map(|corner| Corner { point: snapped(self.point(corner.point)), ..corner })
    }

    /// The pixels that a clip touches. On a layer of light, which is coarse, its edges may cut through them.
    pub fn clip(&self, on_canvas: Rect) -> IRect {
        whole_texels(Rect { min: self.point(on_canvas.min), size: on_canvas.size * self.scale })
            .intersection(self.area)
    }

    /// `None` if it comes to no pixel.
    #[inline]
    pub fn quad(&self, quad: &Quad) -> Option<Quad> {
        let is_in_place = self.scale == 1.0 && self.origin == self.area.min.as_vec2();
        // What glides with the camera's body lies between the texels of a coarse layer.
        if is_in_place && (quad.rotation != 0.0 || snap(quad.dest.min) == quad.dest.min) {
            return Some(*quad);
        }
        let min = self.point(quad.dest.min);
        let size = quad.dest.size * self.scale;
        // An upright quad's edges are whole pixels of the output but for rounding, or else it is off its layer's grid.
        let dest = if quad.rotation == 0.0 {
            Rect { min: snap(min), size: snap(min + size) - snap(min) }
        } else {
            Rect { min, size }
        };
        dest.size.cmpgt(Vec2::ZERO).all().then_some(Quad { dest, ..*quad })
    }
}
