use lutin_core::input::Event;
use lutin_core::ui::Response;
use lutin_core::*;

use super::rig::*;

fn open() -> Rig {
    let mut rig = Rig::at(NAME);
    assert!(!rig.run(1).takes_text);
    assert!(rig.tap(Key::Enter).takes_text);
    rig
}

#[test]
fn typing_and_editing_keep_their_order_within_a_tick() {
    let mut rig = open();
    let [home, delete, end] = [Key::Home, Key::Delete, Key::End].map(|key| Event::Press(key.into()));
    rig.send(&[home, delete, Event::Text('É'), end, Event::Repeat(Key::Left), Event::Text('l')]);
    assert_eq!((rig.name.as_str(), rig.names_finished), ("Éilp", 0));
    rig.tap(Key::Enter);
    assert_eq!((rig.names_finished, rig.takes_text, rig.is_claimed), (1, false, true));
}

#[test]
fn the_keys_of_the_menu_only_type() {
    let mut rig = open();
    rig.tap(Key::W).tap(Key::Space).tap(Key::A);
    assert_eq!((rig.name.as_str(), rig.selected(), rig.takes_text), ("Pip", NAME, true));
}

#[test]
fn escape_puts_the_text_back_and_does_not_leave_the_menu() {
    let mut rig = open();
    rig.type_text("pin").tap(Key::Escape);
    assert_eq!((rig.name.as_str(), rig.response, rig.names_finished), ("Pip", Some(Response::Canceled), 0));
    assert_eq!(rig.tap(Key::Escape).response, Some(Response::Back));
}

#[test]
fn a_click_elsewhere_finishes_and_works_nothing() {
    let mut rig = open();
    assert!(rig.type_text("s").click(NAME, 0.8).takes_text);
    rig.click(PLAY, 0.5);
    assert_eq!((rig.name.as_str(), rig.names_finished, rig.plays), ("Pips", 1, 0));
}

#[test]
fn length_is_in_characters_and_a_letter_goes_with_its_accent() {
    let mut rig = open();
    assert_eq!(rig.type_text("\n日本e\u{301}語です").name, "Pip日本e\u{301}語");
    assert_eq!(rig.tap(Key::Left).tap(Key::Backspace).name, "Pip日本語");
}

#[test]
fn the_game_may_change_the_text_or_remove_the_row_while_it_is_open() {
    let mut rig = open();
    rig.name = "éé".into();
    assert_eq!(rig.type_text("x").name, "éxé");
    rig.name.clear();
    assert_eq!(rig.tap(Key::Backspace).type_text("y").name, "y");
    rig.has_name_row = false;
    assert!(!rig.run(1).takes_text);
    assert_eq!(rig.tap(Key::Z).jump_buttons(), "space pad1-south");
}

#[test]
fn a_pad_spells() {
    use PadButton::{Down, East, Left, Right, South, Up};
    let mut rig = Rig::at(NAME);
    for button in [South, Left, Left, Left, Down, Down, Right, Down, Down, Up, South] {
        rig.tap(button);
    }
    assert_eq!((rig.name.as_str(), rig.names_finished), ("Bb", 1));
    assert_eq!(rig.tap(South).tap(Left).tap(East).name, "Bb");
}

#[test]
fn the_game_can_open_a_field() {
    let mut rig = Rig::showing(3);
    rig.form.activate(NAME);
    assert!(rig.run(1).takes_text && rig.shown().contains(&NAME));
}
