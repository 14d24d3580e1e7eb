//! Where a game's sound goes.

use lutin_core::SoundCommand;

/// Plays a game's sound commands. Only a run in a window at its own pace has one.
pub trait Speakers {
    /// Carries out a command. A fault is returned as a warning, which is printed once; the game goes on.
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String>;
}
