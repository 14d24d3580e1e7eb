//! A tick for a part of the game that counts its own ticks.

use super::{Outcome, Tick};
use crate::base::Input;

impl Tick<'_> {
    /// Runs `update` in a tick that has its own number and input. What it asks of the platform is asked by this tick.
    pub(crate) fn run_part(&mut self, number: u64, input: &Input, update: impl FnOnce(&mut Tick)) {
        let outcome: Outcome = std::mem::take(&mut self.outcome);
        let mut part = Tick { input, number, outcome, ..*self };
        update(&mut part);
        self.is_input_claimed = part.is_input_claimed;
        self.outcome = part.outcome;
    }
}
