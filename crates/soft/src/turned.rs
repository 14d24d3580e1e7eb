//! Turned quads, a vector of pixels at a time.
//!
//! The plain equivalent is `gather_turned` in `raster.rs`. Each lane does the same operations on floats in the same
//! order, and so finds the same texel. Only the part of each row that the quad can cover is looked at.

use fearless_simd::prelude::*;
use lutin_core::Vec2;
use lutin_core::render::Quad;

use crate::gather::Source;
use crate::raster::Job;
use crate::strip::Strip;
use crate::vector::native;

/// In pixels. Beyond this, rounding could be more than the margin that a row's span is given.
const FARTHEST: f32 = 100_000.0;
/// Pixels that are added around the quad when a row's span is found.
const MARGIN: f32 = 0.25;
/// In pixels. Up to this width, finding each row's span takes longer than looking at the whole box.
const NARROW: u32 = 16;

/// Returns false, and draws nothing, for a quad that is vast or far away. `PLAIN` promises alpha blending with no tint.
#[inline(always)]
pub(crate) fn draw<S: Simd, const PLAIN: bool>(simd: S, job: &mut Job) -> bool {
    let Job { quad, blend, seen, texture, ref mut target, .. } = *job;
    let (lanes, stride) = (S::u32s::LEN, target.width());
    let (center, size) = (quad.dest.center(), quad.dest.size);
    let is_near = (center.abs() + size).cmplt(Vec2::splat(FARTHEST)).all();
    if !is_near || stride < lanes || texture.pixels().len() > i32::MAX as usize {
        return false;
    }
    let turn = Turn::new(quad);
    let source = Source::new::<S>(texture, quad.source);
    let tint = S::u32s::splat(simd, u32::from_le_bytes(quad.tint));

    if seen.size.x <= NARROW {
        for x in (seen.min.x..seen.max().x).step_by(lanes) {
            let strip = Strip::new(simd, target, seen, x);
            let columns = S::f32s::float_from((strip.columns + x as u32).bitcast::<S::i32s>());
            let (is_seen, mut y) = (strip.is_seen, seen.min.y);
            strip.blend::<PLAIN>(
                tint,
                blend,
                #[inline(always)]
                || {
                    let texels = turn.texels(simd, &source, columns, y, is_seen);
                    y += 1;
                    texels
                },
            );
        }
        return true;
    }

    let spans = Spans::new(turn.back, size * 0.5 + MARGIN);
    let lane_numbers = S::f32s::from_fn(simd, |lane| lane as f32);
    let pixels = target.pixels_from(seen.min.with_x(0));
    for y in seen.min.y..seen.max().y {
        let [from, to] = spans.at(y as f32 + 0.5 - center.y).map(|edge| edge + center.x);
        // Casts cut towards zero, which loses nothing of a target that starts at 0.
        let end = ((to + 0.5) as i32).min(seen.max().x);
        let mut x = ((from + 0.5) as i32).max(seen.min.x);
        while x < end {
            // At the target's right edge a vector starts early. Lanes that are not wanted are made clear.
            let start = x.min((stride - lanes) as i32);
            let columns = lane_numbers + start as f32;
            let is_wanted = columns.simd_ge(x as f32) & columns.simd_lt(end as f32);
            let over = turn.texels(simd, &source, columns, y, is_wanted);
            let under = &mut pixels[(y - seen.min.y) as usize * stride + start as usize..];
            native::store::<S>(native::mix::<S, PLAIN>(over, native::load(simd, under), tint, blend), under);
            x += lanes as i32;
        }
    }
    true
}

/// The way from a pixel of the target back to a texel of a quad.
struct Turn {
    center: Vec2,
    /// The cosine and the sine of minus the quad's rotation.
    back: Vec2,
    /// Negative on an axis that is mirrored. Dividing by that is the same, to the bit, as mirroring first.
    signed_size: Vec2,
    /// Dividing is slow. By a power of two, multiplying by its reciprocal gives the same bits.
    reciprocal: Option<Vec2>,
    is_transposed: bool,
}

impl Turn {
    #[inline(always)]
    fn new(quad: &Quad) -> Self {
        let size = quad.dest.size;
        let signed_size = Vec2::select([quad.flip.x, quad.flip.y].into(), -size, size);
        let is_power_of_two =
            |length: f32| length >= 1.0 && length.to_bits().trailing_zeros() >= f32::MANTISSA_DIGITS - 1;
        Self {
            center: quad.dest.center(),
            back: Vec2::from_angle(-quad.rotation),
            signed_size,
            reciprocal: (is_power_of_two(size.x) && is_power_of_two(size.y)).then(|| signed_size.recip()),
            is_transposed: quad.flip.diagonal,
        }
    }

    /// What some pixels of row `y` show. Those that are not wanted, or are outside the quad, are clear.
    #[inline(always)]
    fn texels<S: Simd>(
        &self,
        simd: S,
        source: &Source,
        columns: S::f32s,
        y: i32,
        is_wanted: S::mask32s,
    ) -> S::u32s {
        let below = y as f32 + 0.5 - self.center.y;
        let beside = columns + 0.5 - self.center.x;
        let upright_x = beside * self.back.x - self.back.y * below;
        let upright_y = beside * self.back.y + self.back.x * below;
        let (across, down) = match self.reciprocal {
            Some(factor) => (upright_x * factor.x + 0.5, upright_y * factor.y + 0.5),
            None => (upright_x / self.signed_size.x + 0.5, upright_y / self.signed_size.y + 0.5),
        };
        let is_inside =
            is_wanted & across.simd_ge(0.0) & across.simd_lt(1.0) & down.simd_ge(0.0) & down.simd_lt(1.0);
        let (u, v) = if self.is_transposed { (down, across) } else { (across, down) };
        source.sample(simd, u, v, is_inside)
    }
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
