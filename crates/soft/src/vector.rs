//! The blend equations on 4, 8 or 16 pixels at a time, in whatever vector instructions the machine has.
//!
//! A pixel's even and odd bytes are worked on apart as 16-bit lanes, so nothing is ever shuffled. Everything is
//! inlined into the caller, which is compiled once for each instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u8x64, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16};
use lutin_core::Blend;
use lutin_core::render::Pixel;

use crate::blend::{Blender, Block, Scalar};

#[derive(Clone, Copy)]
pub(crate) struct Vector<S>(pub S);

impl<S: Simd> Blender for Vector<S> {
    #[inline(always)]
    fn blend(self, block: Block) {
        // The usual widths of sprites and tiles get loops with nothing in them but the blend.
        match (block.width, block.is_plain() && !block.is_mirrored) {
            (16, true) => by_16::blend::<S, true, 1>(self.0, block),
            (32, true) => by_16::blend::<S, true, 2>(self.0, block),
            _ => self.blend_any(block),
        }
    }
    /// Kept out of line, so that it takes no registers from the usual case.
    #[inline(never)]
    fn blend_any(self, block: Block) {
        self.0.vectorize(
            #[inline(always)]
            || match (block.width, block.is_plain()) {
                (16.., true) => by_16::blend::<S, true, 0>(self.0, block),
                (16.., false) => by_16::blend::<S, false, 0>(self.0, block),
                (8.., _) => by_8::blend::<S, false, 0>(self.0, block),
                (4.., _) => by_4::blend::<S, false, 0>(self.0, block),
                _ => Scalar.blend(block),
            },
        );
    }
}

macro_rules! kernel {
    ($name:ident, $lanes:literal, $bytes:ident, $halves:ident, $pixels:ident) => {
        mod $name {
            use super::*;

            /// For a block at least one vector wide. `PLAIN` promises alpha blending with no tint, and `VECTORS`, unless
            /// it is 0, that the block is that many vectors wide and not mirrored.
            #[inline(always)]
            pub fn blend<S: Simd, const PLAIN: bool, const VECTORS: usize>(simd: S, mut block: Block) {
                let (width, is_mirrored) =
                    if VECTORS > 0 { (VECTORS * $lanes, false) } else { (block.width, block.is_mirrored) };
                let (tint, blend, last) =
                    ($pixels::splat(simd, u32::from_le_bytes(block.tint)), block.blend, width - $lanes);
                block.width = width;
                block.for_each_row(
                    #[inline(always)]
                    |texels, target| {
                        // The last vector may overlap the one before, so it is read first and written last.
                        let end = mix::<S, PLAIN>(
                            fetch(simd, texels, last, is_mirrored),
                            load(simd, &target[last..]),
                            tint,
                            blend,
                        );
                        let mut x = 0;
                        while x < last {
                            let mixed = mix::<S, PLAIN>(
                                fetch(simd, texels, x, is_mirrored),
                                load(simd, &target[x..]),
                                tint,
                                blend,
                            );
                            store(mixed, &mut target[x..]);
                            x += $lanes;
                        }
                        store(end, &mut target[last..]);
                    },
                );
            }

            #[inline(always)]
            fn load<S: Simd>(simd: S, pixels: &[Pixel]) -> $pixels<S> {
                $bytes::from_slice(simd, pixels[..$lanes].as_flattened()).bitcast()
            }

            #[inline(always)]
            fn store<S: Simd>(vector: $pixels<S>, pixels: &mut [Pixel]) {
                vector.bitcast::<$bytes<S>>().store_slice(pixels[..$lanes].as_flattened_mut());
            }

            #[inline(always)]
            fn fetch<S: Simd>(simd: S, texels: &[Pixel], x: usize, is_mirrored: bool) -> $pixels<S> {
                if is_mirrored {
                    load(simd, &texels[texels.len() - $lanes - x..]).reverse()
                } else {
                    load(simd, &texels[x..])
                }
            }

            #[inline(always)]
            fn mix<S: Simd, const PLAIN: bool>(
                texels: $pixels<S>,
                under: $pixels<S>,
                tint: $pixels<S>,
                blend: Blend,
            ) -> $pixels<S> {
                if PLAIN {
                    let is_opaque = texels.simd_ge(0xff00_0000);
                    // Keyed sprites always go this way, so the branch costs them nothing.
                    if (is_opaque | texels.simd_eq(0)).all_true() {
                        return is_opaque.select(texels, under);
                    }
                    return add(texels, uncovered(under, texels));
                }
                let source = multiply(texels, tint);
                match blend {
                    Blend::Add => add(source, under),
                    Blend::Multiply => add(multiply(source, under), uncovered(under, source)),
                    _ => add(source, uncovered(under, source)),
                }
            }

            #[inline(always)]
            fn add<S: Simd>(a: $pixels<S>, b: $pixels<S>) -> $pixels<S> {
                a.bitcast::<$bytes<S>>().saturating_add(b.bitcast::<$bytes<S>>()).bitcast()
            }

            /// Channel by channel.
            #[inline(always)]
            fn multiply<S: Simd>(a: $pixels<S>, b: $pixels<S>) -> $pixels<S> {
                let b: $halves<S> = b.bitcast();
                scale(a, b & 0xff, b >> 8)
            }

            /// What shows of `under` through `over`.
            #[inline(always)]
            fn uncovered<S: Simd>(under: $pixels<S>, over: $pixels<S>) -> $pixels<S> {
                let rest = !over >> 24;
                let rest: $halves<S> = (rest | (rest << 16)).bitcast();
                scale(under, rest, rest)
            }

            /// The even and the odd bytes, each times its factor ÷ 255, to the nearest.
            #[inline(always)]
            fn scale<S: Simd>(pixels: $pixels<S>, even: $halves<S>, odd: $halves<S>) -> $pixels<S> {
                let pixels: $halves<S> = pixels.bitcast();
                let (even, odd) = ((pixels & 0xff) * even + 128, (pixels >> 8) * odd + 128);
                (((even + (even >> 8)) >> 8) | ((odd + (odd >> 8)) & 0xff00)).bitcast()
            }
        }
    };
}

