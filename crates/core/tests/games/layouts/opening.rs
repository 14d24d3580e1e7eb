//! Opening in the middle of a fight.

use lutin_core::input::Event;
use lutin_core::ui::LayoutEvent::*;
use lutin_core::*;

use super::rig::*;

#[test]
fn what_is_pressed_or_held_as_it_opens_does_nothing() {
    let mut rig = Rig::unopened(cards());
    let stick = Event::Tilt(0, input::PadAxis::LeftX, i16::MAX);
    let mouse = Event::MouseMove(rig.middle(Cards, 2));
    rig.send(&[stick, mouse, Event::Press(CLICK), Event::Press(Key::Space.into())]);
    rig.run(60).point_at(Cards, 1).release(CLICK).release(Key::Space).run(5);
    assert_eq!((rig.focus(), rig.deeds.len()), ((Cards, 0), 0));
    assert_eq!(rig.tap(CLICK).deeds, [Chose(slot(Cards, 1))]);
}

#[test]
fn a_guard_outlasts_mashing_and_what_began_in_it() {
    let mut rig = Rig::unopened(cards().guard(20));
    for _ in 0..6 {
        rig.tap(Key::Enter).tap(Key::Right).tap(Key::Escape);
    }
    rig.send(&[Event::MouseMove(rig.middle(Cards, 2)), Event::Press(CLICK)]).hold(Key::Right);
    assert_eq!((rig.run(60).release(CLICK).focus(), rig.deeds.len()), ((Cards, 0), 0));
    assert_eq!(rig.tap(Key::Enter).deeds, [Chose(slot(Cards, 0))]);
}

#[test]
fn a_guard_lasts_while_accept_is_mashed_but_not_for_ever() {
    let mut patient = Rig::unopened(cards().guard(20));
    assert_eq!(patient.run(20).tap(Key::Enter).deeds.len(), 1);

    let mut masher = Rig::unopened(cards().guard(20));
    for _ in 0..8 {
        masher.tap(Key::Enter).run(9);
    }
    assert_eq!(masher.deeds.len(), 0);
    assert_eq!(masher.tap(Key::Enter).deeds.len(), 1);
}

#[test]
fn it_opens_anew_after_a_missed_tick_or_when_told_to() {
    let reopenings: [fn(&mut Rig); 2] = [|rig| _ = rig.play(&[]), |rig| rig.layout.reopen()];
    for reopen in reopenings {
        let mut rig = Rig::new(cards().guard(5));
        rig.run(5).hold(Key::Right).point_at(Cards, 1).hold(CLICK);
        reopen(&mut rig);
        rig.run(4).tap(Key::Enter).release(CLICK).run(60);
        assert_eq!((rig.focus(), rig.deeds.len()), ((Cards, 1), 0));
    }
}

#[test]
fn a_second_finger_taps_while_the_first_is_still_down() {
    let mut rig = Rig::unopened(cards());
    let card = rig.middle(Cards, 2);
    rig.touch(Cards, 0).send(&[Event::Touch(1, card)]).send(&[Event::Lift(1)]).lift();
    assert_eq!(rig.deeds, [Chose(slot(Cards, 2))]);
}
