//! What a game is.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use lutin_core::{Canvas, Rng, Tick, UVec2, uvec2};
use lutin_formats::Assets;

use crate::{Checksum, Error, Saves, Trace};

/// A game: state that changes in fixed ticks, and a picture of it.
///
/// Everything that it does must follow from its [`Setup`] and the input, or its replays will not match.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_runner::*;
/// # use lutin_testing::Harness;
/// struct Clicker(u32);
///
/// impl Game for Clicker {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 += u32::from(tick.input.pressed(Key::Space));
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.text(&self.0.to_string(), vec2(8.0, 8.0), &TextStyle::new());
///     }
/// }
///
/// let app = App::new(|_| Ok(Clicker(0)));
/// assert_eq!(Harness::new(app).hold(Key::Space).run(60).game().0, 1);
/// ```
pub trait Game {
    /// Lets one tick pass.
    fn update(&mut self, tick: &mut Tick);

    /// Draws the game. It may be called any number of times between ticks.
    fn draw(&self, canvas: &mut Canvas);

    /// The canvas size and tick rate, which are asked again after each tick. The default is 800×600 at 60.
    fn stage(&self) -> Stage {
        Stage::new(800, 600, 60)
    }

    /// Draws, over everything, what varies from run to run or is no part of the game: help, frame rate, debug text.
    /// Recordings and tests do not see it.
    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        let _ = (canvas, status);
    }

    /// Adds state to each tick's checksum in a recording, so that a change is caught before it shows.
    fn checksum(&self, state: &mut Checksum) {
        let _ = state;
    }

    /// Adds fields to each tick's line in a `--trace` file.
    fn trace(&self, trace: &mut Trace) {
        let _ = trace;
    }

    /// Under [`App::hot_reload`](crate::App::hot_reload), one of the game's files was saved. By default the game is
    /// built afresh. To keep the player where they are, load what you need, then swap it in and return
    /// [`Reload::Done`]. An error is shown over the game, which goes on.
    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        let _ = setup;
        Ok(Reload::Restart)
    }
}

/// What [`Game::reload`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reload {
    /// The game has taken the new files.
    Done,
    /// The game should be built afresh.
    Restart,
}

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
        if size.min_element() == 0 || size.max_element() > 16384 {
            return Err(Error::game(format!(
                "a canvas of {}×{}: each side must be from 1 to 16384",
                size.x, size.y
            )));
        }
        if !(1..=1000).contains(&tick_rate) {
            return Err(Error::game(format!("a tick rate of {tick_rate}: it must be from 1 to 1000")));
        }
        Ok(self)
    }
}

/// What only an overlay may know.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// Frames a second, measured once a second; `None` before the first measurement.
    pub frame_rate: Option<f32>,
}

/// All that a game is built from. A replay holds everything here but the assets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The game's files.
    pub assets: Assets,
    /// What the game keeps from one run to the next.
    pub saves: Saves,
    /// The seed of all randomness.
    pub seed: u64,
    /// The scene to start in, if one was asked for.
    pub scene: Option<String>,
    pub(crate) settings: BTreeMap<String, String>,
}

impl Setup {
    /// A generator, fresh from the seed.
    pub fn rng(&self) -> Rng {
        Rng::new(self.seed)
    }

    /// The value given for a setting declared with [`App::setting`](crate::App::setting).
    pub fn setting<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Error> {
        let parse = |text: &String| {
            text.parse().map_err(|why| Error::Usage(format!("invalid value {text:?} for --{name}: {why}")))
        };
        self.settings.get(name).map(parse).transpose()
    }
}
