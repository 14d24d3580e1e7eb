//! Pictures from runs that passed. A recording has only checksums, so without these a failure could not show what the
//! game looked like before.

use std::path::PathBuf;

use lutin_core::Image;
use lutin_formats::Assets;
use lutin_runner::Game;
use lutin_runner::internal::{Replay, Session};

use crate::golden;

/// The most that are kept of one recording, spread evenly.
const MOST_STILLS: u64 = 24;

/// They only help to explain a failure, so one that cannot be kept or read is done without.
pub(crate) struct Stills<'a> {
    replay: &'a Replay,
    /// Beside the test's program, and so among what Cargo builds.
    folder: PathBuf,
}

impl<'a> Stills<'a> {
    pub fn of(replay: &'a Replay) -> Option<Self> {
        Some(Self { replay, folder: std::env::current_exe().ok()?.parent()?.join("lutin-stills") })
    }

    /// Call it on each tick whose picture is that of the recording.
    pub fn keep<G: Game>(&self, session: &mut Session<G>) {
        if let Some(path) = self.path(session.tick()).filter(|path| !path.exists())
            && let Ok(picture) = session.picture()
        {
            let _ = golden::save(&picture, &path);
        }
    }

    /// Plays on to the first tick whose still is unlike the game. Returns that tick, and both pictures side by side.
    pub fn next_difference<G: Game>(&self, session: &mut Session<G>) -> Option<(u64, Image)> {
        loop {
            let tick = session.tick();
            if let Some(before) =
                self.path(tick).and_then(|path| Assets::folder("").image(path.to_str()?).ok())
                && let Some(picture) = golden::side_by_side(&before, &session.picture().ok()?)
            {
                return Some((tick, picture));
            }
            if tick >= self.replay.last_tick() || session.has_quit() {
                return None;
            }
            session.step(self.replay.events(tick + 1)).ok()?;
        }
    }

    /// A still is named after its checksum, so it can never be of another version of the game.
    fn path(&self, tick: u64) -> Option<PathBuf> {
        let is_kept = tick.is_multiple_of(self.replay.last_tick() / MOST_STILLS + 1);
        Some(self.folder.join(format!("{:016x}.png", self.replay.picture_sum(tick).filter(|_| is_kept)?)))
    }
}
