//! The programs of the manual's page on menus, and the scene `menus`.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../effects/main.rs"]
mod effects;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../name_entry.rs"]
mod name_entry;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../options.rs"]
mod options;

use lutin::prelude::*;
use lutin_testing::Harness;

#[test]
fn a_name_is_typed_and_corrected() {
    let mut entry = Harness::new(name_entry::app());
    entry.run(1).type_text("Zoey").tap(Key::Backspace).tap(Key::Backspace).type_text("é").tap(Key::Enter);
    assert_eq!(entry.game().greeting, "Hello, Zoé!");
}

#[test]
#[should_panic(expected = "the game did not call `take_text` on tick 2")]
fn a_test_cannot_type_when_a_player_could_not() {
    Harness::new(name_entry::app()).run(1).tap(Key::Enter).type_text("late");
}

#[test]
fn options_are_saved_and_come_back() {
    let mut first = Harness::new(options::app());
    for key in [Key::F1, Key::Left, Key::Down, Key::Down, Key::Right, Key::Down, Key::Enter, Key::Z] {
        first.tap(key);
    }
    let values: (f32, f32, usize) = first.saves().load("options").unwrap().unwrap();
    let keys: Actions<String> = first.saves().load("keys").unwrap().unwrap();

    let second = Harness::new(options::app().with_save("options", &values).with_save("keys", &keys));
    let game = second.game();
    assert_eq!((game.music, game.effects, game.language), (0.9, 1.0, 1));
    assert!(game.actions.buttons("jump").eq([Key::Z.into()]));
}

#[test]
fn a_digit_that_is_typed_or_bound_does_not_change_the_scene() {
    let mut scene = Harness::new(effects::app().start_in("menus"));
    for downs in [3, 2] {
        for _ in 0..downs {
            scene.tap(Key::Down);
        }
        scene.tap(Key::Enter).tap(Key::Digit1).tap(Key::Escape);
        assert_eq!(scene.stage().scene, Some("menus"));
    }
    assert_ne!(scene.tap(Key::Digit1).stage().scene, Some("menus"));
}

#[test]
fn the_scene_shows_itself_off_and_comes_round_to_its_start() {
    let mut scene = Harness::new(effects::app().start_in("menus"));
    let start = scene.picture();
    assert!(scene.run(260).picture().pixels() != start.pixels());
    assert!(scene.run(260).picture().pixels() == start.pixels());
    assert!(scene.warnings().is_empty(), "{:?}", scene.warnings());
}
