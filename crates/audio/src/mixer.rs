//! Sound commands as players on kira's tracks.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Panning, PlaybackRate, Tween};
use lutin_core::{Mix, Sound, SoundCommand, Voice};

use crate::decoder::Decoder;
use crate::feed::{Feed, Handover};
use crate::player::{Player, Remote, decibels, fade};

/// How many effects, and how many pieces of music, can play at once.
pub(crate) const MOST_VOICES: usize = 128;

/// Plays effects on one track and music on another, and knows which voices are playing on them.
pub(crate) struct Mixer {
    pub voices: Vec<Playing>,
    effects: Track,
    music: Track,
    decoder: Decoder,
    /// Set by the feed and read by the players.
    is_unheard: Arc<AtomicBool>,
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
    remote: Remote,
    /// The factor that it is at or is fading to; 1 leaves it as it is.
    volume: f32,
    /// The milliseconds of the quickest stop so far.
    fade_out: Option<u32>,
}

impl Mixer {
    /// A mixer that works on `mixing_step` frames at a time, and the feed of what it mixes.
    pub fn new(mixing_step: usize) -> Result<(Self, Feed), String> {
        let settings = AudioManagerSettings { internal_buffer_size: mixing_step, ..Default::default() };
        let mut manager = AudioManager::<Handover>::new(settings)?;
        let mixer = Self {
            voices: Vec::new(),
            effects: Track::new(&mut manager)?,
            music: Track::new(&mut manager)?,
            decoder: Decoder::default(),
            is_unheard: Arc::default(),
        };
        let renderer = manager.backend_mut().renderer.take().ok_or("the mixer did not start")?;
        let feed = Feed::new(renderer, mixer.is_unheard.clone());
        Ok((mixer, feed))
    }

    /// Carries out a command. A fault is of the sound that it plays, or of one that is being streamed.
    pub fn execute(&mut self, command: &SoundCommand) -> Result<(), String> {
        self.voices.retain(|playing| !playing.remote.has_ended());
        // Pitch and pan take kira's default of 10 ms, which hides the click of a jump.
        let glide = Tween::default();
        match *command {
            SoundCommand::Play(voice, ref sound) => self.play(voice, sound)?,
            SoundCommand::Stop(mix, millis) => self.stop(mix, millis),
            SoundCommand::Volume(mix, volume, millis) => self.set_volume(mix, volume, millis),
            SoundCommand::Pitch(voice, factor) => {
                for playing in self.voices_in(voice.into()) {
                    playing.remote.pitch.turn(PlaybackRate(factor.into()), glide);
                }
            }
            SoundCommand::Pan(voice, side) => {
                for playing in self.voices_in(voice.into()) {
                    playing.remote.pan.turn(Panning(side), glide);
                }
            }
            _ => {}
        }
        self.decoder.take_warning().map_or(Ok(()), Err)
    }

    fn play(&mut self, voice: Voice, sound: &Sound) -> Result<(), String> {
        // A game that was restarted or stepped back starts the same voice again: its music must not double.
        self.stop(voice.into(), 0);
        let (player, remote) = Player::new(sound, self.decoder.source(sound)?, self.is_unheard.clone());
        let track = if sound.is_music() { &mut self.music } else { &mut self.effects };
        if track.handle.play(player).is_err() {
            return Err(format!("{}: left out, as {MOST_VOICES} sounds were playing", sound.name()));
        }
        self.voices.push(Playing {
            voice,
            track: if sound.is_music() { Mix::Music } else { Mix::Effects },
            remote,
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
    fn new(manager: &mut AudioManager<Handover>) -> Result<Self, String> {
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
        self.remote.volume.turn(decibels(volume), fade(self.volume, volume, millis));
        self.volume = volume;
    }

    /// A player starts its fade afresh at each stop, so a stop on every tick would never end.
    fn stop(&mut self, millis: u32) {
        if self.fade_out.is_none_or(|earlier| millis < earlier) {
            self.fade_out = Some(millis);
            self.remote.stop(millis);
        }
    }
}
