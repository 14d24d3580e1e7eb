//! The simulation, through its public API.

mod camera;
mod clips;
mod edits;
mod layers;
mod maps;
mod markup;
mod motion;
mod numbers;
mod paths;
mod rng;
mod saved_state;
mod sheets;
mod sizes;
mod sprite_overlaps;
mod text;

use lutin_core::{Input, Tick};

/// Runs `update` in one tick, at 60 a second, with nothing pressed.
fn in_tick<T>(update: impl FnOnce(&mut Tick) -> T) -> T {
    update(&mut Tick::new(1, 60, &Input::default()))
}
