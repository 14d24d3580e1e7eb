//! The programs for several players.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../guide/couch.rs"]
mod couch;

use lutin::input::{Button, Event, PadAxis};
use lutin::prelude::*;

use crate::rig::{assert_picture, start};

const SOUTH: Button = Button::Pad(1, PadButton::South);

#[test]
fn three_join_aim_and_shoot() {
    let mut run = start(couch::app());
    run.tap(Key::Space).tap(Key::Enter).send(Event::Plug(1, true)).tap(SOUTH).run(1);
    // The second player has no way to aim, and so shoots to the right, at the third.
    run.tap(Key::Enter).run(30);
    let felt: Vec<_> = run.rumbles().iter().map(|(_, rumble)| (rumble.pad, rumble.low)).collect();
    assert_eq!(felt, [(1, 0.8)]);

    run.hold(Key::S).hold(Key::Up).send(Event::Tilt(1, PadAxis::LeftY, 20000)).run(25);
    run.send(Event::Tilt(1, PadAxis::RightX, -30000)).send(Event::Tilt(1, PadAxis::RightY, -20000));
    run.hold(SOUTH).click(vec2(160.0, 60.0)).run(8);
    assert_picture(&mut run, "couch");
}

#[test]
fn the_game_waits_for_a_lost_pad() {
    let mut run = start(couch::app());
    run.tap(Key::Space).send(Event::Plug(1, true)).tap(SOUTH).hold(Key::D).run(1);
    let waiting = run.send(Event::Plug(1, false)).run(2).picture();
    assert!(run.run(10).picture() == waiting);
    let resumed = run.tap(Button::Pad(0, PadButton::South)).run(1).picture();
    assert!(run.run(10).picture() != resumed);
}
