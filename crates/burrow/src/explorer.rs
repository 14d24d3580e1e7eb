//! How the game plays itself: `cargo run --release -p burrow -- caves --explore found`.

use std::borrow::Borrow;

use lutin::prelude::*;

use crate::{Burrow, Cave};

/// Where to look, at the start and after each key, each door and the ember.
const ROOMS_BY_STEP: [&[&str]; 8] = [
    &["Hearth", "Root_cellar", "Mushroom_wood"],
    &["Mushroom_wood"],
    &["Mushroom_wood", "Still_lake", "Old_mine"],
    &["Old_mine"],
    &["Old_mine", "Crystal_gallery", "Beetle_nest"],
    &["Beetle_nest"],
    &["Beetle_nest", "Ember_hall"],
    &["Ember_hall", "Hearth"],
];

/// For the game, or for one that wraps it.
pub fn explorer<G: Borrow<Burrow>>() -> Explorer<G> {
    Explorer::new(|game: &G| situation(game.borrow()))
        .one_of([Key::Left, Key::Right])
        .one_of([Key::Up, Key::Down])
        .one_of([Key::Space])
        .cell_side(32.0)
        .goal(|game| game.borrow().ending().is_some())
        .rule("the hero is never in a wall", |game| !game.borrow().cave().is_some_and(Cave::is_hero_in_wall))
        .always_possible("the mole can dig", |game| game.borrow().cave().is_some_and(is_digging))
        .world(|game| Some(&game.borrow().cave()?.world))
}

fn is_digging(cave: &Cave) -> bool {
    cave.hero.is_swinging()
}

fn situation(game: &Burrow) -> Option<Situation> {
    let cave = game.cave().filter(|cave| cave.hero.health > 0)?;
    let bag = cave.progress.bag;
    let step = bag.keys + 2 * bag.doors_opened + u32::from(bag.has_ember);
    let rank = ROOMS_BY_STEP[step as usize].iter().position(|&name| name == cave.room().name);
    // All other rooms count as one place, or it would walk them again after each key. So does each line of a talk.
    let place = if rank.is_some() && cave.lines_heard().is_none() { cave.hero.center() } else { Vec2::ZERO };
    let situation = Situation::new("caves", place).with((step, cave.queens_health(), cave.lines_heard()));
    Some(situation.score(100 * step + 10 * rank.unwrap_or(0) as u32 + cave.hero.health))
}
