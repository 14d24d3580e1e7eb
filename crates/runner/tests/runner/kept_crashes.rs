//! A player's panic, kept as a replay. Each test runs again in a process with a data folder of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::Command;

use lutin_core::*;
use lutin_runner::backend::Runner;
use lutin_runner::*;

use crate::rig::{Rig, headless, tap};

/// It panics on X, with a message that depends on its seed, a save and all its input.
struct Fragile {
    sum: u64,
}

impl Fragile {
    fn app() -> App<Self> {
        let build = |setup: &Setup| {
            let saved: u64 = setup.saves.load("sum")?.unwrap_or(0);
            assert!(saved != 13, "unlucky, with the seed {}", setup.seed);
            setup.saves.save("sum", &(saved + 1));
            Ok(Self { sum: setup.seed + saved })
        };
        App::new(build).saves("fragile").keep_crashes()
    }
}

impl Game for Fragile {
    fn update(&mut self, tick: &mut Tick) {
        self.sum += tick.number() * tick.input.all_held().len() as u64;
        assert!(!tick.input.pressed(Key::X), "the sum\nis {}", self.sum);
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// The game's folder, in the inner process. The outer one checks that the player was told where the replay is.
fn in_own_process(test: &str) -> Option<PathBuf> {
    if std::env::var_os("LUTIN_INNER_TEST").is_some() {
        let folder = PathBuf::from(std::env::var_os("XDG_DATA_HOME").unwrap()).join("fragile");
        std::fs::create_dir(&folder).unwrap();
        return Some(folder);
    }
    let home = tempfile::tempdir().unwrap();
    let mut inner = Command::new(std::env::current_exe().unwrap());
    let output = inner
        .args([test, "--nocapture"])
        .env("LUTIN_INNER_TEST", "1")
        .env("XDG_DATA_HOME", home.path())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    let place = home.path().join("fragile").join("crash-1.replay");
    assert!(output.status.success() && said.contains(place.to_str().unwrap()), "{said}");
    None
}

fn message_of<T>(run: impl FnOnce() -> T) -> String {
    let Err(panic) = catch_unwind(AssertUnwindSafe(run)) else { panic!("it did not panic") };
    *panic.downcast().unwrap()
}

fn message_of_replay(path: PathBuf) -> String {
    message_of(|| headless(Fragile::app(), |options| options.replay = Some(path)))
}

#[test]
fn a_players_panic_is_shown_and_plays_again() {
    let Some(folder) = in_own_process("a_players_panic_is_shown") else { return };
    std::fs::write(folder.join("sum.json"), "500").unwrap();
    for number in 1..=2 {
        let mut rig = Rig::new(Fragile::app().dev_tools());
        rig.press(Key::A);
        rig.after(200);
        // The ticks that were stepped back over are not in the replay.
        for key in [Key::B, Key::F6, Key::F6, Key::F6, Key::F5, Key::C, Key::X, Key::Space] {
            tap(&mut rig, key);
        }
        let (_, pixels) = rig.renderer.pixels();
        assert!(
            pixels.iter().filter(|&&pixel| pixel == [255; 4]).count() > 500,
            "the message is on the screen"
        );

        let message = message_of(|| tap(&mut rig, Key::Escape));
        assert!(message.starts_with("the sum"), "{message}");
        assert_eq!(message_of_replay(folder.join(format!("crash-{number}.replay"))), message);
    }
}

#[test]
fn a_panic_while_the_game_is_built_is_kept_too() {
    let Some(folder) = in_own_process("a_panic_while_the_game_is_built") else { return };
    std::fs::write(folder.join("sum.json"), "13").unwrap();
    let message = message_of(|| Runner::new(Fragile::app()));
    assert!(message.starts_with("unlucky"), "{message}");
    assert_eq!(message_of_replay(folder.join("crash-1.replay")), message);
}
