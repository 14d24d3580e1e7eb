//! Masking one layer with another.

use super::{Batch, Pass, Pixel, Quad, RenderError, Renderer, TextureId};
use crate::color::multiply;
use crate::{IRect, IVec2};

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

    /// Does it with only the methods that every renderer has.
    pub(super) fn by_reading_back(
        &self,
        layer: TextureId,
        renderer: &mut (impl Renderer + ?Sized),
    ) -> Result<(), RenderError> {
        let mask = read_back(renderer, self.mask, self.source)?;
        let mut pixels = read_back(renderer, layer, self.area)?;
        self.apply(&mut pixels, &mask);
        renderer.update_texture(layer, self.area, &pixels)
    }
}

/// Some texels of a texture, by way of the target.
fn read_back(
    renderer: &mut (impl Renderer + ?Sized),
    texture: TextureId,
    area: IRect,
) -> Result<Vec<Pixel>, RenderError> {
    let whole = IRect::from_size(area.size);
    let copy = [Quad::new(area, whole.as_rect())];
    renderer.draw(&Pass::new(area.size, [0; 4], &[Batch::new(0..1, texture, whole)], &copy))?;
    let (_, pixels) = renderer.read_pixels()?;
    Ok(pixels)
}
