use lutin_core::input::{Button, Event};
use lutin_core::ui::{Control, Controls, Response};
use lutin_core::*;

use super::rig::*;

/// The ticks, from 0, at which a key that is held for a second works a control.
fn ticks_pressed(key: Key, control: Control, rate: u32) -> Vec<u32> {
    let mut controls = Controls::new();
    let mut input = Input::default();
    let is_pressed = |_: &u32| {
        input.advance(&[Event::Press(key.into())]);
        controls.update(&Tick::new(1, rate, &input));
        controls.pressed(control)
    };
    (0..rate).filter(is_pressed).collect()
}

#[test]
fn a_held_direction_repeats_at_one_pace_at_any_tick_rate() {
    assert_eq!(ticks_pressed(Key::S, Control::Down, 100), [0, 35, 43, 51, 59, 67, 75, 83, 91, 99]);
    assert_eq!(ticks_pressed(Key::Left, Control::Left, 25), [0, 9, 11, 13, 15, 17, 19, 21, 23]);
    assert_eq!(ticks_pressed(Key::Enter, Control::Accept, 60), [0]);
}

#[test]
fn the_selection_passes_over_headings_and_disabled_rows_and_goes_round() {
    let mut rig = Rig::showing(8);
    assert_eq!((rig.selected(), rig.response), (PLAY, None));
    assert_eq!((rig.tap(Key::Down).selected(), rig.response), (SHAKE, Some(Response::Moved)));
    rig.can_continue = true;
    assert_eq!(rig.run(1).tap(Key::Up).selected(), CONTINUE);
    rig.can_continue = false;
    assert_eq!(rig.tap(Key::Enter).selected(), SHAKE);
    assert!(!rig.shakes, "Enter was meant for the row before");
    assert_eq!(rig.tap(Key::Up).tap(Key::Up).selected(), NAME);
    assert_eq!(rig.tap(Key::Down).selected(), PLAY);
}

#[test]
fn a_held_key_stops_at_the_last_row() {
    let mut rig = Rig::showing(8);
    rig.hold(Key::Down).run(60);
    for _ in 0..60 {
        assert_eq!(rig.run(1).selected(), NAME);
    }
}

#[test]
fn enter_on_the_tick_of_a_repeat_works_the_row_that_was_shown() {
    let mut rig = Rig::showing(8);
    rig.hold(Key::Down).run(20);
    assert_eq!(rig.clone().run(1).selected(), MUSIC);
    assert!(rig.tap(Key::Enter).shakes);
}

#[test]
fn any_pad_works_it() {
    let mut rig = Rig::showing(8);
    rig.send(&[Event::Tilt(3, input::PadAxis::LeftY, i16::MAX)]).tap(Button::Pad(1, PadButton::South));
    assert!(rig.shakes);
    assert_eq!(rig.tap(Button::Pad(2, PadButton::East)).response, Some(Response::Back));
}

#[test]
fn a_games_own_actions_take_the_place_of_the_usual_buttons() {
    let actions = Actions::new().with("down", Key::K).with("jump", Key::Z).with("fire", Key::X);
    let mut rig = Rig::showing(8);
    rig.form.set_controls(Controls::from_actions(&actions, ["left", "right", "up", "down"], "jump", "fire"));
    rig.tap(Key::Down).tap(Key::Enter);
    assert_eq!((rig.selected(), rig.plays), (PLAY, 0));
    rig.tap(Key::Z).tap(Key::K).tap(Key::X);
    assert_eq!((rig.selected(), rig.plays, rig.response), (SHAKE, 1, Some(Response::Back)));
}

#[test]
fn it_scrolls_to_the_selection_and_to_the_heading_above_it() {
    let mut rig = Rig::showing(3);
    assert_eq!(rig.shown(), [0, 1, 2]);
    assert_eq!(rig.tap(Key::Up).shown(), [5, 6, 7]);
    assert_eq!(rig.tap(Key::Up).tap(Key::Up).tap(Key::Up).shown(), [4, 5, 6]);
    assert_eq!(rig.tap(Key::Up).tap(Key::Up).shown(), [0, 1, 2]);
    rig.form.select(usize::MAX);
    assert_eq!((rig.tap(Key::F1).selected(), rig.shown()), (NAME, vec![5, 6, 7]));
}
