use lutin_core::input::Event;
use lutin_core::*;
use lutin_runner::backend::WindowEvent;

use crate::rig::*;

#[test]
fn a_press_is_neither_lost_nor_doubled() {
    let mut rig = Rig::new(Probe::app());
    rig.press(Key::A);
    rig.after(10);
    assert_eq!(rig.tick(), 0);
    rig.after(10);
    rig.press(Key::B);
    rig.after(60);
    assert_eq!(rig.ticks(|input| input.pressed(Key::A)), [1]);
    assert_eq!(rig.ticks(|input| input.pressed(Key::B)), [2]);
    assert_eq!(rig.ticks(|input| input.held(Key::B)), [2, 3, 4]);
}

#[test]
fn quick_taps_are_not_lost() {
    for (taps, expected) in [(1, &[1][..]), (2, &[1, 2])] {
        let mut rig = Rig::new(Probe::app());
        for _ in 0..taps {
            rig.press(Key::A);
            rig.release(Key::A);
        }
        rig.after(80);
        assert_eq!(rig.ticks(|input| input.pressed(Key::A)), expected);
        assert_eq!(rig.ticks(|input| input.released(Key::A)), expected);
        assert!(rig.ticks(|input| input.held(Key::A)).is_empty());
    }
}

#[test]
fn a_key_does_not_stick_when_focus_is_lost() {
    let mut rig = Rig::new(Probe::app());
    rig.press(Key::A);
    rig.after(40);
    rig.runner.event(WindowEvent::Input(Event::Focus(false)));
    rig.after(40);
    rig.press(Key::A);
    rig.after(20);
    assert_eq!(rig.ticks(|input| input.released(Key::A)), [3]);
    assert_eq!(rig.ticks(|input| input.held(Key::A)), [1, 2, 5]);
}

#[test]
fn key_repeat_is_one_press() {
    let mut rig = Rig::new(Probe::app());
    let mut switches = Vec::new();
    for _ in 0..5 {
        rig.press(Key::A);
        rig.press(Key::F11);
        switches.extend(rig.after(20).window);
    }
    assert_eq!(rig.ticks(|input| input.pressed(Key::A)), [1]);
    assert_eq!(switches, [window::WindowCommand::Fullscreen(true)]);
    assert!(rig.ticks(|input| input.held(Key::F11)).is_empty());
}

#[test]
fn a_click_is_seen_where_it_was_made() {
    let mut rig = Rig::new(Probe::app());
    rig.runner.event(WindowEvent::MouseMove(vec2(40.0, 80.0)));
    rig.press(MouseButton::Left);
    rig.runner.event(WindowEvent::MouseMove(vec2(400.0, 400.0)));
    rig.after(40);
    let seen: Vec<_> =
        rig.game().inputs.iter().map(|input| (input.pressed(MouseButton::Left), input.mouse())).collect();
    assert_eq!(seen, [(true, vec2(10.0, 20.0)), (false, vec2(100.0, 100.0))]);
}

#[test]
fn wheel_notches_add_up_and_reach_one_tick() {
    let mut rig = Rig::new(Probe::app());
    for notches in [2, 2, -1] {
        rig.runner.event(WindowEvent::Input(Event::Wheel(notches)));
    }
    rig.after(40);
    assert_eq!(rig.game().inputs.iter().map(Input::wheel).collect::<Vec<_>>(), [3, 0]);
}
