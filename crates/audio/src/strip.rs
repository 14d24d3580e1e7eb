//! The effects, the music or a bus, as kira's tracks.
//!
//! ```text
//! players ► ducking ─┬─► low-pass ► reverb ► volume ► the parent, or the limiter and the output
//!    buses under it ─┘
//! ```

use std::sync::Arc;

use kira::modulator::tweener::{TweenerBuilder, TweenerHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, ResourceLimitReached};
use lutin_core::SoundCommand;
use lutin_core::sound::MOST_BUSES;

use crate::controls::{decibels, fade, glide};
use crate::effects::{Ducker, DuckerRemote, Echo, EchoRemote, LowPass, LowPassRemote};
use crate::feed::Handover;
use crate::route::{Activity, Route};

/// How many sounds can play at once on one strip.
pub(crate) const MOST_VOICES: usize = 128;

pub(crate) struct Strip {
    /// Has the strip's own sounds. They duck apart from the buses under it, since one of those may be the trigger.
    pub players: TrackHandle,
    pub ducker: DuckerRemote,
    pub route: Arc<Route>,
    pub activity: Activity,
    sum: TrackHandle,
    low_pass: LowPassRemote,
    echo: EchoRemote,
    pitch: TweenerHandle,
    /// The factor that it is at or is fading to; 1 leaves it as it is.
    volume: f32,
}

/// What a strip feeds.
pub(crate) enum Parent<'a> {
    Output(&'a Route),
    Strip(&'a mut Strip),
}

impl Strip {
    pub fn new(manager: &mut AudioManager<Handover>, parent: Parent) -> Result<Self, ResourceLimitReached> {
        let (low_pass, low_pass_remote) = LowPass::new();
        let (echo, echo_remote) = Echo::new();
        let sum = TrackBuilder::new().with_built_effect(Box::new(low_pass)).with_built_effect(Box::new(echo));
        // kira sets memory aside for each track that might come: the players', and one for each bus.
        let (mut sum, onward) = match parent {
            Parent::Output(route) => (manager.add_sub_track(sum.sub_track_capacity(1 + MOST_BUSES))?, route),
            Parent::Strip(strip) => (strip.sum.add_sub_track(sum.sub_track_capacity(1))?, &*strip.route),
        };
        let (ducker, ducker_remote) = Ducker::new();
        let players = TrackBuilder::new().sound_capacity(MOST_VOICES).with_built_effect(Box::new(ducker));
        let pitch = manager.add_modulator(TweenerBuilder { initial_value: 1.0 })?;
        let activity = Activity::default();
        Ok(Self {
            players: sum.add_sub_track(players.sub_track_capacity(0))?,
            ducker: ducker_remote,
            route: Arc::new(onward.through(pitch.id(), activity.clone())),
            activity,
            sum,
            low_pass: low_pass_remote,
            echo: echo_remote,
            pitch,
            volume: 1.0,
        })
    }

    pub fn is_full(&self) -> bool {
        self.players.num_sounds() >= MOST_VOICES
    }

    /// Carries out a change of its volume, pitch or effects.
    pub fn adjust(&mut self, command: &SoundCommand) {
        match *command {
            SoundCommand::Volume(_, volume, millis) => {
                self.sum.set_volume(decibels(volume), fade(self.volume, volume, millis));
                self.volume = volume;
            }
            SoundCommand::FadePitch(_, factor, millis) => self.pitch.set(factor.into(), glide(millis)),
            SoundCommand::LowPass(_, hertz, millis) => self.low_pass.set(hertz, millis),
            SoundCommand::Reverb(_, reverb, millis) => self.echo.set(reverb, millis),
            _ => {}
        }
    }
}
