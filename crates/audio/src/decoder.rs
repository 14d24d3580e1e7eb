//! Sounds to frames. A short file is decoded once and kept; a long one is streamed each time that it plays.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use kira::Frame;
use lutin_core::Sound;

use crate::resampler::Source;
use lutin_sound_file::{Header, LoopedStream, Reader, Stream, loop_points};

/// The most frames that are decoded whole: 3 seconds at 44.1 kHz, which take 1 MB and less than a tick.
pub(crate) const LONGEST_KEPT: u32 = 1 << 17;

/// Remembers what each short file decoded to, since a game plays the same few again and again.
#[derive(Default)]
pub(crate) struct Decoder {
    known: Vec<Decoded>,
    /// About a sound that plays in spite of it. Streams leave theirs here from the output's thread.
    warning: Arc<Mutex<Option<String>>>,
}

struct Decoded {
    file: Arc<[u8]>,
    /// Or why there are none.
    samples: Result<Whole, String>,
}

#[derive(Clone)]
pub(crate) struct Whole {
    header: Header,
    pub frames: Arc<[Frame]>,
}

pub(crate) enum Samples {
    Whole(Whole),
    Streamed(Box<Reader>),
}

impl Decoder {
    pub fn source(&mut self, sound: &Sound) -> Result<Source, String> {
        let samples = self.samples(sound)?;
        let header = match &samples {
            Samples::Whole(whole) => &whole.header,
            Samples::Streamed(reader) => &reader.header,
        };
        let rate = header.rate;
        let repeat = sound.is_looped().then(|| loop_points::choose(sound, header, self.warner(sound)));
        let skipped = within_loop(u64::from(sound.skipped()) * u64::from(rate) / 1000, repeat.clone());
        let mut frames: Box<dyn Iterator<Item = Frame> + Send> = match samples {
            Samples::Whole(whole) => Box::new(whole.play(repeat)),
            Samples::Streamed(reader) => {
                let stream = Stream::new(*reader, self.warner(sound));
                match repeat {
                    Some(repeat) => Box::new(LoopedStream::new(stream, repeat)),
                    None => Box::new(stream),
                }
            }
        };
        // Here, and not in the mixer, whose thread cannot wait for that much decoding.
        frames.by_ref().take(skipped as usize).for_each(drop);
        Ok(Source { frames, rate })
    }

    pub fn samples(&mut self, sound: &Sound) -> Result<Samples, String> {
        let samples = self.decode_once(sound.file());
        samples.map_err(|why| format!("{}: cannot be played as WAV or Ogg Vorbis: {why}", sound.name()))
    }

    /// The latest warning about a sound that plays in spite of it.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.lock().ok()?.take()
    }

    /// A way to leave a warning that names the sound.
    fn warner(&self, sound: &Sound) -> impl FnOnce(String) + Send + use<> {
        let warning = self.warning.clone();
        let name = sound.name().to_owned();
        move |fault| {
            if let Ok(mut warning) = warning.lock() {
                *warning = Some(format!("{name}: {fault}"));
            }
        }
    }

    /// A file is known by its bytes, as its name stays the same when it is edited and reloaded.
    fn decode_once(&mut self, file: &Arc<[u8]>) -> Result<Samples, String> {
        for known in &mut self.known {
            if Arc::ptr_eq(&known.file, file) || known.file == *file {
                // The newest copy is the one that the game is likely to keep.
                known.file = file.clone();
                return known.samples.clone().map(Samples::Whole);
            }
        }
        // Samples are large, so those of files that the game has dropped make room.
        self.known.retain(|known| Arc::strong_count(&known.file) > 1);
        let samples = match Reader::open(file) {
            Ok(reader) if is_worth_streaming(&reader) => return Ok(Samples::Streamed(Box::new(reader))),
            opened => opened.and_then(Whole::decode),
        };
        self.known.push(Decoded { file: file.clone(), samples: samples.clone() });
        samples.map(Samples::Whole)
    }
}

/// The first frame at which a sound is where it is after this many.
fn within_loop(frames: u64, repeat: Option<Range<u32>>) -> u64 {
    match repeat.map(|repeat| u64::from(repeat.start)..u64::from(repeat.end)) {
        Some(Range { start, end }) if start < end && end <= frames => {
            start + (frames - start) % (end - start)
        }
        _ => frames,
    }
}

fn is_worth_streaming(reader: &Reader) -> bool {
    reader.header.length.is_none_or(|length| length > LONGEST_KEPT) && reader.can_go_back()
}

impl Whole {
    pub fn decode(mut reader: Reader) -> Result<Self, String> {
        let mut frames = Vec::new();
        while let Some(frame) = reader.next_frame()? {
            frames.push(frame);
        }
        let header = Header { length: u32::try_from(frames.len()).ok(), ..reader.header };
        Ok(Self { header, frames: frames.into() })
    }

    /// Its frames up to the end of `repeat`, and then those of `repeat` for ever; or, with none, all of them once.
    fn play(self, repeat: Option<Range<u32>>) -> impl Iterator<Item = Frame> {
        let length = self.frames.len();
        let repeat = match repeat {
            Some(Range { start, end }) => start as usize..length.min(end as usize),
            None => length..length,
        };
        (0..repeat.end).chain(repeat.cycle()).map(move |index| self.frames[index])
    }
}
