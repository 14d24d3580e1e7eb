//! Clicking, tapping and scrolling.

use lutin_core::input::Event;
use lutin_core::ui::LayoutEvent::*;
use lutin_core::ui::{Block, Layout};
use lutin_core::*;

use super::rig::*;

#[test]
fn a_mouse_takes_the_focus_only_when_it_moves() {
    let mut rig = Rig::new(cards());
    assert_eq!(rig.point_at(Cards, 2).event, Some(Moved(slot(Cards, 2))));
    assert_eq!(rig.tap(Key::Left).run(5).focus(), (Cards, 1));
    rig.point_at(Cards, 0).layout.set_focus(Cards, 2);
    assert_eq!(rig.run(5).focus(), (Cards, 2));
}

#[test]
fn a_click_is_a_press_and_a_release_on_one_cell() {
    let mut rig = Rig::new(cards());
    assert!(rig.point_at(Cards, 0).hold(CLICK).cell(Cards, 0).is_pressed);
    assert!(rig.point_at(Cards, 1).cells().iter().all(|cell| !cell.is_pressed));
    assert_eq!(rig.release(CLICK).deeds, []);
    rig.hold(CLICK).point_at(Cards, 2).point_at(Cards, 1).release(CLICK);
    assert_eq!(rig.deeds, [Chose(slot(Cards, 1))]);
}

#[test]
fn neither_a_gap_nor_a_press_that_another_window_ends_chooses() {
    let mut rig = Rig::new(cards());
    rig.send(&[Event::MouseMove(ivec2(110, 90))])
        .tap(CLICK)
        .send(&[Event::MouseMove(ivec2(119, 90))])
        .tap(CLICK);
    rig.point_at(Cards, 1).hold(CLICK).send(&[Event::Release(CLICK), Event::Focus(false)]);
    assert_eq!(rig.deeds, []);
}

#[test]
fn a_tap_may_wobble_but_a_swipe_is_no_tap() {
    let mut rig = Rig::new(cards());
    assert_eq!(rig.touch(Cards, 1).slide(ivec2(3, 0), 8).slide(ivec2(-3, 0), 8).lift().deeds, []);
    assert_eq!(rig.touch(Cards, 2).slide(ivec2(1, 1), 3).lift().deeds, [Chose(slot(Cards, 2))]);
}

#[test]
fn a_swipe_follows_the_finger_and_coasts_until_a_touch_stops_it() {
    let mut rig = Rig::new(inventory(500));
    assert_eq!(rig.touch(Bag, 16).slide(ivec2(0, -10), 6).scroll(), 60.0);
    let coasted = rig.lift().run(10).scroll();
    assert!(coasted > 80.0, "{coasted}");
    rig.send(&[Event::Touch(0, ivec2(100, 70))]).lift().run(30);
    assert_eq!((rig.scroll(), rig.deeds.len()), (coasted, 0));
    assert!(rig.cells().iter().any(|cell| cell.is_focused));
}

#[test]
fn a_finger_that_rests_before_it_lifts_does_not_coast() {
    let mut rig = Rig::new(inventory(500));
    assert_eq!(rig.touch(Bag, 16).slide(ivec2(0, -10), 6).run(10).lift().run(30).scroll(), 60.0);
}

#[test]
fn the_wheel_scrolls_by_rows_and_the_focus_comes_along() {
    let mut rig = Rig::new(inventory(100));
    assert_eq!(rig.send(&[Event::Wheel(-3)]).run(30).scroll(), 66.0);
    assert_eq!(rig.focus(), (Bag, 15));
    assert_eq!(rig.point_at(Bag, 21).send(&[Event::Wheel(1)]).run(30).focus(), (Bag, 16));
    assert_eq!(rig.send(&[Event::Wheel(i32::MIN)]).run(60).scroll(), 16.0 * 22.0);
}

#[test]
fn a_long_row_scrolls_sideways() {
    let mut rig = Rig::new(Layout::new(SCREEN, Block::row(Cards, 50, CELL)));
    rig.send(&[Event::Wheel(-2)]).run(30);
    assert_eq!(rig.layout.cell_area(Cards, 2), Some(Rect::new(0.0, 80.0, 20.0, 20.0)));
}

#[test]
fn the_scroll_bar_is_dragged_to_the_end() {
    let mut rig = Rig::new(inventory(10_000));
    rig.send(&[Event::MouseMove(ivec2(200, 37)), Event::Press(CLICK)])
        .send(&[Event::MouseMove(ivec2(50, 170))]);
    assert!(rig.release(CLICK).layout.cell_area(Bag, 9_999).is_some() && rig.deeds.is_empty());
}
