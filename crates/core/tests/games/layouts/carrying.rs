//! Picking cells up, and dropping them.

use lutin_core::input::Event;
use lutin_core::ui::LayoutEvent::*;
use lutin_core::*;

use super::rig::*;

#[test]
fn the_mouse_drags_a_cell_to_another_part() {
    let mut rig = Rig::new(inventory(40));
    rig.point_at(Bag, 1).hold(CLICK).point_at(Bag, 11).point_at(Worn, 2);
    let in_hand = *rig.cells().last().unwrap();
    assert!(in_hand.is_carried && rig.cell(Bag, 1).is_vacant && rig.cell(Worn, 2).is_focused);
    assert_eq!((in_hand.slot, Some(in_hand.area)), (slot(Bag, 1), rig.layout.cell_area(Worn, 2)));
    rig.release(CLICK);
    assert_eq!(rig.deeds, [PickedUp(slot(Bag, 1)), Dropped { from: slot(Bag, 1), to: slot(Worn, 2) }]);
}

#[test]
fn a_finger_drags_across_a_list_at_once_and_along_it_after_a_rest() {
    for (rest, step, to) in [(0, ivec2(2, 0), 7), (20, ivec2(0, 2), 11)] {
        let mut rig = Rig::new(inventory(40));
        rig.touch(Bag, 6).run(rest).slide(step, 11).lift();
        assert_eq!(rig.deeds, [PickedUp(slot(Bag, 6)), Dropped { from: slot(Bag, 6), to: slot(Bag, to) }]);
    }
}

#[test]
fn a_flick_of_the_mouse_on_a_draggable_cell_does_not_scroll() {
    let mut rig = Rig::new(inventory(100));
    let flick = [Event::MouseMove(rig.middle(Bag, 1)), Event::Release(CLICK)];
    assert_eq!(rig.point_at(Bag, 16).hold(CLICK).send(&flick).run(30).scroll(), 0.0);
}

#[test]
fn a_pad_picks_up_and_puts_down() {
    let mut rig = Rig::new(inventory(40));
    assert!(rig.tap(PadButton::South).tap(PadButton::Right).is_claimed);
    assert_eq!(rig.layout.carried(), Some(slot(Bag, 0)));
    assert_eq!(rig.tap(PadButton::South).event, Some(Dropped { from: slot(Bag, 0), to: slot(Bag, 1) }));
    assert!(!rig.run(1).is_claimed);
}

#[test]
fn a_cell_is_put_back_by_back_on_its_own_place_and_on_no_cell() {
    let ways: [fn(&mut Rig) -> &mut Rig; 5] = [
        |rig| rig.tap(Key::Enter).tap(Key::Right).tap(Key::Escape),
        |rig| rig.tap(Key::Enter).tap(Key::Enter),
        |rig| rig.hold(CLICK).point_at(Bag, 2).tap(Key::Escape).release(CLICK),
        |rig| rig.hold(CLICK).send(&[Event::MouseMove(ivec2(5, 5))]).release(CLICK),
        |rig| rig.hold(CLICK).point_at(Bag, 2).send(&[Event::Focus(false), Event::Release(CLICK)]),
    ];
    for way in ways {
        let mut rig = Rig::new(inventory(40));
        assert_eq!(way(rig.point_at(Bag, 0)).deeds, [PickedUp(slot(Bag, 0)), PutBack(slot(Bag, 0))]);
    }
}

#[test]
fn nothing_is_dropped_once_the_game_refuses_or_the_cell_is_gone() {
    let changes: [fn(&mut Rig); 2] = [|rig| rig.layout.put_back(), |rig| rig.layout.set_count(Bag, 3)];
    for change in changes {
        let mut rig = Rig::new(inventory(40));
        change(rig.point_at(Bag, 7).hold(CLICK).point_at(Bag, 1));
        assert_eq!(rig.release(CLICK).deeds, [PickedUp(slot(Bag, 7))]);
    }
}

#[test]
fn a_cell_that_is_held_at_the_edge_scrolls_the_list() {
    let mut rig = Rig::new(inventory(40));
    rig.point_at(Bag, 0).hold(CLICK).send(&[Event::MouseMove(ivec2(100, 119))]).run(60).release(CLICK);
    assert_eq!(rig.event, Some(Dropped { from: slot(Bag, 0), to: slot(Bag, 35) }));
}
