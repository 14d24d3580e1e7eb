//! The programs for slow motion, scripts and looks.
#![expect(dead_code, reason = "each program has a `main`")]

#[path = "../../guide/bullet_time.rs"]
mod bullet_time;
#[path = "../../guide/cutscene.rs"]
mod cutscene;
#[path = "../../guide/squad.rs"]
mod squad;

use lutin::prelude::*;

use crate::rig::{assert_picture, start};

#[test]
fn a_blow_stops_the_fight_and_space_slows_it() {
    let mut duel = start(bullet_time::app());
    duel.run_until(100, |duel| duel.fight.beetles.len() == 2);
    let struck_at = duel.game().fight.bat.position.get().x;
    assert_eq!(duel.run(6).game().fight.bat.position.get().x, struck_at);
    assert_eq!(duel.hold(Key::Space).run(49).game().fight.bat.position.get().x, struck_at + 20.0);
    assert_picture(&mut duel, "bullet-time");
}

#[test]
fn a_skipped_cutscene_still_asks_and_ends_as_a_watched_one_does() {
    let mut watched = start(cutscene::app());
    watched.run(300).tap(Key::Enter).run(60);
    assert_picture(&mut watched, "cutscene");
    watched.tap(Key::Enter).run(300);

    let mut skipped = start(cutscene::app());
    skipped.tap(Key::Tab).run(60).tap(Key::Tab);
    assert_eq!(skipped.game().coins, 5);
    skipped.tap(Key::Enter).tap(Key::Tab);

    for bridge in [watched.game(), skipped.game()] {
        assert_eq!((bridge.coins, bridge.hero.bounds().center()), (2, vec2(290.0, 80.0)));
    }
}

#[test]
fn two_bats_that_part_stay_in_view() {
    let mut squad = start(squad::app());
    squad.hold(Key::A).hold(Key::Right).run(75);
    let squad::Squad { bats, camera, .. } = squad.game();
    assert!(camera.zoom() < 0.9 && bats.iter().all(|bat| camera.view().contains(bat.bounds().center())));
    assert_picture(&mut squad, "squad");
}
