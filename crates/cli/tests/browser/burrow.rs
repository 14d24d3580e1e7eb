//! Burrow, from its title to its ending.

use lutin::internal::Replay;
use lutin::prelude::*;

use crate::chromium::{Page, Progress};
use crate::process::eventually;
use crate::{Site, difference};

const NATIVE: &str = "../burrow/tests";

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn burrow_plays_to_its_ending_in_a_browser() {
    let site = Site::serve_built_with("--package burrow");
    let recording = format!("{NATIVE}/whole-game.replay");
    let last = Replay::load(&recording).unwrap().last_tick();
    site.publish("run.replay", &std::fs::read_to_string(recording).unwrap());

    let mut page = Page::open();
    site.visit(&mut page, &format!("replay=run.replay&render=cpu&no-hud&ticks={last}"));
    let Progress { state, message } = page.wait_past("running");
    assert!(state == "ended" && message.contains(&format!("tick {last}.")), "{message}");

    let golden = Assets::folder(NATIVE).image("ending.png").unwrap();
    page.evaluate("document.querySelector('#status').hidden = true");
    page.fit(golden.size(), 1);
    eventually("the ending shows", || (difference(&page.canvas(), &golden) == 0).then_some(()));
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
