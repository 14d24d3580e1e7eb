//! What the window does with a player's saves between ticks.

use lutin_core::input::{Event, SaveFault};

use super::error::one_line;
use super::keeper::Keeper;
use super::store::Arrival;
use super::{SaveNotice, Saves, bundle};

impl Saves {
    /// Why some save is not stored, if one is not.
    #[doc(hidden)]
    pub fn fault(&self) -> Option<SaveFault> {
        let is_invalid = !self.store().unsavable.is_empty();
        if is_invalid { Some(SaveFault::Invalid) } else { self.with_keeper(|keeper| keeper.fault())? }
    }

    /// Tries failed writes again, and returns an event for each save that another copy of the game has made.
    pub(crate) fn poll(&self) -> Vec<Event> {
        let mut events = Vec::new();
        for (name, text) in self.with_keeper(Keeper::poll).unwrap_or_default() {
            let arrivals = &mut self.store().arrivals;
            events.push(Event::SavedElsewhere(arrivals.len() as u32));
            arrivals.push(Arrival { name, text });
        }
        events
    }

    /// Tries failed writes for a last time.
    pub(crate) fn flush(&self) {
        self.with_keeper(Keeper::flush);
    }

    /// Whether the game has loaded or saved any of a player's.
    pub(crate) fn is_in_use(&self) -> bool {
        self.with_keeper(|keeper| keeper.is_in_use()).unwrap_or(false)
    }

    pub(crate) fn take_notices(&self) -> Vec<SaveNotice> {
        self.with_keeper(Keeper::take_notices).unwrap_or_default()
    }

    /// What the player has to be asked before a save is replaced.
    pub(crate) fn question(&self) -> Option<SaveNotice> {
        self.with_keeper(|keeper| keeper.question())?
    }

    pub(crate) fn answer(&self, question: SaveNotice, replaces: bool) {
        self.with_keeper(|keeper| keeper.answer(question, replaces));
    }

    /// A new store, for a game that starts again from what is stored.
    pub(crate) fn as_stored(&self) -> Self {
        self.with_keeper(Keeper::start_again);
        Self::of(self.store().emptied())
    }

    /// The text of one file with all the saves of the game of this name.
    pub(crate) fn export(&self, game: &str) -> String {
        bundle::pack(game, self.with_keeper(Keeper::all).unwrap_or_default())
    }

    /// Stores all the saves of such a file, or none. Start the game again afterwards.
    pub(crate) fn import(&self, game: &str, file: &[u8]) -> Result<(), String> {
        for (name, text) in bundle::unpack_saves(game, file).map_err(|cause| one_line(&cause))? {
            self.with_keeper(|keeper| keeper.import(&name, &text));
        }
        Ok(())
    }

    /// Keeps the replay of a crash beside the saves, and says where, or why not.
    pub(crate) fn keep_crash(&self, replay: &str) -> Result<String, String> {
        self.with_keeper(|keeper| keeper.keep_crash(replay)).ok_or("the saves are only in memory")?
    }
}
