//! Times saves and map edits at several sizes: `cargo run --release -p lutin-runner --example save_cost`.
//!
//! It writes to a folder `lutin-save-cost` in the platform's data folder, which `XDG_DATA_HOME` can move.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

use lutin_core::map::{Edits, Tiles};
use lutin_core::world::{Room, World};
use lutin_core::*;
use lutin_runner::backend::Runner;
use lutin_runner::{App, Game, Saves};
use serde::{Deserialize, Serialize};

const RUNS: usize = 11;
const CELLS_DUG_IN_A_ROOM: usize = 20;

#[derive(Serialize, Deserialize)]
struct Creature<Kind> {
    kind: Kind,
    place: Vec2,
    health: u32,
}

/// It has no variant for the save's dragons.
#[derive(Deserialize)]
enum KnownKind {
    Beetle,
}

struct Idle;

impl Game for Idle {
    fn update(&mut self, _: &mut Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

/// The median, in milliseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..RUNS).map(run).collect();
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

fn time_saves(saves: &Saves, count: u32) -> Result<(), Box<dyn Error>> {
    let creature = |number: u32| Creature {
        kind: if number.is_multiple_of(10) { "Dragon" } else { "Beetle" }.to_owned(),
        place: vec2(number as f32 * 1.5, 20.25),
        health: 3,
    };
    let mut herd: Vec<_> = (0..count).map(creature).collect();
    let save = time(|| {
        herd[0].health += 1;
        saves.save("herd", &herd);
    });
    let load = time(|| saves.load::<Vec<Creature<String>>>("herd"));
    let mend = time(|| saves.load::<Vec<Creature<KnownKind>>>("herd"));
    let bytes = serde_json::to_string_pretty(&herd)?.len();
    println!("{bytes} bytes: save {save:.2} ms, load {load:.2} ms, load with a tenth unknown {mend:.2} ms");
    Ok(())
}

fn time_edits(rooms: usize) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::new(1);
    let kit = Sheet::from_grid(&Image::filled(64, 64, Color::WHITE), Grid::new(16, 16))?;
    let map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(30, 17), |_| Some(Tile::new(rng.range(0..16)))));
    let room_of =
        |number| Room::new(format!("room {number}"), Rect::new(number as f32 * 480.0, 0.0, 480.0, 272.0));
    let fresh = World::new((0..rooms).map(room_of), move |_| Ok(map.clone()));

    let mut dug = fresh.clone();
    for room in fresh.rooms() {
        dug.load_near(room.bounds)?;
        for _ in 0..CELLS_DUG_IN_A_ROOM {
            dug.set_tile("tiles", room.position + vec2(rng.range(0.0..479.0), rng.range(0.0..271.0)), None);
        }
    }
    let text = serde_json::to_string_pretty(&dug.edits())?;
    let edits: BTreeMap<String, Edits> = serde_json::from_str(&text)?;
    let gather = time(|| dug.edits());
    let apply = time(|| fresh.clone().apply_edits(&edits));
    println!(
        "{rooms} rooms: edits {gather:.2} ms, apply_edits {apply:.2} ms, {} bytes a room",
        text.len() / rooms
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let runner = Runner::new(App::new(|_| Ok(Idle)).saves("lutin-save-cost"))?;
    for count in [100, 1000, 10_000] {
        time_saves(&runner.session().setup().saves, count)?;
    }
    for rooms in [1000, 10_000] {
        time_edits(rooms)?;
    }
    Ok(())
}
