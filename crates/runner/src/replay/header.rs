//! How a run started, and what it was given, for a process that is to play it too.

use lutin_core::input::Event;

use super::record::{save_line, start_lines};
use super::{NEWEST_VERSION, Replay};
use crate::game::Setup;
use crate::simulation::Start;

/// A replay of no ticks that starts as this setup did, with the saves that the game has read so far.
pub(crate) fn header_of(setup: &Setup) -> String {
    let mut text = format!("replay {NEWEST_VERSION}\n{}", start_lines(setup));
    for (name, save) in setup.saves.to_record(|_| false) {
        text += &save_line(&name, &save);
    }
    text
}

impl Replay {
    pub(crate) fn start(&self) -> &Start {
        &self.start
    }

    /// Each event with its tick, in order.
    pub(crate) fn timed_events(&self) -> Vec<(u64, Event)> {
        self.ticks
            .iter()
            .flat_map(|(&tick, entry)| entry.events.iter().map(move |&event| (tick, event)))
            .collect()
    }
}
