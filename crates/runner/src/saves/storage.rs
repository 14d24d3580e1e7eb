//! Where a player's saves last from one run to the next.

use std::fmt;
use std::fs::File;

use lutin_core::input::SaveFault;

/// A save, or one of its copies. The names are stored user data: docs/reference/save-files.md lists them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slot {
    Main,
    /// A good copy to fall back to, from 1 for the newest.
    Backup(u32),
    /// Something that was replaced though the game had not understood all of it, from 1 for the newest.
    Kept(u32),
    /// The last thing that the game saved while the save was not its to replace.
    Unsaved,
}

/// What follows a save's name.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Main => write!(f, ".json"),
            Self::Backup(number) => write!(f, ".json.backup-{number}"),
            Self::Kept(number) => write!(f, ".json.kept-{number}"),
            Self::Unsaved => write!(f, ".json.unsaved"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub fault: SaveFault,
    pub cause: String,
}

pub(super) trait Storage: Send {
    /// `None` if there is nothing.
    fn read(&mut self, name: &str, slot: Slot) -> Result<Option<Vec<u8>>, Failure>;

    /// Replaces what is there in one step, or leaves it as it is.
    fn write(&mut self, name: &str, slot: Slot, bytes: &[u8]) -> Result<(), Failure>;

    /// It is no failure if there is nothing to move.
    fn rename(&mut self, name: &str, from: Slot, to: Slot) -> Result<(), Failure>;

    /// Returns whether there was something to remove.
    fn remove(&mut self, name: &str, slot: Slot) -> bool;

    /// The name of each save.
    fn names(&self) -> Vec<String>;

    /// Keeps the replay of a crash beside the saves, and says where, or why not.
    fn keep_crash(&mut self, replay: &str) -> Result<String, String>;

    /// What stands before a save's name in a message.
    fn prefix(&self) -> String;

    /// Keeps other copies of the game from writing for as long as the file is open.
    fn lock(&mut self) -> Result<Option<File>, Failure> {
        Ok(None)
    }

    /// Waits before another try, on a storage whose failures may be brief.
    fn wait(&self, _millis: u64) {}
}

/// Stands in where a player has no storage at all. Every write fails, so that they are told.
pub(super) struct Nowhere {
    pub reason: &'static str,
}

impl Storage for Nowhere {
    fn read(&mut self, _: &str, _: Slot) -> Result<Option<Vec<u8>>, Failure> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: Slot, _: &[u8]) -> Result<(), Failure> {
        Err(Failure { fault: SaveFault::Blocked, cause: self.reason.into() })
    }

    fn rename(&mut self, _: &str, _: Slot, _: Slot) -> Result<(), Failure> {
        Ok(())
    }

    fn remove(&mut self, _: &str, _: Slot) -> bool {
        false
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn keep_crash(&mut self, _: &str) -> Result<String, String> {
        Err(self.reason.into())
    }

    fn prefix(&self) -> String {
        String::new()
    }
}
