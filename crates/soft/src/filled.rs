//! Upright quads of one texel: rectangles, the rows of shapes, and plain particles.
//!
//! Plainly, that texel is fetched and tinted for each pixel (`raster.rs`). Here it is done once.

use fearless_simd::prelude::*;
use lutin_core::Blend;

use crate::blend::ALPHA;
use crate::raster::Job;
use crate::strip::Strip;
use crate::vector::native;

/// Returns false, and draws nothing, on a target that is narrower than a vector.
#[inline(always)]
pub(crate) fn draw<S: Simd>(simd: S, job: &mut Job) -> bool {
    let Job { quad, blend, seen, texture, ref mut target, .. } = *job;
    let (lanes, stride, width) = (S::u32s::LEN, target.width(), seen.size.x as usize);
    if stride < lanes {
        return false;
    }
    let [left, top, ..] = quad.source.map(usize::from);
    let splat = |pixel| S::u32s::splat(simd, u32::from_le_bytes(pixel));
    let texel = texture.row(top)[left];
    let color = native::multiply::<S>(splat(texel), splat(quad.tint));
    if width < lanes {
        Strip::new(simd, target, seen, seen.min.x).blend::<false>(splat([255; 4]), blend, || color);
        return true;
    }

    let is_opaque = blend == Blend::Alpha && texel[ALPHA] == 255 && quad.tint[ALPHA] == 255;
    for y in seen.min.y..seen.max().y {
        let row = &mut target.pixels_from(seen.min.with_y(y))[..width];
        // The last vector may overlap the one before, so it is read first and written last.
        if is_opaque {
            for pixels in row.chunks_exact_mut(lanes) {
                native::store::<S>(color, pixels);
            }
            native::store::<S>(color, &mut row[width - lanes..]);
        } else {
            let last = native::lay::<S>(color, native::load(simd, &row[width - lanes..]), blend);
            for pixels in row.chunks_exact_mut(lanes) {
                native::store::<S>(native::lay::<S>(color, native::load(simd, pixels), blend), pixels);
            }
            native::store::<S>(last, &mut row[width - lanes..]);
        }
    }
    true
}
