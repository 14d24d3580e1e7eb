//! Where blocks go, and what becomes of numbers that make no sense.

use lutin_core::ui::{Anchor, Block, Layout};
use lutin_core::*;

use super::rig::*;

#[test]
fn blocks_nest_with_their_gaps() {
    let layout = inventory(40);
    assert_eq!(layout.bounds(), Rect::new(90.0, 35.0, 140.0, 110.0));
    assert_eq!(layout.part_area(Bag), Some(Rect::new(90.0, 35.0, 108.0, 86.0)));
    assert_eq!(layout.cell_area(Bag, 6), Some(Rect::new(112.0, 57.0, 20.0, 20.0)));
    assert_eq!(layout.cell_area(Worn, 2), Some(Rect::new(210.0, 79.0, 20.0, 20.0)));
    assert_eq!(layout.cell_area(Buttons, 1), Some(Rect::new(162.0, 129.0, 50.0, 16.0)));
    assert_eq!([layout.cell_area(Bag, 20), layout.cell_area(Worn, 3), layout.cell_area(Cards, 0)], [None; 3]);
}

#[test]
fn it_is_anchored_and_padded_on_whole_pixels() {
    let area = Rect::new(0.4, 10.0, 101.5, 51.0);
    for (anchor, corner) in [
        (Anchor::TopLeft, vec2(3.0, 13.0)),
        (Anchor::Center, vec2(30.0, 25.0)),
        (Anchor::Right, vec2(58.0, 25.0)),
        (Anchor::Bottom, vec2(30.0, 38.0)),
    ] {
        let layout = Layout::new(area, Block::row(Cards, 2, vec2(19.6, 20.2)).padding(3.0)).anchor(anchor);
        assert_eq!(layout.cell_area(Cards, 0), Some(Rect { min: corner, size: CELL }), "{anchor:?}");
    }
}

#[test]
fn a_list_that_does_not_fit_scrolls_and_its_buttons_stay_whole() {
    let blocks = [Block::space(vec2(0.0, 10.0)), Block::column(Bag, 100, CELL), Block::row(Buttons, 2, CELL)];
    let layout = Layout::new(SCREEN, Block::stacked(blocks).gap(5.0));
    assert_eq!(layout.part_area(Bag), Some(Rect::new(150.0, 15.0, 20.0, 140.0)));
    assert_eq!(layout.part_area(Buttons), Some(Rect::new(140.0, 160.0, 40.0, 20.0)));
}

#[test]
fn the_count_changes_while_it_is_open_down_to_none() {
    let mut rig = Rig::new(cards());
    rig.point_at(Cards, 2).hold(CLICK).layout.set_count(Cards, 2);
    assert_eq!((rig.focus(), rig.layout.bounds()), ((Cards, 1), Rect::new(75.0, 40.0, 170.0, 100.0)));
    rig.release(CLICK).layout.set_count(Cards, 0);
    rig.tap(Key::Right).tap(Key::Enter).tap(CLICK);
    assert_eq!((rig.layout.focus(), rig.cells().len(), rig.deeds.len()), (None, 0, 0));
    rig.layout.set_count(Cards, 1);
    assert_eq!(rig.focus(), (Cards, 0));
}

#[test]
fn a_bag_that_shrinks_scrolls_back_and_then_gives_up_the_focus() {
    let mut rig = Rig::new(inventory(100));
    rig.layout.set_focus(Bag, 99);
    rig.run(60).layout.set_count(Bag, 7);
    assert_eq!((rig.focus(), rig.scroll()), ((Bag, 6), 0.0));
    rig.layout.set_count(Bag, 0);
    assert_eq!(rig.focus(), (Worn, 0));
}

#[test]
fn each_bad_argument_is_named() {
    let row = || Block::row(Cards, 3, CELL);
    let mut unknown_part = cards();
    unknown_part.set_count(Bag, 1);
    for (layout, name) in [
        (Layout::new(Rect::new(0.0, f32::NAN, 1.0, 1.0), row()), "area"),
        (Layout::new(SCREEN, row().gap(-1.0)), "gap"),
        (Layout::new(SCREEN, row().padding(f32::INFINITY)), "padding"),
        (Layout::new(SCREEN, row().showing(f32::NAN)), "showing"),
        (Layout::new(SCREEN, Block::row(Cards, 3, Vec2::ZERO)), "cell size"),
        (Layout::new(SCREEN, Block::grid(Cards, 3, 0, CELL)), "columns"),
        (Layout::new(SCREEN, Block::row(Cards, usize::MAX, CELL)), "count"),
        (Layout::new(SCREEN, Block::space(Vec2::NEG_ONE)), "space"),
        (Layout::new(SCREEN, Block::beside([row(), row()])), "same name"),
        (unknown_part, "set_count"),
    ] {
        let mut rig = Rig::new(layout);
        rig.tap(Key::Left).tap(Key::Down).tap(CLICK).tap(Key::Enter);
        assert!(rig.cells().iter().all(|cell| cell.area.max().is_finite()), "{name}");
        assert!(matches!(&rig.warnings[..], [warning] if warning.contains(name)), "{:?}", rig.warnings);
    }
}
