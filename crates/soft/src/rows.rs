//! The rows of the target that one band may change. No two bands share a row, so threads need no lock to draw them.

use lutin_core::IVec2;
use lutin_core::render::Pixel;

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

    #[inline]
    pub fn fill(&mut self, color: Pixel) {
        self.pixels.fill(color);
    }
}
