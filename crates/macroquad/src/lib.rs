//! lutin on macroquad: a window or a web page, its events and a renderer. It needs no system package to build.
//!
//! [`run`] plays a game. Each frame it hands the platform's events to the runner, which ticks the game and draws it with a
//! [`MacroquadRenderer`](interop::MacroquadRenderer). To keep a loop of your own, use a [`Guest`](interop::Guest).
//!
//! The feature `pads` adds game pads, and on Linux needs udev. A web page always has them.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod gl;
mod guest;
mod patches;
mod pipelines;
mod renderer;
mod triangles;
#[cfg(target_family = "wasm")]
mod web;
mod wheel;

use lutin_core::UVec2;
use lutin_runner::{App, Error, Game};

/// For programs that use macroquad themselves.
pub mod interop {
    pub use macroquad;

    pub use crate::guest::Guest;
    pub use crate::renderer::MacroquadRenderer;
}

/// Runs a game until it ends or its window is closed. macroquad allows one window in the life of a process. In a
/// browser this returns at once, and the game goes on.
pub fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    run_any_game(app.of_any_game())
}

#[inline(never)]
fn run_any_game(app: App<lutin_runner::backend::AnyGame>) -> Result<(), Error> {
    cfg_select! {
        target_family = "wasm" => web::run(app),
        _ => desktop::run(app),
    }
}

/// In physical pixels, which macroquad's own `screen_width` is not.
fn window_size() -> UVec2 {
    let (width, height) = macroquad::miniquad::window::screen_size();
    UVec2::new(width as u32, height as u32).max(UVec2::ONE)
}
