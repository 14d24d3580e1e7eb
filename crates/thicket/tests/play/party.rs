//! Joining, leaving, and pads that are pulled out.

use lutin::input::{Event, PadAxis};
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::json;
use thicket::Outcome;

use crate::rig::*;

fn places(play: &Play) -> Vec<Vec2> {
    see(play).heroes.iter().map(|hero| hero.body.bounds().center()).collect()
}

/// A fight in which the first foe to fall brings a level.
fn at_the_cards(pads: u8) -> Play {
    let app = app_with(|balance| {
        one_foe(balance, "bramble");
        balance["dew_for_level"] = json!({"base": 1.5, "linear": 0, "cubic": 0});
        balance["each_extra_player"]["dew"] = json!(0.34);
        balance["hero"]["reach"] = json!(500);
        balance["foes"]["bramble"]["dew"] = json!(if pads == 1 { 1 } else { 2 });
    });
    let mut play = fight_of_pads(app, pads);
    wait_for(&mut play, "cards", 1500);
    play
}

#[test]
fn enter_twice_starts_a_run_for_one() {
    let mut play = Harness::new(thicket::app());
    play.run(1).tap(Key::Enter).run(A_MOMENT).tap(Key::Enter).run(A_MOMENT);
    assert_eq!((see(&play).screen, see(&play).seats), ("fight", vec![0]));
}

#[test]
fn two_share_the_keyboard_and_a_pad_joins_them() {
    let mut play = Harness::new(app_with(empty_forest));
    play.run(1).tap(Key::Enter).run(A_MOMENT).send(Event::Plug(0, true));
    taps(&mut play, [Key::Tab.into(), Key::Enter.into(), pad(0, PadButton::South)]);
    play.run(20).assert_golden("tests/pictures/lobby.png");
    taps(&mut play, [Key::Space.into(), Key::Enter.into(), pad(0, PadButton::South)]);

    let before = places(play.run(A_MOMENT));
    let after = places(play.hold(Key::W).hold(Key::Down).run(10));
    let moves: Vec<f32> =
        after.iter().zip(before).map(|(after, before)| (after.y - before.y) / 10.0).collect();
    assert!(moves[0] < -1.0 && moves[1] > 1.0 && moves[2] == 0.0, "{moves:?}");
}

#[test]
fn a_finger_alone_goes_from_the_title_into_a_fight() {
    let mut play = Harness::new(thicket::app());
    touch(play.run(1), vec2(240.0, 167.0));
    touch(play.run(A_MOMENT), vec2(60.0, 185.0));
    assert_eq!((see(play.run(A_MOMENT)).screen, see(&play).seats), ("fight", vec![0]));
}

#[test]
fn a_pad_that_is_pulled_out_stops_the_fight_until_it_is_back() {
    let mut play = fight_of_pads(thicket::app(), 2);
    let stopped_at = see(play.send(Event::Plug(1, false)).run(2)).ticks;
    taps(&mut play, [pad(0, PadButton::East), pad(0, PadButton::Start)]);
    assert_eq!((see(play.run(200)).screen, see(&play).ticks), ("pause", stopped_at));

    play.send(Event::Plug(1, true)).run(2).tap(pad(1, PadButton::Start)).run(10);
    assert_eq!((see(&play).screen, see(&play).heroes.len()), ("fight", 2));
    assert_no_warnings(&mut play);
}

#[test]
fn the_others_go_on_without_a_pad_that_was_pulled_out_at_the_cards() {
    let mut play = at_the_cards(2);
    let hand = see(&play).heroes[0].cards.clone();
    play.run(A_MOMENT).assert_golden("tests/pictures/cards.png").send(Event::Plug(1, false)).run(5);
    assert_eq!(see(&play).screen, "pause");

    taps(&mut play, [pad(0, PadButton::South); 5]);
    assert_eq!((see(&play).screen, see(&play).seats), ("pause", vec![0, 1]), "mashing sends nobody away");
    taps(&mut play, [PadButton::Down, PadButton::South].map(|button| pad(0, button)));
    let back = see(play.run(A_MOMENT));
    assert_eq!((back.screen, back.heroes.len(), &back.heroes[0].cards), ("cards", 1, &hand));
    assert_eq!(see(play.tap(pad(0, PadButton::South)).run(2)).screen, "fight");
}

#[test]
fn mashing_dash_takes_no_card_and_each_player_picks_only_their_own() {
    let mut play = at_the_cards(2);
    taps(&mut play, [pad(0, PadButton::South); 6]);
    let upgrades = |play: &Play| see(play).heroes.iter().map(|hero| hero.upgrades).collect::<Vec<_>>();
    assert_eq!(upgrades(&play), [1, 1]);

    taps(play.run(A_MOMENT), [pad(1, PadButton::South); 20]);
    assert_eq!((see(&play).screen, upgrades(&play)), ("cards", vec![1, 2]));
    taps(&mut play, [pad(0, PadButton::South)]);
    assert_eq!((see(&play).screen, upgrades(&play)), ("fight", vec![2, 2]));
}

#[test]
fn a_latecomer_catches_up_and_stands_by_the_others() {
    let mut play = Harness::new(app_with(empty_forest).start_in("swarm"));
    taps(play.run(5), [Key::Escape, Key::Down, Key::Enter]);
    play.send(Event::Plug(0, true));
    taps(&mut play, [pad(0, PadButton::South), Key::Escape.into(), Key::Escape.into()]);
    let heroes = see(&play).heroes;
    assert_eq!((heroes.len(), heroes[1].upgrades, heroes[1].body.bounds()), (2, 32, heroes[0].body.bounds()));
}

