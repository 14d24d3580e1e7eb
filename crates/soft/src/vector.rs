//! The blend equations on 4, 8 or 16 pixels at a time, in whatever vector instructions the machine has.
//!
//! The plain equivalent is `blend_pixel` in `blend.rs`, and the tests hold every instruction set to it.
//!
//! A product of two channels needs 16 bits. So a pixel's even bytes (red and blue) and its odd bytes (green and alpha)
//! are worked on apart, as 16-bit lanes, and nothing is ever shuffled. Everything is inlined into the caller, which is
//! compiled once for each instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u8x64, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16};
use lutin_core::Blend;
use lutin_core::render::Pixel;

use crate::blend::{Blender, Block, NO_TINT, Scalar};
use crate::raster::Job;
use crate::{enlarged, filled, scaled, turned, wide};

/// For a kernel's `PLAIN`: the block is alpha blended with no tint, or it may be anything.
pub(crate) const PLAIN_ALPHA: bool = true;
pub(crate) const ANY_BLEND: bool = false;
/// For a kernel's `VECTORS`: the width is not known until it runs.
pub(crate) const ANY_WIDTH: usize = 0;

/// The least pixel, read as a `u32`, whose alpha is 255.
pub(crate) const OPAQUE: u32 = 0xff00_0000;

/// The blender for one instruction set.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S> {
    pub simd: S,
}

impl<S: Simd> Blender for Vector<S> {
    /// The usual widths of sprites and tiles get loops with nothing in them but the blend. `blend_any` would do for
    /// them too.
    #[inline(always)]
    fn blend(self, block: Block) {
        match (block.is_plain(), block.width, block.is_mirrored) {
            (true, 16, false) => by_16::blend::<S, PLAIN_ALPHA, 1, false>(self.simd, block),
            (true, 16, true) => by_16::blend::<S, PLAIN_ALPHA, 1, true>(self.simd, block),
            (true, 17..=32, false) => by_16::blend::<S, PLAIN_ALPHA, 2, false>(self.simd, block),
            (true, 17..=32, true) => by_16::blend::<S, PLAIN_ALPHA, 2, true>(self.simd, block),
            _ => self.blend_any(block),
        }
    }

    /// Takes the widest vectors that fit. Kept out of line, so that it takes no registers from the usual case.
    #[inline(never)]
    fn blend_any(self, block: Block) {
        self.simd.vectorize(
            #[inline(always)]
            || match block.width {
                wide::LEAST_WIDTH.. if block.is_plain() && !block.is_mirrored => {
                    wide::blend(self.simd, block)
                }
                16.. if block.is_plain() => {
                    by_16::blend::<S, PLAIN_ALPHA, ANY_WIDTH, false>(self.simd, block)
                }
                16.. => by_16::blend::<S, ANY_BLEND, ANY_WIDTH, false>(self.simd, block),
                8.. => by_8::blend::<S, ANY_BLEND, ANY_WIDTH, false>(self.simd, block),
                4.. => by_4::blend::<S, ANY_BLEND, ANY_WIDTH, false>(self.simd, block),
                _ => Scalar.blend(block),
            },
        );
    }

    #[inline(never)]
    fn draw_quickly(self, job: &mut Job) -> bool {
        let is_plain = job.quad.tint == NO_TINT && job.blend == Blend::Alpha;
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || match (job.quad.rotation == 0.0, is_plain) {
                (true, _) if job.quad.source[2..] == [1, 1] => filled::draw(simd, job),
                (true, true) => {
                    enlarged::draw::<S, PLAIN_ALPHA>(simd, job) || scaled::draw::<S, PLAIN_ALPHA>(simd, job)
                }
                (true, false) => {
                    enlarged::draw::<S, ANY_BLEND>(simd, job) || scaled::draw::<S, ANY_BLEND>(simd, job)
                }
                (false, true) => turned::draw::<S, PLAIN_ALPHA>(simd, job),
                (false, false) => turned::draw::<S, ANY_BLEND>(simd, job),
            },
        )
    }
}

/// False if all texels are clear. Never on wasm, where that test crashes the LLVM of Rust 1.95.
#[inline(always)]
pub(crate) fn may_show<S: Simd>(texels: u32x16<S>) -> bool {
    cfg!(target_family = "wasm") || texels.simd_eq(0).any_false()
}

