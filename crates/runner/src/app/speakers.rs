//! Where a game's sound goes.

use lutin_core::SoundCommand;

/// Plays a game's sound commands. It is used only in a window at normal speed, and not in a test or under `--ticks`.
pub trait Speakers {
    /// Carries out a command. A fault is returned as a warning, which is printed once; the game goes on.
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String>;

    /// Returns a fault that arose between commands, such as a device that was unplugged. It is asked after every tick.
    fn take_fault(&mut self) -> Option<String> {
        None
    }
}
