//! Upright quads at any scale.
//!
//! Plainly, each pixel's texel is found by a division and fetched by itself (`raster.rs`). Here the quad is cut into
//! upright strips, one vector wide. Every row of a strip takes the same columns of the texture, so they are worked out
//! once, and then a row is a load and a shuffle.

use fearless_simd::prelude::*;

use crate::gather::{byte_shuffle, gather};
use crate::raster::Job;
use crate::strip::Strip;
use crate::vector::native;

/// The longest side of a quad, in pixels, for which `Walk` is exact.
const MOST_PIXELS: u32 = 1 << 14;
/// The most texels to a pixel for which the lanes of `Walk::spread` do not overflow.
const MOST_REDUCTION: u32 = 128;
/// A wide quad that shows each line of texels on this many rows is drawn sooner plainly, which fetches a line once.
const MANY_REPEATS: u32 = 8;
/// In pixels.
const WIDE: u32 = 128;
/// Bits after the point of a position in the texture.
const FRACTION: u32 = 32;
/// The same in a lane, which has room for fewer.
const LANE_FRACTION: u32 = 20;

/// Returns false, and draws nothing, for a quad that is vast, vastly reduced or much stretched, or on a target that is
/// narrower than a vector. `PLAIN` promises alpha blending with no tint.
#[inline(always)]
pub(crate) fn draw<S: Simd, const PLAIN: bool>(simd: S, job: &mut Job) -> bool {
    let Job { quad, blend, dest, seen, texture, ref mut target } = *job;
    let lanes = S::u32s::LEN;
    let [left, top, width, height] = quad.source.map(usize::from);
    let (texels, stride) = (texture.pixels(), texture.stride());
    // A diagonal flip swaps the texture's axes.
    let (texels_across, texels_down, line_step) =
        if quad.flip.diagonal { (height, width, 1) } else { (width, height, stride) };
    let is_in_range =
        dest.size.max_element() <= MOST_PIXELS && texels_across as u32 <= dest.size.x * MOST_REDUCTION;
    let repeats_lines = seen.size.x >= WIDE && dest.size.y >= texels_down as u32 * MANY_REPEATS;
    if !is_in_range || repeats_lines || target.width() < lanes {
        return false;
    }

    let cut_off = (seen.min - dest.min).as_uvec2();
    let mut across = Walk::new(texels_across, dest.size.x, cut_off.x, quad.flip.x);
    let down = Walk::new(texels_down, dest.size.y, cut_off.y, quad.flip.y);
    let corner = top * stride + left;
    let last_line = corner + (texels_down - 1) * line_step;
    let tint = S::u32s::splat(simd, u32::from_le_bytes(quad.tint));
    for x in (seen.min.x..seen.max().x).step_by(lanes) {
        let strip = Strip::new(simd, target, seen, x);
        let (least, offsets) = across.spread(simd, &strip);
        let span = across.texel().max(across.after(strip.width - 1).texel()) - least + 1;
        // A load takes more texels than are used, so it must be checked against the end of the texture.
        let can_load =
            |count: usize| !quad.flip.diagonal && span <= count && last_line + least + count <= texels.len();
        let shuffle = byte_shuffle::<S>(offsets);

        let mut walk = down;
        let mut next_line = || {
            let line = corner + walk.texel() * line_step;
            walk = walk.after(1);
            line
        };
        if can_load(lanes) {
            strip.blend::<PLAIN>(
                tint,
                blend,
                #[inline(always)]
                || native::load(simd, &texels[next_line() + least..]).swizzle_dyn(shuffle),
            );
        } else if can_load(2 * lanes) {
            strip.blend::<PLAIN>(
                tint,
                blend,
                #[inline(always)]
                || {
                    let (first, second) = texels[next_line() + least..][..2 * lanes].split_at(lanes);
                    native::load(simd, first).concat_swizzle_dyn(native::load(simd, second), shuffle)
                },
            );
        } else {
            let step = if quad.flip.diagonal { stride } else { 1 };
            let (indices, is_seen) = (offsets * step as u32, strip.is_seen);
            strip.blend::<PLAIN>(
                tint,
                blend,
                #[inline(always)]
                || gather(simd, &texels[next_line() + least * step..], indices, is_seen),
            );
        }
        across = across.after(lanes as u32);
    }
    true
}

/// A pixel's centre on one axis of the source, in fixed point.
///
/// Plainly its texel is (2 × pixel + 1) × texels ÷ (2 × pixels), rounded down. That quotient is a whole number, or else
/// at least 1 ÷ (2 × pixels) short of one, which is 2⁻¹⁵ or more. Here all is rounded up, by less than 2⁻¹⁷ in a position
/// and 2⁻¹⁶ more in a lane. So the texel is the same.
#[derive(Clone, Copy)]
struct Walk {
    /// In texels from the source's edge, with `FRACTION` bits after the point.
    position: i64,
    /// To the next pixel's centre. It is negative if the quad is mirrored.
    step: i64,
}

impl Walk {
    /// Starts at the pixel that is `skipped` from the quad's edge.
    #[inline(always)]
    fn new(texels: usize, pixels: u32, skipped: u32, is_mirrored: bool) -> Self {
        let half_step = ((texels as u64) << FRACTION).div_ceil(2 * u64::from(pixels)) as i64;
        let (along, step) =
            if is_mirrored { (pixels - 1 - skipped, -2 * half_step) } else { (skipped, 2 * half_step) };
        Self { position: (2 * i64::from(along) + 1) * half_step, step }
    }

    #[inline(always)]
    fn texel(self) -> usize {
        (self.position >> FRACTION) as usize
    }

    #[inline(always)]
    fn after(self, pixels: u32) -> Self {
        Self { position: self.position + i64::from(pixels) * self.step, ..self }
    }

    /// For a strip that starts here: the least of its texels, and how far past that each lane's is.
    #[inline(always)]
    fn spread<S: Simd>(self, simd: S, strip: &Strip<S>) -> (usize, S::u32s) {
        let in_lane = |fixed: u64| fixed.div_ceil(1 << (FRACTION - LANE_FRACTION)) as u32;
        let last = strip.width - 1;
        let (least, pixels_past) = if self.step < 0 {
            (self.after(last), S::u32s::splat(simd, last) - strip.columns)
        } else {
            (self, strip.columns)
        };
        let fraction = least.position as u64 % (1 << FRACTION);
        let positions = pixels_past * in_lane(self.step.unsigned_abs()) + in_lane(fraction);
        // Lanes outside the strip get the first texel, which is there to be fetched.
        (least.texel(), strip.is_seen.select(positions >> LANE_FRACTION, S::u32s::splat(simd, 0)))
    }
}
