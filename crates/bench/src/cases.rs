//! What is measured against what.

use std::path::PathBuf;

use lutin::SolidIndex;
use lutin::prelude::*;

use crate::dungeon::{Dungeon, Lighting};
use crate::level::{Clutter, level};
use crate::link::Link;
use crate::ours::{Scenery, Scroller, Sprites};
use crate::rooms::{self, FEW_ROOMS, Tour};
use crate::work::{Crowd, Look, Order, TileWorld};
use crate::{Result, ours, peers};

pub struct Case {
    pub name: &'static str,
    /// The ratio to reach.
    pub goal: f64,
    pub stage: Stage,
    /// Sprites, bodies or rooms; or for a map, its side in cells.
    pub count: usize,
    /// Of several of ours the slowest counts, and of several peers the fastest.
    pub ours: &'static [&'static str],
    pub peers: &'static [&'static str],
    /// Whether all do the same work, and so must first give the same bytes.
    pub is_same_work: bool,
}

impl Case {
    /// The names of ours, and then of the peers.
    pub fn contestants(&self) -> impl Iterator<Item = &'static str> {
        self.ours.iter().chain(self.peers).copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Memory,
    /// A window on Mesa's llvmpipe.
    Window,
    /// A window on a driver that draws nothing, which leaves the CPU's share of a frame.
    NullDriver,
}

pub const ALL: &[Case] = &[
    Case {
        name: "cpu-keyed",
        goal: 1.5,
        stage: Stage::Memory,
        count: 10_000,
        ours: &["lutin-soft"],
        peers: &["sdl-rle"],
        is_same_work: true,
    },
    Case {
        name: "cpu-alpha",
        goal: 3.0,
        stage: Stage::Memory,
        count: 10_000,
        ours: &["lutin-soft-alpha"],
        peers: &["pixman"],
        is_same_work: true,
    },
    Case {
        name: "cpu-tiles",
        goal: 3.0,
        stage: Stage::Memory,
        count: 256,
        ours: &["lutin-tiles"],
        peers: &["sdl-rle-tiles"],
        is_same_work: true,
    },
    Case {
        name: "no-gpu-frame",
        goal: 8.0,
        stage: Stage::Window,
        count: 10_000,
        ours: &["lutin-sdl-auto", "lutin-mq-auto"],
        peers: &["sdl-copy", "macroquad"],
        is_same_work: true,
    },
    Case {
        name: "mq-submit",
        goal: 5.0,
        stage: Stage::NullDriver,
        count: 100_000,
        ours: &["lutin-mq-gpu"],
        peers: &["macroquad"],
        is_same_work: true,
    },
    Case {
        name: "sdl-submit",
        goal: 1.2,
        stage: Stage::NullDriver,
        count: 100_000,
        ours: &["lutin-sdl-gpu"],
        peers: &["sdl-copy"],
        is_same_work: true,
    },
    Case {
        name: "sdl-mixed",
        goal: 4.0,
        stage: Stage::NullDriver,
        count: 100_000,
        ours: &["lutin-sdl-mixed"],
        peers: &["sdl-copy-mixed"],
        is_same_work: true,
    },
    Case {
        name: "update",
        goal: 0.8,
        stage: Stage::Memory,
        count: 1_000_000,
        ours: &["lutin-update"],
        peers: &["bare-loop"],
        is_same_work: true,
    },
    Case {
        name: "map-size",
        goal: 0.9,
        stage: Stage::Memory,
        count: 4096,
        ours: &["lutin-map"],
        peers: &["lutin-map-64"],
        is_same_work: true,
    },
    Case {
        name: "map-load",
        goal: 2.0,
        stage: Stage::Memory,
        count: 4096,
        ours: &["lutin-load"],
        peers: &["tiled-crate"],
        is_same_work: true,
    },
    Case {
        name: "world-start",
        goal: 0.9,
        stage: Stage::Memory,
        count: 1000,
        ours: &["lutin-start"],
        peers: &["lutin-start-10"],
        is_same_work: true,
    },
    Case {
        name: "world-play",
        goal: 0.9,
        stage: Stage::Memory,
        count: 1000,
        ours: &["lutin-tour"],
        peers: &["lutin-tour-10"],
        is_same_work: true,
    },
    Case {
        name: "dress",
        goal: 0.9,
        stage: Stage::Memory,
        count: 1024,
        ours: &["lutin-dig"],
        peers: &["lutin-dig-32"],
        is_same_work: true,
    },
    Case {
        name: "collide-objects",
        goal: 0.8,
        stage: Stage::Memory,
        count: 200,
        ours: &["lutin-index"],
        peers: &["lutin-bare-map"],
        is_same_work: true,
    },
    Case {
        name: "collide-plain",
        goal: 0.2,
        stage: Stage::Memory,
        count: 200,
        ours: &["lutin-far-objects"],
        peers: &["lutin-bare-map"],
        is_same_work: true,
    },
    Case {
        name: "collide-big-tile",
        goal: 0.9,
        stage: Stage::Memory,
        count: 200,
        ours: &["lutin-unused-tile"],
        peers: &["lutin-bare-map"],
        is_same_work: true,
    },
    Case {
        name: "lights",
        goal: 0.2,
        stage: Stage::Memory,
        count: 32,
        ours: &["lutin-lit"],
        peers: &["lutin-unlit"],
        is_same_work: false,
    },
    // Ten frames of a tenth of the sprites, against one of them all.
    Case {
        name: "ten-times",
        goal: 10.0 / 12.0,
        stage: Stage::Memory,
        count: 100_000,
        ours: &["lutin-soft"],
        peers: &["lutin-tenths"],
        is_same_work: false,
    },
    Case {
        name: "ten-times-sorted",
        goal: 10.0 / 12.0,
        stage: Stage::Memory,
        count: 100_000,
        ours: &["lutin-sorted"],
        peers: &["lutin-sorted-tenths"],
        is_same_work: false,
    },
];

