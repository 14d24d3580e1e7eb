//! What a game asks of a pad's motors.

use serde::{Deserialize, Serialize};

/// A shake of one pad, from [`Tick::rumble`](crate::Tick::rumble).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rumble {
    /// The pad's number, from 0.
    pub pad: u8,
    /// The strength of the heavy, low-frequency motor, from 0 to 1.
    pub low: f32,
    /// The strength of the light, high-frequency motor, from 0 to 1.
    pub high: f32,
    /// How long it lasts, in milliseconds of real time.
    pub millis: u32,
}

impl Rumble {
    #[doc(hidden)]
    pub const fn new(pad: u8, low: f32, high: f32, millis: u32) -> Self {
        Self { pad, low, high, millis }
    }

    /// The low and the high motor's strength from 0 to 65535, as drivers take them.
    #[doc(hidden)]
    pub fn steps(&self) -> [u16; 2] {
        [self.low, self.high].map(|strength| (strength * f32::from(u16::MAX)).round() as u16)
    }
}
