//! Burrow and Thicket, from their titles to their endings.

use lutin::internal::Replay;
use lutin::prelude::*;

use crate::chromium::{Page, Progress};
use crate::process::eventually;
use crate::{Site, difference};

/// Plays a recording from a game's tests to its end, which must look as it does natively.
fn assert_plays_to(game: &str, recording: &str, picture: &str) {
    let site = Site::serve_built_with(&format!("--package {game}"));
    let native = format!("../{game}/tests");
    let recording = format!("{native}/{recording}");
    let last = Replay::load(&recording).unwrap().last_tick();
    site.publish("run.replay", &std::fs::read_to_string(recording).unwrap());

    let mut page = Page::open();
    site.visit(&mut page, &format!("replay=run.replay&render=cpu&no-hud&ticks={last}"));
    let Progress { state, message } = page.wait_past("running");
    assert!(state == "ended" && message.contains(&format!("tick {last}.")), "{message}");

    let golden = Assets::folder(native).image(picture).unwrap();
    page.evaluate("document.querySelector('#status').hidden = true");
    page.fit(golden.size(), 1);
    eventually("the ending shows", || (difference(&page.canvas(), &golden) == 0).then_some(()));
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn burrow_plays_to_its_ending_in_a_browser() {
    assert_plays_to("burrow", "whole-game.replay", "ending.png");
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn thicket_plays_to_the_stags_fall_in_a_browser() {
    assert_plays_to("thicket", "whole-run.replay", "pictures/results.png");
}
