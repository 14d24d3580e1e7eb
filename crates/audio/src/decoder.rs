//! Files to samples, once for each file.

use std::io::Cursor;
use std::sync::Arc;

use kira::sound::static_sound::StaticSoundData;
use lutin_core::Sound;

/// Samples a second. A higher rate would starve the mixer.
const HIGHEST_RATE: u32 = 768_000;

/// Remembers what each file decoded to, since a game plays the same few again and again.
#[derive(Default)]
pub(crate) struct Decoder {
    known: Vec<Decoded>,
}

struct Decoded {
    file: Arc<[u8]>,
    /// Or why there are none.
    samples: Result<StaticSoundData, String>,
}

impl Decoder {
    pub fn samples(&mut self, sound: &Sound) -> Result<StaticSoundData, String> {
        let samples = self.decode_once(sound.file());
        samples.map_err(|why| format!("{}: cannot be played as WAV or Ogg Vorbis: {why}", sound.name()))
    }

    /// A file is known by its bytes, as its name stays the same when it is edited and reloaded.
    fn decode_once(&mut self, file: &Arc<[u8]>) -> Result<StaticSoundData, String> {
        for known in &mut self.known {
            if Arc::ptr_eq(&known.file, file) || known.file == *file {
                // The newest copy is the one that the game is likely to keep.
                known.file = file.clone();
                return known.samples.clone();
            }
        }
        // Samples are large, so those of files that the game has dropped make room.
        self.known.retain(|known| Arc::strong_count(&known.file) > 1);
        let samples = decode(file);
        self.known.push(Decoded { file: file.clone(), samples: samples.clone() });
        samples
    }
}

fn decode(file: &Arc<[u8]>) -> Result<StaticSoundData, String> {
    // The WAV reader overflows on a wild count of channels, so that is looked at first.
    if let Some(channels) = wav_channels(file)
        && !matches!(channels, 1 | 2)
    {
        return Err(format!("it has {channels} channels, not 1 or 2"));
    }
    // A last resort, as the decoders may have other such faults.
    let samples = std::panic::catch_unwind(|| StaticSoundData::from_cursor(Cursor::new(file.clone())))
        .map_err(|_| "it is damaged")?
        .map_err(|error| error.to_string())?;
    // Looping nothing would hang the mixer.
    if samples.frames.is_empty() {
        return Err("it has no samples".into());
    }
    if !(1..=HIGHEST_RATE).contains(&samples.sample_rate) {
        return Err(format!("it claims {} samples a second", samples.sample_rate));
    }
    Ok(samples)
}

/// How many channels a file declares, if it is a WAV file and gets that far.
fn wav_channels(file: &[u8]) -> Option<u16> {
    /// Bytes after "RIFF": the file's size, and "WAVE".
    const FILE_HEADER: usize = 8;
    /// Bytes before a chunk's content: its name, then its size.
    const CHUNK_HEADER: usize = 8;
    const SIZE_OFFSET: usize = 4;
    /// In the format chunk, the count follows two bytes that name the encoding.
    const CHANNELS_OFFSET: usize = CHUNK_HEADER + 2;

    let mut chunks = file.strip_prefix(b"RIFF")?.get(FILE_HEADER..)?;
    while !chunks.starts_with(b"fmt ") {
        let size = u32::from_le_bytes(bytes_at(chunks, SIZE_OFFSET)?);
        let padded_size = size.checked_next_multiple_of(2)? as usize;
        chunks = chunks[CHUNK_HEADER..].get(padded_size..)?;
    }
    bytes_at(chunks, CHANNELS_OFFSET).map(u16::from_le_bytes)
}

fn bytes_at<const COUNT: usize>(bytes: &[u8], offset: usize) -> Option<[u8; COUNT]> {
    bytes.get(offset..)?.first_chunk().copied()
}
