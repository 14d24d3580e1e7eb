//! Checking play apart from looks.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::internal::Options;
use lutin_runner::*;
use lutin_testing::Harness;

use crate::harness::failure;

#[derive(Clone, Copy)]
struct Slider {
    body: Body,
    /// `None` must not be drawn.
    color: Option<Color>,
    /// The tick at which it shrinks, off screen.
    shrinks_at: u64,
    add_state: fn(&Slider, &mut Checksum),
}

const USUAL: Color = Color::rgb(200, 40, 90);

impl Game for Slider {
    fn update(&mut self, tick: &mut Tick) {
        self.body.position.move_by(Vec2::X, tick);
        self.body.size.y -= f32::from(tick.number() == self.shrinks_at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(self.body, self.color.expect("nothing is drawn"));
    }

    fn stage(&self) -> Stage {
        Stage::new(32, 8, 60)
    }

    fn checksum(&self, state: &mut Checksum) {
        (self.add_state)(self, state);
    }
}

fn slider() -> Slider {
    let add_state = |game: &Slider, state: &mut Checksum| state.field("the body", game.body);
    Slider { body: Body::new(Rect::new(0.0, 0.0, 4.0, 20.0)), color: Some(USUAL), shrinks_at: 0, add_state }
}

fn app(game: Slider) -> App<Slider> {
    App::new(move |_| Ok(game))
}

fn record(game: Slider, folder: &Path) -> PathBuf {
    let path = folder.join("run.replay");
    let mut options = Options::default();
    (options.record, options.ticks, options.headless) = (Some(path.clone()), Some(20), true);
    backend::launch(app(game).options(options), |_| unreachable!()).unwrap();
    path
}

#[test]
fn state_outlives_new_art_and_draws_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = record(slider(), folder.path());
    assert_eq!(
        Harness::replay(app(Slider { color: None, ..slider() }).verify(Verify::State), &path).tick(),
        20
    );
}

#[test]
fn a_mismatch_names_the_member_that_differs() {
    let folder = tempfile::tempdir().unwrap();
    let path = record(slider(), folder.path());
    let changed = Slider { shrinks_at: 12, ..slider() };
    for what in [Verify::State, Verify::All] {
        let message = failure(|| Harness::replay(app(changed).verify(what), &path));
        assert!(message.contains("at tick 12: "), "{message}");
        assert!(
            message.contains("the field `the_body.size` is not the same; it is now [4.0,19.0]\n"),
            "{message}"
        );
    }
    Harness::replay(app(changed).verify(Verify::Pictures), &path);
}

#[test]
fn a_field_may_be_added_but_not_taken_away() {
    let folder = tempfile::tempdir().unwrap();
    let path = record(slider(), folder.path());
    let more = |game: &Slider, state: &mut Checksum| {
        state.field("the body", game.body);
        state.field("new", 3);
    };
    Harness::replay(app(Slider { add_state: more, ..slider() }), &path);
    let message = failure(|| Harness::replay(app(Slider { add_state: |_, _| {}, ..slider() }), &path));
    assert!(message.contains("is no longer in the checksum"), "{message}");
}

#[test]
fn a_game_with_no_state_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let stateless = Slider { add_state: |_, _| {}, ..slider() };
    let path = record(stateless, folder.path());
    assert!(!fs::read_to_string(&path).unwrap().contains("fields"));
    let message = failure(|| Harness::replay(app(stateless).verify(Verify::State), &path));
    assert!(message.contains("implement Game::checksum"), "{message}");
}

#[test]
fn the_checksums_of_fields_never_change() {
    let add_state = |game: &Slider, state: &mut Checksum| {
        state.field("all", (1, -2, 0.5, -0.0, f32::NAN, u64::MAX, true, "é", [(); 0]));
        state.field("map", HashMap::from([("b", 1), ("a", 2)]));
        if game.body.bounds().min.x < 2.0 {
            state.field("early", ());
        }
    };
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(record(Slider { add_state, ..slider() }, folder.path())).unwrap();
    let lines: Vec<&str> =
        text.lines().filter(|line| line.contains("replay") || line.contains("fields")).collect();
    assert_eq!(
        lines,
        [
            "replay 3",
            "0 fields all=258f2d34 early=24ae8b0a map=11ff12df map.a=795eca12 map.b=b4205436",
            "2 fields early=-"
        ]
    );
}

#[test]
fn new_art_is_shown_beside_the_old() {
    let folder = tempfile::tempdir().unwrap();
    let path = record(slider(), folder.path());
    Harness::replay(app(slider()), &path);
    let message = failure(|| Harness::replay(app(Slider { color: Some(Color::WHITE), ..slider() }), &path));
    assert!(
        message.contains("tick 0 before, after") && message.ends_with("LUTIN_ACCEPT=pictures."),
        "{message}"
    );
    let picture = Assets::folder(folder.path()).image("run.diff.png").unwrap();
    assert_eq!(
        [0, 32, 64].map(|x| picture.pixel(ivec2(x, 0)).unwrap()),
        [USUAL, Color::WHITE, Color::rgb(255, 0, 0)]
    );
}

#[test]
fn accepting_pictures_hides_no_change_in_play() {
    let repainted = |shrinks_at| app(Slider { color: Some(Color::WHITE), shrinks_at, ..slider() });
    if let Some(path) = std::env::var_os("LUTIN_TEST_REPLAY") {
        Harness::replay(repainted(std::env::var("LUTIN_TEST_SHRINK").unwrap().parse().unwrap()), path);
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = record(slider(), folder.path());
    let before = fs::read(&path).unwrap();
    let accept = |shrinks_at: &str| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.arg("accepting_pictures_hides").env("LUTIN_ACCEPT", "pictures");
        child
            .env("LUTIN_TEST_REPLAY", &path)
            .env("LUTIN_TEST_SHRINK", shrinks_at)
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(!accept("12"));
    assert_eq!(fs::read(&path).unwrap(), before);
    assert!(accept("0"));
    Harness::replay(repainted(0), &path);
}
