//! Sound files, which stay encoded until they are played.

use lutin_core::Sound;

use crate::{Assets, LoadError, paths};

impl Assets {
    /// A WAV or Ogg sound, named by its path. Only its first bytes are checked here; the speakers decode it.
    pub fn sound(&self, path: &str) -> Result<Sound, LoadError> {
        let bytes = self.bytes(path)?;
        let is_wav = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE");
        match is_wav || bytes.starts_with(b"OggS") {
            true => Ok(Sound::new(&paths::normalize(path), bytes)),
            false => Err(self.place(path).invalid("it does not start as a WAV or an Ogg file does")),
        }
    }
}
