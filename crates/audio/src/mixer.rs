//! Sound commands as calls to kira, on any of its backends.

use std::time::Duration;

use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Easing, Panning, PlaybackRate, Tween};
use lutin_core::{Mix, Sound, SoundCommand, Voice};

use crate::decoder::Decoder;

/// How many effects, and how many pieces of music, can play at once.
pub(crate) const MOST_VOICES: usize = 128;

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
    volume: f32,
}

pub(crate) struct Playing {
    voice: Voice,
    track: Mix,
    handle: StaticSoundHandle,
    volume: f32,
    /// The milliseconds of the quickest stop so far.
    fade_out: Option<u32>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(mut manager: AudioManager<B>) -> Result<Self, String> {
        let mut track = || {
            let handle = manager.add_sub_track(TrackBuilder::new().sound_capacity(MOST_VOICES));
            handle.map(|handle| Track { handle, volume: 1.0 }).map_err(|error| error.to_string())
        };
        let (effects, music) = (track()?, track()?);
        Ok(Self { voices: Vec::new(), effects, music, decoder: Decoder::default(), _manager: manager })
    }

    pub fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        self.voices.retain(|playing| playing.handle.state() != PlaybackState::Stopped);
        // Pitch and pan take kira's default of 10 ms, which hides the click of a jump.
        let glide = Tween::default();
        match *command {
            SoundCommand::Play(voice, ref sound) => return self.play(voice, sound),
            SoundCommand::Stop(mix, millis) => self.among(mix).for_each(|playing| playing.stop(millis)),
            SoundCommand::Volume(Mix::Effects, to, millis) => self.effects.set_volume(to, millis),
            SoundCommand::Volume(Mix::Music, to, millis) => self.music.set_volume(to, millis),
            SoundCommand::Volume(mix, to, millis) => {
                self.among(mix).for_each(|playing| playing.set_volume(to, millis));
            }
            SoundCommand::Pitch(voice, factor) => self
                .among(voice.into())
                .for_each(|playing| playing.handle.set_playback_rate(PlaybackRate(factor.into()), glide)),
            SoundCommand::Pan(voice, side) => {
                self.among(voice.into()).for_each(|playing| playing.handle.set_panning(Panning(side), glide));
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, voice: Voice, sound: &Sound) -> Result<(), String> {
        // A game that was restarted or stepped back starts the same voice again: its music must not double.
        self.among(voice.into()).for_each(|playing| playing.stop(0));
        let samples = self
            .decoder
            .samples(sound)?
            .volume(decibels(sound.volume()))
            .playback_rate(PlaybackRate(sound.pitch().into()))
            .panning(Panning(sound.pan()))
            .fade_in_tween((sound.fade_in() > 0).then(|| fade(0.0, 1.0, sound.fade_in())));
        let samples = if sound.is_looped() { samples.loop_region(..) } else { samples };
        let (track, Track { handle, .. }) =
            if sound.is_music() { (Mix::Music, &mut self.music) } else { (Mix::Effects, &mut self.effects) };
        let handle = handle
            .play(samples)
            .map_err(|_| format!("{}: left out, as {MOST_VOICES} sounds were playing", sound.name()))?;
        self.voices.push(Playing { voice, track, handle, volume: sound.volume(), fade_out: None });
        Ok(())
    }

    fn among(&mut self, mix: Mix) -> impl Iterator<Item = &mut Playing> {
        self.voices.iter_mut().filter(move |playing| mix == playing.track || mix == playing.voice.into())
    }
}

impl Track {
    fn set_volume(&mut self, to: f32, millis: u32) {
        self.handle.set_volume(decibels(to), fade(std::mem::replace(&mut self.volume, to), to, millis));
    }
}

impl Playing {
    fn set_volume(&mut self, to: f32, millis: u32) {
        self.handle.set_volume(decibels(to), fade(std::mem::replace(&mut self.volume, to), to, millis));
    }

    /// kira starts the fade afresh at each stop, so a stop on every tick would never end.
    fn stop(&mut self, millis: u32) {
        if self.fade_out.is_none_or(|earlier| millis < earlier) {
            self.fade_out = Some(millis);
            self.handle.stop(fade(1.0, 0.0, millis));
        }
    }
}

fn decibels(factor: f32) -> Decibels {
    Decibels((20.0 * factor.log10()).max(Decibels::SILENCE.0))
}

/// kira fades evenly in decibels, which is nearly silent for half of the way and leaves a hole in a cross-fade. These
/// curves stay longer at the loud end.
fn fade(from: f32, to: f32, millis: u32) -> Tween {
    let easing = if to < from { Easing::InPowi(3) } else { Easing::OutPowi(3) };
    Tween { duration: Duration::from_millis(millis.into()), easing, ..Tween::default() }
}
