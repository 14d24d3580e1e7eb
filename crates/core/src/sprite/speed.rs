//! An animator's speed as a fraction of whole numbers, so that a clip never drifts.

use serde::{Deserialize, Serialize};

use super::timeline::MILLITICKS_PER_TICK;

const FASTEST: f32 = 1000.0;
const LARGEST_DENOMINATOR: f64 = 10_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Speed {
    /// Below 0 plays backwards.
    pub numerator: i16,
    /// Never 0.
    pub denominator: u16,
}

/// A fraction that may not fit a [`Speed`].
#[derive(Clone, Copy)]
struct Convergent {
    numerator: f64,
    denominator: f64,
}

impl Speed {
    pub const AS_WRITTEN: Self = Self { numerator: 1, denominator: 1 };

    /// The continued fraction of `value`, as far as fits, so that `1.0 / 7.0` is exactly a seventh. NaN gives 0.
    pub fn nearest(value: f32) -> Self {
        let mut rest = if value.is_nan() { 0.0 } else { f64::from(value.abs().min(FASTEST)) };
        let mut previous = Convergent { numerator: 0.0, denominator: 1.0 };
        let mut best = Convergent { numerator: 1.0, denominator: 0.0 };
        loop {
            // Once the fraction is exact, `rest` is infinite. The cast saturates, and the next one does not fit.
            let whole = f64::from(rest as u32);
            let next = Convergent {
                numerator: whole * best.numerator + previous.numerator,
                denominator: whole * best.denominator + previous.denominator,
            };
            if next.numerator > f64::from(i16::MAX) || next.denominator > LARGEST_DENOMINATOR {
                break;
            }
            previous = best;
            best = next;
            rest = 1.0 / (rest - whole);
        }
        Self { numerator: best.numerator.copysign(value.into()) as i16, denominator: best.denominator as u16 }
    }

    pub fn as_f32(self) -> f32 {
        f32::from(self.numerator) / f32::from(self.denominator)
    }

    #[inline]
    pub fn is_backwards(self) -> bool {
        self.numerator < 0
    }

    /// The time that one tick brings, in milliticks times the denominator.
    #[inline]
    pub fn gain(self) -> u64 {
        u64::from(self.numerator.unsigned_abs()) * u64::from(MILLITICKS_PER_TICK)
    }

    /// A time in the unit of [`gain`](Self::gain).
    #[inline]
    pub fn scaled(self, milliticks: u32) -> u64 {
        u64::from(milliticks) * u64::from(self.denominator)
    }
}
