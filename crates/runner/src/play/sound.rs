//! Speakers that outlive the game that started their sounds. A game that is built again knows nothing of those, and would
//! start its music a second time over the first.

use lutin_core::{Mix, SoundCommand, Voice};

use crate::app::Speakers;

pub(super) struct SoundOutput {
    speakers: Box<dyn Speakers>,
    /// Speakers may open a device at their first command, so a silent game's get none.
    is_used: bool,
    /// Music and loops that may be playing.
    lasting: Vec<LastingSound>,
}

struct LastingSound {
    voice: Voice,
    first_tick: u64,
}

impl SoundOutput {
    pub fn new(speakers: Box<dyn Speakers>) -> Self {
        Self { speakers, is_used: false, lasting: Vec::new() }
    }

    /// Passes on a command of the game's, and returns the speakers' fault if they have one.
    pub fn send(&mut self, command: &SoundCommand, tick: u64) -> Result<(), String> {
        self.is_used = true;
        match *command {
            SoundCommand::Play(voice, ref sound) if sound.is_looped() || sound.is_music() => {
                self.lasting.push(LastingSound { voice, first_tick: tick });
            }
            SoundCommand::Stop(Mix::Voice(voice), _) => self.lasting.retain(|sound| sound.voice != voice),
            _ => {}
        }
        self.speakers.obey(command)
    }

    /// Stops the music and the loops that the game had not yet started at this tick.
    pub fn stop_started_after(&mut self, tick: u64) {
        for sound in self.lasting.extract_if(.., |sound| sound.first_tick > tick) {
            // A fault here would repeat the one that starting it gave.
            let _ = self.speakers.obey(&SoundCommand::Stop(sound.voice.into(), 0));
        }
    }

    /// Leaves the speakers as a new game expects them: silent, and at full volume.
    pub fn reset(&mut self) {
        if !self.is_used {
            return;
        }
        self.lasting.clear();
        for mix in [Mix::Effects, Mix::Music] {
            let _ = self.speakers.obey(&SoundCommand::Stop(mix, 0));
            let _ = self.speakers.obey(&SoundCommand::Volume(mix, 1.0, 0));
        }
    }
}
