//! An upright strip of the target, at most one vector wide. Whole vectors are blended onto it, with the lanes that are
//! outside it made clear, so a narrow quad needs no code of its own.

use fearless_simd::prelude::*;
use lutin_core::render::Pixel;
use lutin_core::{Blend, IRect};

use crate::rows::Rows;
use crate::vector::native;

pub(crate) struct Strip<'a, S: Simd> {
    simd: S,
    /// From the first lane of the top row's vector to the last lane of the bottom row's.
    pixels: &'a mut [Pixel],
    /// Pixels from one row to the next.
    stride: usize,
    /// In pixels.
    pub width: u32,
    /// For each lane that is seen, its column from the strip's left edge.
    pub columns: S::u32s,
    pub is_seen: S::mask32s,
}

impl<'a, S: Simd> Strip<'a, S> {
    /// The strip of `area` that starts at column `x`. The target is at least a vector wide.
    #[inline(always)]
    pub fn new(simd: S, target: &'a mut Rows, area: IRect, x: i32) -> Self {
        let (lanes, stride) = (S::u32s::LEN, target.width());
        let width = (area.size.x - (x - area.min.x) as u32).min(lanes as u32);
        // At the target's right edge a vector starts early.
        let start = x.min((stride - lanes) as i32);
        let columns = S::u32s::from_fn(simd, |lane| lane as u32) - (x - start) as u32;
        let length = (area.size.y as usize - 1) * stride + lanes;
        let pixels = &mut target.pixels_from(area.min.with_x(start))[..length];
        Self { simd, pixels, stride, width, columns, is_seen: columns.simd_lt(width) }
    }

    /// Blends a vector of texels onto each row, from the top. `PLAIN` promises alpha blending with no tint.
    #[inline(always)]
    pub fn blend<const PLAIN: bool>(
        self,
        tint: S::u32s,
        blend: Blend,
        mut next_row: impl FnMut() -> S::u32s,
    ) {
        let Self { simd, pixels, stride, is_seen, .. } = self;
        let mut start = 0;
        while let Some(row) = pixels.get_mut(start..start + S::u32s::LEN) {
            let over = is_seen.select(next_row(), S::u32s::splat(simd, 0));
            native::store::<S>(native::mix::<S, PLAIN>(over, native::load(simd, row), tint, blend), row);
            start += stride;
        }
    }
}