/// The views of the tile worlds.
const WIDE: UVec2 = uvec2(1920, 1080);
const SMALL: UVec2 = uvec2(800, 600);

/// Runs one contestant until the judge lets it go.
pub fn compete(name: &str, count: usize, folder: PathBuf) -> Result {
    use lutin::RenderMode::{Auto, Gpu};
    let link = Link::new(folder.join(name));
    let mixed = || Crowd::new(count, Look::Keyed, Order::Mixed);
    let grouped = || Crowd::new(count, Look::Keyed, Order::Grouped);
    let tenth = || Crowd::new(count / 10, Look::Keyed, Order::Mixed);
    let translucent = || Crowd::new(count, Look::Alpha, Order::Mixed);
    match name {
        "lutin-soft" => ours::soft(link, Sprites::new(&mixed())?, 1),
        "lutin-soft-alpha" => ours::soft(link, Sprites::new(&translucent())?, 1),
        "lutin-tenths" => ours::soft(link, Sprites::new(&tenth())?, 10),
        "lutin-sorted" => ours::soft(link, Sprites::new(&mixed())?.y_sorted(), 1),
        "lutin-sorted-tenths" => ours::soft(link, Sprites::new(&tenth())?.y_sorted(), 10),
        "lutin-tiles" => ours::soft(link, Scroller::new(&TileWorld::new(count, WIDE), Scenery::Still)?, 1),
        "lutin-map" => ours::soft(link, Scroller::new(&TileWorld::new(count, SMALL), Scenery::Animated)?, 1),
        "lutin-map-64" => ours::soft(link, Scroller::new(&TileWorld::new(64, SMALL), Scenery::Animated)?, 1),
        "lutin-lit" => ours::soft(link, Dungeon::new(count, Lighting::Torches)?, 1),
        "lutin-unlit" => ours::soft(link, Dungeon::new(count, Lighting::Daylight)?, 1),
        "lutin-sdl-auto" => ours::on_sdl(link, grouped(), Auto),
        "lutin-sdl-gpu" => ours::on_sdl(link, grouped(), Gpu),
        "lutin-sdl-mixed" => ours::on_sdl(link, mixed(), Gpu),
        "lutin-mq-auto" => ours::on_macroquad(link, grouped(), Auto),
        "lutin-mq-gpu" => ours::on_macroquad(link, grouped(), Gpu),
        "lutin-update" => ours::update(link, &mixed()),
        "lutin-load" => ours::load(link, &folder),
        "lutin-start" => rooms::start(link, &folder, count),
        "lutin-start-10" => rooms::start(link, &folder, FEW_ROOMS),
        "lutin-tour" => ours::soft(link, Tour::new(&folder, count)?, 1),
        "lutin-tour-10" => ours::soft(link, Tour::new(&folder, FEW_ROOMS)?, 1),
        "lutin-dig" => rooms::dig(link, count as u32),
        "lutin-dig-32" => rooms::dig(link, 32),
        "lutin-bare-map" => ours::collide(link, &level(Clutter::None), count),
        "lutin-far-objects" => ours::collide(link, &level(Clutter::FarObjects), count),
        "lutin-unused-tile" => ours::collide(link, &level(Clutter::UnusedTile), count),
        "lutin-index" => ours::collide(link, &SolidIndex::new(&level(Clutter::FarObjects)), count),
        "sdl-rle" => peers::sdl::blit_sprites(link, mixed()),
        "sdl-rle-tiles" => peers::sdl::blit_tiles(link, &TileWorld::new(count, WIDE)),
        "sdl-copy" => peers::sdl::copy(link, grouped()),
        "sdl-copy-mixed" => peers::sdl::copy(link, mixed()),
        "pixman" => peers::pixman(link, translucent()),
        "macroquad" => peers::macroquad(link, grouped()),
        "bare-loop" => peers::bare_loop(link, mixed()),
        "tiled-crate" => peers::tiled(link, &folder),
        _ => Err(format!("no contestant is named {name}").into()),
    }
}
