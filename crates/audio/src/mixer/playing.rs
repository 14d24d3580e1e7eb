//! One voice as the game's thread knows it.

use kira::{Decibels, Panning};
use lutin_core::sound::{Desk, Heard, Settings};
use lutin_core::{Sound, SoundCommand, Voice};

use crate::controls::glide;
use crate::player::{Levels, Remote};

/// A jump in pitch or pan is spread over these milliseconds, which hides its click.
const JUMP_MILLIS: u32 = 10;
/// A place changes once a tick, and these milliseconds join one to the next.
const MOVE_MILLIS: u32 = 20;

pub(crate) struct Playing {
    pub voice: Voice,
    pub sound: Sound,
    pub strip: usize,
    /// `None` for a loop that waits for the listener to come near.
    pub remote: Option<Remote>,
    pub heard: Heard,
    settings: Settings,
    /// The milliseconds of the quickest stop so far.
    fade_out: Option<u32>,
}

impl Playing {
    /// A voice that has no player yet.
    pub fn new(voice: Voice, sound: &Sound, desk: &Desk) -> Self {
        Self {
            voice,
            sound: sound.clone(),
            strip: desk.strip_for(sound),
            remote: None,
            heard: desk.hear(sound, None),
            settings: Settings::default(),
            fade_out: None,
        }
    }

    pub fn levels(&self, desk: &Desk) -> Levels {
        Levels {
            volume: self.volume(),
            nearness: self.heard.volume(),
            pitch: self.pitch(),
            pan: self.pan(),
            is_paused: self.is_paused(desk),
            fade_in: self.sound.fade_in(),
        }
    }

    pub fn loudness(&self) -> f32 {
        self.volume() * self.heard.volume()
    }

    /// Whether it has a player that has been neither stopped nor played to its end.
    pub fn is_sounding(&self) -> bool {
        self.remote.is_some() && !self.is_stopped() && !self.has_ended()
    }

    pub fn is_stopped(&self) -> bool {
        self.fade_out.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.remote.as_ref().map_or(self.is_stopped(), Remote::has_ended)
    }

    /// A player starts its fade afresh at each stop, so a stop on every tick would never end.
    pub fn stop(&mut self, millis: u32) {
        if self.fade_out.is_none_or(|earlier| millis < earlier) {
            self.fade_out = Some(millis);
            if let Some(remote) = &mut self.remote {
                remote.stop(millis);
            }
        }
    }

    /// Takes over the player of a quieter copy, which has only just started.
    pub fn take_over(&mut self, other: &mut Self) {
        let (volume, pitch) = (self.volume(), self.pitch());
        self.remote = other.remote.take();
        if let Some(remote) = &mut self.remote {
            remote.volume.fade_to(volume, 0);
            remote.pitch.turn(pitch, glide(0));
        }
        self.apply_place(0);
    }

    /// Carries out a change of one of its settings.
    pub fn adjust(&mut self, command: &SoundCommand, desk: &Desk) {
        if !self.settings.set(command) {
            return;
        }
        let (pitch, pan) = (self.pitch(), self.pan());
        match (command, &mut self.remote) {
            (SoundCommand::Place(..), _) => self.follow_place(desk),
            (&(SoundCommand::Pause(_, millis) | SoundCommand::Resume(_, millis)), _) => {
                self.follow_pause(desk, millis);
            }
            (&SoundCommand::Volume(_, volume, millis), Some(remote)) => remote.volume.fade_to(volume, millis),
            (&SoundCommand::FadePitch(.., millis), Some(remote)) => remote.pitch.turn(pitch, glide(millis)),
            (SoundCommand::Pitch(..), Some(remote)) => remote.pitch.turn(pitch, glide(JUMP_MILLIS)),
            (SoundCommand::Pan(..), Some(remote)) => remote.pan.turn(Panning(pan), glide(JUMP_MILLIS)),
            _ => {}
        }
    }

    /// It or the listener has moved.
    pub fn follow_place(&mut self, desk: &Desk) {
        let heard = desk.hear(&self.sound, self.settings.place());
        if std::mem::replace(&mut self.heard, heard) != heard {
            self.apply_place(MOVE_MILLIS);
        }
    }

    /// It, or a strip that it plays through, was paused or resumed.
    pub fn follow_pause(&mut self, desk: &Desk, millis: u32) {
        let is_paused = self.is_paused(desk);
        let Some(remote) = &mut self.remote else { return };
        let was_paused = remote.presence.target() == Decibels::SILENCE;
        if is_paused != was_paused {
            remote.presence.fade_to(if is_paused { 0.0 } else { 1.0 }, millis);
        }
    }

    fn apply_place(&mut self, millis: u32) {
        let pan = self.pan();
        if let Some(remote) = &mut self.remote {
            remote.nearness.turn(self.heard.volume(), glide(millis));
            remote.pan.turn(Panning(pan), glide(millis));
        }
    }

    fn volume(&self) -> f32 {
        self.settings.volume().unwrap_or(self.sound.volume())
    }

    fn pitch(&self) -> f32 {
        self.settings.pitch().unwrap_or(self.sound.pitch()) * self.sound.pitch_variation(self.voice)
    }

    fn pan(&self) -> f32 {
        (self.settings.pan().unwrap_or(self.sound.pan()) + self.heard.pan).clamp(-1.0, 1.0)
    }

    fn is_paused(&self, desk: &Desk) -> bool {
        self.settings.is_paused() || desk.is_paused(self.strip)
    }
}
