//! A simulation's moment, to come back to.

use lutin_core::Input;

use super::{Asked, Lasting, RateChange, Simulation};
use crate::app::Copier;
use crate::game::{Game, Stage};
use crate::saves::Saved;

/// All of a simulation that changes from tick to tick, but its warnings.
pub(crate) struct Snapshot<G> {
    game: G,
    copy: Copier<G>,
    input: Input,
    tick: u64,
    stage: Stage,
    rate_change: RateChange,
    has_quit: bool,
    asked: Asked,
    lasting: Lasting,
    /// A copy of the game shares its store of saves with the original, so what is in the store is kept apart.
    saved: Saved,
}

impl<G> Snapshot<G> {
    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn game(&self) -> &G {
        &self.game
    }
}

impl<G: Game> Simulation<G> {
    pub(crate) fn snapshot(&self, copy: Copier<G>) -> Snapshot<G> {
        Snapshot {
            game: copy(&self.game),
            copy,
            input: self.input.clone(),
            tick: self.tick,
            stage: self.stage,
            rate_change: self.rate_change,
            has_quit: self.has_quit,
            asked: self.asked.clone(),
            lasting: self.lasting.clone(),
            saved: self.setup.saves.saved(),
        }
    }

    /// Goes back to one of its own snapshots. No file is written.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot<G>) {
        self.game = (snapshot.copy)(&snapshot.game);
        self.input.clone_from(&snapshot.input);
        self.tick = snapshot.tick;
        self.stage = snapshot.stage;
        self.rate_change = snapshot.rate_change;
        self.has_quit = snapshot.has_quit;
        self.asked.clone_from(&snapshot.asked);
        self.lasting.clone_from(&snapshot.lasting);
        self.setup.saves.restore(&snapshot.saved);
    }
}
