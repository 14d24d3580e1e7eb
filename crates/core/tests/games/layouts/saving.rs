//! The saved form, and a player who presses everything.

use lutin_core::input::Event;
use lutin_core::ui::{Block, Layout, LayoutEvent};
use lutin_core::*;

use super::rig::*;

const SAVED: &str = include_str!("saved-layout.json");

#[test]
fn a_saved_layout_goes_on_in_the_middle_of_a_drag() {
    let bag = Block::grid(Bag, 40, 5, CELL).gap(2.0).showing(4.0).draggable();
    let block = Block::stacked([Block::space(CELL), Block::beside([bag, Block::row(Buttons, 1, CELL)])]);
    let mut rig = Rig::new(Layout::new(SCREEN, block).guard(2).tooltips(30));
    rig.layout.set_enabled(Bag, 3, false);
    rig.run(1).tap(Key::Right).point_at(Bag, 1).hold(CLICK).point_at(Bag, 7);
    assert_eq!(serde_json::to_string(&rig.layout).unwrap(), SAVED.trim());

    rig.layout = serde_json::from_str(SAVED).unwrap();
    assert_eq!(rig.release(CLICK).event, Some(LayoutEvent::Dropped { from: slot(Bag, 1), to: slot(Bag, 7) }));
}

#[test]
fn a_damaged_save_is_refused_or_mended() {
    let load = |from, to| serde_json::from_str::<Layout<Part>>(&SAVED.replace(from, to));
    assert!(load(r#","Buttons""#, "").unwrap_err().to_string().contains("a name and a state for each part"));
    assert!(load(r#""part":0"#, r#""part":9"#).unwrap_err().to_string().contains("grip"));
    assert_eq!(load(r#""focus":[0,7]"#, r#""focus":[9,99]"#).unwrap().focus(), Some(slot(Bag, 0)));
}

fn any_event(rng: &mut Rng) -> Event {
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Escape];
    let key = keys[rng.range(0..keys.len())].into();
    let at = ivec2(rng.range(80..240), rng.range(25..155));
    match rng.range(0..10) {
        0 => Event::Press(key),
        1 | 2 => Event::Release(key),
        3 => Event::Press(CLICK),
        4 => Event::Release(CLICK),
        5 => Event::MouseMove(at),
        6 => Event::Wheel(rng.range(-2..3)),
        7 => Event::Touch(rng.range(0..2) as u8, at),
        _ => Event::Lift(rng.range(0..2) as u8),
    }
}

#[test]
fn mashing_names_only_real_cells_and_plays_the_same_after_each_save() {
    let mut rng = Rng::new(7);
    let mut count = 60;
    let mut rig = Rig::new(inventory(count).tooltips(3));
    for _ in 0..2000 {
        if rng.chance(0.02) {
            count = rng.range(0..8_usize) * rng.range(0..12_usize);
            rig.layout.set_count(Bag, count);
            rig.layout.set_enabled(Bag, rng.range(0..30), rng.chance(0.5));
        }
        let mut reloaded = rig.clone();
        reloaded.layout = serde_json::from_str(&serde_json::to_string(&rig.layout).unwrap()).unwrap();
        let events: Vec<Event> = (0..rng.range(0..3)).map(|_| any_event(&mut rng)).collect();
        assert_eq!(rig.send(&events).event, reloaded.send(&events).event);
        assert_eq!((rig.cells(), rig.layout.tooltip()), (reloaded.cells(), reloaded.layout.tooltip()));

        let mut named = vec![rig.layout.focus().unwrap()];
        match rig.event {
            Some(LayoutEvent::Dropped { from, to }) => named.extend([from, to]),
            Some(LayoutEvent::Chose(slot) | LayoutEvent::PickedUp(slot)) => named.push(slot),
            _ => {}
        }
        assert!(named.iter().all(|slot| slot.part != Bag || slot.index < count), "{named:?} of {count}");
    }
    assert!(rig.deeds.iter().any(|deed| matches!(deed, LayoutEvent::Dropped { .. })));
    assert_eq!(rig.warnings, [] as [String; 0]);
}
