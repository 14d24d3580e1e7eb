//! A search that plays a game, after Go-Explore (arXiv 1901.10995 and 2209.00570).
//!
//! [`search`] goes back to a situation in the [`archive`] and tries random input from there, again and again. The
//! [`trail`] to the goal, and to each fault, is then made short by [`tidy`], and written by [`report`].
//! In between, [`dead_ends`] asks for a [`way_out`] of each moment that the search kept.

mod archive;
mod dead_ends;
mod faults;
mod moves;
mod picture;
mod player;
mod random;
mod report;
mod sample;
mod search;
mod tidy;
mod trail;
mod way_out;
mod wide_areas;

use std::path::Path;

use self::dead_ends::DeadEnds;
use self::player::Player;
pub use self::report::Report;
use self::search::Search;
use crate::app::App;
use crate::error::Error;
use crate::game::Game;

/// Searches a game, and leaves replays and pictures in a folder.
pub fn explore<G: Game>(app: &App<G>, folder: &Path) -> Result<Report, Error> {
    let (Some(explorer), Some(copy)) = (&app.explorer, app.copy) else {
        return Err(Error::Usage("this game cannot be explored: give its App an Explorer".into()));
    };
    let mut player = Player::new(app, explorer, copy)?;
    report::prepare_folder(folder)?;
    let budget = app.options.ticks.unwrap_or(explorer.budget);
    let seed = app.options.seed.unwrap_or(0);
    let mut findings = Search::new(&mut player, seed, budget).run()?;
    let dead_ends = DeadEnds::find(&mut player, &mut findings, seed);
    Report::write(app, &mut player, findings, &dead_ends, folder)
}
