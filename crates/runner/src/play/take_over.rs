//! A replay that was opened at a tick in a window. The player can take over from it, record on, and reload its files.

use super::{Play, Source, hurry};
use crate::console::print_warning;
use crate::error::Error;
use crate::game::{Game, Reload};
use crate::replay::Driver;

impl<G: Game> Play<G> {
    /// Whether the input still comes from a replay that the player can take over from.
    pub fn awaits_take_over(&self) -> bool {
        self.can_be_taken_over && !self.is_live() && !self.session().has_quit()
    }

    /// Forgets the rest of the replay. From the next tick on, the input is the player's.
    pub fn take_over(&mut self) {
        let tick = self.session().tick();
        self.source = Source::Player { keeps_history: true };
        self.options.no_verify = true;
        self.reached = tick;
        self.script.end_with(tick + 1, &[]);
        self.queue.take_over(self.script.all_events(), self.driver.session.input());
    }

    /// Call it when the run has ended with no error. A recording over the replay replaces it if the player took over.
    pub fn settle_draft(&mut self) -> Result<(), Error> {
        match self.draft.take() {
            Some(draft) if self.is_live() => return draft.keep(),
            Some(draft) => draft.discard(),
            None => {}
        }
        Ok(())
    }

    /// Reloads the files, and stays at this tick.
    pub(super) fn reload_in_place(&mut self) -> Result<(), Error> {
        if !std::mem::replace(&mut self.options.no_verify, true) && self.script.is_recording() {
            print_warning("a file has changed, so the recording's checksums are no longer compared");
        }
        let simulation = self.driver.session.simulation_mut();
        let shaders = simulation.setup().assets.reload_shaders();
        // A recording has to play from tick 0 with the files as they are, whatever the game could swap in.
        let plays_again = self.options.record.is_some()
            || (self.files.since_reload && simulation.offer_reload()? == Reload::Restart);
        if plays_again {
            self.play_again()?;
        }
        self.files.since_reload = false;
        Ok(shaders?)
    }

    /// Builds the game afresh, and plays and records the input so far. If that fails, the old game and its recording go on.
    fn play_again(&mut self) -> Result<(), Error> {
        let goal = self.session().tick();
        let saves = self.session().setup().saves.as_at_start();
        let mut again = Driver::new(self.session().rebuilt(saves)?.into());
        let mut history = self.history.as_ref().map(|history| history.afresh(&again.session));
        if self.options.record.is_some() {
            again.record_in_memory()?;
        }
        hurry(&mut again, &mut history, &self.script, goal, Driver::step)?;
        if again.session.has_quit() && !self.session().has_quit() || again.session.tick() < goal {
            return Err(Error::game(format!("the game would now quit at tick {}", again.session.tick())));
        }
        if let Some(path) = &self.options.record {
            again.write_recording_to(path)?;
        }
        self.driver.go_on_as(again);
        self.history = history;
        self.files.since_build = false;
        self.outputs.rewind(&self.driver.session);
        Ok(())
    }
}
