//! Premultiplied pixels in memory.

use fearless_simd::prelude::*;
use lutin_core::render::{Masking, Pixel, RenderError};
use lutin_core::{Color, IRect, IVec2, Image, UVec2};

use crate::blend::ALPHA;
use crate::mask::Mask;
use crate::vector::native;

const CACHE_LINE_BYTES: usize = 64;
const CACHE_LINE_PIXELS: usize = CACHE_LINE_BYTES / size_of::<Pixel>();

/// A texture, a layer or the target.
#[derive(Default)]
pub(crate) struct Surface {
    /// In pixels.
    size: UVec2,
    /// Pixels from one row to the next.
    stride: usize,
    /// The first pixel is this far into `bytes`, which puts a texture's on the start of a cache line.
    start: usize,
    bytes: Vec<u8>,
    /// Which texels of a texture are opaque; a layer or a target has none.
    opaque: Option<Mask>,
}

impl Surface {
    /// A surface whose rows follow each other with no gap.
    pub fn target(size: UVec2) -> Result<Self, RenderError> {
        Self::new(size, size.x as usize, 1)
    }

    /// A surface laid out for reading sprites from. Plainly it could be laid out as a target is.
    ///
    /// Rows that are a power of two apart, as an atlas page's would be, compete for the same few sets in the cache.
    /// So these are an odd number of cache lines apart.
    pub fn texture(size: UVec2) -> Result<Self, RenderError> {
        let lines = (size.x as usize).div_ceil(CACHE_LINE_PIXELS);
        let odd_lines = if lines.is_multiple_of(2) { lines + 1 } else { lines };
        let mut surface = Self::new(size, odd_lines * CACHE_LINE_PIXELS, CACHE_LINE_BYTES)?;
        surface.opaque = Some(Mask::new(size));
        Ok(surface)
    }

    /// A transparent surface whose first pixel's address is a multiple of `alignment` bytes.
    fn new(size: UVec2, stride: usize, alignment: usize) -> Result<Self, RenderError> {
        let too_large =
            || RenderError::new(format!("a picture of {}×{} pixels is too large", size.x, size.y));
        if size.max_element() > Image::MAX_SIDE {
            return Err(too_large());
        }
        let length = stride.checked_mul(size.y as usize * size_of::<Pixel>()).ok_or_else(too_large)?;
        let padded_length = length.saturating_add(alignment - 1);
        let bytes: Vec<u8> = bytemuck::allocation::try_zeroed_vec(padded_length).map_err(|()| too_large())?;
        let address = bytes.as_ptr().addr();
        let start = address.next_multiple_of(alignment) - address;
        Ok(Self { size, stride, start, bytes, opaque: None })
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn opaque(&self) -> Option<&Mask> {
        self.opaque.as_ref()
    }

    /// All pixels from one on.
    #[inline]
    pub fn pixels_from(&mut self, at: IVec2) -> &mut [Pixel] {
        let (pixels, _) = self.bytes[self.start..].as_chunks_mut();
        &mut pixels[at.y as usize * self.stride + at.x as usize..]
    }

    #[inline]
    pub fn pixels(&self) -> &[Pixel] {
        let (pixels, _) = self.bytes[self.start..].as_chunks();
        pixels
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels()[y * self.stride..][..self.size.x as usize]
    }

    pub fn write(&mut self, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
        let width = area.size.x as usize;
        RenderError::check_write(self.size, area, pixels)?;
        for (y, row) in (area.min.y..).zip(pixels.chunks_exact(width)) {
            self.pixels_from(area.min.with_y(y))[..width].copy_from_slice(row);
            if let Some(opaque) = &mut self.opaque {
                opaque.set_row(area.min.x as usize, y as usize, row, |texel| texel[ALPHA] == 255);
            }
        }
        Ok(())
    }

    /// Inlined, so that it is compiled once for each instruction set.
    #[inline(always)]
    pub fn mask<S: Simd>(&mut self, simd: S, mask: &Self, masking: &Masking) -> Result<(), RenderError> {
        let Masking { source, area, .. } = *masking;
        let is_inside = |area: IRect, size: UVec2| area.intersection(IRect::from_size(size)) == area;
        if !is_inside(source, mask.size) || !is_inside(area, self.size) || source.size != area.size {
            return Err(RenderError::new(format!("{masking:?} is outside its layers")));
        }
        for row in 0..area.size.y as i32 {
            let texels = &mask.row((source.min.y + row) as usize)[source.min.x as usize..];
            let pixels = &mut self.pixels_from(area.min + IVec2::Y * row)[..area.size.x as usize];
            mask_row(simd, pixels, texels, masking);
        }
        Ok(())
    }

    /// A target as an image, in the same memory.
    pub fn into_image(mut self) -> Result<Image, RenderError> {
        let (pixels, _) = self.bytes.as_chunks_mut();
        for pixel in pixels {
            *pixel = bytemuck::cast(Color::from_premultiplied(*pixel));
        }
        Image::from_rgba(self.size, self.bytes).map_err(RenderError::new)
    }
}

/// Plainly `masking.apply(pixels, mask)`.
#[inline(always)]
fn mask_row<S: Simd>(simd: S, pixels: &mut [Pixel], mask: &[Pixel], masking: &Masking) {
    let lanes = S::u32s::LEN;
    // For each byte, where its pixel's alpha is in its block of 16.
    let to_alpha = S::u8s::from_fn(simd, |byte| (byte % 16 / 4 * 4 + ALPHA) as u8);
    // 255 − alpha is its bits inverted.
    let inverted = if masking.cuts_out { u32::MAX } else { 0 };
    let (in_vectors, rest) = pixels.split_at_mut(pixels.len() / lanes * lanes);
    for (pixels, mask) in in_vectors.chunks_exact_mut(lanes).zip(mask.chunks_exact(lanes)) {
        let factors = native::load(simd, mask).swizzle_dyn_within_blocks(to_alpha) ^ inverted;
        native::store::<S>(native::multiply::<S>(native::load(simd, pixels), factors), pixels);
    }
    masking.apply(rest, &mask[in_vectors.len()..]);
}

impl std::fmt::Debug for Surface {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Surface({}×{})", self.size.x, self.size.y)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use lutin_core::Rng;
    use lutin_core::render::TextureId;

    use super::*;
    use crate::vector::tests::{any_bytes, levels};

    #[test]
    fn every_instruction_set_masks_as_the_scalar_path_does() {
        let mut rng = Rng::new(1);
        for width in 0..70 {
            let masking = Masking::new(TextureId(0), IRect::default(), IVec2::ZERO, rng.chance(0.5));
            let before: Vec<Pixel> = (0..width).map(|_| any_bytes(&mut rng)).collect();
            let mask: Vec<Pixel> = (0..80).map(|_| any_bytes(&mut rng)).collect();
            let mut expected = before.clone();
            masking.apply(&mut expected, &mask);
            for level in levels() {
                let mut masked = before.clone();
                dispatch!(level, simd => mask_row(simd, &mut masked, &mask, &masking));
                assert_eq!(masked, expected, "on {level:?}");
            }
        }
    }
}
