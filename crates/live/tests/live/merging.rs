//! Edits of values, in types that stay the same.

use std::collections::BTreeMap;

use lutin_core::{Timer, Vec2, vec2};

use crate::{carry, carry_tweaked, path, types};

types! {
    struct Game { hero: Foe, patterns: Vec<Foe>, foes: Vec<Foe>, prices: BTreeMap<String, u32>, delay: Timer }
    struct Foe { speed: f32, health: u32, place: Vec2, rest: Timer }
}

fn foe(speed: f32) -> Foe {
    Foe { speed, health: 3, place: vec2(1.0, 2.0), rest: Timer::default() }
}

fn set_up() -> Game {
    let prices = [("rope".into(), 5), ("lamp".into(), 9)].into();
    Game {
        hero: foe(5.0),
        patterns: vec![foe(1.0), foe(2.0)],
        foes: Vec::new(),
        prices,
        delay: Timer::default(),
    }
}

fn with(change: impl FnOnce(&mut Game)) -> Game {
    let mut game = set_up();
    change(&mut game);
    game
}

#[test]
fn what_play_has_left_alone_takes_its_edit_and_the_rest_stays() {
    let played = with(|game| game.hero.health = 1);
    let (carried, notes) = carry(&set_up(), &played, &with(|game| game.hero.speed = 6.0));
    assert_eq!(carried, with(|game| (game.hero.health, game.hero.speed) = (1, 6.0)));
    assert_eq!(notes, [""; 0]);
}

#[test]
fn an_edit_that_play_has_overtaken_is_named() {
    let played = with(|game| game.hero.health = 1);
    let (carried, notes) = carry(&set_up(), &played, &with(|game| game.hero.health = 10));
    assert_eq!(carried, played);
    assert_eq!(notes, ["`hero.health` was edited, but play had changed it, so it keeps its value"]);
}

#[test]
fn a_point_never_takes_half_of_an_edit() {
    let played = with(|game| game.hero.place.x = 50.0);
    assert_eq!(carry(&set_up(), &played, &with(|game| game.hero.place.y = 80.0)).0, played);
}

#[test]
fn a_value_set_in_the_inspector_yields_to_an_edit_of_it_and_to_no_other() {
    let played = with(|game| game.hero.speed = 9.0);
    let speed_after = |new: Game| carry_tweaked(&set_up(), &played, &new, &[path("hero.speed")]).0.hero.speed;
    assert_eq!(speed_after(with(|game| game.hero.health = 4)), 9.0);
    assert_eq!(speed_after(with(|game| game.hero.speed = 8.5)), 8.5);
}

#[test]
fn copies_that_play_has_made_follow_their_pattern() {
    let hurt = |speed| Foe { health: 1, ..foe(speed) };
    let played = with(|game| game.foes = vec![hurt(2.0), foe(1.0), foe(2.0)]);
    let (carried, _) = carry(&set_up(), &played, &with(|game| game.patterns[1].speed = 4.0));
    assert_eq!(carried.foes, [hurt(4.0), foe(1.0), foe(4.0)]);
}

#[test]
fn a_copy_stays_if_its_value_could_have_come_from_a_pattern_that_was_not_edited() {
    let played = with(|game| game.foes = vec![Foe { place: Vec2::ZERO, ..foe(1.0) }]);
    let (carried, _) = carry(&set_up(), &played, &with(|game| game.patterns[1].health = 7));
    assert_eq!(carried.foes, played.foes);
}

#[test]
fn one_timers_edit_is_not_taken_for_anothers() {
    types! {
        struct Small { delay: Timer, foes: Vec<Foe> }
    }
    let old = Small { delay: Timer::default(), foes: Vec::new() };
    let played = Small { foes: vec![foe(1.0)], ..old.clone() };
    let (carried, _) = carry(&old, &played, &Small { delay: Timer::after(30), ..old.clone() });
    assert_eq!(carried, Small { delay: Timer::after(30), ..played });
}

#[test]
fn an_item_that_the_author_adds_or_removes_comes_or_goes_and_the_others_stay_as_played() {
    let played = with(|game| game.patterns.iter_mut().for_each(|foe| foe.health = 1));
    let speeds_and_health = |played: &Game, new: Game| {
        let patterns = carry(&set_up(), played, &new).0.patterns;
        patterns.iter().map(|foe| (foe.speed, foe.health)).collect::<Vec<_>>()
    };
    let added = with(|game| game.patterns.insert(1, foe(7.0)));
    assert_eq!(speeds_and_health(&played, added.clone()), [(1.0, 1), (7.0, 3), (2.0, 1)]);
    assert_eq!(speeds_and_health(&played, with(|game| _ = game.patterns.remove(0))), [(2.0, 1)]);
    let after_a_kill = with(|game| _ = game.patterns.remove(0));
    assert_eq!(speeds_and_health(&after_a_kill, added), [(2.0, 3), (7.0, 3)]);

    let (carried, notes) = carry(&set_up(), &after_a_kill, &with(|game| _ = game.patterns.pop()));
    assert!(carried == after_a_kill && notes[0].starts_with("`patterns` was edited"), "{notes:?}");
}

#[test]
fn a_map_is_merged_by_key() {
    let prices = |pairs: &[(&str, u32)]| {
        with(|game| game.prices = pairs.iter().map(|&(name, price)| (name.into(), price)).collect())
    };
    let played = prices(&[("rope", 5), ("lamp", 9), ("loot", 1)]);
    let (carried, _) = carry(&set_up(), &played, &prices(&[("rope", 6), ("axe", 20)]));
    assert_eq!(carried, prices(&[("rope", 6), ("axe", 20), ("loot", 1)]));
}

#[test]
fn a_field_that_the_new_set_up_leaves_out_of_its_form_has_its_default_again() {
    types! {
        struct Layer { #[serde(default, skip_serializing_if = "Option::is_none")] z: Option<i16>, scroll: i32 }
    }
    let (old, played) = (Layer { z: Some(1), scroll: 0 }, Layer { z: Some(1), scroll: 9 });
    assert_eq!(
        carry(&old, &played, &Layer { z: None, scroll: 0 }),
        (Layer { z: None, scroll: 9 }, Vec::new())
    );
}
