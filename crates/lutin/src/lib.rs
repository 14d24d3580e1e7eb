//! 2D sprite and tile games: write one once, run it on SDL2 or macroquad, and test it pixel for pixel with no window.
//!
//! Implement [`Game`], describe it with an [`App`], and pass that to `run`. The feature `macroquad` or `sdl` picks the
//! backend; with both it is SDL2. The feature `audio` plays the game's sounds, and `pads` adds game pads to macroquad.

#[cfg(feature = "audio")]
pub use lutin_audio::Audio;
pub use lutin_core::*;
pub use lutin_formats::{self as formats, Assets, LoadError, embed};
pub use lutin_runner::*;
pub use lutin_soft::{SoftRenderer, bake};

#[cfg(all(feature = "macroquad", not(feature = "sdl")))]
pub use crate::macroquad::run;
#[cfg(feature = "sdl")]
pub use crate::sdl::run;

/// The macroquad backend.
#[cfg(feature = "macroquad")]
pub mod macroquad {
    pub use lutin_macroquad::*;

    /// Runs a game until it ends or its window is closed. macroquad allows one window in the life of a process.
    pub fn run<G: crate::Game + 'static>(app: crate::App<G>) -> Result<(), crate::Error> {
        lutin_macroquad::run(crate::with_speakers(app))
    }
}

/// The SDL2 backend.
#[cfg(feature = "sdl")]
pub mod sdl {
    pub use lutin_sdl::*;

    /// Runs a game until it ends or its window is closed.
    pub fn run<G: crate::Game>(app: crate::App<G>) -> Result<(), crate::Error> {
        lutin_sdl::run(crate::with_speakers(app))
    }
}

#[cfg(any(feature = "macroquad", feature = "sdl"))]
fn with_speakers<G: Game>(app: App<G>) -> App<G> {
    #[cfg(feature = "audio")]
    let app = app.speakers(Audio::default());
    app
}

/// What nearly every game names: `use lutin::prelude::*`.
pub mod prelude {
    pub use crate::{
        Actions, Align, Animator, App, Assets, Blend, Body, Camera, Canvas, Chase, Clip, Color, ColorKey,
        Error, Flip, Game, Grid, Hold, IRect, IVec2, Image, Input, Key, Map, Mix, MouseButton, PadButton,
        PathFinder, Pivot, Position, Rect, Rng, Setup, Sheet, Solids, Sound, Sprite, Stage, Status,
        TextStyle, Tick, Tile, Timer, UVec2, Vec2, ivec2, uvec2, vec2,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
