//! Premultiplied pixels in memory.

use lutin_core::render::{Pixel, RenderError};
use lutin_core::{Color, IRect, IVec2, Image, UVec2};

use crate::occlusion::Mask;

#[derive(Default)]
pub(crate) struct Surface {
    size: UVec2,
    /// Pixels from one row to the next.
    stride: usize,
    /// The first pixel is this far into `bytes`, which puts a texture's on the start of a cache line.
    start: usize,
    bytes: Vec<u8>,
    /// Which texels of a texture are opaque; a target has none.
    opaque: Option<Mask>,
}

impl Surface {
    /// A surface whose rows follow each other with no gap.
    pub fn target(size: UVec2) -> Result<Self, RenderError> {
        Self::new(size, size.x as usize, 1)
    }

    /// A surface whose rows are an odd number of cache lines apart, so that a sprite's rows do not evict each other.
    pub fn texture(size: UVec2) -> Result<Self, RenderError> {
        Self::new(size, ((size.x as usize).div_ceil(16) | 1) * 16, 64).map(|mut surface| {
            surface.opaque.insert(Mask::default()).reset(size);
            surface
        })
    }

    fn new(size: UVec2, stride: usize, alignment: usize) -> Result<Self, RenderError> {
        let too_large =
            || RenderError::new(format!("a picture of {}×{} pixels is too large", size.x, size.y));
        let length =
            stride.checked_mul(size.y as usize * 4).filter(|_| size.max_element() <= Image::MAX_SIDE);
        let bytes: Vec<u8> =
            bytemuck::allocation::try_zeroed_vec(length.ok_or_else(too_large)?.saturating_add(alignment - 1))
                .map_err(|()| too_large())?;
        Ok(Self {
            size,
            stride,
            start: bytes.as_ptr().addr().wrapping_neg() % alignment,
            bytes,
            opaque: None,
        })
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
        &mut self.bytes[self.start..].as_chunks_mut().0[at.y as usize * self.stride + at.x as usize..]
    }

    #[inline]
    pub fn pixels(&self) -> &[Pixel] {
        self.bytes[self.start..].as_chunks().0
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
                (area.min.x as usize..)
                    .zip(row)
                    .for_each(|(x, texel)| opaque.set(x, y as usize, texel[3] == 255));
            }
        }
        Ok(())
    }

    /// A target as an image, in the same memory.
    pub fn into_image(mut self) -> Result<Image, RenderError> {
        for pixel in self.bytes.as_chunks_mut().0 {
            *pixel = bytemuck::cast(Color::from_premultiplied(*pixel));
        }
        Image::from_rgba(self.size, self.bytes).map_err(RenderError::new)
    }
}

impl std::fmt::Debug for Surface {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Surface({}×{})", self.size.x, self.size.y)
    }
}
