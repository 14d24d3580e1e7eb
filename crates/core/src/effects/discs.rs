//! The pictures of lights.

use crate::base::{Color, Image, Vec2};
use crate::draw::{Allowance, Cache, MadeImages};

/// The most texels in a radius. A larger light has texels of several pixels.
pub(super) const MOST_TEXELS: f32 = 256.0;
/// 128 MiB. The discs of every radius at one falloff take 86 MiB together, so a flickering light makes each only once.
const ALLOWANCE: Allowance = Allowance { pixels: 1 << 25, ..Allowance::USUAL };

#[derive(Debug, Default)]
pub(super) struct Discs(MadeImages<Recipe>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Recipe {
    radius: u16,
    falloff_eighths: u8,
}

impl Cache for Discs {
    fn begin_picture(&mut self) {
        self.0.begin_picture(ALLOWANCE);
    }
}

impl Discs {
    /// A white disc whose alpha is (1 − (distance ÷ radius)²) to the power of the falloff.
    pub fn get(&mut self, radius: u16, falloff_eighths: u8) -> Image {
        self.0.get(Recipe { radius, falloff_eighths }, None, || {
            let falloff = f32::from(falloff_eighths) / 8.0;
            Image::from_fn(2 * radius, 2 * radius, |at| {
                let from_center = (at.as_vec2() + 0.5) / f32::from(radius) - 1.0;
                let nearness = 1.0 - from_center.length_squared();
                // glam's power is the same on every platform, and `f32::powf` is not.
                let brightness = if nearness > 0.0 { Vec2::new(nearness, 1.0).powf(falloff).x } else { 0.0 };
                Color::WHITE.faded(brightness)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_discs_of_every_radius_fit_the_allowance() {
        let pixels: u64 = (1..=MOST_TEXELS as u64).map(|radius| (2 * radius).pow(2)).sum();
        assert!(pixels <= ALLOWANCE.pixels);
    }
}
