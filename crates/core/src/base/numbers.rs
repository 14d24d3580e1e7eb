//! Quick ways to what `f32` and `Vec2` do, for code that runs for every sprite. Each gives the same number.
//!
//! On baseline x86-64, rounding an `f32` is a library call. Adding a number so large that the sum has no room for a
//! fraction rounds it too.

use glam::{Vec2, Vec4};

/// From here up an `f32` has no fraction, and its lowest bits count ones.
const WHOLE: f32 = (1 << 23) as f32;

/// `f32::round`.
#[inline(always)]
pub(crate) fn round(number: f32) -> f32 {
    // A full half would carry the number just below a half up to 1.
    if number.abs() < WHOLE {
        small_floor(number.abs() + 0.5_f32.next_down()).copysign(number)
    } else {
        number
    }
}

/// `Vec4::floor`, which takes longer on baseline x86-64 since it goes through integers.
#[inline(always)]
pub(crate) fn floor(numbers: Vec4) -> Vec4 {
    /// A number within half of `WHOLE` from zero has no fraction once this is added, whatever its sign.
    const LIFT: f32 = 1.5 * WHOLE;

    if cfg!(all(target_arch = "x86_64", not(target_feature = "sse4.1"))) {
        if numbers.abs().cmplt(Vec4::splat(0.5 * WHOLE)).all() {
            let nearest = numbers + LIFT - LIFT;
            return nearest - Vec4::select(numbers.cmplt(nearest), Vec4::ONE, Vec4::ZERO);
        }
        std::hint::cold_path();
    }
    numbers.floor()
}

/// Whether neither number has a fraction.
#[inline(always)]
pub(crate) fn is_whole(point: Vec2) -> bool {
    let sizes = Vec4::from((point, point)).abs();
    ((sizes + WHOLE - WHOLE).cmpeq(sizes) | sizes.cmpge(Vec4::splat(WHOLE))).all()
}

/// The whole number that is nearest to one from 0 to 2²³. Halves go either way.
#[inline(always)]
pub(crate) fn nearest_whole(number: f32) -> f32 {
    number + WHOLE - WHOLE
}

/// `f32::floor` of a number from 0 to 2²³. Unlike that, a loop can do it to several at once.
#[inline(always)]
pub(crate) fn small_floor(number: f32) -> f32 {
    let nearest = nearest_whole(number);
    nearest - if nearest > number { 1.0 } else { 0.0 }
}

/// The nearest `u32` to a number from 0 to 2²³, with none of the checks that `as` makes. Halves go either way.
#[inline(always)]
pub(crate) fn small_to_u32(number: f32) -> u32 {
    (number + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits())
}

/// `Vec2::is_finite`.
#[inline(always)]
pub(crate) fn is_finite(point: Vec2) -> bool {
    Vec4::from((point, Vec2::ZERO)).is_finite()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Numbers of every size, and those on and beside each half up to 300.
    fn samples() -> impl Iterator<Item = f32> {
        let halves = (-600..600).map(|halves| halves as f32 * 0.5);
        let limits = [
            f32::INFINITY,
            f32::NEG_INFINITY,
            4_194_304.0,
            -4_194_304.0,
            -4_194_304.5,
            8_388_607.5,
            8_388_609.0,
        ];
        let edges = halves.chain(limits).flat_map(|edge| [edge.next_down(), edge, edge.next_up()]);
        (0..u32::MAX).step_by(9973).map(f32::from_bits).chain(edges)
    }

    #[test]
    fn each_gives_what_the_plain_way_gives() {
        let is_same = |a: f32, b: f32| a == b || (a.is_nan() && b.is_nan());
        for number in samples() {
            assert!(is_same(round(number), number.round()), "{number}");
            assert!(is_same(floor(Vec4::new(0.5, number, 0.0, -1.5)).y, number.floor()), "{number}");
            assert_eq!(is_whole(Vec2::new(-3.0, number)), number == number.floor(), "{number}");
            if (0.0..WHOLE).contains(&number) {
                assert_eq!(nearest_whole(number), number.round_ties_even());
                assert_eq!(small_floor(number), number.floor());
                assert_eq!(small_to_u32(number), number.round_ties_even() as u32);
            }
            assert_eq!(is_finite(Vec2::new(number, 1.0)), number.is_finite());
            assert_eq!(is_finite(Vec2::new(1.0, number)), number.is_finite());
        }
    }
}
