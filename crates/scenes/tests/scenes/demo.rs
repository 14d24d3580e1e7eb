use lutin::input::Event;
use lutin::prelude::*;

use crate::support::{self, *};

const SCENES: [(Key, &str, UVec2, u32); 7] = [
    (Key::Digit1, "walk", uvec2(800, 600), 30),
    (Key::Digit2, "hero", uvec2(800, 600), 25),
    (Key::Digit3, "balls", uvec2(800, 600), 60),
    (Key::Digit4, "menagerie", uvec2(640, 480), 30),
    (Key::Digit5, "world", uvec2(640, 480), 30),
    (Key::Digit6, "platformer", uvec2(800, 480), 60),
    (Key::Digit7, "pong", uvec2(800, 600), 60),
];

#[test]
fn number_keys_lead_from_the_menu_to_each_scene_with_its_canvas_and_rate() {
    let mut play = support::start("menu");
    assert_eq!(play.state().scene, "menu");
    for (key, name, size, rate) in SCENES {
        assert_eq!(play.tap(key).state().scene, name);
        assert_eq!((play.picture().size(), play.stage().tick_rate), (size, rate), "{name}");
    }
    assert_eq!(play.tap(Key::Digit0).state().scene, "menu");
}

#[test]
fn the_menu_offers_the_seven_to_arrows_and_to_the_mouse() {
    let mut play = support::start("menu");
    for (index, (_, name, ..)) in SCENES.into_iter().enumerate() {
        for _ in 0..index {
            play.tap(Key::Right);
        }
        assert_eq!(play.tap(Key::Enter).state().scene, name);
        play.tap(Key::Digit0);
    }
    assert_eq!(play.click(vec2(5.0, 5.0)).state().scene, "menu");
    assert_eq!(play.click(vec2(590.0, 440.0)).state().scene, "pong");
}

#[test]
fn entering_a_scene_starts_it_afresh_from_the_seed() {
    let mut play = support::start("balls");
    for (key, name, ..) in SCENES {
        play.tap(key);
        for other in [Key::Right, Key::Up, Key::Enter, Key::Space, Key::Tab, Key::M, Key::C, Key::L, Key::F3]
        {
            play.tap(other).run(9);
        }
        play.tap(key);
        let mut fresh = support::start(name);
        for _ in 0..2 {
            assert_eq!(play.state(), fresh.state());
            assert!(differences(&play.picture(), &fresh.picture()).is_empty(), "{name}");
            play.run(130);
            fresh.run(130);
        }
    }
}

#[test]
fn another_seed_gives_other_balls() {
    for name in ["balls", "pong"] {
        let [one, two] = [1, 2].map(|seed| support::start_with(name, seed, &[]).run(70).state());
        assert_ne!(one, two);
    }
}

#[test]
fn escape_quits_from_anywhere() {
    for name in SCENES.map(|(_, name, ..)| name).into_iter().chain(["menu"]) {
        let mut play = support::start(name);
        assert!(!play.run(2).has_quit(), "{name}");
        assert!(play.tap(Key::Escape).has_quit(), "{name}");
    }
}

#[test]
fn a_cards_name_is_tapped_like_its_picture() {
    let mut play = support::start("menu");
    assert_eq!(play.send(Event::Touch(0, ivec2(400, 530))).run(1).state().scene, "platformer");
}

#[test]
fn the_rebinding_prompt_has_the_digits_and_escape() {
    let mut play = support::start("platformer");
    play.tap(Key::P).tap(Key::Down).tap(Key::Enter).tap(Key::Escape).run(1);
    assert!(!play.has_quit() && play.saves().load::<serde_json::Value>("controls").unwrap().is_none());
    assert_eq!(play.tap(Key::Enter).tap(Key::Digit2).run(1).state().scene, "platformer");
    assert!(
        play.tap(Key::Z)
            .saves()
            .load::<serde_json::Value>("controls")
            .unwrap()
            .unwrap()
            .to_string()
            .contains(r#"["Jump","z"]"#)
    );
}

#[test]
fn the_platformer_pauses_when_the_player_turns_away() {
    let mut play = support::start("platformer");
    assert!(play.send(Event::Focus(false)).run(1).trace().contains(r#""screen":"pause""#));
}

#[test]
fn space_does_not_wipe_the_score_of_a_match() {
    let mut play = support::start("pong");
    play.tap(Key::Space);
    while play.state().score == [0, 0] {
        play.run(1);
    }
    assert_ne!(play.tap(Key::Space).state().score, [0, 0]);
}
