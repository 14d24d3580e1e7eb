//! The rows of the target that one band may change. No two bands share a row, so threads need no lock to draw them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};
use lutin_core::IVec2;
use lutin_core::render::Pixel;

use crate::vector::by_16;

/// Some whole rows of the target, which follow each other with no gap. Positions count from the target's top left.
pub(crate) struct Rows<'a> {
    pixels: &'a mut [Pixel],
    /// Which row of the target is the first.
    top: i32,
    /// In pixels.
    width: usize,
}

impl<'a> Rows<'a> {
    pub fn new(pixels: &'a mut [Pixel], top: i32, width: usize) -> Self {
        Self { pixels, top, width }
    }

    /// In pixels. It is also the step from one row to the next.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// All pixels from one on, to the end of the last row.
    #[inline]
    pub fn pixels_from(&mut self, at: IVec2) -> &mut [Pixel] {
        &mut self.pixels[(at.y - self.top) as usize * self.width + at.x as usize..]
    }

    pub fn fill(&mut self, color: Pixel) {
        dispatch!(Level::new(), simd => fill(simd, self.pixels, color));
    }
}

/// Plainly `pixels.fill(color)`.
#[inline(always)]
fn fill<S: Simd>(simd: S, pixels: &mut [Pixel], color: Pixel) {
    let vector = u32x16::splat(simd, u32::from_ne_bytes(color));
    let (runs, rest) = pixels.as_chunks_mut::<16>();
    for run in runs {
        by_16::store(vector, run);
    }
    rest.fill(color);
}
