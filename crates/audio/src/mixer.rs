//! Sound commands as calls to kira, on any of its backends.

use std::time::Duration;

use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Easing, Panning, PlaybackRate, Tween};
use lutin_core::{Mix, Sound, SoundCommand, Voice};

use crate::decoder::Decoder;

/// How many effects, and how many pieces of music, can play at once.
pub(crate) const MOST_VOICES: usize = 128;

/// Plays effects on one track and music on another, and knows which voices are playing on them.
pub(crate) struct Mixer<B: Backend> {
    pub voices: Vec<Playing>,
    effects: Track,
    music: Track,
    decoder: Decoder,
    /// Dropping it closes the device.
    _manager: AudioManager<B>,
}

struct Track {
    handle: TrackHandle,
    /// The factor that it is at or is fading to; 1 leaves it as it is.
    volume: f32,
}

pub(crate) struct Playing {
    voice: Voice,
    /// `Mix::Effects` or `Mix::Music`.
    track: Mix,
    handle: StaticSoundHandle,
    /// The factor that it is at or is fading to; 1 leaves it as it is.
    volume: f32,
    /// The milliseconds of the quickest stop so far.
    fade_out: Option<u32>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(mut manager: AudioManager<B>) -> Result<Self, String> {
        let effects = Track::new(&mut manager)?;
        let music = Track::new(&mut manager)?;
        Ok(Self { voices: Vec::new(), effects, music, decoder: Decoder::default(), _manager: manager })
    }

    /// Carries out a command. Only playing a sound can fail.
    pub fn execute(&mut self, command: &SoundCommand) -> Result<(), String> {
        self.voices.retain(|playing| playing.handle.state() != PlaybackState::Stopped);
        // Pitch and pan take kira's default of 10 ms, which hides the click of a jump.
        let glide = Tween::default();
        match *command {
            SoundCommand::Play(voice, ref sound) => self.play(voice, sound)?,
            SoundCommand::Stop(mix, millis) => self.stop(mix, millis),
            SoundCommand::Volume(mix, volume, millis) => self.set_volume(mix, volume, millis),
            SoundCommand::Pitch(voice, factor) => {
                for playing in self.voices_in(voice.into()) {
                    playing.handle.set_playback_rate(PlaybackRate(factor.into()), glide);
                }
            }
            SoundCommand::Pan(voice, side) => {
                for playing in self.voices_in(voice.into()) {
                    playing.handle.set_panning(Panning(side), glide);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, voice: Voice, sound: &Sound) -> Result<(), String> {
        // A game that was restarted or stepped back starts the same voice again: its music must not double.
        self.stop(voice.into(), 0);
        let samples = with_settings_of(sound, &self.decoder.samples(sound)?);
        let track = if sound.is_music() { &mut self.music } else { &mut self.effects };
        let Ok(handle) = track.handle.play(samples) else {
            return Err(format!("{}: left out, as {MOST_VOICES} sounds were playing", sound.name()));
        };
        self.voices.push(Playing {
            voice,
            track: if sound.is_music() { Mix::Music } else { Mix::Effects },
            handle,
            volume: sound.volume(),
            fade_out: None,
        });
        Ok(())
    }

    fn stop(&mut self, mix: Mix, millis: u32) {
        for playing in self.voices_in(mix) {
            playing.stop(millis);
        }
    }

    fn set_volume(&mut self, mix: Mix, volume: f32, millis: u32) {
        match mix {
            Mix::Effects => self.effects.set_volume(volume, millis),
            Mix::Music => self.music.set_volume(volume, millis),
            _ => {
                for playing in self.voices_in(mix) {
                    playing.set_volume(volume, millis);
                }
            }
        }
    }

    /// All that play on a track, or the one voice that `mix` names.
    fn voices_in(&mut self, mix: Mix) -> impl Iterator<Item = &mut Playing> {
        self.voices.iter_mut().filter(move |playing| mix == playing.track || mix == playing.voice.into())
    }
}

impl Track {
    fn new<B: Backend>(manager: &mut AudioManager<B>) -> Result<Self, String> {
        let builder = TrackBuilder::new().sound_capacity(MOST_VOICES);
        let handle = manager.add_sub_track(builder).map_err(|error| error.to_string())?;
        Ok(Self { handle, volume: 1.0 })
    }

    fn set_volume(&mut self, volume: f32, millis: u32) {
        self.handle.set_volume(decibels(volume), fade(self.volume, volume, millis));
        self.volume = volume;
    }
}

impl Playing {
    fn set_volume(&mut self, volume: f32, millis: u32) {
        self.handle.set_volume(decibels(volume), fade(self.volume, volume, millis));
        self.volume = volume;
    }

    /// kira starts the fade afresh at each stop, so a stop on every tick would never end.
    fn stop(&mut self, millis: u32) {
        if self.fade_out.is_none_or(|earlier| millis < earlier) {
            self.fade_out = Some(millis);
            self.handle.stop(fade(1.0, 0.0, millis));
        }
    }
}

/// The samples, set to play with a sound's volume, pitch, pan, fade and loop.
fn with_settings_of(sound: &Sound, samples: &StaticSoundData) -> StaticSoundData {
    let mut samples = samples
        .volume(decibels(sound.volume()))
        .playback_rate(PlaybackRate(sound.pitch().into()))
        .panning(Panning(sound.pan()));
    if sound.fade_in() > 0 {
        samples = samples.fade_in_tween(fade(0.0, 1.0, sound.fade_in()));
    }
    if sound.is_looped() {
        samples = samples.loop_region(..);
    }
    samples
}

fn decibels(factor: f32) -> Decibels {
    let Decibels(silence) = Decibels::SILENCE;
    Decibels((20.0 * factor.log10()).max(silence))
}

/// kira fades evenly in decibels, which is nearly silent for half of the way and leaves a hole in a cross-fade. These
/// curves stay longer at the loud end.
fn fade(from: f32, to: f32, millis: u32) -> Tween {
    let easing = if to < from { Easing::InPowi(3) } else { Easing::OutPowi(3) };
    Tween { duration: Duration::from_millis(millis.into()), easing, ..Tween::default() }
}
