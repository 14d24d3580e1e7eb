//! The pictures of lights.

use crate::base::{Color, Image, Vec2};
use crate::draw::{Cache, MadeImages};

#[derive(Debug, Default)]
pub(super) struct Discs(MadeImages<Recipe>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Recipe {
    radius: u16,
    falloff_eighths: u8,
}

impl Cache for Discs {
    fn begin_picture(&mut self) {
        self.0.begin_picture();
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
