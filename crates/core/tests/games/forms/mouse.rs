use lutin_core::input::Event;
use lutin_core::*;

use super::rig::*;

#[test]
fn a_moving_mouse_selects_and_a_click_works_a_row() {
    let mut rig = Rig::showing(8);
    assert_eq!(rig.point_at(SHAKE, 0.5).selected(), SHAKE);
    assert_eq!(rig.tap(Key::Down).run(2).selected(), MUSIC, "a still mouse leaves the keys alone");
    assert_eq!(rig.click(CONTINUE, 0.5).click(0, 0.5).selected(), MUSIC);
    assert_eq!(rig.click(PLAY, 0.1).plays, 1);
    assert!(rig.click(SHAKE, 0.1).shakes);
    assert_eq!([0.96, 0.96, 0.46].map(|along| rig.click(LEVEL, along).level), [1, 2, 1]);
}

#[test]
fn a_slider_follows_a_drag_that_leaves_its_row() {
    let mut rig = Rig::showing(8);
    assert_eq!(
        rig.click(MUSIC, 0.1).click(MUSIC, 0.96).music,
        0.5,
        "its label and its number are not its track"
    );
    assert_eq!(rig.point_at(MUSIC, 0.46).hold(MouseButton::Left).music, 0.0);
    assert_eq!((rig.point_at(NAME, 2.0).music, rig.selected()), (1.0, MUSIC));
    rig.send(&[Event::Release(MouseButton::Left.into())]);
    assert_eq!(rig.point_at(MUSIC, 0.46).music, 1.0);
}

#[test]
fn the_wheel_and_the_bar_scroll_and_keep_the_selection_in_sight() {
    let mut rig = Rig::showing(3);
    assert_eq!((rig.send(&[Event::Wheel(-2)]).shown(), rig.selected()), (vec![2, 3, 4], SHAKE));
    assert_eq!(rig.send(&[Event::Wheel(-99)]).shown(), [5, 6, 7]);
    assert_eq!(rig.send(&[Event::Wheel(1)]).shown(), [4, 5, 6]);

    rig.point_at(LEVEL, 1.02).hold(MouseButton::Left).send(&[Event::MouseMove(ivec2(0, -50))]);
    assert_eq!((rig.shown(), rig.selected()), (vec![0, 1, 2], PLAY));
    assert_eq!((rig.level, rig.plays), (0, 0));
}
