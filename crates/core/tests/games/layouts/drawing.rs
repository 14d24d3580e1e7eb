//! What the game is given to draw, and tooltips.

use lutin_core::input::Event;
use lutin_core::ui::{Block, Layout};
use lutin_core::*;
use lutin_soft::bake;

use super::rig::*;

#[test]
fn only_the_cells_in_sight_are_drawn_and_the_focused_one_last() {
    for count in [100, 10_000, 1_000_000] {
        let mut rig = Rig::new(inventory(count));
        rig.layout.set_focus(Bag, count - 3);
        let cells = rig.run(120).cells();
        assert_eq!((cells.len(), cells[24].slot), (20 + 3 + 2, slot(Bag, count - 3)));
    }
}

#[test]
fn a_list_is_cut_off_at_its_ends_but_not_at_its_sides() {
    let layout = Layout::new(Rect::new(10.0, 10.0, 20.0, 30.0), Block::column(Bag, 9, CELL));
    let glow = |canvas: &mut Canvas, cell: ui::Cell<Part>| {
        canvas.rect(cell.area.grown(vec2(3.0, 3.0)), Color::WHITE)
    };
    let picture = bake(uvec2(40, 50), |canvas| canvas.cells(&layout, glow)).unwrap();
    let is_lit = |(x, y)| picture.pixel(ivec2(x, y)) == Some(Color::WHITE);
    assert_eq!(
        [(15, 9), (15, 10), (15, 39), (15, 40), (8, 20)].map(is_lit),
        [false, true, true, false, true]
    );
}

#[test]
fn the_highlight_glides_and_a_chosen_cell_looks_pressed_for_a_moment() {
    let mut rig = Rig::new(cards());
    let highlights = |rig: &Rig| [0, 1].map(|card| rig.cell(Cards, card).highlight);
    let [old, new] = highlights(rig.run(10).tap(Key::Right));
    assert!(0.0 < new && new < old && old < 1.0, "{old} {new}");
    assert_eq!(highlights(rig.run(6)), [0.0, 1.0]);
    assert!(rig.tap(Key::Enter).run(5).cell(Cards, 1).is_pressed);
    assert!(!rig.run(1).cell(Cards, 1).is_pressed);
}

#[test]
fn a_tooltip_waits_for_the_focus_the_mouse_or_a_finger_to_rest() {
    let ways: [fn(&mut Rig) -> &mut Rig; 3] =
        [|rig| rig.tap(Key::Right), |rig| rig.point_at(Cards, 1), |rig| rig.touch(Cards, 1)];
    for way in ways {
        let mut rig = Rig::new(cards().tooltips(30));
        assert_eq!(way(rig.run(40)).run(29).layout.tooltip(), None);
        assert_eq!(rig.run(1).layout.tooltip().map(|cell| cell.slot), Some(slot(Cards, 1)));
    }
}

#[test]
fn a_tooltip_goes_with_the_mouse_and_while_carrying() {
    let mut rig = Rig::new(inventory(40).tooltips(5));
    assert_eq!(
        rig.point_at(Bag, 1).run(9).send(&[Event::MouseMove(ivec2(1, 1))]).run(9).layout.tooltip(),
        None
    );
    assert_eq!(rig.tap(Key::Enter).run(9).layout.tooltip(), None);
}

#[test]
fn a_long_press_chooses_only_where_there_are_no_tooltips() {
    assert_eq!(Rig::new(cards()).touch(Cards, 1).run(60).lift().deeds.len(), 1);
    let mut rig = Rig::new(cards().tooltips(30));
    rig.touch(Cards, 1).run(60).lift();
    assert_eq!((rig.deeds.len(), rig.layout.tooltip()), (0, None));
}

#[test]
fn a_tooltip_stays_on_the_canvas_and_off_its_cell() {
    let tall = Rect::new(0.0, 5.0, 100.0, 170.0);
    let corners =
        [(0.0, 0.0), (300.0, 0.0), (0.0, 160.0), (300.0, 160.0)].map(|(x, y)| Rect::new(x, y, 20.0, 20.0));
    draw(|canvas| {
        for cell in corners.into_iter().chain([tall]) {
            let area = canvas.tooltip_area(vec2(120.0, 40.0), cell);
            assert!(SCREEN.union(area) == SCREEN && !area.overlaps(cell), "{area:?} beside {cell:?}");
        }
    });
    let warning = draw(|canvas| _ = canvas.tooltip_area(Vec2::NAN, tall));
    assert!(warning.unwrap().contains("tooltip's size"));
}

#[test]
fn a_long_tooltip_wraps() {
    let text = "many words that do not fit on one line";
    let cell = Rect::new(40.0, 80.0, 20.0, 20.0);
    let picture = bake(uvec2(100, 100), |canvas| canvas.tooltip(text, cell, &TextStyle::new())).unwrap();
    let is_drawn = |(x, y)| picture.pixel(ivec2(x, y)) != picture.pixel(ivec2(0, 0));
    assert_eq!([(50, 45), (0, 70), (99, 70)].map(is_drawn), [true, false, false]);
}
