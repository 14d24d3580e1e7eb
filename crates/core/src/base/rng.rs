//! Random numbers that are the same on every platform and in every release.

use std::ops::{Range, RangeInclusive};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use serde::{Deserialize, Serialize};

use crate::base::Vec2;

/// A seeded random number generator (xoshiro256++). A seed gives the same numbers on every platform and in every
/// release.
///
/// ```
/// # use lutin_core::Rng;
/// let mut rng = Rng::new(7);
/// let die = rng.range(1..=6);
/// assert_eq!(die, Rng::new(7).range(1..=6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number drawn evenly from a range of whole numbers or of `f32`. An empty range gives its start.
    pub fn range<T>(&mut self, range: impl RngRange<T>) -> T {
        range.draw(self)
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// One of the items, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..items.len()))
    }

    /// A vector of length 1 that points anywhere.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.fraction() * std::f32::consts::TAU)
    }

    /// In [0, 1), from the 24 bits that an `f32` holds.
    fn fraction(&mut self) -> f32 {
        const BITS: u32 = f32::MANTISSA_DIGITS;
        let top_bits = self.0.next_u64() >> (u64::BITS - BITS);
        top_bits as f32 / (1 << BITS) as f32
    }

    /// In [0, count), for a count up to 2⁶⁴. `rand`'s own mapping may change between its releases.
    fn below(&mut self, count: i128) -> i128 {
        // floor(count × drawn ÷ 2⁶⁴), where drawn ÷ 2⁶⁴ is in [0, 1).
        let drawn = u128::from(self.0.next_u64());
        let product = drawn * count.max(0) as u128;
        (product >> u64::BITS) as i128
    }
}

/// A range that [`Rng::range`] can draw from. It cannot be implemented outside lutin.
pub trait RngRange<T>: sealed::Draw<T> {}

impl<T, R: sealed::Draw<T>> RngRange<T> for R {}

mod sealed {
    pub trait Draw<T> {
        fn draw(self, rng: &mut super::Rng) -> T;
    }
}

macro_rules! whole_ranges {
    ($($number:ty)*) => {$(
        impl sealed::Draw<$number> for Range<$number> {
            fn draw(self, rng: &mut Rng) -> $number {
                let start = self.start as i128;
                let count = self.end as i128 - start;
                (start + rng.below(count)) as $number
            }
        }

        impl sealed::Draw<$number> for RangeInclusive<$number> {
            fn draw(self, rng: &mut Rng) -> $number {
                let start = *self.start() as i128;
                let count = *self.end() as i128 - start + 1;
                (start + rng.below(count)) as $number
            }
        }
    )*};
}

whole_ranges!(u8 u16 u32 u64 usize i8 i16 i32 i64);

impl sealed::Draw<f32> for RangeInclusive<f32> {
    fn draw(self, rng: &mut Rng) -> f32 {
        let (start, end) = self.into_inner();
        let drawn = start + (end - start) * rng.fraction();
        // Not `clamp`, which panics on an empty range.
        drawn.min(end).max(start)
    }
}

impl sealed::Draw<f32> for Range<f32> {
    fn draw(self, rng: &mut Rng) -> f32 {
        (self.start..=self.end.next_down()).draw(rng)
    }
}
