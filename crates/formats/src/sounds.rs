//! Sound files, which stay encoded until they are played.

use lutin_core::Sound;

use crate::{Assets, LoadError};

impl Assets {
    /// A WAV or Ogg sound, named by its path. Only its first bytes are checked here; the speakers decode it.
    ///
    /// ```
    /// # use lutin_formats::Assets;
    /// let assets = Assets::memory([("a.wav", "RIFF....WAVE"), ("b.ogg", "OggS"), ("c.wav", "RIFF....WEBP")]);
    /// assert_eq!(assets.sound("./a.wav")?.name(), "a.wav");
    /// assert!(assets.sound("b.ogg").is_ok() && assets.sound("c.wav").is_err());
    /// # Ok::<(), lutin_formats::LoadError>(())
    /// ```
    pub fn sound(&self, path: &str) -> Result<Sound, LoadError> {
        let bytes = self.bytes(path)?;
        let is_wav = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE");
        let is_ogg = bytes.starts_with(b"OggS");
        if !is_wav && !is_ogg {
            return Err(self.place(path).invalid("it does not start as a WAV or an Ogg file does"));
        }
        Ok(Sound::loaded_from(self.file_name(path), bytes))
    }
}
