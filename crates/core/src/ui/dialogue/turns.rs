//! Lets several scripts share one box. Each speech of a script is a numbered turn, whose reply waits for that script.

use serde::{Deserialize, Serialize};

use super::{Dialogue, Reply, Speech};
use crate::base::Tick;

/// Replies that nobody fetches, as when their script was dropped, are forgotten past so many.
const MOST_REPLIES: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Turns {
    /// The number of the latest.
    last: u64,
    /// Whether the latest is the speech that shows.
    is_open: bool,
    replies: Vec<(u64, Reply)>,
    /// The tick of the box's last update: its number in its part of the game, and in the whole.
    updated_at: Option<(u64, u64)>,
}

impl Turns {
    /// The speech that shows has ended. It may be none of a script's.
    pub fn end(&mut self, reply: Reply) {
        if std::mem::take(&mut self.is_open) {
            self.replies.insert(0, (self.last, reply));
            self.replies.truncate(MOST_REPLIES);
        }
    }

    pub fn note_update(&mut self, tick: &Tick) {
        self.updated_at = Some((tick.number(), tick.real_number()));
    }
}

impl Dialogue {
    /// Opens a closed box, and returns the number of the turn.
    pub(crate) fn begin_turn(&mut self, speech: Speech, tick: &mut Tick) -> u64 {
        self.say(speech);
        self.turns.last = self.turns.last.wrapping_add(1);
        self.turns.is_open = true;
        self.update(tick);
        self.turns.last
    }

    pub(crate) fn is_turn_of(&self, turn: u64) -> bool {
        self.turns.is_open && self.turns.last == turn
    }

    pub(crate) fn take_reply(&mut self, turn: u64) -> Option<Reply> {
        let place = self.turns.replies.iter().position(|&(number, _)| number == turn)?;
        Some(self.turns.replies.remove(place).1)
    }

    /// Updates an open box, unless someone has on this tick, so that no press counts twice.
    pub(crate) fn update_once(&mut self, tick: &mut Tick) {
        if self.is_open() && self.turns.updated_at != Some((tick.number(), tick.real_number())) {
            self.update(tick);
        }
    }
}

impl Speech {
    pub(crate) fn is_question(&self) -> bool {
        !self.choices.is_empty()
    }
}
