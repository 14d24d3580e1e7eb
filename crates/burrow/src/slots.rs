//! The two adventures that can be saved. A new game takes the place of the one that is not being played, so there is
//! always a way back.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Progress;

const NAMES: [&str; 2] = ["progress", "progress-2"];
const CURRENT_SAVE: &str = "slot";

#[derive(Clone, Serialize, Deserialize)]
pub struct Slots {
    saves: Saves,
    /// An index into `NAMES`.
    current: usize,
}

impl Slots {
    pub fn new(saves: &Saves) -> Self {
        let mut slots = Self { saves: saves.clone(), current: 0 };
        slots.look_again();
        slots
    }

    /// Takes up the adventure that was played last, which may have been in another tab.
    pub fn look_again(&mut self) {
        let saved: Option<usize> = self.saves.load(CURRENT_SAVE).unwrap_or_default();
        self.current = saved.unwrap_or(0) % NAMES.len();
    }

    pub fn current(&self) -> Option<Progress> {
        self.saves.load(NAMES[self.current]).unwrap_or_default()
    }

    pub fn other(&self) -> Option<Progress> {
        self.saves.load(NAMES[1 - self.current]).unwrap_or_default()
    }

    pub fn switch(&mut self) {
        self.current = 1 - self.current;
        self.saves.save(CURRENT_SAVE, &self.current);
    }

    pub fn save(&self, progress: &Progress) {
        self.saves.save(NAMES[self.current], progress);
    }

    pub fn start_anew(&mut self, progress: &Progress) {
        if self.current().is_some() {
            self.switch();
        }
        self.save(progress);
    }
}
