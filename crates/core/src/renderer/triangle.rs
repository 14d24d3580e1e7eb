//! The triangles of meshes.

use super::Quad;
use crate::base::{Pixel, Vec2, vec2};

/// Texels by which a source is moved in from its edges: enough for a GPU's rounding, too little to see.
pub(super) const TEXEL_NUDGE: f32 = 1.0 / 64.0;

/// Three corners, in either order. A pixel is drawn if its centre is inside, or on a top or a left edge.
pub type Triangle = [Corner; 3];

/// A corner of a [`Triangle`]. Its `uv` and its tint run evenly to those of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Corner {
    /// In pixels of the target, which it may lie outside of. A mesh's are whole sixteenths.
    pub point: Vec2,
    /// How far across and down the source it is, from 0 to 1.
    pub uv: Vec2,
    /// Left, top, width and height in texels. It is inside the texture, not empty, and the same for all three corners.
    pub source: [u16; 4],
    /// Multiplies each texel.
    pub tint: Pixel,
}

impl Corner {
    /// Every GPU tells this many places in a pixel apart, on each axis.
    pub const SUBPIXELS: f32 = 16.0;

    /// A corner with no tint.
    pub fn new(point: Vec2, uv: Vec2, source: [u16; 4]) -> Self {
        Self { point, uv, source, tint: [255; 4] }
    }

    /// The point of the texture, in texels. It is nudged so that a nearest filter takes none from outside the source.
    #[inline]
    pub fn texel(&self) -> Vec2 {
        let [left, top, width, height] = self.source.map(f32::from);
        vec2(left, top) + TEXEL_NUDGE + self.uv * (vec2(width, height) - 2.0 * TEXEL_NUDGE)
    }
}

impl Quad {
    /// The same as two triangles, for a GPU to shade.
    #[inline]
    pub fn triangles(&self) -> [Triangle; 2] {
        let points = self.corners();
        let uvs = self.flipped_corners(Vec2::ZERO, Vec2::ONE);
        let corner = |index: usize| Corner {
            point: points[index],
            uv: uvs[index],
            source: self.source,
            tint: self.tint,
        };
        [[0, 1, 2].map(corner), [0, 2, 3].map(corner)]
    }
}