kernel!(by_16, 16, u8x64, u16x32, u32x16);
kernel!(by_8, 8, u8x32, u16x16, u32x8);
kernel!(by_4, 4, u8x16, u16x8, u32x4);

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use lutin_core::{Color, Rng};

    use super::*;

    /// Every instruction set that this machine can run.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let lower = [
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let lower = [None];
        lower.into_iter().flatten().chain([best]).collect()
    }

    #[test]
    fn every_instruction_set_equals_the_scalar_path_to_the_byte() {
        let mut rng = Rng::new(6);
        for round in 0..6000 {
            let (width, height, left) = (rng.range(1..70), rng.range(1..4), rng.range(0..9));
            // Keyed, premultiplied, and any bytes at all.
            let pixel = |rng: &mut Rng, kind: u32| {
                let [r, g, b, a] = rng.range(0..=u32::MAX).to_le_bytes();
                [
                    Color::rgba(r, g, b, a % 2 * 255).premultiplied(),
                    Color::rgba(r, g, b, a).premultiplied(),
                    [r, g, b, a],
                ][kind as usize]
            };
            let texels: Vec<Pixel> = (0..400).map(|_| pixel(&mut rng, round % 3)).collect();
            let before: Vec<Pixel> = (0..400).map(|_| pixel(&mut rng, 2)).collect();
            let tint = if rng.chance(0.5) { [255; 4] } else { pixel(&mut rng, 1) };
            let blend = *rng.pick(&[Blend::Alpha, Blend::Alpha, Blend::Add, Blend::Multiply]).unwrap();
            let (is_mirrored, texel_step) = (rng.chance(0.5), rng.range(-1..=1) as isize * 75);
            let drawn = |level: Option<Level>| {
                let mut after = before.clone();
                let (texels, target) = (&texels[..], &mut after[left..]);
                let block = Block {
                    texels,
                    first_texel: 160,
                    texel_step,
                    target,
                    target_step: 81,
                    width,
                    height,
                    is_mirrored,
                    tint,
                    blend,
                };
                match level {
                    Some(level) => dispatch!(level, simd => Vector(simd).blend(block)),
                    None => Scalar.blend(block),
                }
                after
            };
            let expected = drawn(None);
            levels()
                .into_iter()
                .for_each(|level| assert!(drawn(Some(level)) == expected, "round {round} on {level:?}"));
        }
    }
}
