//! Turned quads, 16 pixels at a time.
//!
//! The plain equivalent is `gather_turned` in `raster.rs`. Each lane does the same operations on floats in the same
//! order, and so finds the same texel. Only the part of each row that the quad can cover is looked at.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u32x16};
use lutin_core::Vec2;
use lutin_core::render::Pixel;

use crate::raster::Job;
use crate::vector::by_16;

const LANES: i32 = 16;
/// In pixels. Beyond this, rounding could be more than the margin that a row's span is given.
const FARTHEST: f32 = 100_000.0;
/// Pixels that are added around the quad when a row's span is found.
const MARGIN: f32 = 0.25;

/// Returns false, and draws nothing, for a quad that is vast or far away. `PLAIN` promises alpha blending with no tint.
#[inline(always)]
pub(crate) fn draw<S: Simd, const PLAIN: bool>(simd: S, job: &mut Job) -> bool {
    let Job { quad, blend, seen, texture, ref mut target, .. } = *job;
    let (center, size) = (quad.dest.center(), quad.dest.size);
    let texels = texture.pixels();
    let is_near = (center.abs() + size).cmplt(Vec2::splat(FARTHEST)).all();
    if !is_near || target.width() < LANES as usize || texels.len() > i32::MAX as usize {
        return false;
    }

    let turn_back = Vec2::from_angle(-quad.rotation);
    let spans = Spans::new(turn_back, size * 0.5 + MARGIN);
    // Dividing by a negative size is the same, to the bit, as mirroring first.
    let signed_size = Vec2::select([quad.flip.x, quad.flip.y].into(), -size, size);
    // Dividing is slow. By a power of two, multiplying by its reciprocal gives the same bits.
    let is_power_of_two =
        |length: f32| length >= 1.0 && length.to_bits().trailing_zeros() >= f32::MANTISSA_DIGITS - 1;
    let reciprocal = (is_power_of_two(size.x) && is_power_of_two(size.y)).then(|| signed_size.recip());
    let [left, top, width, height] = quad.source.map(i32::from);
    let first_texel = top * texture.stride() as i32 + left;
    let tint = u32x16::splat(simd, u32::from_le_bytes(quad.tint));
    let lanes = f32x16::from_fn(simd, |lane| lane as f32);
    let last_start = target.width() as i32 - LANES;
    let (stride, texel_stride, is_transposed) = (target.width(), texture.stride() as i32, quad.flip.diagonal);
    let pixels = target.pixels_from(seen.min.with_x(0));

    for y in seen.min.y..seen.max().y {
        let below = y as f32 + 0.5 - center.y;
        let [from, to] = spans.at(below).map(|edge| edge + center.x);
        // Casts cut towards zero, which loses nothing of a target that starts at 0.
        let end = ((to + 0.5) as i32).min(seen.max().x);
        let mut x = ((from + 0.5) as i32).max(seen.min.x);
        while x < end {
            // At the target's right edge a vector starts early. Lanes that are not wanted are made clear.
            let start = x.min(last_start);
            let columns = lanes + start as f32;
            let beside = columns + 0.5 - center.x;
            let upright_x = beside * turn_back.x - turn_back.y * below;
            let upright_y = beside * turn_back.y + turn_back.x * below;
            let (across, down) = match reciprocal {
                Some(factor) => (upright_x * factor.x + 0.5, upright_y * factor.y + 0.5),
                None => (upright_x / signed_size.x + 0.5, upright_y / signed_size.y + 0.5),
            };
            let is_wanted = columns.simd_ge(x as f32) & columns.simd_lt(end as f32);
            let is_inside =
                is_wanted & across.simd_ge(0.0) & across.simd_lt(1.0) & down.simd_ge(0.0) & down.simd_lt(1.0);

            let (u, v) = if is_transposed { (down, across) } else { (across, down) };
            let column = i32x16::truncate_from(u * width as f32).min(width - 1);
            let line = i32x16::truncate_from(v * height as f32).min(height - 1);
            let indices = line * texel_stride + column + first_texel;
            let over = gather(simd, texels, indices.bitcast(), is_inside);
            let under = &mut pixels[(y - seen.min.y) as usize * stride + start as usize..];
            by_16::store(by_16::mix::<S, PLAIN>(over, by_16::load(simd, under), tint, blend), under);
            x += LANES;
        }
    }
    true
}

/// The texels at these indices, and clear ones in the lanes that are not wanted.
#[inline(always)]
fn gather<S: Simd>(simd: S, texels: &[Pixel], indices: u32x16<S>, is_wanted: mask32x16<S>) -> u32x16<S> {
    let Some(last) = texels.len().checked_sub(1) else { return u32x16::splat(simd, 0) };
    let indices = indices.min(last as u32);
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    if simd.level().as_avx512().is_some() && i32::try_from(last).is_ok() {
        use std::arch::x86_64::{_mm512_mask_i32gather_epi32, _mm512_setzero_si512};
        let indices = bytemuck::cast(*indices.as_array());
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
        return u32x16::load_array(simd, bytemuck::cast(gathered));
    }
    let fetched = u32x16::from_fn(simd, |lane| u32::from_le_bytes(texels[indices[lane] as usize]));
    is_wanted.select(fetched, u32x16::splat(simd, 0))
}

/// Where rows enter and leave a turned box around the origin, which is where two slanting strips cross.
struct Spans {
    /// For each strip, how far its middle moves along a row for each row down.
    slants: Vec2,
    /// For each strip, half of its length along a row.
    halves: Vec2,
}

impl Spans {
    #[inline(always)]
    fn new(turn_back: Vec2, half_size: Vec2) -> Self {
        /// A strip that is flatter than this is taken to hold all of every row.
        const FLATTEST: f32 = 1.0 / 64.0;
        let is_steep = turn_back.abs().cmpge(Vec2::splat(FLATTEST));
        Self {
            slants: Vec2::select(is_steep, Vec2::new(turn_back.y, -turn_back.x) / turn_back, Vec2::ZERO),
            halves: Vec2::select(is_steep, half_size / turn_back.abs(), Vec2::splat(2.0 * FARTHEST)),
        }
    }

    /// The left and the right end, for a row this many pixels below the middle.
    #[inline(always)]
    fn at(&self, below: f32) -> [f32; 2] {
        let middles = self.slants * below;
        [(middles - self.halves).max_element(), (middles + self.halves).min_element()]
    }
}
