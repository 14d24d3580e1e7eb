//! The platformer as a game: both levels, lives, the pause menu, bindings and the best time.

use lutin::SoundCommand;
use lutin::input::{Event, PadAxis};
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::Value;

use crate::support::{self, *};

pub const WHOLE_GAME: &str = "tests/recordings/whole-game.replay";

pub fn field(play: &Play, pointer: &str) -> Value {
    serde_json::from_str::<Value>(&play.trace()).unwrap().pointer(pointer).cloned().unwrap_or_default()
}

fn played(play: &Play, name: &str) -> usize {
    play.played(&format!("platformer/sound/{name}")).len()
}

/// The whole game's input, up to a tick.
fn play_until(app: App<scenes::Demo>, last: u64) -> Play {
    let (replay, mut play) =
        (lutin::internal::Replay::load(WHOLE_GAME).unwrap(), Harness::new(app.start_in("platformer")));
    for tick in 1..=last.min(replay.last_tick()) {
        replay.events(tick).iter().for_each(|&event| _ = play.send(event));
        play.run(1);
    }
    play
}

#[test]
fn the_recording_plays_from_the_start_to_the_ending_and_the_game_restarts() {
    let mut play = Harness::replay(scenes::app(), WHOLE_GAME);
    play.assert_golden("tests/golden/ending.png");
    assert_eq!(field(&play, "/screen"), "ending");
    assert_eq!(["theme.ogg", "goal.wav", "hurt.wav"].map(|name| played(&play, name)), [1, 2, 0]);
    assert!(played(&play, "coin.wav") > 20 && played(&play, "checkpoint.wav") >= 2);
    assert_eq!(play.saves().load::<u32>("best-time").unwrap(), Some(1433 + 1346));
    play.tap(Key::Enter).run(24);
    assert_eq!(
        field(&play, "/progress"),
        serde_json::json!({"level": 0, "lives": 3, "coins": 0, "ticks": 0})
    );
}

#[test]
fn coins_lives_and_time_are_carried_into_the_second_level() {
    let mut play = play_until(scenes::app(), 1433);
    let mut carried = field(&play, "/progress");
    assert!(carried["coins"].as_u64() > Some(5));
    carried["level"] = 1.into();
    assert_eq!(field(play.run(24), "/progress"), carried);
    play_until(scenes::app(), 2300).assert_golden("tests/golden/night.png");
}

#[test]
fn a_better_time_from_another_tab_is_not_beaten_by_a_slower_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let whole = std::fs::read_to_string(WHOLE_GAME).unwrap();
    let input =
        whole.lines().filter(|line| line.contains(" +") || line.contains(" -") || line.ends_with(" end"));
    let lines: Vec<&str> =
        ["replay 3", "scene platformer", "100 save best-time 2000"].into_iter().chain(input).collect();
    std::fs::write(&path, lines.join("\n")).unwrap();

    let mut play = Harness::replay(scenes::app(), path);
    assert_eq!(play.saves().load("best-time"), Ok(Some(2000)));
    assert!(play.picture() == play_until(scenes::app().with_save("best-time", &2000), u64::MAX).picture());
}

#[test]
fn a_slower_run_keeps_the_best_time() {
    let play = play_until(scenes::app().with_save("best-time", &2000), u64::MAX);
    assert_eq!(
        (field(&play, "/screen"), play.saves().load::<u32>("best-time").unwrap()),
        ("ending".into(), Some(2000))
    );
}

#[test]
fn a_death_costs_a_life_and_goes_back_to_the_checkpoint_until_the_game_is_over() {
    // Just past the second level's first checkpoint, with a pit far to the left.
    let mut play = play_until(scenes::app(), 1433 + 24 + 354);
    let lives = field(&play, "/progress/lives").as_u64().unwrap();
    let checkpoints = Assets::folder(ASSETS).map("platformer/night.tmx").unwrap().objects();
    let first = checkpoints
        .iter()
        .filter(|object| object.class == "checkpoint")
        .map(|object| object.position)
        .reduce(|a, b| if a.x < b.x { a } else { b });
    play.release(Key::Right).release(Key::Space).release(Key::Up);
    for left in (0..lives).rev() {
        play.hold(Key::Left);
        assert!(
            (0..2000).any(
                |_| play.run(1).actor("player").clip == "hurt" || field(&play, "/progress/lives") == left
            )
        );
        play.release(Key::Left).run(60);
        assert_eq!(field(&play, "/progress/lives"), left);
        if left > 0 {
            assert_eq!(Some(play.actor("player").at() + vec2(20.0, 50.0)), first);
        }
    }
    assert_eq!((field(&play, "/screen"), played(&play, "hurt.wav") as u64), ("game over".into(), lives));
}

#[test]
fn pause_freezes_the_game_and_its_menu_rebinds_jump_for_good() {
    let mut play = support::start("platformer");
    let frozen = play.hold(Key::Right).run(200).tap(Key::P).state().actors;
    assert_eq!(play.run(30).assert_golden("tests/golden/pause.png").state().actors, frozen);
    assert!(matches!(play.sounds().last(), Some((201, SoundCommand::Volume(Mix::Music, 0.3, _)))));
    play.release(Key::Right).tap(Key::Down).tap(Key::Enter);
    // Left is taken, so the menu goes on waiting.
    play.tap(Key::Left).tap(Key::Z).click(vec2(400.0, 200.0));
    assert_eq!(field(&play, "/screen"), "playing");
    for _ in 0..2 {
        assert_eq!(play.tap(Key::Space).actor("player").clip, "idle");
        assert_eq!(play.tap(Key::Z).actor("player").clip, "jump");
        play.tap(Key::Digit6);
    }
}

#[test]
fn a_pad_plays_it() {
    let mut play = support::start("platformer");
    let start = play.actor("player").at();
    play.send(Event::Tilt(0, PadAxis::LeftX, i16::MAX)).tap(PadButton::South);
    assert_eq!(play.actor("player").at(), start + vec2(4.0, -10.0));
    assert_eq!(field(play.tap(PadButton::Start), "/screen"), "pause");
    assert_eq!(field(play.tap(PadButton::South), "/screen"), "playing");
}
