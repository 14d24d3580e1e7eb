//! The canvas and the pace of a game.

use std::ops::RangeInclusive;

use lutin_core::{UVec2, uvec2};

use crate::error::Error;

/// Pixels on a side of a canvas.
const SIDES: RangeInclusive<u32> = 1..=16384;
/// Ticks a second.
const TICK_RATES: RangeInclusive<u32> = 1..=1000;

/// The canvas and the pace that a game wants now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The canvas's size in logical pixels.
    pub size: UVec2,
    /// Ticks a second.
    pub tick_rate: u32,
    /// The scene's name, which recordings note.
    pub scene: Option<&'static str>,
}

impl Stage {
    /// A canvas of this size in logical pixels, updated this many times a second.
    pub const fn new(width: u32, height: u32, tick_rate: u32) -> Self {
        Self { size: uvec2(width, height), tick_rate, scene: None }
    }

    /// This stage, named.
    #[must_use]
    pub const fn with_scene(self, name: &'static str) -> Self {
        Self { scene: Some(name), ..self }
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        let Self { size, tick_rate, .. } = self;
        if !SIDES.contains(&size.x) || !SIDES.contains(&size.y) {
            return Err(Error::game(format!(
                "a canvas of {}×{}: each side must be from 1 to 16384",
                size.x, size.y
            )));
        }
        if !TICK_RATES.contains(&tick_rate) {
            return Err(Error::game(format!("a tick rate of {tick_rate}: it must be from 1 to 1000")));
        }
        Ok(self)
    }
}
