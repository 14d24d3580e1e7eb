//! What a game is told about its saves.

use serde::{Deserialize, Serialize};

use super::Input;

/// Why some of the player's progress is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SaveFault {
    /// The disk or the browser's storage has no room.
    Full,
    /// The disk or the browser refuses to store it.
    Blocked,
    /// The game saved something that could not be loaded again, such as NaN.
    Invalid,
    /// It would replace a save that the game has not loaded, such as that of another tab.
    Conflict,
}

impl Input {
    /// Why a save has not been stored, or `None` if all are. lutin tells the player and keeps trying by itself, so a
    /// game needs this only to show an icon of its own, or to hold back a "Saved!".
    pub fn save_fault(&self) -> Option<SaveFault> {
        self.save_fault
    }

    /// Whether another tab or copy of the game has made a save since the tick before. Loading it gives the new value.
    pub fn saved_elsewhere(&self) -> bool {
        self.was_saved_elsewhere
    }
}
