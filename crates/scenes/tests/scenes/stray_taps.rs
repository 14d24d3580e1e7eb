//! No one tap drops a run, but for the keys that switch scene or quit.

use lutin::input::{Button, Event};
use lutin::prelude::*;

use crate::support::{self, *};
use crate::whole_game::field;

/// In ticks; longer than a fade.
const RUN_SO_FAR: u64 = 100;

fn running() -> Play {
    let mut play = support::start("platformer");
    play.hold(Key::Right).run(RUN_SO_FAR).release(Key::Right);
    play
}

fn asked_to_restart() -> Play {
    let mut play = running();
    play.tap(Key::P).tap(Key::Up).tap(Key::Enter);
    play
}

fn is_same_run(play: &mut Play) -> bool {
    field(play.run(30), "/progress/ticks").as_u64() >= Some(RUN_SO_FAR)
}

#[test]
fn restart_asks_first_and_the_selected_answer_keeps_the_run() {
    let mut play = asked_to_restart();
    play.run(30).assert_golden("tests/golden/restart.png");
    assert!(is_same_run(play.tap(Key::Enter)));
    assert_eq!(field(&play, "/screen"), "playing");

    assert!(!is_same_run(asked_to_restart().tap(Key::Up).tap(Key::Enter)));
}

#[test]
fn a_double_tap_anywhere_on_the_pause_page_keeps_the_run() {
    let mut questions = 0;
    for y in (180..320).step_by(4) {
        let mut play = running();
        let at = vec2(400.0, y as f32);
        questions += u32::from(field(play.tap(Key::P).click(at).run(1), "/screen") == "restart");
        assert!(is_same_run(play.click(at)), "at {at}");
    }
    assert!(questions > 0);
}

#[test]
fn the_menu_key_asks_first_and_the_run_waits() {
    let mut play = running();
    let actors = play.state().actors;
    play.tap(Key::Digit0).run(30).assert_golden("tests/golden/leave.png");
    assert_eq!(play.tap(Key::Digit0).state().actors, actors);
    assert!(is_same_run(play.tap(Key::Space)));
    assert_ne!(play.state().actors, actors);

    assert_eq!(play.tap(Key::Digit0).tap(Key::Down).tap(Key::Enter).state().scene, "menu");
}

#[test]
fn a_finger_answers_the_question() {
    for (y, scene) in [(265, "platformer"), (300, "menu")] {
        let mut play = running();
        play.tap(Key::Digit0).send(Event::Touch(0, ivec2(400, y))).run(1);
        assert_eq!((play.state().scene.as_str(), field(&play, "/asks").is_null()), (scene, true));
    }
}

#[test]
fn pong_asks_only_in_a_match() {
    assert_eq!(support::start("pong").run(70).tap(Key::Digit0).state().scene, "menu");
    let mut play = support::start("pong");
    assert_eq!(play.tap(Key::Space).run(70).tap(Key::Digit0).run(1).state().scene, "pong");
    assert_eq!(play.tap(Key::Down).tap(Key::Enter).state().scene, "menu");
}

#[test]
fn no_one_button_drops_a_run_but_those_that_switch_scene_or_quit() {
    let keys = Key::ALL.iter().filter(|&&key| key != Key::Escape).map(|&key| Button::from(key));
    let buttons: Vec<Button> = keys.chain(PadButton::ALL.iter().map(|&button| button.into())).collect();
    let scene_keys =
        [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];
    let at_once = scene_keys.map(Button::from);

    // While playing, paused, on "Restart", and at each question.
    let leads: [&[Key]; 5] =
        [&[], &[Key::P], &[Key::P, Key::Up], &[Key::P, Key::Up, Key::Enter], &[Key::Digit0]];
    for lead in leads {
        let mut play = running();
        lead.iter().for_each(|&key| _ = play.tap(key));
        let before = play.game().clone();
        let drops_run = |button: &Button| {
            *play.game_mut() = before.clone();
            !is_same_run(play.tap(*button)) || play.has_quit()
        };
        assert_eq!(buttons.iter().copied().filter(drops_run).collect::<Vec<_>>(), at_once, "after {lead:?}");
    }
}
