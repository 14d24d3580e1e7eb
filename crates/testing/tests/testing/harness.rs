//! The harness and golden pictures.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::*;
use lutin_testing::{Harness, assert_golden};

struct Jumper {
    body: Body,
    gravity: f32,
    clicked: Option<Vec2>,
}

impl Game for Jumper {
    fn update(&mut self, tick: &mut Tick) {
        self.body.fall(self.gravity, 15.0);
        if tick.input.pressed(Key::Space) {
            self.body.velocity.y = -10.0;
            tick.play(&Sound::new("jump.wav", []));
        }
        if tick.input.pressed(MouseButton::Left) {
            self.clicked = Some(tick.input.mouse());
        }
        if tick.input.pressed(Key::F) {
            tick.fail("the level is missing");
        }
        self.body.advance(tick);
        self.body.clamp(Rect::new(0.0, 0.0, 160.0, 160.0));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(self.body.bounds(), Color::WHITE);
    }

    fn stage(&self) -> Stage {
        Stage::new(160, 160, 60)
    }
}

fn app(gravity: f32) -> App<Jumper> {
    App::new(move |_| {
        Ok(Jumper { body: Body::new(Rect::new(44.0, 150.0, 10.0, 10.0)), gravity, clicked: None })
    })
}

/// The message of the test failure that `test` must cause.
pub fn failure<T>(test: impl FnOnce() -> T) -> String {
    *catch_unwind(AssertUnwindSafe(test)).map(drop).unwrap_err().downcast().unwrap()
}

fn record(folder: &Path) -> std::path::PathBuf {
    std::fs::write(folder.join("typed.replay"), "replay 1\n5 +space\n40 -space\n").unwrap();
    let mut options = lutin_runner::internal::Options::default();
    (options.replay, options.record) = (Some(folder.join("typed.replay")), Some(folder.join("jump.replay")));
    options.headless = true;
    backend::launch(app(0.6).options(options), |_| unreachable!()).unwrap();
    folder.join("jump.replay")
}

#[test]
fn it_reads_state_sounds_and_pixels() {
    let mut jumper = Harness::new(app(0.6));
    jumper.run(2).tap(Key::Space).run_until(60, |game| game.body.velocity.y > -0.5).click(vec2(7.0, 9.0));
    assert_eq!(
        (jumper.tick(), jumper.played("jump.wav"), jumper.game().clicked),
        (20, vec![3], Some(vec2(7.0, 9.0)))
    );
    assert_eq!(jumper.picture().pixel(ivec2(44, 62)), Some(Color::WHITE));
    assert_eq!(jumper.picture().pixel(ivec2(44, 61)), Some(Color::BLACK));
}

#[test]
fn a_condition_that_never_holds_and_a_games_error_fail_the_test() {
    assert_eq!(
        failure(|| _ = Harness::new(app(0.6)).run_until(9, |_| false)),
        "the condition did not hold within 9 ticks of tick 0"
    );
    assert_eq!(failure(|| _ = Harness::new(app(0.6)).run(3).tap(Key::F)), "at tick 4: the level is missing");
}

#[test]
fn a_little_more_gravity_fails_at_the_first_tick_where_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    let path = record(folder.path());
    assert_eq!(Harness::replay(app(0.6), &path).tick(), 40);
    // Five ticks into the jump the top is at 106 against 106.1, and then at 99 against 99.15, 92.6 against 92.81,
    // 86.8 against 87.08, 81.6 against 81.96, 77 against 77.45, and at last 73 against 73.55.
    let message = failure(|| Harness::replay(app(0.61), &path));
    assert!(
        message.contains("at tick 15: the picture is not the same between [40, 60] and [60, 100]"),
        "{message}"
    );
    assert_eq!(
        Assets::folder(folder.path()).image("jump.actual.png").unwrap().pixel(ivec2(44, 83)),
        Some(Color::WHITE)
    );
    assert_eq!(
        Harness::replay(app(0.61), folder.path().join("typed.replay")).tick(),
        40,
        "a typed replay has no checksums"
    );
}

#[test]
fn a_golden_mismatch_says_how_many_and_where_and_leaves_three_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let (path, files) = (folder.path().join("golden/dot.png"), Assets::folder(folder.path().join("golden")));
    let expected = Image::filled(8, 8, Color::BLACK);
    assert!(failure(|| assert_golden(&expected, &path)).starts_with("there is no golden picture at"));
    std::fs::rename(path.with_extension("actual.png"), &path).unwrap();

    let actual = Image::from_fn(8, 8, |at| {
        if at == ivec2(5, 2) || at == ivec2(3, 6) { Color::rgb(0, 0, 1) } else { Color::BLACK }
    });
    let message = failure(|| assert_golden(&actual, &path));
    assert!(
        message
            .starts_with("2 of 64 pixels differ, from [3, 2] to [5, 6]; the first, at [5, 2], is #000001ff"),
        "{message}"
    );
    assert_eq!(
        (files.image("dot.png").unwrap(), files.image("dot.actual.png").unwrap()),
        (expected.clone(), actual)
    );
    assert_eq!(
        files.image("dot.diff.png").unwrap().pixels().iter().filter(|color| color.r == 255).count(),
        2
    );
    assert!(
        failure(|| assert_golden(&Image::filled(8, 9, Color::BLACK), &path))
            .contains("size is [8, 9] and should be [8, 8]")
    );
    assert_golden(&expected, &path);
    assert!(files.image("dot.diff.png").is_err() && files.image("dot.actual.png").is_err());
}

#[test]
fn one_variable_accepts_new_pictures_and_checksums() {
    let check = |folder: &Path| {
        _ = Harness::replay(app(0.7), folder.join("jump.replay")).assert_golden(folder.join("end.png"))
    };
    if let Some(folder) = std::env::var_os("LUTIN_TEST_FOLDER") {
        return check(folder.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    record(folder.path());
    assert!(failure(|| check(folder.path())).contains("LUTIN_ACCEPT=1"));
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.arg("one_variable_accepts").env("LUTIN_TEST_FOLDER", folder.path()).env("LUTIN_ACCEPT", "1");
    assert!(child.output().unwrap().status.success());
    check(folder.path());
}

#[test]
fn a_misspelt_layer_is_a_warning() {
    struct Field(Map);

    impl Game for Field {
        fn update(&mut self, _: &mut Tick) {}

        fn draw(&self, canvas: &mut Canvas) {
            canvas.map_layer(&self.0, "tiles");
            canvas.map_layer(&self.0, "Tiles");
        }
    }

    let kit = Sheet::new([Image::filled(1, 1, Color::WHITE)]);
    let mut field = Harness::new(App::new(move |_| Ok(Field(Map::from_tiles(&kit, map::Tiles::infinite())))));
    field.picture();
    assert_eq!(field.warnings(), [r#"no layer is named "Tiles"; the map has ["tiles"]"#]);
}
