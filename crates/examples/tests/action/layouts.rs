//! The programs for cards and inventories.
#![expect(dead_code, reason = "each program has a `main`")]

#[path = "../../guide/cards.rs"]
mod cards;
#[path = "../../guide/inventory.rs"]
mod inventory;

use lutin::input::Event;
use lutin::prelude::*;
use lutin_testing::Harness;

use self::inventory::{Inventory, Part};
use crate::rig::{assert_picture, start};

#[test]
fn a_card_is_taken_once_the_guard_is_over() {
    let mut level_up = start(cards::app());
    level_up.run(5).tap(Key::Enter).run(20).tap(Key::Right).run(10);
    assert_picture(&mut level_up, "cards");
    level_up.tap(Key::Enter).run(1).tap(Key::Enter).run(20);
    assert_eq!(level_up.game().taken, ["Iron skin"]);
    level_up.click(vec2(250.0, 90.0)).run(1);
    assert_eq!(level_up.game().taken, ["Iron skin", "Lucky coin"]);
}

fn point_at(bag: &mut Harness<Inventory>, part: Part, index: usize) -> &mut Harness<Inventory> {
    let middle = bag.game().layout.cell_area(part, index).unwrap().center();
    bag.send(Event::MouseMove(middle.as_ivec2())).run(1)
}

#[test]
fn a_gem_is_dragged_out_of_the_bag_and_another_is_explained() {
    let mut bag = start(inventory::app());
    point_at(&mut bag, Part::Bag, 1).hold(MouseButton::Left).run(1);
    point_at(&mut bag, Part::Worn, 0).release(MouseButton::Left).run(1);
    assert_eq!([bag.game().items[1], bag.game().items[60]], [None, Some(1)]);
    point_at(&mut bag, Part::Bag, 14).run(30);
    assert_picture(&mut bag, "inventory");
}

#[test]
fn the_keys_move_a_gem_but_not_an_empty_slot_and_sort_the_bag() {
    let mut bag = start(inventory::app());
    for key in [Key::Z, Key::Enter, Key::Right, Key::Right, Key::Right, Key::Enter] {
        bag.tap(key).run(1);
    }
    assert_eq!(bag.game().items[..4], [None, Some(1), Some(2), Some(0)]);
    point_at(&mut bag, Part::Bag, 0).tap(Key::Enter).run(1);
    assert!(bag.game().layout.carried().is_none());
    bag.tap(Key::Up).run(1).tap(Key::Enter).run(1);
    assert!(bag.game().items[..30].iter().all(Option::is_some) && bag.game().items[..30].is_sorted());
    assert!(bag.tap(Key::Escape).has_quit());
}
