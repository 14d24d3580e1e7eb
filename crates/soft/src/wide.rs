//! Wide copies, such as backdrops, which are mostly long runs of clear or of opaque texels.
//!
//! Plainly, every vector of texels is blended by itself (`vector.rs`). Here four are looked at together, and if all are
//! clear or all opaque, what is under them is not read.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use lutin_core::Blend;

use crate::blend::Block;
use crate::vector::{ANY_WIDTH, OPAQUE, PLAIN_ALPHA, by_16, may_show};

const LANES: usize = 16;
/// In pixels.
const RUN: usize = 4 * LANES;
pub(crate) const LEAST_WIDTH: usize = 2 * RUN;

/// For a block that is alpha blended with no tint, not mirrored, and at least `LEAST_WIDTH` wide.
#[inline(always)]
pub(crate) fn blend<S: Simd>(simd: S, block: Block) {
    // What is left over must be a vector wide.
    let width = (block.width - LANES) / RUN * RUN;
    let no_tint = u32x16::splat(simd, u32::MAX);
    Block { width, target: &mut *block.target, ..block }.for_each_row(
        #[inline(always)]
        |texels, target| {
            for (texels, pixels) in texels.as_chunks::<RUN>().0.iter().zip(target.as_chunks_mut::<RUN>().0) {
                let first = by_16::load(simd, texels);
                let second = by_16::load(simd, &texels[LANES..]);
                let third = by_16::load(simd, &texels[2 * LANES..]);
                let fourth = by_16::load(simd, &texels[3 * LANES..]);
                if (first & second & third & fourth).simd_ge(OPAQUE).all_true() {
                    *pixels = *texels;
                } else if may_show(first | second | third | fourth) {
                    for (over, under) in
                        [first, second, third, fourth].into_iter().zip(pixels.chunks_exact_mut(LANES))
                    {
                        let mixed = by_16::mix::<S, PLAIN_ALPHA>(
                            over,
                            by_16::load(simd, under),
                            no_tint,
                            Blend::Alpha,
                        );
                        by_16::store(mixed, under);
                    }
                }
            }
        },
    );
    let rest = Block {
        first_texel: block.first_texel + width,
        target: &mut block.target[width..],
        width: block.width - width,
        ..block
    };
    by_16::blend::<S, PLAIN_ALPHA, ANY_WIDTH, false>(simd, rest);
}