#[test]
fn leaving_and_coming_back_heals_nobody() {
    let app = app_with(|balance| {
        one_foe(balance, "stump");
        balance["foes"]["stump"]["health"] = json!(1e9);
    });
    let mut play = fight_of_pads(app, 1);
    play.run_until(3000, |game| game.glance().heroes[0].health < 100.0);
    let health = see(&play).heroes[0].health;
    let buttons = [PadButton::Start, PadButton::Down, PadButton::South, PadButton::Back];
    taps(&mut play, buttons.map(|button| pad(0, button)));
    assert_eq!((see(&play).screen, see(&play).seats), ("lobby", vec![]));

    taps(&mut play, [pad(0, PadButton::South); 2]);
    wait_for(&mut play, "fight", A_MOMENT);
    assert_eq!((see(&play).screen, see(&play).heroes[0].health), ("fight", health));
}

#[test]
fn heroes_cannot_part_further_than_the_camera_sees() {
    let mut play = fight_of_pads(app_with(empty_forest), 2);
    let mut rng = Rng::new(1);
    let mut furthest: f32 = 0.0;
    for _ in 0..60 {
        // They wriggle from side to side, to get round the hedges.
        for (number, way) in [(0, -1.0), (1, 1.0)] {
            tilt(&mut play, number, PadAxis::LeftY, way);
            tilt(&mut play, number, PadAxis::LeftX, rng.range(-1.0..1.0));
        }
        let places = places(play.tap(pad(0, PadButton::South)).run(20));
        furthest = furthest.max(places[1].y - places[0].y);
    }
    assert!((400.0..440.0).contains(&furthest), "{furthest}");
}

#[test]
fn a_friend_helps_a_fallen_hero_up_and_the_run_is_lost_only_when_both_are_down() {
    let app = app_with(|balance| {
        one_foe(balance, "stump");
        balance["foes"]["stump"]["health"] = json!(1e9);
        balance["foes"]["stump"]["damage"] = json!(500);
        balance["hero"]["revive_ticks"] = json!(3);
    });
    let mut play = fight_of_pads(app, 2);
    play.run_until(3000, |game| game.glance().heroes.iter().any(|hero| hero.health == 0.0));
    play.run_until(100, |game| game.glance().heroes.iter().any(|hero| hero.health == 50.0));
    assert_eq!(see(&play).outcome, None);

    tilt(&mut play, 1, PadAxis::LeftX, 1.0);
    tilt(play.run(60), 1, PadAxis::LeftX, 0.0);
    wait_for(&mut play, "results", 3000);
    assert_eq!(see(&play).outcome, Some(Outcome::Lost));
}

#[test]
fn when_the_last_hero_standing_leaves_a_fallen_friend_takes_over() {
    let app = app_with(|balance| {
        one_foe(balance, "stump");
        balance["foes"]["stump"]["health"] = json!(1e9);
        balance["foes"]["stump"]["damage"] = json!(500);
    });
    let mut play = fight_of_pads(app, 2);
    play.run_until(3000, |game| game.glance().heroes.iter().any(|hero| hero.health == 0.0));
    let fallen = see(&play).heroes.iter().position(|hero| hero.health == 0.0).unwrap() as u8;
    play.send(Event::Plug(1 - fallen, false)).run(2);
    taps(&mut play, [PadButton::Down, PadButton::South].map(|button| pad(fallen, button)));
    let after = see(play.run(15));
    assert_eq!((after.outcome, after.heroes.len(), after.heroes[0].health), (None, 1, 100.0));
}

#[test]
fn a_pad_that_slips_out_in_the_lobby_starts_no_run() {
    let mut play = lobby_of_pads(thicket::app(), 2);
    play.tap(pad(0, PadButton::South)).send(Event::Plug(1, false)).run(A_MOMENT);
    assert_eq!((see(&play).screen, see(&play).seats), ("lobby", vec![0]));
}

#[test]
fn giving_up_is_asked_twice() {
    let mut play = Harness::new(thicket::app().start_in("fight"));
    taps(play.run(5), [Key::Escape, Key::Up, Key::Enter, Key::Up, Key::Down, Key::Enter]);
    assert_eq!(see(&play).screen, "pause");
    assert_eq!(see(play.tap(Key::Enter).run(2)).outcome, Some(Outcome::Lost));
}

#[test]
fn with_dash_on_start_the_bottom_button_still_does_not_pause() {
    let mut play = fight_of_pads(thicket::app(), 1);
    let to_dash_row =
        [[PadButton::Start, PadButton::Down, PadButton::Down, PadButton::South], [PadButton::Down; 4]];
    taps(&mut play, to_dash_row.concat().into_iter().map(|button| pad(0, button)));
    let rebinding = [PadButton::Down, PadButton::South, PadButton::Start, PadButton::East, PadButton::East];
    taps(&mut play, rebinding.map(|button| pad(0, button)));
    assert!(
        play.saves().load::<serde_json::Value>("settings").unwrap().unwrap().to_string().contains("start")
    );
    assert_eq!(see(play.tap(pad(0, PadButton::South)).run(2)).screen, "fight");
}
