//! The platformer playing itself, and its recording after changes to its files.

use std::io;

use lutin::Verify;
use lutin::formats::{Source, encode_png};
use lutin::internal::{Options, explore};
use lutin::prelude::*;
use lutin_testing::Harness;

use crate::support::ASSETS;
use crate::whole_game::WHOLE_GAME;

/// In cells, and in pixels.
const WALL_COLUMN: usize = 24;
const WALL_LEFT: i32 = 32 * WALL_COLUMN as i32;

/// The demo's files, with one replaced.
struct Changed(&'static str, Vec<u8>);

impl Source for Changed {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if path == self.0 { Ok(self.1.clone()) } else { std::fs::read(format!("{ASSETS}/{path}")) }
    }
}

/// A wall from the top to the bottom of the first level.
fn walled() -> App<scenes::Demo> {
    let mut is_solid_layer = false;
    let mut text = String::new();
    for line in std::fs::read_to_string(format!("{ASSETS}/platformer/meadow.tmx")).unwrap().lines() {
        if line.contains("<layer") {
            is_solid_layer = line.contains(r#"name="solid""#);
        }
        let mut cells: Vec<&str> = line.split(',').collect();
        if is_solid_layer && cells.len() > WALL_COLUMN {
            cells[WALL_COLUMN] = "49";
        }
        text += &(cells.join(",") + "\n");
    }
    scenes::app().assets(Assets::new(Changed("platformer/meadow.tmx", text.into())))
}

fn failure(
    app: impl FnOnce() -> App<scenes::Demo> + std::panic::UnwindSafe,
    path: &std::path::Path,
) -> String {
    *std::panic::catch_unwind(|| drop(Harness::replay(app(), path))).unwrap_err().downcast().unwrap()
}

#[test]
fn the_recordings_state_outlives_a_new_sky_but_not_a_wall() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    std::fs::copy(WHOLE_GAME, &path).unwrap();
    let repainted = || {
        let sky = encode_png(&Image::filled(960, 544, Color::hex(0xff8800))).unwrap();
        scenes::app().assets(Assets::new(Changed("platformer/sky.png", sky)))
    };
    Harness::replay(repainted().verify(Verify::State), &path);
    assert!(failure(repainted, &path).contains("at tick 0: the picture is not the same"));
    assert!(failure(|| walled().verify(Verify::State), &path).contains("state is not the same"));
}

#[test]
fn the_whole_game_is_deterministic_from_snapshots_too() {
    Harness::check_determinism(scenes::app().verify(Verify::State), WHOLE_GAME);
}

#[test]
fn the_explorer_plays_to_the_ending() {
    let folder = tempfile::tempdir().unwrap();
    let play = Harness::explore(scenes::app().start_in("platformer"), folder.path());
    assert!(play.trace().contains(r#""screen":"ending""#));
}

#[test]
fn behind_a_wall_the_ending_is_not_found_and_the_picture_shows_why() {
    let folder = tempfile::tempdir().unwrap();
    let mut options = Options::default();
    options.ticks = Some(50_000);
    let report = explore(&walled().options(options).start_in("platformer"), folder.path()).unwrap();
    assert_eq!(
        report.verdict().unwrap_err().to_string(),
        "the goal was not found within the budget of 50000 ticks"
    );

    // The cells above the start are tinted up to the wall, and not beyond. The picture has a margin of two cells.
    let picture = Assets::folder(folder.path()).image("reached-1.png").unwrap();
    let mut options = Options::default();
    options.ticks = Some(1);
    explore(&walled().options(options).start_in("platformer"), folder.path()).unwrap();
    let untouched = Assets::folder(folder.path()).image("reached-1.png").unwrap();
    let tinted = picture.bounds().points().filter(|&at| picture.pixel(at) != untouched.pixel(at));
    assert_eq!(tinted.map(|at| at.x - 64).max(), Some(WALL_LEFT - 1));
}
