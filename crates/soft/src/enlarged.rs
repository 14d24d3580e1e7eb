//! Quads that are enlarged by a whole number, as a zoomed camera makes them.
//!
//! Plainly, each pixel's texel is fetched by itself (`raster.rs`). Here the quad is cut into upright strips of 16
//! pixels. One load and one shuffle give a strip's texels for as many rows as the zoom, where `scaled.rs` would do both on each.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

use crate::raster::Job;
use crate::vector::{OPAQUE, by_16, may_show};

const LANES: i32 = 16;
/// Lanes are divided by multiplying by 2¹⁶ ÷ zoom, which is exact up to this zoom.
const MOST_ZOOM: u32 = 128;

/// Returns false, and draws nothing, for any other quad. `PLAIN` promises alpha blending with no tint.
#[inline(always)]
pub(crate) fn draw<S: Simd, const PLAIN: bool>(simd: S, job: &mut Job) -> bool {
    let Job { quad, blend, dest, seen, texture, ref mut target } = *job;
    let [left, top, width, height] = quad.source.map(u32::from);
    if dest.size.x < 2 * width {
        return false;
    }
    let zoom = dest.size.x / width;
    let is_whole =
        dest.size.x == width * zoom && u64::from(dest.size.y) == u64::from(height) * u64::from(zoom);
    if !is_whole
        || zoom > MOST_ZOOM
        || quad.flip.diagonal
        || target.width().min(texture.stride()) < LANES as usize
    {
        return false;
    }

    let tint = u32x16::splat(simd, u32::from_le_bytes(quad.tint));
    let lanes = u32x16::from_fn(simd, |lane| lane as u32);
    let (texels, texel_stride, stride) = (texture.pixels(), texture.stride(), target.width());
    let rows_above = (seen.min.y - dest.min.y) as u32;
    let (first_line, first_repeats) = (rows_above / zoom, zoom - rows_above % zoom);
    let (reciprocal, flip) = ((1_u32 << 16).div_ceil(zoom), quad.flip);
    let mut x = seen.min.x;
    while x < seen.max().x {
        let count = LANES.min(seen.max().x - x) as u32;
        // At the target's right edge a vector starts early. Lanes that are not the strip's are made clear.
        let start = x.min(target.width() as i32 - LANES);
        let in_strip = lanes - (x - start) as u32;
        let is_seen = in_strip.simd_lt(count);

        // Counted in pixels from the source's left edge.
        let from_left = (x - dest.min.x) as u32;
        let least = if flip.x { dest.size.x - from_left - count } else { from_left };
        let past_least = if flip.x { u32x16::splat(simd, count - 1) - in_strip } else { in_strip };
        // A load may not run past the end of the texture's row.
        let column = ((left + least / zoom) as usize).min(texel_stride - LANES as usize);
        let skipped = left + least / zoom - column as u32;
        let indices = (((past_least + least % zoom) * reciprocal) >> 16) + skipped;
        let shuffle: u8x64<S> = ((indices & 15) * 0x0404_0404 + 0x0302_0100).bitcast();

        let pixels = target.pixels_from(seen.min.with_x(start));
        let (mut line, mut repeats, mut row) = (first_line, first_repeats, 0);
        while row < seen.size.y {
            let source_row = top + if flip.y { height - 1 - line } else { line };
            let loaded = by_16::load(simd, &texels[source_row as usize * texel_stride + column..]);
            let spread: u32x16<S> = loaded.bitcast::<u8x64<S>>().swizzle_dyn(shuffle).bitcast();
            let over = is_seen.select(spread, u32x16::splat(simd, 0));
            let rows = row as usize..(row + repeats).min(seen.size.y) as usize;
            if PLAIN && over.simd_ge(OPAQUE).all_true() {
                for row in rows {
                    by_16::store(over, &mut pixels[row * stride..]);
                }
            } else if may_show(over) {
                for row in rows {
                    let under = &mut pixels[row * stride..];
                    by_16::store(by_16::mix::<S, PLAIN>(over, by_16::load(simd, under), tint, blend), under);
                }
            }
            (line, repeats, row) = (line + 1, zoom, row + repeats);
        }
        x += LANES;
    }
    true
}
