//! Masking one layer with another.

use super::{Quad, TextureId};
use crate::base::{IRect, IVec2, Pixel, multiply};

/// What to do to a part of a layer: multiply all four channels of each pixel by the alpha of a mask's texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Masking {
    /// Another layer.
    pub mask: TextureId,
    /// The texels of the mask. They are inside it, and not empty.
    pub source: IRect,
    /// As many pixels of the layer, which are inside it.
    pub area: IRect,
    /// Whether it is 1 − alpha that multiplies.
    pub cuts_out: bool,
}

impl Masking {
    /// For the part of a layer that starts at `corner`.
    #[doc(hidden)]
    pub fn new(mask: TextureId, source: IRect, corner: IVec2, cuts_out: bool) -> Self {
        Self { mask, source, area: IRect { min: corner, size: source.size }, cuts_out }
    }

    /// The quad that lays the mask on the layer, for a GPU to blend.
    pub fn quad(&self) -> Quad {
        Quad::new(self.source, self.area.as_rect())
    }

    /// Masks a row of pixels in memory.
    #[doc(hidden)]
    #[inline(always)]
    pub fn apply(&self, pixels: &mut [Pixel], mask: &[Pixel]) {
        for (pixel, &[.., alpha]) in pixels.iter_mut().zip(mask) {
            let factor = if self.cuts_out { 255 - alpha } else { alpha };
            *pixel = pixel.map(|channel| multiply(channel, factor));
        }
    }
}
