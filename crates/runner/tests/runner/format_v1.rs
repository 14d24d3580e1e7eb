//! A stored recording of version 1. It stands for users' files: neither it nor this game may change to pass the test.

use lutin_core::input::{Button, PadAxis};
use lutin_core::*;
use lutin_runner::internal::*;
use lutin_runner::*;

/// Shows all of its input, with each thing that the format depends on: rounding, sampling, the font and the generator.
struct Sample {
    sprite: Sprite,
    at: Vec2,
    held: String,
    word: String,
    rng: Rng,
    is_late: bool,
}

impl Game for Sample {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        self.at = input.mouse() + input.pad(0).map_or(Vec2::ZERO, |pad| pad.left_stick() * 9.0);
        self.held = input.all_held().iter().map(Button::to_string).collect::<Vec<_>>().join(" ");
        self.sprite.rotation += input.wheel() as f32 * 0.4;
        self.sprite.scale = Vec2::splat(1.0 + input.pad(0).map_or(0.0, |pad| pad.raw(PadAxis::RightTrigger)));
        self.sprite.flip = Flip::all()[tick.number() as usize % 8];
        self.sprite.tint = Color::rgba(self.rng.range(0..=255), 200, 90, self.rng.range(100..=255));
        self.is_late |= input.pressed(Key::Tab);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::rgb(40, 90, 130));
        let latin: String = (' '..='~').chain('\u{a0}'..='ÿ').collect();
        canvas.text(
            &format!("{} {}\n{latin}", self.word, self.held),
            Vec2::ONE,
            &TextStyle::new().wrap(190.0),
        );
        for (blend, x) in [(Blend::Alpha, 0.0), (Blend::Add, 50.5), (Blend::Multiply, 100.0)] {
            canvas.set_blend(blend);
            canvas.sprite(&self.sprite, self.at + vec2(x, 0.0));
        }
    }

    fn stage(&self) -> Stage {
        if self.is_late {
            Stage::new(203, 131, 25).with_scene("late")
        } else {
            Stage::new(200, 150, 60).with_scene("early")
        }
    }

    fn checksum(&self, state: &mut Checksum) {
        state.point(self.at);
        state.number(self.is_late);
        state.bytes(&self.held);
    }
}

fn app() -> App<Sample> {
    let build = |setup: &Setup| {
        let image = Image::from_fn(23, 17, |at| {
            Color::rgba(at.x as u8 * 11, at.y as u8 * 15, 77, (at.x * at.y) as u8)
        });
        let (sprite, word) = (Sprite::new(&Sheet::new([image])), setup.setting("word")?.unwrap_or_default());
        Ok(Sample { sprite, at: Vec2::ZERO, held: String::new(), word, rng: setup.rng(), is_late: false })
    };
    App::new(build).scenes(["early"]).setting("word", "TEXT", "A word to show")
}

#[test]
fn the_stored_sample_still_plays_to_the_pixel() {
    let replay = Replay::load("tests/runner/version-1.replay").unwrap();
    assert!(replay.is_recording() && replay.warning().is_none() && replay.last_tick() == 20);
    let mut session = Session::for_replay(&app(), &replay).unwrap();
    replay.verify(&mut session).unwrap();
    for tick in 1..=20 {
        session.step(replay.events(tick)).unwrap();
        replay.verify(&mut session).unwrap();
    }
    assert_eq!((session.game().word.as_str(), session.stage().scene), ("déjà # \"vu\"", Some("late")));
}

#[test]
fn recording_the_sample_again_keeps_every_event() {
    let folder = tempfile::tempdir().unwrap();
    let (stored, again) =
        (std::path::PathBuf::from("tests/runner/version-1.replay"), folder.path().join("again.replay"));
    let mut options = Options::default();
    (options.replay, options.record, options.headless) = (Some(stored.clone()), Some(again.clone()), true);
    backend::launch(app().options(options), |_| unreachable!()).unwrap();
    assert_eq!(Replay::load(again).unwrap(), Replay::load(stored).unwrap());
}
