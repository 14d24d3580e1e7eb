//! The game, played with no window.

use game::Screen;
use lutin::prelude::*;
use lutin_testing::Harness;

/// It starts in the level, so it holds whatever the title says. README.md tells how to record it anew.
#[test]
fn the_recorded_run_reaches_the_goal() {
    let run = Harness::replay(game::app(), "tests/run.replay");
    assert_eq!(run.game().screen, Screen::Ending);
    assert_eq!(run.played("sounds/collect.ogg").len(), run.game().level.collected);
}

#[test]
fn enter_starts_the_game_and_escape_goes_back() {
    let mut run = Harness::new(game::app());
    assert_eq!(run.run(10).game().screen, Screen::Title);
    assert_eq!(run.tap(Key::Enter).game().screen, Screen::Playing);
    assert_eq!(run.tap(Key::Escape).game().screen, Screen::Title);
}

#[test]
fn a_tap_starts_the_game() {
    let mut run = Harness::new(game::app());
    assert_eq!(run.click(vec2(160.0, 90.0)).game().screen, Screen::Playing);
}

/// The button Test of `lutin dev` saves more of them.
#[test]
fn every_recording_plays_as_it_did() {
    for entry in std::fs::read_dir("tests").unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("replay".as_ref()) {
            Harness::replay(game::app(), path);
        }
    }
}
