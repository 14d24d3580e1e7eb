//! How the platformer plays itself. Nothing here knows the way.

use lutin::prelude::*;
use lutin::{Explorer, Situation};

use super::level::Level;
use super::{Platformer, Screen};
use crate::Demo;

pub fn explorer() -> Explorer<Demo> {
    Explorer::new(situation)
        .one_of([Key::Left, Key::Right])
        .one_of([Key::Up, Key::Down])
        .one_of([Key::Space])
        .cell_side(32.0)
        .goal(shows_ending)
        .rule("the player stays between the ends of the level", |demo| {
            playing(demo).is_none_or(is_between_ends)
        })
        .map(|demo| Some(playing(demo)?.1))
}

/// The level and its map, while the player is alive in it.
fn playing(demo: &Demo) -> Option<(&Level, &Map)> {
    let game: &Platformer = demo.scene()?;
    let Screen::Playing(level) = game.screens.top() else { return None };
    let map = &game.world.kit.levels[level.progress.level].map;
    (!level.player.dying.is_running()).then_some((level, map))
}

fn situation(demo: &Demo) -> Option<Situation> {
    let (Level { player, progress, .. }, _) = playing(demo)?;
    let place = Situation::new(progress.level + 1, player.body.bounds().center());
    Some(place.with(player.body.is_on_ground()).score(progress.level as u32))
}

fn shows_ending(demo: &Demo) -> bool {
    let screen = demo.scene().map(|game: &Platformer| game.screens.top());
    matches!(screen, Some(Screen::Showing(page)) if page.name == "ending")
}

fn is_between_ends((level, map): (&Level, &Map)) -> bool {
    (map.bounds().min.x..=map.bounds().max().x).contains(&level.player.body.bounds().center().x)
}
