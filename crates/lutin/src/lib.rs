//! 2D sprite and tile games: write one once, run it on SDL2 or macroquad, and test it pixel for pixel with no window.
//!
//! Implement [`Game`], describe it with an [`App`], and pass that to `run`. The feature `macroquad` or `sdl` picks the
//! backend; with both it is SDL2.

pub use lutin_core::*;
pub use lutin_formats::{self as formats, Assets, LoadError, embed};
#[cfg(feature = "macroquad")]
pub use lutin_macroquad as macroquad;
#[cfg(all(feature = "macroquad", not(feature = "sdl")))]
pub use lutin_macroquad::run;
pub use lutin_runner::*;
#[cfg(feature = "sdl")]
pub use lutin_sdl::{self as sdl, run};
pub use lutin_soft::{SoftRenderer, bake};

/// What nearly every game names: `use lutin::prelude::*`.
pub mod prelude {
    pub use crate::{
        Align, Animator, App, Assets, Blend, Body, Camera, Canvas, Chase, Clip, Color, ColorKey, Error, Flip,
        Game, Grid, Hold, IRect, IVec2, Image, Input, Key, Map, Mix, MouseButton, PadButton, PathFinder,
        Pivot, Position, Rect, Rng, Setup, Sheet, Sound, Sprite, Stage, Status, TextStyle, Tick, Tile, UVec2,
        Vec2, ivec2, uvec2, vec2,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
