//! How a bus echoes, and how it makes way for another.

use serde::{Deserialize, Serialize};

use super::Mix;
use super::range::{DUCKED_VOLUME, REVERB_AMOUNT, REVERB_SECONDS};

/// The echo of a room, for [`Tick::set_reverb`](crate::Tick::set_reverb). A number converts to that amount of a hall's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reverb {
    amount: f32,
    seconds: f32,
}

impl Reverb {
    /// No echo, as at the start.
    pub const NONE: Self = Self::new(0.0, Self::HALL.seconds);
    /// A small room.
    pub const ROOM: Self = Self::new(0.25, 0.5);
    /// A large hall.
    pub const HALL: Self = Self::new(0.3, 1.5);
    /// A deep cave.
    pub const CAVE: Self = Self::new(0.4, 3.5);

    /// An echo that is added to the sound in an `amount` from 0 to 1, and dies away in 0.2 to 10 `seconds`.
    pub const fn new(amount: f32, seconds: f32) -> Self {
        Self { amount, seconds }
    }

    /// How much echo is added, from 0 to 1.
    pub fn amount(&self) -> f32 {
        REVERB_AMOUNT.clamp(self.amount)
    }

    /// How long the echo takes to fall by 60 dB.
    pub fn seconds(&self) -> f32 {
        REVERB_SECONDS.clamp(self.seconds)
    }

    pub(in crate::base) fn has_nan(&self) -> bool {
        self.amount.is_nan() || self.seconds.is_nan()
    }

    pub(in crate::base) fn clamped(&self) -> Self {
        Self::new(self.amount(), self.seconds())
    }
}

impl From<f32> for Reverb {
    fn from(amount: f32) -> Self {
        Self { amount, ..Self::HALL }
    }
}

/// When a bus is turned down to make way for another, and how far, for [`Tick::duck`](crate::Tick::duck).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duck {
    #[serde(rename = "under")]
    trigger: Mix,
    volume: f32,
    down_millis: u32,
    up_millis: u32,
}

impl Duck {
    /// Drops to `volume`, from 0 to 1, while anything plays on `trigger`, which is a bus, the effects or the music. It
    /// goes down in 80 ms and comes back in 500 ms.
    pub fn under(trigger: impl Into<Mix>, volume: f32) -> Self {
        Self { trigger: trigger.into(), volume, down_millis: 80, up_millis: 500 }
    }

    /// The same, going down and coming back over these milliseconds.
    #[must_use]
    pub fn with_fades(self, down_millis: u32, up_millis: u32) -> Self {
        Self { down_millis, up_millis, ..self }
    }

    /// What it makes way for.
    pub fn trigger(&self) -> Mix {
        self.trigger
    }

    /// The factor on the amplitude while it is down.
    pub fn volume(&self) -> f32 {
        DUCKED_VOLUME.clamp(self.volume)
    }

    /// The milliseconds in which it goes down.
    pub fn down_millis(&self) -> u32 {
        self.down_millis
    }

    /// The milliseconds in which it comes back.
    pub fn up_millis(&self) -> u32 {
        self.up_millis
    }

    pub(in crate::base) fn has_nan(&self) -> bool {
        self.volume.is_nan()
    }

    pub(in crate::base) fn clamped(&self) -> Self {
        Self { volume: self.volume(), ..*self }
    }
}
