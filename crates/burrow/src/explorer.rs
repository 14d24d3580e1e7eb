//! How the game plays itself: `cargo run --release -p burrow -- caves --explore found`.

use lutin::prelude::*;
use lutin::{Explorer, Situation};

use crate::Burrow;

pub fn explorer() -> Explorer<Burrow> {
    Explorer::new(situation)
        .one_of([Key::Left, Key::Right])
        .one_of([Key::Up, Key::Down])
        .one_of([Key::Space])
        .goal(|game| game.ending().is_some())
        .rule("the hero is never in a wall", |game| {
            game.cave().is_none_or(|cave| !Solids::from(&cave.world).overlaps(cave.hero.body.bounds()))
        })
        .world(|game| game.cave().map(|cave| &cave.world))
}

fn situation(game: &Burrow) -> Option<Situation> {
    let cave = game.cave().filter(|cave| cave.hero.health > 0)?;
    let bag = cave.progress.bag;
    let facts = (bag.keys, bag.doors_opened, bag.has_ember, cave.queens_health(), cave.lines_heard());
    let steps_done = bag.keys + 2 * bag.doors_opened + u32::from(bag.has_ember);
    let situation = Situation::new("caves", cave.hero.body.bounds().center()).with(facts);
    Some(situation.score(10 * steps_done + cave.hero.health))
}
