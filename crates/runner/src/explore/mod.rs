//! A search that plays a game, after Go-Explore (arXiv 1901.10995 and 2209.00570).
//!
//! [`search`] goes back to a situation in the [`archive`] and tries random input from there, again and again. The
//! [`trail`] to the goal, and to each fault, is then made short by [`tidy`], and written by [`report`].

mod archive;
mod picture;
mod player;
mod report;
mod search;
mod tidy;
mod trail;

use std::path::Path;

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
    let findings = Search::new(&mut player, app.options.seed.unwrap_or(0), budget).run()?;
    Report::write(app, &mut player, findings, folder)
}
