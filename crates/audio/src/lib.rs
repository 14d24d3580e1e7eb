//! Plays a game's sounds, WAV and Ogg Vorbis, on the system's sound device. On Linux it needs ALSA to build.
//!
//! `lutin`'s feature `audio` attaches it to every game. On a backend of your own, pass an [`Audio`] to
//! [`App::speakers`](lutin_runner::App::speakers).

mod decoder;
mod device;
mod mixer;
#[cfg(test)]
mod tests;

use std::fmt;

use kira::DefaultBackend;
use lutin_core::SoundCommand;
use lutin_runner::backend::Speakers;

use crate::mixer::Mixer;

/// The system's sound device. It is opened at the first command, so a silent game never touches it. If there is none,
/// that command fails and the later ones do nothing.
#[derive(Default)]
pub struct Audio {
    mixer: Option<Mixer<DefaultBackend>>,
    has_tried_to_open: bool,
}

impl Speakers for Audio {
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        if !self.has_tried_to_open {
            self.has_tried_to_open = true;
            let mixer =
                device::open().map_err(|why| format!("no sound device, so the game is silent: {why}"))?;
            self.mixer = Some(mixer);
        }
        match &mut self.mixer {
            Some(mixer) => mixer.execute(command),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Audio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audio").field("is_open", &self.mixer.is_some()).finish_non_exhaustive()
    }
}
