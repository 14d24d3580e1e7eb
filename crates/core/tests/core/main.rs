//! The simulation, through its public API.

mod camera;
mod cells;
mod clips;
mod edits;
mod layers;
mod maps;
mod markup;
mod motion;
mod numbers;
mod paths;
mod rng;
mod rooms;
mod saved_maps;
mod saved_state;
mod sheets;
mod sizes;
mod sprite_overlaps;
mod text;

use lutin_core::render::{DrawList, Moment};
use lutin_core::{Canvas, Color, Input, Tick, uvec2};

/// Runs `update` in one tick, at 60 a second, with nothing pressed.
fn in_tick<T>(update: impl FnOnce(&mut Tick) -> T) -> T {
    update(&mut Tick::new(1, 60, &Input::default()))
}

/// The warnings of a picture.
fn warnings_of(draw: impl FnOnce(&mut Canvas)) -> Vec<String> {
    let mut list = DrawList::new();
    list.begin(uvec2(8, 8), Color::BLACK);
    list.record(Moment::STILL, draw);
    std::iter::from_fn(|| list.take_warning()).collect()
}
