//! The recording, and what must hold for any recording to play the same.

use lutin::Verify;
use lutin_testing::Harness;
use thicket::Outcome;

use crate::rig::{assert_no_warnings, see};

pub const WHOLE_RUN: &str = "tests/whole-run.replay";

#[test]
fn the_recording_goes_from_the_title_to_the_stags_fall() {
    let mut play = Harness::replay(thicket::app(), WHOLE_RUN);
    let end = see(&play);
    assert_eq!((end.screen, end.outcome, end.seats), ("results", Some(Outcome::Won), vec![0, 1]));
    assert!(
        (9 * 3600..11 * 3600).contains(&end.ticks),
        "a run is about ten minutes, not {} ticks",
        end.ticks
    );
    let grove: serde_json::Value = play.saves().load("grove").unwrap().unwrap();
    assert_eq!((&grove["amber"], &grove["wins"]), (&end.amber.into(), &1.into()));
    assert_no_warnings(&mut play);
    // It shows the time and the number of foes, which a single different move would change.
    play.assert_golden("tests/pictures/results.png");
}

#[test]
fn thousands_of_foes_rewind_and_play_again_the_same() {
    Harness::check_determinism(thicket::app().verify(Verify::State), "tests/swarm.replay");
    let mut play = Harness::replay(thicket::app(), "tests/swarm.replay");
    assert!(see(&play).foes.len() > 1500);
    play.assert_golden("tests/pictures/swarm.png");
}

#[test]
fn the_stags_entrance_rewinds_and_plays_again_the_same() {
    Harness::check_determinism(thicket::app(), "tests/entrance.replay");
    Harness::replay(thicket::app(), "tests/entrance.replay").assert_golden("tests/pictures/entrance.png");
}
