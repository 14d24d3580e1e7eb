//! Files to samples, once for each file.

use std::io::Cursor;
use std::sync::Arc;

use kira::sound::static_sound::StaticSoundData;
use lutin_core::Sound;

#[derive(Default)]
pub(crate) struct Decoder {
    known: Vec<Decoded>,
}

struct Decoded {
    file: Arc<[u8]>,
    samples: Result<StaticSoundData, String>,
}

impl Decoder {
    /// A file is known by its bytes, as its name stays the same when it is edited and reloaded.
    pub fn samples(&mut self, sound: &Sound) -> Result<StaticSoundData, String> {
        let file = sound.file();
        let is_same = |known: &&mut Decoded| Arc::ptr_eq(&known.file, file) || known.file == *file;
        let samples = if let Some(known) = self.known.iter_mut().find(is_same) {
            // The newest copy is the one that the game is likely to keep.
            known.file = file.clone();
            known.samples.clone()
        } else {
            // Samples are large, so those of files that the game has dropped make room.
            self.known.retain(|known| Arc::strong_count(&known.file) > 1);
            self.known.push_mut(Decoded { file: file.clone(), samples: decode(file) }).samples.clone()
        };
        samples.map_err(|why| format!("{}: cannot be played as WAV or Ogg Vorbis: {why}", sound.name()))
    }
}

fn decode(file: &Arc<[u8]>) -> Result<StaticSoundData, String> {
    if let Some(channels @ (0 | 3..)) = wav_channels(file) {
        return Err(format!("it has {channels} channels, not 1 or 2"));
    }
    // A last resort, as the decoders may have other such faults.
    let samples = std::panic::catch_unwind(|| StaticSoundData::from_cursor(Cursor::new(file.clone())))
        .map_err(|_| "it is damaged")?
        .map_err(|error| error.to_string())?;
    // Looping nothing would hang the mixer, and a wild rate would starve it.
    match samples.sample_rate {
        _ if samples.frames.is_empty() => Err("it has no samples".into()),
        1..=768_000 => Ok(samples),
        rate => Err(format!("it claims {rate} samples a second")),
    }
}

/// The WAV reader overflows on a wild count of channels, so that is looked at first.
fn wav_channels(file: &[u8]) -> Option<u16> {
    let mut chunks = file.strip_prefix(b"RIFF")?.get(8..)?;
    while !chunks.starts_with(b"fmt ") {
        let size = u32::from_le_bytes(*chunks.get(4..)?.first_chunk()?);
        chunks = chunks[8..].get(size.checked_next_multiple_of(2)? as usize..)?;
    }
    Some(u16::from_le_bytes(*chunks.get(10..)?.first_chunk()?))
}
