//! Speakers that outlive the game that started their sounds. A game that is built again knows nothing of those, and would
//! start its music a second time over the first.

use lutin_core::{Mix, SoundCommand};

use crate::app::Speakers;
use crate::console::print_warning;

pub(crate) struct SoundOutput {
    speakers: Box<dyn Speakers>,
    /// Speakers may open a device at their first command, so a silent game's get none.
    is_used: bool,
}

impl SoundOutput {
    pub fn new(speakers: Box<dyn Speakers>) -> Self {
        Self { speakers, is_used: false }
    }

    /// Passes on one tick's commands, which may be none, and prints the speakers' faults.
    pub fn send(&mut self, commands: &[SoundCommand]) {
        self.is_used |= !commands.is_empty();
        for command in commands {
            if let Err(fault) = self.speakers.obey(command) {
                print_warning(&fault);
            }
        }
        if let Some(fault) = self.speakers.take_fault() {
            print_warning(&fault);
        }
    }

    /// Leaves the speakers as a new game expects them: silent, at full volume and with no buses.
    pub fn reset(&mut self) {
        if !self.is_used {
            return;
        }
        // Speakers that know nothing of buses need only these.
        for mix in [Mix::Effects, Mix::Music] {
            self.send(&[SoundCommand::Stop(mix, 0), SoundCommand::Volume(mix, 1.0, 0)]);
        }
        self.send(&[SoundCommand::Reset]);
    }
}
