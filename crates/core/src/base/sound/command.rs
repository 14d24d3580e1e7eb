//! What a tick hands to the speakers.

use serde::{Deserialize, Serialize};

use super::{Bus, Duck, Mix, Reverb, Sound, Voice};
use crate::base::{Rect, Vec2};

/// Something that a game asked of the speakers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SoundCommand {
    /// Start a sound.
    Play(Voice, Sound),
    /// Fade out over some milliseconds, and stop.
    Stop(Mix, u32),
    /// Go to a volume over some milliseconds.
    Volume(Mix, f32, u32),
    /// Change a voice's pitch.
    Pitch(Voice, f32),
    /// Move left or right.
    Pan(Voice, f32),
    /// Make a bus under the effects or the music.
    AddBus(Bus, Mix),
    /// Go to a pitch over some milliseconds.
    FadePitch(Mix, f32, u32),
    /// Fade out over some milliseconds, and wait.
    Pause(Mix, u32),
    /// Go on, and fade in over some milliseconds.
    Resume(Mix, u32),
    /// Take a low-pass filter to a cutoff in hertz, or out of the way, over some milliseconds.
    LowPass(Mix, Option<f32>, u32),
    /// Go to a reverb over some milliseconds.
    Reverb(Mix, Reverb, u32),
    /// From now on, be quieter while something else plays.
    Duck(Mix, Duck),
    /// Hear the world from this view of it.
    Listen(Rect),
    /// Move a voice to a point in the world.
    Place(Voice, Vec2),
    /// Fall silent, and forget every bus and setting. The runner sends this when a game restarts or jumps in time.
    Reset,
}

impl SoundCommand {
    /// What it stops or changes.
    #[doc(hidden)]
    pub fn subject(&self) -> Option<Mix> {
        match *self {
            Self::Stop(mix, _)
            | Self::Volume(mix, ..)
            | Self::FadePitch(mix, ..)
            | Self::Pause(mix, _)
            | Self::Resume(mix, _)
            | Self::LowPass(mix, ..)
            | Self::Reverb(mix, ..)
            | Self::Duck(mix, _) => Some(mix),
            Self::Pitch(voice, _) | Self::Pan(voice, _) | Self::Place(voice, _) => Some(voice.into()),
            Self::Play(..) | Self::AddBus(..) | Self::Listen(_) | Self::Reset => None,
        }
    }
}
