//! What the speakers have been told that outlasts a tick: the buses, their settings, music, loops and paused effects.

use lutin_core::internal::Warnings;
use lutin_core::sound::{Admission, Desk, MOST_LOOPS, Repeats, Settings, combined_pitch};
use lutin_core::{Mix, Sound, SoundCommand, Voice};
use serde::{Deserialize, Serialize};

/// Nothing says when a sound ends by itself, so beyond this many effects, or pieces of music, the oldest is forgotten.
const MOST_THAT_END: usize = 32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "UncheckedLasting")]
pub(super) struct Lasting {
    desk: Desk,
    repeats: Repeats,
    /// The oldest first.
    playing: Vec<Playing>,
    /// The game time of the last tick, in milliseconds.
    now: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Playing {
    voice: Voice,
    sound: Sound,
    strip: usize,
    settings: Settings,
    /// What the sound's varied pitch came to.
    variation: f32,
    /// In milliseconds of its file.
    played: f64,
}

#[derive(Deserialize)]
#[serde(rename = "Lasting")]
struct UncheckedLasting {
    desk: Desk,
    repeats: Repeats,
    playing: Vec<Playing>,
    now: u64,
}

impl TryFrom<UncheckedLasting> for Lasting {
    type Error = &'static str;

    fn try_from(
        UncheckedLasting { desk, repeats, playing, now }: UncheckedLasting,
    ) -> Result<Self, Self::Error> {
        let strips = desk.parents().count();
        if playing.iter().any(|playing| playing.strip >= strips) {
            return Err("a sound plays on a bus that was never made");
        }
        Ok(Self { desk, repeats, playing, now })
    }
}

impl Lasting {
    /// Follows one tick's commands, and warns of their mistakes. `now` is in milliseconds of game time.
    pub fn follow(&mut self, commands: &[SoundCommand], now: u64, warnings: &mut Warnings) {
        self.move_on_to(now);
        for command in commands {
            if let Err(mistake) = self.desk.follow(command) {
                warnings.add(&mistake);
            }
            match *command {
                SoundCommand::Play(voice, ref sound) => self.play(voice, sound),
                SoundCommand::Stop(mix, _) => self.stop(mix),
                _ => self.set(command),
            }
        }
    }

    /// Each sound is taken up where it had got to. An effect is left out unless it is paused, as its moment has passed.
    pub fn commands(&self) -> Vec<SoundCommand> {
        let mut commands: Vec<_> = self.desk.commands().collect();
        for playing in &self.playing {
            if !playing.sound.is_fleeting() || playing.is_paused(&self.desk) {
                let sound = playing.sound.with_fade_in(0).skipping(playing.played as u32);
                commands.push(SoundCommand::Play(playing.voice, sound));
                commands.extend(playing.settings.commands().cloned());
            }
        }
        commands
    }

    fn move_on_to(&mut self, now: u64) {
        // Game time goes back if the game was rebuilt with a higher tick rate.
        let millis = now.saturating_sub(std::mem::replace(&mut self.now, now));
        for playing in &mut self.playing {
            playing.played += millis as f64 * f64::from(playing.speed(&self.desk));
        }
    }

    fn play(&mut self, voice: Voice, sound: &Sound) {
        match self.repeats.admit(voice, sound, self.desk.hear(sound, None).volume()) {
            Admission::Starts => {}
            Admission::Replaces(quieter) => self.stop(quieter.into()),
            Admission::LeftOut => return,
        }
        if let Some(most) = sound.most_voices()
            && !sound.waits_for_listener()
        {
            self.make_room(most as usize, |other| other.has_file_of(sound));
        }
        let kind = |sound: &Sound| (sound.is_looped(), sound.is_fleeting());
        let most = if sound.is_looped() { MOST_LOOPS } else { MOST_THAT_END };
        self.make_room(most, |other| kind(other) == kind(sound));
        self.playing.push(Playing {
            voice,
            sound: sound.clone(),
            strip: self.desk.strip_for(sound),
            settings: Settings::default(),
            variation: sound.pitch_variation(voice),
            played: 0.0,
        });
    }

    /// Forgets the oldest of the sounds that count, if there are `most` of them.
    fn make_room(&mut self, most: usize, counts: impl Fn(&Sound) -> bool) {
        let mut counted = (0..self.playing.len()).filter(|&index| counts(&self.playing[index].sound));
        if let Some(oldest) = counted.next()
            && 1 + counted.count() >= most
        {
            self.playing.remove(oldest);
        }
    }

    fn stop(&mut self, mix: Mix) {
        self.playing
            .retain(|playing| mix != playing.voice.into() && !self.desk.is_within(playing.strip, mix));
    }

    fn set(&mut self, command: &SoundCommand) {
        if let Some(Mix::Voice(voice)) = command.subject()
            && let Some(playing) = self.playing.iter_mut().find(|playing| playing.voice == voice)
        {
            playing.settings.set(command);
        }
    }
}

impl Playing {
    fn is_paused(&self, desk: &Desk) -> bool {
        self.settings.is_paused() || desk.is_paused(self.strip)
    }

    /// Milliseconds of its file for each of the game's.
    fn speed(&self, desk: &Desk) -> f32 {
        if self.is_paused(desk) {
            return 0.0;
        }
        let own = self.settings.pitch().unwrap_or(self.sound.pitch()) * self.variation;
        combined_pitch(own, desk.pitch(self.strip))
    }
}