/// Makes a module that blends `$lanes` pixels at a time. The three types are one vector, seen as 8-bit channels, as
/// 16-bit halves of pixels, and as whole pixels.
macro_rules! kernel {
    ($name:ident, $lanes:expr, $bytes:ty, $halves:ty, $pixels:ty) => {
        #[allow(dead_code, reason = "no width needs every function")]
        pub(crate) mod $name {
            use super::*;

            /// For a block at least one vector wide. `PLAIN` promises alpha blending with no tint, and `VECTORS`, unless
            /// it is `ANY_WIDTH`, that a row takes that many vectors and is mirrored as `MIRRORED` says.
            #[inline(always)]
            pub fn blend<S: Simd, const PLAIN: bool, const VECTORS: usize, const MIRRORED: bool>(
                simd: S,
                mut block: Block,
            ) {
                if VECTORS != ANY_WIDTH {
                    // These are so already. Set from constants, they let the compiler unroll each row.
                    block.width = block.width.clamp((VECTORS - 1) * $lanes + 1, VECTORS * $lanes).max($lanes);
                    block.is_mirrored = MIRRORED;
                }
                let Block { width, is_mirrored, blend, .. } = block;
                let tint = <$pixels>::splat(simd, u32::from_le_bytes(block.tint));
                let last_x = width - $lanes;
                block.for_each_row(
                    #[inline(always)]
                    |texels, target| {
                        // The last vector may overlap the one before, so it is read first and written last.
                        let over = fetch(simd, texels, last_x, is_mirrored);
                        let under = load(simd, &target[last_x..]);
                        let last = mix::<S, PLAIN>(over, under, tint, blend);

                        let vectors = if VECTORS == ANY_WIDTH { width.div_ceil($lanes) } else { VECTORS };
                        for x in (0..vectors - 1).map(|vector| vector * $lanes) {
                            let over = fetch(simd, texels, x, is_mirrored);
                            let under = load(simd, &target[x..]);
                            store::<S>(mix::<S, PLAIN>(over, under, tint, blend), &mut target[x..]);
                        }
                        store::<S>(last, &mut target[last_x..]);
                    },
                );
            }

            #[inline(always)]
            pub fn load<S: Simd>(simd: S, pixels: &[Pixel]) -> $pixels {
                <$bytes>::from_slice(simd, pixels[..$lanes].as_flattened()).bitcast()
            }

            #[inline(always)]
            pub fn store<S: Simd>(vector: $pixels, pixels: &mut [Pixel]) {
                vector.bitcast::<$bytes>().store_slice(pixels[..$lanes].as_flattened_mut());
            }

            /// The texels that fall on a vector of pixels, which starts at column `x` of the row.
            #[inline(always)]
            fn fetch<S: Simd>(simd: S, texels: &[Pixel], x: usize, is_mirrored: bool) -> $pixels {
                if is_mirrored {
                    load(simd, &texels[texels.len() - $lanes - x..]).reverse()
                } else {
                    load(simd, &texels[x..])
                }
            }

            /// `blend_pixel`, on a vector of pixels.
            #[inline(always)]
            pub fn mix<S: Simd, const PLAIN: bool>(
                texels: $pixels,
                under: $pixels,
                tint: $pixels,
                blend: Blend,
            ) -> $pixels {
                if PLAIN {
                    // An opaque texel replaces what is under it, and a clear one leaves it, with no arithmetic.
                    // Keyed sprites have no others, so the branch costs them nothing.
                    let is_opaque = texels.simd_ge(OPAQUE);
                    let is_clear = texels.simd_eq(0);
                    if (is_opaque | is_clear).all_true() {
                        return is_opaque.select(texels, under);
                    }
                    return add::<S>(texels, uncovered::<S>(under, texels));
                }
                let source =
                    if tint.simd_eq(u32::MAX).all_true() { texels } else { multiply::<S>(texels, tint) };
                lay::<S>(source, under, blend)
            }

            /// The same for texels that are tinted already.
            #[inline(always)]
            pub fn lay<S: Simd>(source: $pixels, under: $pixels, blend: Blend) -> $pixels {
                match blend {
                    Blend::Add => add::<S>(source, under),
                    // A layer of light is opaque and has no tint, which spares two of its three products.
                    Blend::Multiply if source.simd_ge(OPAQUE).all_true() => multiply::<S>(source, under),
                    Blend::Multiply => add::<S>(multiply::<S>(source, under), uncovered::<S>(under, source)),
                    _ => add::<S>(source, uncovered::<S>(under, source)),
                }
            }

            /// Channel by channel: a + b, up to 255.
            #[inline(always)]
            fn add<S: Simd>(a: $pixels, b: $pixels) -> $pixels {
                a.bitcast::<$bytes>().saturating_add(b.bitcast::<$bytes>()).bitcast()
            }

            /// Channel by channel: a × b ÷ 255.
            #[inline(always)]
            pub fn multiply<S: Simd>(a: $pixels, b: $pixels) -> $pixels {
                let b: $halves = b.bitcast();
                scale::<S>(a, b & 0xff, b >> 8)
            }

            /// What shows of `under` through `over`: each channel × (255 − the alpha of `over`) ÷ 255.
            #[inline(always)]
            fn uncovered<S: Simd>(under: $pixels, over: $pixels) -> $pixels {
                // Alpha is the highest byte, and 255 − alpha is its bits inverted.
                let factor = !over >> 24;
                let in_both_halves: $halves = (factor | (factor << 16)).bitcast();
                scale::<S>(under, in_both_halves, in_both_halves)
            }

            /// The even and the odd bytes, each times its factor ÷ 255, to the nearest.
            ///
            /// Plainly that is `(product + 127) / 255`, but vectors cannot divide. As 1/255 is nearly 1/256 + 1/256²,
            /// it is `(n + (n >> 8)) >> 8` with `n = product + 128`, which is exact for every product of two bytes.
            #[inline(always)]
            fn scale<S: Simd>(pixels: $pixels, even_factors: $halves, odd_factors: $halves) -> $pixels {
                let halves: $halves = pixels.bitcast();
                let even = (halves & 0xff) * even_factors + 128;
                let odd = (halves >> 8) * odd_factors + 128;
                let even_bytes = (even + (even >> 8)) >> 8;
                // An odd byte belongs in the high half of its lane, where it is before the last shift.
                let odd_bytes = (odd + (odd >> 8)) & 0xff00;
                (even_bytes | odd_bytes).bitcast()
            }
        }
    };
}

