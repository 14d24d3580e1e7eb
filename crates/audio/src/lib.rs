//! Plays a game's sounds, WAV and Ogg Vorbis, on the system's sound device or in a browser. On Linux it needs ALSA to
//! build.
//!
//! `lutin`'s feature `audio` attaches it to every game. On a backend of your own, pass an [`Audio`] to
//! [`App::speakers`](lutin_runner::App::speakers).

// A command goes to the `mixer`, which has the `decoder` open its file and starts a `player` on a `strip`, which has the
// `effects`. The `output` pulls the sum of all strips from the `feed`.
mod controls;
mod decoder;
mod effects;
mod feed;
mod mixer;
mod output;
mod player;
mod resampler;
mod route;
mod strip;
#[cfg(test)]
mod tests;

use std::fmt;

use lutin_core::SoundCommand;
use lutin_runner::backend::Speakers;

use crate::mixer::Mixer;
use crate::output::Output;

/// Frames that are mixed in one go, about 3 ms. Fades are worked out once for each such step.
const MIXING_STEP: usize = 128;

/// The system's sound device, or the browser's. A device is opened at the first command, so a silent game never touches
/// it.
///
/// While there is no device, one fault says so, and the game goes on unheard. When one appears, the music and
/// the loops that should be playing are heard.
#[derive(Default)]
pub struct Audio {
    /// Made at the first command.
    mixer: Option<Mixer>,
    output: Output,
    has_warned_of_silence: bool,
}

impl Audio {
    /// Speakers with no device, and a function that writes their next samples, left and right in turn, at `rate` frames
    /// a second. For measuring.
    #[doc(hidden)]
    pub fn without_device(rate: u32) -> Result<(Self, impl FnMut(&mut [f32])), String> {
        let (mixer, mut feed) = Mixer::new(MIXING_STEP)?;
        let audio = Self { mixer: Some(mixer), ..Self::default() };
        Ok((audio, move |samples: &mut [f32]| feed.fill(samples, 2, rate)))
    }

    fn started_mixer(&mut self) -> Result<&mut Mixer, String> {
        let mixer = match self.mixer.take() {
            Some(mixer) => mixer,
            None => {
                let (mixer, feed) = Mixer::new(MIXING_STEP)?;
                self.output.start(feed);
                mixer
            }
        };
        Ok(self.mixer.insert(mixer))
    }

    /// The fault to tell of. What is wrong with one sound does not matter while none is heard.
    fn worst_fault(&mut self, of_mixer: Option<String>) -> Option<String> {
        let Some(why) = self.output.why_silent() else { return of_mixer };
        let is_news = !std::mem::replace(&mut self.has_warned_of_silence, true);
        is_news.then(|| format!("no sound device, so the game is silent: {why}"))
    }
}

impl Speakers for Audio {
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        let fault = self.started_mixer()?.execute(command).err();
        self.worst_fault(fault).map_or(Ok(()), Err)
    }

    fn take_fault(&mut self) -> Option<String> {
        let fault = self.mixer.as_mut()?.take_fault();
        self.worst_fault(fault)
    }
}

impl fmt::Debug for Audio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_open = self.mixer.is_some() && self.output.why_silent().is_none();
        f.debug_struct("Audio").field("is_open", &is_open).finish_non_exhaustive()
    }
}
