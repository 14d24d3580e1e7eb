//! A sound that is played again and again: how it varies, and which of its starts are heard.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::range::VARIATION;
use super::{Sound, Voice};
use crate::base::{Rng, Vec2};

/// How many pitches of one sound may start in one tick, which is enough for a chord.
const MOST_IN_A_TICK: usize = 4;

/// The settings of a sound that concern its repeats.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Repetition {
    pub most_voices: Option<NonZeroU32>,
    pub gap_millis: u32,
    /// The gap at the rate of the tick that played the sound.
    pub gap_ticks: u32,
    pub variation: f32,
}

impl Sound {
    /// This sound, with at most so many voices at once. A new one takes the place of the oldest, unless it is a one-off
    /// that is much quieter than all of them. Of [loops at places](crate::Tick::play_at), the nearest are heard and the
    /// others wait. Sounds with the same file count together.
    #[must_use]
    pub fn at_most(&self, voices: u32) -> Self {
        let mut sound = self.noting(voices == 0, "at_most was given 0, and allows 1 voice");
        sound.repetition.most_voices = NonZeroU32::new(voices.max(1));
        sound
    }

    /// This sound, left out if it last started less than some milliseconds ago. Loops and music have no gap.
    #[must_use]
    pub fn with_gap(&self, millis: u32) -> Self {
        let mut sound = self.clone();
        sound.repetition.gap_millis = millis;
        sound
    }

    /// This sound, a little higher or lower each time: 0.1 gives from 0.9 to 1.1 times its pitch, and 0.5 is the most.
    /// A replay sounds the same, and no [`Rng`] of the game's is used.
    #[must_use]
    pub fn with_varied_pitch(&self, spread: f32) -> Self {
        let is_good = spread >= 0.0;
        let mut sound = self.noting(!is_good, "with_varied_pitch was given NaN or a negative spread");
        sound.repetition.variation = VARIATION.clamp(spread);
        sound
    }

    /// How many of it may play at once, if [`at_most`](Self::at_most) chose that.
    pub fn most_voices(&self) -> Option<u32> {
        self.repetition.most_voices.map(NonZeroU32::get)
    }

    /// The least milliseconds between two of its starts.
    pub fn gap(&self) -> u32 {
        self.repetition.gap_millis
    }

    /// The factor that [`with_varied_pitch`](Self::with_varied_pitch) puts on the pitch of one of its voices.
    pub fn pitch_variation(&self, voice: Voice) -> f32 {
        let spread = self.repetition.variation;
        if spread == 0.0 {
            return 1.0;
        }
        let seed = voice.tick.rotate_left(32) ^ voice.index as u64;
        1.0 + spread * Rng::new(seed).range(-1.0..1.0_f32)
    }

    /// Whether both play the same file, which may have been loaded twice.
    #[doc(hidden)]
    pub fn has_file_of(&self, other: &Self) -> bool {
        let (one, other) = (&self.file, &other.file);
        Arc::ptr_eq(&one.bytes, &other.bytes) || one == other
    }

    /// This sound as a tick of this rate hands it to the speakers.
    pub(in crate::base) fn as_played(&self, place: Option<Vec2>, tick_rate: u32) -> Self {
        let gap_ticks = (u64::from(self.repetition.gap_millis) * u64::from(tick_rate)).div_ceil(1000);
        let gap_ticks = u32::try_from(gap_ticks).unwrap_or(u32::MAX);
        Self { place, repetition: Repetition { gap_ticks, ..self.repetition }, ..self.clone() }
    }
}

/// The effects that started lately, by which a new one is judged.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Repeats {
    starts: Vec<Start>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Start {
    voice: Voice,
    sound: Sound,
    loudness: f32,
}

/// What becomes of a sound that a game plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// It starts.
    Starts,
    /// It is heard in place of a quieter copy from the same tick.
    Replaces(Voice),
    /// It is not heard.
    LeftOut,
}

impl Repeats {
    /// Judges a sound, whose place puts the factor `nearness` on its volume.
    ///
    /// Copies that start together would only add up to one that is too loud, so the loudest stands for them all.
    pub fn admit(&mut self, voice: Voice, sound: &Sound, nearness: f32) -> Admission {
        if !sound.is_fleeting() {
            return Admission::Starts;
        }
        if nearness == 0.0 {
            return Admission::LeftOut;
        }
        self.starts.retain(|start| start.still_counts_at(voice.tick));
        let is_too_soon = |start: &Start| {
            let ticks_since = voice.tick - start.voice.tick;
            (1..sound.repetition.gap_ticks.into()).contains(&ticks_since) && start.sound.has_file_of(sound)
        };
        if self.starts.iter().any(is_too_soon) {
            return Admission::LeftOut;
        }
        let loudness = sound.volume * nearness;
        let start = || Start { voice, sound: sound.clone(), loudness };
        match self.rival(voice, sound) {
            Some(rival) if rival.loudness >= loudness => Admission::LeftOut,
            Some(rival) => Admission::Replaces(std::mem::replace(rival, start()).voice),
            None => {
                self.starts.push(start());
                Admission::Starts
            }
        }
    }

    /// The start in the same tick that cannot be heard together with this one.
    fn rival(&mut self, voice: Voice, sound: &Sound) -> Option<&mut Start> {
        let is_copy = |start: &Start| {
            start.voice.tick == voice.tick && start.sound.bus == sound.bus && start.sound.has_file_of(sound)
        };
        let room = if sound.repetition.gap_ticks > 0 { 1 } else { MOST_IN_A_TICK };
        let is_full = self.starts.iter().filter(|start| is_copy(start)).count() >= room;
        let twin = self.starts.iter().position(|start| is_copy(start) && start.sound.pitch == sound.pitch);
        match twin {
            Some(twin) => self.starts.get_mut(twin),
            None if is_full => {
                let copies = self.starts.iter_mut().filter(|start| is_copy(start));
                copies.min_by(|a, b| a.loudness.total_cmp(&b.loudness))
            }
            None => None,
        }
    }
}

impl Start {
    /// A start from a later tick is from before a restart.
    fn still_counts_at(&self, tick: u64) -> bool {
        let ticks_since = tick.checked_sub(self.voice.tick);
        ticks_since.is_some_and(|ticks| ticks < self.sound.repetition.gap_ticks.max(1).into())
    }
}