kernel!(by_16, 16, u8x64<S>, u16x32<S>, u32x16<S>);
kernel!(by_8, 8, u8x32<S>, u16x16<S>, u32x8<S>);
kernel!(by_4, 4, u8x16<S>, u16x8<S>, u32x4<S>);
// As wide as the instruction set's own vectors, for kernels that shuffle or gather.
kernel!(native, S::u32s::LEN, S::u8s, S::u16s, S::u32s);

#[cfg(test)]
pub(crate) mod tests {
    use fearless_simd::{Level, dispatch};
    use lutin_core::render::Quad;
    use lutin_core::{Color, Flip, IRect, Rect, Rng, UVec2, Vec2, ivec2, uvec2, vec2};

    use super::*;
    use crate::raster::Rasterizer;
    use crate::rows::Rows;
    use crate::surface::Surface;

    /// Every instruction set that this machine can run.
    pub fn levels() -> Vec<Level> {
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

    pub fn any_bytes(rng: &mut Rng) -> Pixel {
        rng.range(0..=u32::MAX).to_le_bytes()
    }

    fn translucent(rng: &mut Rng) -> Pixel {
        let [r, g, b, a] = any_bytes(rng);
        Color::rgba(r, g, b, a).premultiplied()
    }

    fn opaque(rng: &mut Rng) -> Pixel {
        let [r, g, b, _] = any_bytes(rng);
        [r, g, b, 255]
    }

    fn keyed(rng: &mut Rng) -> Pixel {
        let [r, g, b, a] = any_bytes(rng);
        Color::rgba(r, g, b, a % 2 * 255).premultiplied()
    }

    /// Blends with an instruction set, or with none.
    fn blend_on(level: Option<Level>, block: Block) {
        match level {
            Some(level) => dispatch!(level, simd => Vector { simd }.blend(block)),
            None => Scalar.blend(block),
        }
    }

    #[test]
    fn every_instruction_set_equals_the_scalar_path_to_the_byte() {
        let mut rng = Rng::new(6);
        for round in 0..8000 {
            let width = rng.range(1..74);
            let height = rng.range(1..4);
            let left = rng.range(0..9);
            let random_texel = [keyed, translucent, any_bytes, opaque, |_: &mut Rng| [0; 4]][round % 5];
            let texels: Vec<Pixel> = (0..400).map(|_| random_texel(&mut rng)).collect();
            let before: Vec<Pixel> = (0..400).map(|_| any_bytes(&mut rng)).collect();
            let tint = if rng.chance(0.5) { NO_TINT } else { translucent(&mut rng) };
            let blend = *rng.pick(&[Blend::Alpha, Blend::Alpha, Blend::Add, Blend::Multiply]).unwrap();
            let is_mirrored = rng.chance(0.5);
            let texel_step = rng.range(-1..=1) as isize * 75;
            let drawn = |level: Option<Level>| {
                let mut after = before.clone();
                let block = Block {
                    texels: &texels,
                    first_texel: 160,
                    texel_step,
                    target: &mut after[left..],
                    target_step: 81,
                    width,
                    height,
                    is_mirrored,
                    tint,
                    blend,
                };
                blend_on(level, block);
                after
            };
            let expected = drawn(None);
            for level in levels() {
                assert!(drawn(Some(level)) == expected, "round {round} on {level:?}");
            }
        }
    }

    #[test]
    fn every_instruction_set_blends_wide_runs_as_the_scalar_path_does() {
        let mut rng = Rng::new(7);
        for round in 0..500 {
            let mut texels = Vec::new();
            while texels.len() < 1000 {
                let texel =
                    *rng.pick(&[keyed, translucent, any_bytes, opaque, |_: &mut Rng| [0; 4]]).unwrap();
                let length = if rng.chance(0.3) { 1 } else { rng.range(1..200) };
                texels.extend((0..length).map(|_| texel(&mut rng)));
            }
            let before: Vec<Pixel> = (0..1000).map(|_| any_bytes(&mut rng)).collect();
            let width = rng.range(120..400);
            let texel_step = rng.range(-1..=1) as isize * 290;
            let drawn = |level: Option<Level>| {
                let mut after = before.clone();
                let block = Block {
                    texels: &texels,
                    first_texel: 300,
                    texel_step,
                    target: &mut after,
                    target_step: 410,
                    width,
                    height: 2,
                    is_mirrored: false,
                    tint: NO_TINT,
                    blend: Blend::Alpha,
                };
                blend_on(level, block);
                after
            };
            for level in levels() {
                assert!(drawn(Some(level)) == drawn(None), "round {round} on {level:?}");
            }
        }
    }

    /// Scaled, filled or turned, from a texture of this size, and often over an edge.
    fn any_quad(rng: &mut Rng, texture: UVec2) -> Quad {
        let most = texture.min(UVec2::splat(*rng.pick(&[1, 4, 17, 20, 70]).unwrap()));
        let sides = uvec2(rng.range(1..=most.x), rng.range(1..=most.y));
        let room = (texture - sides).as_ivec2();
        // At the texture's far corner, a load of a whole vector would run past its end.
        let corner = if rng.chance(0.2) { room } else { ivec2(rng.range(0..=room.x), rng.range(0..=room.y)) };
        let size = match rng.range(0..4) {
            0 => vec2(rng.range(1..170) as f32, rng.range(1..70) as f32),
            1 => (sides.as_vec2() * rng.range(0.1..2.0)).ceil(),
            _ => sides.as_vec2() * rng.range(1..=9) as f32,
        };
        let min = vec2(rng.range(-size.x as i32..70) as f32, rng.range(-size.y as i32..50) as f32);
        let mut quad = Quad::new(IRect { min: corner, size: sides }, Rect { min, size });
        quad.flip = Flip { x: rng.chance(0.5), y: rng.chance(0.5), diagonal: rng.chance(0.2) };
        if rng.chance(0.4) {
            let angles = [rng.range(-7.0..7.0), rng.range(-7.0..7.0), std::f32::consts::FRAC_PI_2, 1e-6];
            quad.rotation = *rng.pick(&angles).unwrap();
            quad.dest.min += rng.range(0..4) as f32 / 4.0;
        }
        if rng.chance(0.3) {
            quad.tint = [translucent, opaque][rng.range(0..2_usize)](rng);
        }
        quad
    }

    fn filled_with(mut surface: Surface, mut texel: impl FnMut() -> Pixel) -> Surface {
        let whole = IRect::from_size(surface.size());
        surface.write(whole, &whole.points().map(|_| texel()).collect::<Vec<_>>()).unwrap();
        surface
    }

    /// Draws a quad over random pixels, on some rows of a target that are not its first.
    fn check_quad(quad: &Quad, texture: &Surface, rng: &mut Rng) {
        let band = IRect::new(0, 2, rng.range(1..150), 48);
        let before: Vec<Pixel> = band.points().map(|_| any_bytes(rng)).collect();
        let clip = IRect::new(rng.range(-9..9), rng.range(-9..9), rng.range(10..220), 55).intersection(band);
        let blend = *rng.pick(&[Blend::Alpha, Blend::Alpha, Blend::Add, Blend::Multiply]).unwrap();
        let drawn = |level: Option<Level>| {
            let mut after = before.clone();
            let target = &mut Rows::new(&mut after, band.min.y, band.size.x as usize);
            let mut rasterizer = Rasterizer::default();
            match level {
                Some(level) => {
                    dispatch!(level, simd => rasterizer.draw(Vector { simd }, quad, blend, clip, texture, target))
                }
                None => rasterizer.draw(Scalar, quad, blend, clip, texture, target),
            }
            after
        };
        let expected = drawn(None);
        for level in levels() {
            assert!(drawn(Some(level)) == expected, "{quad:?} in {clip:?} with {blend:?} on {level:?}");
        }
    }

    #[test]
    fn every_instruction_set_scales_fills_and_turns_as_the_scalar_path_does() {
        let mut rng = Rng::new(7);
        for round in 0..600 {
            let random_texel = [keyed, translucent, opaque][round % 3];
            let size = uvec2(rng.range(1..80), rng.range(1..80));
            // A layer's rows have no padding, and may be shorter than a vector.
            let surface = if rng.chance(0.5) { Surface::texture(size) } else { Surface::target(size) };
            let texture = filled_with(surface.unwrap(), || random_texel(&mut rng));
            for _ in 0..20 {
                check_quad(&any_quad(&mut rng, size), &texture, &mut rng);
            }
        }
    }

    #[test]
    fn fixed_point_finds_the_exact_texel_all_along_the_longest_quads() {
        const LENGTH: u32 = 16_000;
        let mut rng = Rng::new(8);
        let texture = filled_with(Surface::texture(uvec2(LENGTH, 2)).unwrap(), || opaque(&mut rng));
        for _ in 0..4000 {
            let lengths: [i32; 3] = [rng.range(1..200), rng.range(16_300..16_400), rng.range(1..40_000)];
            let pixels = *rng.pick(&lengths).unwrap();
            let source = IRect::new(0, 0, rng.range(1..=LENGTH), 2);
            let is_tall = rng.chance(0.3);
            let along = if is_tall { Vec2::Y } else { Vec2::X };
            let min = along * -rng.range(0..pixels) as f32;
            let size = along * pixels as f32 + (1.0 - along) * 12.0;
            let mut quad = Quad::new(source, Rect { min, size });
            quad.flip = Flip { x: rng.chance(0.5), y: rng.chance(0.5), diagonal: is_tall };
            check_quad(&quad, &texture, &mut rng);
        }
    }

    #[test]
    fn every_product_of_two_bytes_rounds_to_the_nearest() {
        let greys: Vec<Pixel> = (0..=255).map(|value| [value; 4]).collect();
        for level in levels() {
            for factor in 0..=255 {
                let mut products = vec![[0; 4]; greys.len()];
                let block = Block {
                    texels: &greys,
                    first_texel: 0,
                    texel_step: 0,
                    target: &mut products,
                    target_step: 0,
                    width: greys.len(),
                    height: 1,
                    is_mirrored: false,
                    tint: [factor; 4],
                    blend: Blend::Add,
                };
                blend_on(Some(level), block);
                for (value, product) in products.into_iter().enumerate() {
                    let nearest = (value as f64 * f64::from(factor) / 255.0).round() as u8;
                    assert_eq!(product, [nearest; 4], "{value} × {factor} on {level:?}");
                }
            }
        }
    }
}
