//! Times a few frames of the software renderer, in whatever way it was built. `cargo xtask bench-builds` builds it as a
//! game is built, for this machine and for a browser, so it may use no peer and no window.
//!
//! It prints a line for each scene: its name, its milliseconds a frame, and a checksum of a picture.

mod overview;
mod shaders;
#[expect(dead_code, reason = "the rest is for the other benchmarks")]
mod work;

use lutin::SoftRenderer;
use lutin::prelude::*;
use lutin::render::{DrawList, Moment, Painter};

use crate::overview::{Overview, Scene};
use crate::shaders::{Effect, Shaded};
use crate::work::{CANVAS, TileWorld};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Enough for tile layers to be merged, and for a browser to optimise what runs most.
const FRAMES_FIRST: u32 = 400;
const ROUNDS: u32 = 100;
/// Few, so that some rounds are not interrupted.
const FRAMES_A_ROUND: u32 = 4;

fn main() -> Result {
    let tiles = |view| TileWorld::new(256, view);
    let bare = TileWorld { layers: 0, sweep: 1, ..tiles(CANVAS) };
    let scenes = [
        ("700 sprites, 800×600", Scene::new(700, bare, 1.0)),
        ("10,000 sprites, 800×600", Scene::new(10_000, bare, 1.0)),
        ("4 tile layers, 640×360", Scene::new(0, tiles(uvec2(640, 360)), 1.0)),
        ("4 tile layers, 1920×1080", Scene::new(0, tiles(uvec2(1920, 1080)), 1.0)),
        ("a crowd on tiles, zoom 0.7", Scene::crowd_on_tiles(2000, 0.7)),
        ("a crowd on tiles, zoom 1.3", Scene::crowd_on_tiles(2000, 1.3)),
    ];
    for (name, scene) in scenes {
        time(name, Box::new(Overview::new(scene)?))?;
    }
    for (name, effect) in [("shock wave", Effect::ShockWave), ("bloom", Effect::Bloom), ("CRT", Effect::Crt)]
    {
        time(&format!("{name}, 640×360"), Box::new(Shaded::new(effect, 360)))?;
    }
    Ok(())
}

fn time(name: &str, game: Box<dyn Game>) -> Result {
    let mut player = Player::new(game);
    player.play(FRAMES_FIRST)?;
    // Other programs only ever add time, so the best round is the truest.
    let mut best = f64::INFINITY;
    for _ in 0..ROUNDS {
        let start = host::millis();
        player.play(FRAMES_A_ROUND)?;
        best = best.min((host::millis() - start) / f64::from(FRAMES_A_ROUND));
    }
    host::print(&format!("{name}\t{best}\t{:x}\n", player.checksum()));
    Ok(())
}

struct Player {
    game: Box<dyn Game>,
    list: DrawList,
    painter: Painter,
    renderer: SoftRenderer,
    tick: u64,
}

impl Player {
    fn new(game: Box<dyn Game>) -> Self {
        let mut renderer = SoftRenderer::new();
        renderer.set_most_threads(1);
        Self { game, list: DrawList::new(), painter: Painter::new(), renderer, tick: 0 }
    }

    /// Not inlined, since a browser swaps in a function's optimised code only when it is called again.
    #[inline(never)]
    fn play(&mut self, frames: u32) -> Result {
        let input = Input::default();
        for _ in 0..frames {
            self.tick += 1;
            self.game.update(&mut Tick::new(self.tick, 50, &input));
            self.list.begin(self.game.stage().size, Color::BLACK);
            self.list.record(Moment::new(self.tick, self.tick * 20), |canvas| self.game.draw(canvas));
            self.painter.paint(&self.list, &mut self.renderer)?;
        }
        Ok(())
    }

    fn checksum(&self) -> u64 {
        let bytes = self.renderer.pixels().1.as_flattened();
        bytes.iter().fold(0, |sum: u64, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    }
}

#[cfg(not(target_family = "wasm"))]
mod host {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub fn millis() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1000.0
    }

    pub fn print(text: &str) {
        print!("{text}");
    }
}

#[cfg(target_family = "wasm")]
mod host {
    // SAFETY: `frames.mjs` gives both with these signatures, and neither touches the program's memory.
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub safe fn millis() -> f64;
        safe fn print_byte(byte: u32);
    }

    pub fn print(text: &str) {
        text.bytes().for_each(|byte| print_byte(byte.into()));
    }
}
