//! Which voices get a player: the limits on repeats, and the loops that wait out of earshot.

use lutin_core::sound::{Admission, MOST_LOOPS};
use lutin_core::{Sound, Voice};

use super::{Mixer, Playing};
use crate::player::Player;
use crate::strip::MOST_VOICES;

/// A voice that makes way for another fades out over these milliseconds.
const YIELD_MILLIS: u32 = 15;
/// A loop that starts or ends because the listener moved fades over these milliseconds.
const WAKE_MILLIS: u32 = 100;
/// An effect does not cut off a copy that is more than this many times as loud.
const MUCH_LOUDER: f32 = 2.0;
/// In parts of a loop's reach. It must be this much too far to lose its player, so a shaking camera does not restart it.
const LEEWAY: f32 = 0.1;

impl Mixer {
    pub(super) fn play(&mut self, voice: Voice, sound: &Sound) -> Result<(), String> {
        let admission = self.repeats.admit(voice, sound, self.desk.hear(sound, None).volume());
        if admission == Admission::LeftOut {
            return Ok(());
        }
        self.voices.retain(|playing| !playing.has_ended());
        // A game that was restarted or stepped back starts the same voice again: its music must not double.
        self.stop(voice.into(), 0);
        let mut new = Playing::new(voice, sound, &self.desk);
        if let Admission::Replaces(quieter) = admission
            && let Some(old) = self.voices.iter_mut().find(|old| old.voice == quieter && old.is_sounding())
        {
            new.take_over(old);
            *old = new;
            return Ok(());
        }
        if sound.waits_for_listener() {
            return self.add_waiting(new);
        }
        if self.make_room_for(&new) {
            self.voices.push(new);
            self.start_player(self.voices.len() - 1, 0)?;
        }
        Ok(())
    }

    /// Gives players to the loops that have come within earshot, and takes them from those that have left it.
    pub(super) fn attend_to_loops(&mut self) -> Result<(), String> {
        let mut outcome = Ok(());
        for index in 0..self.voices.len() {
            self.rest_if_far(index);
        }
        for index in 0..self.voices.len() {
            outcome = outcome.and(self.wake_if_near(index, WAKE_MILLIS));
        }
        outcome
    }

    /// As `attend_to_loops`, when only one voice has changed.
    pub(super) fn attend_to_loop(&mut self, index: usize) -> Result<(), String> {
        if self.rest_if_far(index) { self.attend_to_loops() } else { self.wake_if_near(index, WAKE_MILLIS) }
    }

    fn add_waiting(&mut self, new: Playing) -> Result<(), String> {
        if self.voices.iter().filter(|playing| playing.sound.is_looped()).count() >= MOST_LOOPS {
            return Err(format!("{}: left out, as there were {MOST_LOOPS} loops", new.sound.name()));
        }
        self.voices.push(new);
        self.wake_if_near(self.voices.len() - 1, 0)
    }

    /// Stops the oldest copy if the sound is at its limit. Returns whether the new one may start.
    fn make_room_for(&mut self, new: &Playing) -> bool {
        if !self.is_at_limit(&new.sound) {
            return true;
        }
        let may_yield =
            |old: &Playing| !new.sound.is_fleeting() || old.loudness() <= MUCH_LOUDER * new.loudness();
        let oldest = self.sounding_copies(&new.sound).find(|&index| may_yield(&self.voices[index]));
        if let Some(oldest) = oldest {
            self.voices[oldest].stop(YIELD_MILLIS);
        }
        oldest.is_some()
    }

    /// Returns whether the voice lost its player.
    fn rest_if_far(&mut self, index: usize) -> bool {
        let playing = &self.voices[index];
        let is_far = playing.heard.remoteness > 1.0 + LEEWAY;
        let should_rest = is_far && playing.sound.waits_for_listener() && playing.is_sounding();
        if should_rest {
            self.rest(index);
        }
        should_rest
    }

    fn rest(&mut self, index: usize) {
        if let Some(mut remote) = self.voices[index].remote.take() {
            remote.stop(WAKE_MILLIS);
        }
    }

    /// A loop at its limit takes the place of the farthest copy, if it is clearly nearer.
    fn wake_if_near(&mut self, index: usize, fade_millis: u32) -> Result<(), String> {
        let playing = &self.voices[index];
        let is_waiting = playing.remote.is_none() && !playing.is_stopped();
        if !is_waiting || playing.heard.volume() == 0.0 || self.strips[playing.strip].is_full() {
            return Ok(());
        }
        if self.is_at_limit(&playing.sound) {
            let remoteness = |index: usize| self.voices[index].heard.remoteness;
            let loops = self
                .sounding_copies(&playing.sound)
                .filter(|&copy| self.voices[copy].sound.waits_for_listener());
            match loops.max_by(|&a, &b| remoteness(a).total_cmp(&remoteness(b))) {
                Some(farthest) if remoteness(farthest) > remoteness(index) + LEEWAY => self.rest(farthest),
                _ => return Ok(()),
            }
        }
        self.start_player(index, fade_millis)
    }

    fn is_at_limit(&self, sound: &Sound) -> bool {
        sound.most_voices().is_some_and(|most| self.sounding_copies(sound).count() >= most as usize)
    }

    /// The indices of the voices that play this sound's file, the oldest first.
    fn sounding_copies(&self, sound: &Sound) -> impl Iterator<Item = usize> {
        let is_copy = |playing: &Playing| playing.is_sounding() && playing.sound.has_file_of(sound);
        (0..self.voices.len()).filter(move |&index| is_copy(&self.voices[index]))
    }

    /// A voice that cannot have a player is over.
    fn start_player(&mut self, index: usize, least_fade_millis: u32) -> Result<(), String> {
        let playing = &mut self.voices[index];
        let strip = &mut self.strips[playing.strip];
        let mut levels = playing.levels(&self.desk);
        levels.fade_in = levels.fade_in.max(least_fade_millis);
        let sound = &playing.sound;
        let started = self.decoder.source(sound).and_then(|source| {
            let (player, remote) = Player::new(source, &levels, strip.route.clone(), sound.is_fleeting());
            match strip.players.play(player) {
                Ok(()) => Ok(remote),
                Err(_) => Err(format!("{}: left out, as {MOST_VOICES} sounds were playing", sound.name())),
            }
        });
        playing.remote = Some(started.inspect_err(|_| playing.stop(0))?);
        Ok(())
    }
}
