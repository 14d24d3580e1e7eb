//! Moving the focus by keys and pads.

use lutin_core::input::Event;
use lutin_core::ui::LayoutEvent::*;
use lutin_core::ui::{Block, Controls, Form, Layout};
use lutin_core::*;

use super::rig::*;

#[test]
fn the_focus_goes_to_the_nearest_cell_that_way() {
    for (from, key, to) in [
        ((Bag, 6), Key::Right, (Bag, 7)),
        ((Bag, 6), Key::Up, (Bag, 1)),
        ((Bag, 9), Key::Right, (Worn, 1)),
        ((Worn, 2), Key::Left, (Bag, 14)),
        ((Worn, 2), Key::Down, (Buttons, 1)),
        ((Bag, 15), Key::Down, (Buttons, 0)),
        ((Buttons, 0), Key::Up, (Bag, 16)),
        // The last row is short.
        ((Bag, 13), Key::Down, (Bag, 17)),
        // These go round.
        ((Worn, 1), Key::Right, (Bag, 5)),
        ((Bag, 1), Key::Up, (Buttons, 0)),
    ] {
        let mut rig = Rig::new(inventory(18));
        rig.layout.set_focus(from.0, from.1);
        assert_eq!(rig.tap(key).event, Some(Moved(slot(to.0, to.1))), "{key:?} from {from:?}");
    }
}

#[test]
fn going_round_passes_a_long_list_to_reach_what_is_beyond_it() {
    let mut rig = Rig::new(inventory(1000));
    assert_eq!(rig.tap(Key::Up).focus(), (Buttons, 0));
    rig.layout.set_focus(Bag, 995);
    assert_eq!(rig.tap(Key::Down).focus(), (Buttons, 0));
    assert_eq!(rig.tap(Key::Down).focus(), (Bag, 1));
}

#[test]
fn a_row_of_cards_goes_round_and_is_chosen_from_or_left() {
    let mut rig = Rig::new(cards());
    assert_eq!(rig.tap(Key::Up).event, None);
    assert_eq!(rig.tap(PadButton::Left).focus(), (Cards, 2));
    rig.tap(PadButton::South).tap(PadButton::East);
    assert_eq!(rig.deeds, [Chose(slot(Cards, 2)), Back]);
}

#[test]
fn a_column_moves_as_a_form_does() {
    let is_enabled = |row: usize| row % 4 != 2;
    let mut rig = Rig::new(Layout::new(SCREEN, Block::column(Bag, 15, CELL)));
    (0..15).for_each(|row| rig.layout.set_enabled(Bag, row, is_enabled(row)));
    let mut form = Form::new(SCREEN, TextStyle::new());
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let key = if rng.chance(0.5) { Key::Up } else { Key::Down }.into();
        let event = if rig.input.held(key) { Event::Release(key) } else { Event::Press(key) };
        rig.send(rng.chance(0.04).then_some(event).as_slice());
        form.update(&mut Tick::new(rig.tick, 60, &rig.input), |rows, _| {
            (0..15).for_each(|row| _ = rows.enabled(is_enabled(row)).button(""));
        });
        assert_eq!(rig.focus(), (Bag, form.selected()), "on tick {}", rig.tick);
    }
}

#[test]
fn a_held_key_repeats_and_stops_at_the_end() {
    let mut rig = Rig::new(cards());
    assert_eq!(rig.hold(Key::Right).run(20).focus(), (Cards, 1));
    assert_eq!(rig.run(1).focus(), (Cards, 2));
    assert_eq!(rig.run(5).focus(), (Cards, 2));
}

#[test]
fn a_disabled_cell_is_passed_over_and_cannot_be_clicked() {
    let mut rig = Rig::new(cards());
    rig.layout.set_enabled(Cards, 1, false);
    assert_eq!(rig.tap(Key::Right).focus(), (Cards, 2));
    assert_eq!(rig.point_at(Cards, 1).tap(CLICK).focus(), (Cards, 2));
    assert!(rig.deeds.is_empty() && rig.cell(Cards, 1).is_disabled);
    rig.layout.set_enabled(Cards, 2, false);
    assert_eq!(rig.focus(), (Cards, 0));
}

#[test]
fn the_focus_glides_into_view() {
    let mut rig = Rig::new(inventory(100));
    rig.tap(Key::Down).tap(Key::Down).tap(Key::Down);
    assert_eq!(rig.scroll(), 0.0);
    let first = rig.tap(Key::Down).scroll();
    let second = rig.run(1).scroll();
    assert!(0.0 < first && first < second && second < 22.0, "{first} {second}");
    assert_eq!(rig.run(15).scroll(), 22.0);
}

#[test]
fn it_takes_the_games_own_buttons_but_the_mouse_still_points() {
    let actions = Actions::new().with("right", Key::L).with("fire", Key::X).with("fire", MouseButton::Left);
    let mut rig = Rig::new(cards());
    rig.layout.set_controls(Controls::from_actions(
        &actions,
        ["left", "right", "up", "down"],
        "fire",
        "back",
    ));
    rig.tap(Key::Right).tap(Key::Enter).tap(CLICK).tap(Key::L).tap(Key::X);
    assert_eq!(rig.deeds, [Chose(slot(Cards, 1))]);
}

#[test]
fn it_can_hear_one_player_alone() {
    let mut players = input::Players::new(2);
    players.join(input::Device::Keyboard);
    let second = players.join(input::Device::Pad(1)).unwrap();
    let mut layout = cards();
    let mut input = Input::default();
    let mut send = |events: &[Event]| {
        input.advance(events);
        layout.update_with(&mut Tick::new(1, 60, &input), &second.input(&input))
    };
    send(&[Event::Plug(0, true), Event::Plug(1, true)]);
    let south = |pad| Event::Press(input::Button::Pad(pad, PadButton::South));
    let click = [Event::MouseMove(ivec2(160, 90)), Event::Press(CLICK), Event::Release(CLICK)];
    assert_eq!([send(&[south(0), Event::Press(Key::Enter.into())]), send(&click)], [None; 2]);
    assert_eq!(send(&[south(1)]), Some(Chose(slot(Cards, 0))));
}
