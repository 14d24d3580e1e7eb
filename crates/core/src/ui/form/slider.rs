//! The values that a slider stops at.

use std::fmt::Write;
use std::ops::RangeInclusive;

use super::Request;

/// More could not be told apart, by the eye or by an `f32`.
const MOST_STEPS: u32 = 1_000_000;
const MOST_DECIMALS: usize = 3;

/// A range cut into equal steps. It works in `f64`, so that step 7 of 10 is the `f32` nearest to 0.7.
pub(super) struct Scale {
    least: f64,
    most: f64,
    steps: f64,
}

impl Scale {
    /// The error says which argument makes no sense.
    pub fn new(range: RangeInclusive<f32>, steps: u32) -> Result<Self, &'static str> {
        let least = f64::from(*range.start());
        let most = f64::from(*range.end());
        if !(least.is_finite() && most.is_finite() && least < most) {
            return Err("its range must go up from one real number to another");
        }
        if !(1..=MOST_STEPS).contains(&steps) {
            return Err("its steps must be from 1 to 1000000");
        }
        Ok(Self { least, most, steps: f64::from(steps) })
    }

    /// How far along the range a value is, from 0 to 1. NaN is at the start.
    pub fn fraction(&self, value: f32) -> f64 {
        let fraction = (f64::from(value) - self.least) / (self.most - self.least);
        if fraction.is_nan() { 0.0 } else { fraction.clamp(0.0, 1.0) }
    }

    /// The value that a request leads to, if it is one for a slider.
    pub fn after(&self, request: Request, value: f32) -> Option<f32> {
        let step = (self.fraction(value) * self.steps).round();
        let step = match request {
            Request::Less => step - 1.0,
            Request::More => step + 1.0,
            Request::SlideTo(fraction) => (f64::from(fraction) * self.steps).round(),
            Request::Accept => return None,
        };
        Some((self.least + (self.most - self.least) * step.clamp(0.0, self.steps) / self.steps) as f32)
    }

    /// Writes a value as a percentage if the range is from 0 to 1, and else with the decimals that its steps need.
    pub fn write(&self, value: f32, text: &mut String) {
        // Writing to a string cannot fail.
        let _ = if self.least == 0.0 && self.most == 1.0 {
            write!(text, "{:.0}%", f64::from(value) * 100.0)
        } else {
            write!(text, "{value:.*}", self.decimals())
        };
    }

    fn decimals(&self) -> usize {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-4;
        let mut step = (self.most - self.least) / self.steps;
        let mut least = self.least;
        for decimals in 0..MOST_DECIMALS {
            if is_whole(step) && is_whole(least) {
                return decimals;
            }
            step *= 10.0;
            least *= 10.0;
        }
        MOST_DECIMALS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_shown_with_the_decimals_of_its_steps() {
        for (range, steps, value, expected) in [
            (0.0..=1.0, 10, 0.7, "70%"),
            (60.0..=120.0, 12, 95.0, "95"),
            (0.5..=2.0, 15, 1.0, "1.0"),
            (-1.0..=1.0, 8, -0.25, "-0.25"),
        ] {
            let mut text = String::new();
            Scale::new(range, steps).unwrap().write(value, &mut text);
            assert_eq!(text, expected);
        }
    }
}
