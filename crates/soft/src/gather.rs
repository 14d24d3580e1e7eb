//! Fetching a texel for each lane, from anywhere in a texture.

use fearless_simd::prelude::*;
use lutin_core::render::Pixel;

use crate::surface::Surface;
use crate::vector::native;

/// A source with up to this many rows, each of which fits a vector, is shuffled sooner than it is gathered from.
const MOST_SHUFFLED_ROWS: usize = 16;

/// The part of a texture that a quad shows.
pub(crate) struct Source<'a> {
    /// From its top left to the end of the texture.
    texels: &'a [Pixel],
    /// Texels from one row to the next.
    stride: usize,
    /// In texels.
    width: i32,
    height: i32,
    way: Way,
}

/// How to fetch from a source. Plainly, gathering would do for all.
#[derive(Clone, Copy)]
enum Way {
    /// It has only this texel.
    Repeat(u32),
    Shuffle,
    Gather,
}

impl<'a> Source<'a> {
    /// The texture has fewer than 2³¹ texels.
    #[inline(always)]
    pub fn new<S: Simd>(texture: &'a Surface, source: [u16; 4]) -> Self {
        let [left, top, width, height] = source.map(usize::from);
        let (lanes, stride) = (S::u32s::LEN, texture.stride());
        let texels = &texture.pixels()[top * stride + left..];
        // Only AVX-512, with its 16 lanes, shuffles two vectors in one instruction.
        let is_small = lanes == 16 && width <= lanes && height <= MOST_SHUFFLED_ROWS;
        let way = if (width, height) == (1, 1) {
            Way::Repeat(u32::from_le_bytes(texels[0]))
        } else if is_small && (height | 1) * stride + lanes <= texels.len() {
            Way::Shuffle
        } else {
            Way::Gather
        };
        Self { texels, stride, width: width as i32, height: height as i32, way }
    }

    /// The texels that are `u` across and `v` down, from 0 to below 1, and clear ones in the lanes that are not wanted.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, simd: S, u: S::f32s, v: S::f32s, is_wanted: S::mask32s) -> S::u32s {
        let clear = S::u32s::splat(simd, 0);
        let columns: S::u32s = S::i32s::truncate_from(u * self.width as f32).min(self.width - 1).bitcast();
        let rows: S::u32s = S::i32s::truncate_from(v * self.height as f32).min(self.height - 1).bitcast();
        match self.way {
            Way::Repeat(texel) => is_wanted.select(S::u32s::splat(simd, texel), clear),
            Way::Shuffle if S::u32s::LEN == 16 => is_wanted.select(self.shuffle(simd, columns, rows), clear),
            _ => gather(simd, self.texels, rows * self.stride as u32 + columns, is_wanted),
        }
    }

    /// Goes down the source two rows at a time. Each lane keeps the last pair that does not start below its texel.
    #[inline(always)]
    fn shuffle<S: Simd>(&self, simd: S, columns: S::u32s, rows: S::u32s) -> S::u32s {
        let in_pair = byte_shuffle::<S>((rows & 1) * S::u32s::LEN as u32 + columns);
        let mut found = S::u32s::splat(simd, 0);
        for upper in (0..self.height as usize).step_by(2) {
            let pair = &self.texels[upper * self.stride..][..self.stride + S::u32s::LEN];
            let texels = native::load(simd, pair)
                .concat_swizzle_dyn(native::load(simd, &pair[self.stride..]), in_pair);
            found = rows.simd_ge(upper as u32).select(texels, found);
        }
        found
    }
}

/// The shuffle of bytes that gives each lane the pixel at its index, which is below 64.
#[inline(always)]
pub(crate) fn byte_shuffle<S: Simd>(indices: S::u32s) -> S::u8s {
    (indices * 0x0404_0404 + 0x0302_0100).bitcast()
}

/// The texels at these indices, and clear ones in the lanes that are not wanted.
#[inline(always)]
pub(crate) fn gather<S: Simd>(simd: S, texels: &[Pixel], indices: S::u32s, is_wanted: S::mask32s) -> S::u32s {
    let Some(last) = texels.len().checked_sub(1) else { return S::u32s::splat(simd, 0) };
    let indices = indices.min(last as u32);
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    if S::u32s::LEN == 16 && simd.level().as_avx512().is_some() && i32::try_from(last).is_ok() {
        use std::arch::x86_64::{_mm512_mask_i32gather_epi32, _mm512_setzero_si512};
        let indices = bytemuck::pod_read_unaligned(bytemuck::cast_slice(indices.as_slice()));
        // SAFETY: the level proves that the processor has AVX-512. Each index is from 0 to `last`, so each read is of the
        // four bytes of one of `texels`, and a gather needs no alignment.
        let gathered = unsafe {
            _mm512_mask_i32gather_epi32::<4>(
                _mm512_setzero_si512(),
                is_wanted.to_bitmask() as u16,
                indices,
                texels.as_ptr().cast(),
            )
        };
        return S::u32s::from_slice(simd, &bytemuck::cast::<_, [u32; 16]>(gathered));
    }
    let fetched = S::u32s::from_fn(simd, |lane| u32::from_le_bytes(texels[indices[lane] as usize]));
    is_wanted.select(fetched, S::u32s::splat(simd, 0))
}
