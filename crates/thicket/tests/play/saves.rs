//! Amber and what it buys.

use lutin::input::Event;
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::{Value, json};

use crate::rig::*;

fn grove(play: &Play) -> Value {
    play.saves().load("grove").unwrap().unwrap()
}

fn at_the_charms(mut play: Play) -> Play {
    taps(play.run(1), [Key::Down, Key::Enter]);
    assert_eq!(see(play.run(A_MOMENT)).screen, "charms");
    play
}

#[test]
fn amber_is_kept_when_the_game_is_closed_in_the_middle_of_a_fight() {
    let app = app_with(|balance| {
        one_foe(balance, "mite");
        balance["foes"]["mite"]["amber"] = json!(1);
        balance["hero"]["reach"] = json!(500);
    });
    let mut play = fight_of_pads(app.with_save("grove", &json!({"amber": 7})), 1);
    play.run_until(1500, |game| game.glance().amber == 1).exit();
    assert_eq!(grove(&play)["amber"], 8);
    assert_eq!(grove(play.run(700).exit())["amber"], 8, "a tab that was only hidden must not be paid twice");
}

#[test]
fn a_ware_is_paid_for_once_and_only_if_there_is_enough() {
    let mut play = at_the_charms(Harness::new(thicket::app().with_save("grove", &json!({"amber": 70}))));
    taps(&mut play, [Key::Enter, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!((&grove(&play)["amber"], &grove(&play)["owned"]), (&json!(40), &json!(["fireflies"])));
    assert_eq!(play.played("sound/refuse.ogg").len(), 2);
}

#[test]
fn a_charm_that_is_dragged_on_counts_in_the_next_run() {
    let owned =
        json!({"amber": 50, "owned": ["fireflies", "flint", "oak-heart"], "worn": [null, null, "flint"]});
    let mut play = at_the_charms(Harness::new(thicket::app().with_save("grove", &owned)));
    let (in_pouch, first_worn) = (ivec2(335, 130), ivec2(335, 78));
    play.send(Event::MouseMove(in_pouch)).run(30).assert_golden("tests/pictures/charms.png");
    play.hold(MouseButton::Left).run(2).send(Event::MouseMove(first_worn)).run(2).release(MouseButton::Left);
    assert_eq!(grove(play.run(2))["worn"], json!(["oak-heart", null, "flint"]));

    for key in [Key::Escape, Key::Enter, Key::Enter] {
        play.tap(key).run(A_MOMENT);
    }
    assert_eq!(see(&play).heroes[0].health, 175.0);
}

#[test]
fn saves_of_the_first_release_open_whole_and_keep_a_ware_that_is_no_longer_sold() {
    let mut play = at_the_charms(Harness::open_saves(thicket::app(), "tests/old-saves"));
    taps(&mut play, [Key::Enter]);
    let expected = json!({
        "amber": 12, "owned": ["fireflies", "pine-cone", "rosehip"], "worn": ["rosehip", "pine-cone", null],
        "most_kills": 9000, "wins": 2
    });
    assert_eq!(grove(&play), expected);
    assert_no_warnings(&mut play);
}
