//! Recordings that outlive their game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use lutin_core::*;
use lutin_runner::internal::*;
use lutin_runner::*;

use crate::rig::{Rig, headless, options, tap};

/// Once X has been pressed, it panics in one of its methods.
struct Buggy {
    faulty_method: &'static str,
    has_seen_x: bool,
}

impl Buggy {
    fn app(faulty_method: &'static str) -> App<Self> {
        App::new(move |_| Ok(Self { faulty_method, has_seen_x: false }))
    }

    fn enter(&self, method: &str) {
        assert!(!(self.has_seen_x && method == self.faulty_method), "a bug in {method}");
    }
}

impl Game for Buggy {
    fn update(&mut self, tick: &mut Tick) {
        self.has_seen_x |= tick.input.pressed(Key::X);
        self.enter("update");
    }

    fn draw(&self, _: &mut Canvas) {
        self.enter("draw");
    }

    fn stage(&self) -> Stage {
        self.enter("stage");
        Stage::new(16, 16, 50)
    }

    fn overlay(&self, _: &mut Canvas, _: &Status) {
        self.enter("overlay");
    }

    fn checksum(&self, _: &mut Checksum) {
        self.enter("checksum");
    }

    fn trace(&self, _: &mut Trace) {
        self.enter("trace");
    }
}

#[test]
fn a_recording_survives_a_panic_in_any_method_and_plays_into_it() {
    for method in ["update", "draw", "stage", "overlay", "checksum", "trace"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crash.replay");
        let recording = options(|options| {
            options.record = Some(path.clone());
            options.trace = Some(folder.path().join("trace.jsonl"));
        });
        let played = catch_unwind(AssertUnwindSafe(|| {
            let mut rig = Rig::new(Buggy::app(method).options(recording));
            rig.after(100);
            tap(&mut rig, Key::X);
        }));
        assert!(played.is_err());
        let warning = Replay::load(&path).unwrap().warning().unwrap();
        assert_eq!(warning, "the recording is cut short: the game panicked at tick 6", "{method}");

        let play_again = || headless(Buggy::app(method), |options| options.replay = Some(path));
        let panic = catch_unwind(AssertUnwindSafe(play_again)).expect_err(method);
        assert_eq!(panic.downcast_ref::<String>(), Some(&format!("a bug in {method}")));
    }
}

#[test]
fn a_game_that_does_not_start_leaves_an_old_recording_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.replay");
    std::fs::write(&path, "precious").unwrap();
    let app: App<Buggy> = App::new(|setup| Err(setup.assets.image("missing.png").unwrap_err().into()));
    let result = headless(app, |options| {
        options.record = Some(path.clone());
        options.ticks = Some(1);
    });
    assert!(matches!(result, Err(Error::Load(_))));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "precious");
}
