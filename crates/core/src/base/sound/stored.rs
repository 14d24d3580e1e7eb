//! The saved form of a sound: the name of its file or else its bytes, and how to play it.

use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::range::{PAN, PITCH, VARIATION, VOLUME};
use super::repeats::Repetition;
use super::{Bus, File, Sound};
use crate::base::shelf::{self, Recipe};
use crate::base::stored::{Bytes, Unbounded};
use crate::base::{FileName, Vec2};

/// What `Assets::sound` was asked for.
#[derive(Debug)]
pub struct SoundFile(pub FileName);

impl Recipe for SoundFile {
    type Thing = Sound;
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sound")]
struct StoredSound {
    source: SharedFile,
    volume: f32,
    pitch: f32,
    pan: f32,
    fade_in_millis: u32,
    looped: bool,
    loop_points: Option<Range<u32>>,
    music: bool,
    skipped_millis: u32,
    bus: Option<Bus>,
    place: Option<Vec2>,
    reach: Option<Unbounded>,
    most_voices: Option<NonZeroU32>,
    gap_millis: u32,
    gap_ticks: u32,
    varied_pitch: f32,
    mistake: Option<String>,
}

#[derive(Clone)]
struct SharedFile(Arc<File>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    File(FileName),
    Bytes { name: Box<str>, bytes: Bytes },
}

impl Sound {
    /// An effect that plays once, and is saved by the name of the file that its bytes were just read from.
    #[doc(hidden)]
    pub fn loaded_from(name: FileName, bytes: Vec<u8>) -> Self {
        Self::of_file(Arc::new(File {
            name: name.path.as_str().into(),
            bytes: bytes.into(),
            origin: Some(name),
        }))
    }
}

impl Serialize for SharedFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let source = || match &*self.0 {
            File { origin: Some(name), .. } => Source::File(name.clone()),
            File { name, bytes, .. } => Source::Bytes { name: name.clone(), bytes: Bytes(bytes.to_vec()) },
        };
        shelf::write_shared(Arc::as_ptr(&self.0), source, serializer)
    }
}

impl<'de> Deserialize<'de> for SharedFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let build = |source| match source {
            Source::File(name) => Ok(Self(shelf::load_thing(&SoundFile(name))?.file)),
            Source::Bytes { name, bytes } => Ok(Self(Sound::new(&name, bytes.0).file)),
        };
        shelf::read_shared(build, deserializer)
    }
}

impl Serialize for Sound {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredSound {
            source: SharedFile(self.file.clone()),
            volume: self.volume,
            pitch: self.pitch,
            pan: self.pan,
            fade_in_millis: self.fade_in,
            looped: self.is_looped,
            loop_points: self.loop_points.clone(),
            music: self.is_music,
            skipped_millis: self.skipped,
            bus: self.bus,
            place: self.place,
            reach: self.reach.map(Unbounded),
            most_voices: self.repetition.most_voices,
            gap_millis: self.repetition.gap_millis,
            gap_ticks: self.repetition.gap_ticks,
            varied_pitch: self.repetition.variation,
            mistake: self.mistake().map(str::to_owned),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredSound::deserialize(deserializer)?;
        Ok(Self {
            file: stored.source.0,
            volume: VOLUME.clamp(stored.volume),
            pitch: PITCH.clamp(stored.pitch),
            pan: PAN.clamp(stored.pan),
            fade_in: stored.fade_in_millis,
            is_looped: stored.looped,
            loop_points: stored.loop_points,
            is_music: stored.music,
            skipped: stored.skipped_millis,
            bus: stored.bus,
            place: stored.place.filter(|point| point.is_finite()),
            reach: stored.reach.map(|reach| reach.0).filter(|&pixels| pixels >= 0.0),
            repetition: Repetition {
                most_voices: stored.most_voices,
                gap_millis: stored.gap_millis,
                gap_ticks: stored.gap_ticks,
                variation: VARIATION.clamp(stored.varied_pitch),
            },
            mistake: stored.mistake.map(Arc::from),
        })
    }
}
