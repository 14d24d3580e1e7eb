//! What a game asks of the speakers during a tick.

use super::Tick;
use crate::base::sound::{PAN, PITCH, VOLUME};
use crate::base::{Mix, Sound, SoundCommand, Voice};

impl Tick<'_> {
    /// Starts a sound.
    pub fn play(&mut self, sound: &Sound) -> Voice {
        let voice = Voice { tick: self.real_number, index: self.outcome.sounds.len() };
        self.outcome.sounds.push(SoundCommand::Play(voice, sound.clone()));
        voice
    }

    /// Stops a voice, the effects or the music, fading out over some milliseconds.
    pub fn stop(&mut self, what: impl Into<Mix>, fade_millis: u32) {
        self.outcome.sounds.push(SoundCommand::Stop(what.into(), fade_millis));
    }

    /// Takes a voice, the effects or the music to a volume, from 0 to 4, over some milliseconds.
    pub fn set_volume(&mut self, what: impl Into<Mix>, factor: f32, fade_millis: u32) {
        self.outcome.sounds.push(SoundCommand::Volume(what.into(), VOLUME.clamp(factor), fade_millis));
    }

    /// Sets a voice's pitch, from 1/16 to 16.
    pub fn set_pitch(&mut self, voice: Voice, factor: f32) {
        self.outcome.sounds.push(SoundCommand::Pitch(voice, PITCH.clamp(factor)));
    }

    /// Places a voice from −1 (left) to 1 (right).
    pub fn set_pan(&mut self, voice: Voice, side: f32) {
        self.outcome.sounds.push(SoundCommand::Pan(voice, PAN.clamp(side)));
    }
}
