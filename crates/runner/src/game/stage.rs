//! The canvas and the pace of a game.

use std::ops::RangeInclusive;

use lutin_core::{UVec2, uvec2};

use crate::error::Error;

/// Pixels on a side of a canvas.
const SIDES: RangeInclusive<u32> = 1..=16384;
/// Ticks a second.
const TICK_RATES: RangeInclusive<u32> = 1..=1000;

/// Pixels of the output to a pixel of the canvas.
const RENDER_SCALES: RangeInclusive<u32> = 1..=16;

/// The size of a game's canvas and its tick rate, which [`Game::stage`](crate::Game::stage) returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The canvas's size in logical pixels.
    pub size: UVec2,
    /// Ticks a second.
    pub tick_rate: u32,
    /// The scene's name, which recordings note.
    pub scene: Option<&'static str>,
    /// The render scale: how many pixels of the output lie along one pixel of the canvas. See
    /// [`with_detail`](Self::with_detail).
    pub detail: u32,
}

impl Stage {
    /// A canvas of this size in logical pixels, updated this many times a second.
    pub const fn new(width: u32, height: u32, tick_rate: u32) -> Self {
        Self { size: uvec2(width, height), tick_rate, scene: None, detail: 1 }
    }

    /// Names the scene that the game is in, so that recordings and traces can show it.
    #[must_use]
    pub const fn with_scene(self, name: &'static str) -> Self {
        Self { scene: Some(name), ..self }
    }

    /// Sets the render scale, from 1 to 16. The picture is drawn at that multiple of the canvas's size, whatever the
    /// size of the window.
    ///
    /// The game still draws, and reads the mouse, in pixels of the canvas, and its art stays on their grid. A camera
    /// and the body that it follows move by the finer pixels, so they scroll more smoothly, and text can be sharp.
    /// Screenshots and recordings have the finer pixels too.
    #[must_use]
    pub const fn with_detail(self, detail: u32) -> Self {
        Self { detail, ..self }
    }

    /// The size of its pictures, in pixels.
    pub(crate) fn output_size(&self) -> UVec2 {
        self.size * self.detail
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        let Self { size, tick_rate, detail, .. } = self;
        if !SIDES.contains(&size.x) || !SIDES.contains(&size.y) {
            return Err(Error::game(format!(
                "a canvas of {}×{}: each side must be from 1 to 16384",
                size.x, size.y
            )));
        }
        if !RENDER_SCALES.contains(&detail) || !SIDES.contains(&self.output_size().max_element()) {
            return Err(Error::game(format!(
                "a detail of {detail}: it must be from 1 to 16, and make no side longer than 16384"
            )));
        }
        if !TICK_RATES.contains(&tick_rate) {
            return Err(Error::game(format!("a tick rate of {tick_rate}: it must be from 1 to 1000")));
        }
        Ok(self)
    }
}
