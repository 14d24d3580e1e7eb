//! What is measured against what.

use std::path::PathBuf;

use lutin::prelude::*;

use crate::link::Link;
use crate::work::{Crowd, Look, Order, TileWorld};
use crate::{Result, ours, peers};

pub struct Case {
    pub name: &'static str,
    /// The ratio to reach.
    pub goal: f64,
    pub stage: Stage,
    /// Sprites; or for a map, its side in cells.
    pub count: usize,
    /// Of several of ours the slowest counts, and of several peers the fastest.
    pub ours: &'static [&'static str],
    pub peers: &'static [&'static str],
    /// The most by which a channel of the pictures may differ; `None` where the two do different amounts of work.
    pub tolerance: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Memory,
    /// A window on Mesa's llvmpipe.
    Window,
    /// A window on a driver that draws nothing, which leaves the CPU's share of a frame.
    NullDriver,
}

const fn case(
    name: &'static str,
    goal: f64,
    stage: Stage,
    count: usize,
    ours: &'static [&str],
    peers: &'static [&str],
) -> Case {
    Case { name, goal, stage, count, ours, peers, tolerance: Some(0) }
}

pub const ALL: &[Case] = &[
    case("cpu-keyed", 1.5, Stage::Memory, 10_000, &["lutin-soft"], &["sdl-rle"]),
    case("cpu-alpha", 3.0, Stage::Memory, 10_000, &["lutin-soft-alpha"], &["pixman"]),
    case("cpu-tiles", 3.0, Stage::Memory, 256, &["lutin-tiles"], &["sdl-rle-tiles"]),
    case(
        "no-gpu-frame",
        8.0,
        Stage::Window,
        10_000,
        &["lutin-sdl-auto", "lutin-mq-auto"],
        &["sdl-copy", "macroquad"],
    ),
    case("mq-submit", 5.0, Stage::NullDriver, 100_000, &["lutin-mq-gpu"], &["macroquad"]),
    case("sdl-submit", 1.2, Stage::NullDriver, 100_000, &["lutin-sdl-gpu"], &["sdl-copy"]),
    case("sdl-mixed", 4.0, Stage::NullDriver, 100_000, &["lutin-sdl-mixed"], &["sdl-copy-mixed"]),
    case("update", 0.8, Stage::Memory, 1_000_000, &["lutin-update"], &["bare-loop"]),
    case("map-size", 0.9, Stage::Memory, 4096, &["lutin-map"], &["lutin-map-64"]),
    case("map-load", 2.0, Stage::Memory, 4096, &["lutin-load"], &["tiled-crate"]),
    // Ten frames of a tenth of the sprites, against one of them all.
    Case {
        tolerance: None,
        ..case("ten-times", 10.0 / 12.0, Stage::Memory, 100_000, &["lutin-soft"], &["lutin-tenths"])
    },
    Case {
        tolerance: None,
        ..case(
            "ten-times-sorted",
            10.0 / 12.0,
            Stage::Memory,
            100_000,
            &["lutin-sorted"],
            &["lutin-sorted-tenths"],
        )
    },
];

/// Runs one contestant until the judge lets it go.
pub fn compete(name: &str, count: usize, folder: PathBuf) -> Result {
    use lutin::RenderMode::{Auto, Gpu};
    let link = Link::new(folder.join(name));
    let keyed = |order| Crowd::new(count, Look::Keyed, order);
    let (grouped, tenth) = (|| keyed(Order::Grouped), || Crowd::new(count / 10, Look::Keyed, Order::Mixed));
    let (wide, small) = (uvec2(1920, 1080), uvec2(800, 600));
    match name {
        "lutin-soft" => ours::soft(link, ours::Sprites::new(&keyed(Order::Mixed))?, 1),
        "lutin-soft-alpha" => {
            ours::soft(link, ours::Sprites::new(&Crowd::new(count, Look::Alpha, Order::Mixed))?, 1)
        }
        "lutin-tenths" => ours::soft(link, ours::Sprites::new(&tenth())?, 10),
        "lutin-sorted" => ours::soft(link, ours::Sprites::new(&keyed(Order::Mixed))?.y_sorted(), 1),
        "lutin-sorted-tenths" => ours::soft(link, ours::Sprites::new(&tenth())?.y_sorted(), 10),
        "lutin-tiles" => ours::soft(link, ours::Scroller::new(&TileWorld::new(count, wide), false)?, 1),
        "lutin-map" => ours::soft(link, ours::Scroller::new(&TileWorld::new(count, small), true)?, 1),
        "lutin-map-64" => ours::soft(link, ours::Scroller::new(&TileWorld::new(64, small), true)?, 1),
        "lutin-sdl-auto" => ours::on_sdl(link, grouped(), Auto),
        "lutin-sdl-gpu" => ours::on_sdl(link, grouped(), Gpu),
        "lutin-sdl-mixed" => ours::on_sdl(link, keyed(Order::Mixed), Gpu),
        "lutin-mq-auto" => ours::on_macroquad(link, grouped(), Auto),
        "lutin-mq-gpu" => ours::on_macroquad(link, grouped(), Gpu),
        "lutin-update" => ours::update(link, &keyed(Order::Mixed)),
        "lutin-load" => ours::load(link, &folder),
        "sdl-rle" => peers::sdl::blit_sprites(link, keyed(Order::Mixed)),
        "sdl-rle-tiles" => peers::sdl::blit_tiles(link, &TileWorld::new(count, wide)),
        "sdl-copy" => peers::sdl::copy(link, grouped()),
        "sdl-copy-mixed" => peers::sdl::copy(link, keyed(Order::Mixed)),
        "pixman" => peers::pixman(link, Crowd::new(count, Look::Alpha, Order::Mixed)),
        "macroquad" => peers::macroquad(link, grouped()),
        "bare-loop" => peers::bare_loop(link, keyed(Order::Mixed)),
        "tiled-crate" => peers::tiled(link, &folder),
        _ => Err(format!("no contestant is named {name}").into()),
    }
}
