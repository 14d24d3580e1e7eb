//! Sound commands as players on kira's tracks.

mod playing;
mod starting;

use std::sync::Arc;

use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities};
use lutin_core::sound::{Desk, MOST_BUSES, Repeats};
use lutin_core::{Mix, SoundCommand, Voice};

use self::playing::Playing;
use crate::decoder::Decoder;
use crate::effects::{Limiter, Rule};
use crate::feed::{Feed, Handover};
use crate::route::Route;
use crate::strip::{Parent, Strip};

/// The strips from before a reset take room until the mixer next runs, so there is room for several sets.
const ROOM_FOR_STRIPS: usize = 8 * MOST_BUSES;

/// Has a strip for the effects, one for the music and one for each bus, and knows which voices are playing on them.
pub(crate) struct Mixer {
    /// The oldest first.
    pub voices: Vec<Playing>,
    /// Numbered as the desk's are.
    strips: Vec<Strip>,
    desk: Desk,
    repeats: Repeats,
    decoder: Decoder,
    manager: AudioManager<Handover>,
    output: Route,
}

impl Mixer {
    /// A mixer that works on `mixing_step` frames at a time, and the feed of what it mixes.
    pub fn new(mixing_step: usize) -> Result<(Self, Feed), String> {
        let mut manager = AudioManager::<Handover>::new(AudioManagerSettings {
            internal_buffer_size: mixing_step,
            capacities: Capacities { modulator_capacity: ROOM_FOR_STRIPS, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            backend_settings: (),
        })?;
        let renderer = manager.backend_mut().renderer.take().ok_or("the mixer did not start")?;
        let is_unheard = Arc::default();
        let feed = Feed::new(renderer, Arc::clone(&is_unheard));
        let mut mixer = Self {
            voices: Vec::new(),
            strips: Vec::new(),
            desk: Desk::default(),
            repeats: Repeats::default(),
            decoder: Decoder::default(),
            manager,
            output: Route::to_output(is_unheard),
        };
        mixer.make_strips()?;
        Ok((mixer, feed))
    }

    /// Carries out a command. A fault is of the command, or of a sound that is being streamed.
    pub fn execute(&mut self, command: &SoundCommand) -> Result<(), String> {
        if matches!(command, SoundCommand::Reset) {
            self.reset();
            return Ok(());
        }
        let followed = self.desk.follow(command);
        self.make_strips()?;
        // A sound plays in spite of a mistake in it.
        match (command, command.subject()) {
            (SoundCommand::Play(voice, sound), _) => self.play(*voice, sound)?,
            (&SoundCommand::Stop(mix, millis), _) => {
                let has_made_room = self.stop(mix, millis);
                if has_made_room {
                    self.attend_to_loops()?;
                }
            }
            (_, Some(Mix::Voice(voice))) => self.adjust_voice(voice, command)?,
            _ if followed == Ok(true) => self.follow_desk(command)?,
            _ => {}
        }
        followed?;
        self.take_fault().map_or(Ok(()), Err)
    }

    /// The latest fault of a sound that plays in spite of it.
    pub fn take_fault(&mut self) -> Option<String> {
        self.decoder.take_warning()
    }

    /// Dropping a strip takes it out of the mix, with the tail of its reverb.
    fn reset(&mut self) {
        for mut playing in self.voices.drain(..) {
            playing.stop(0);
        }
        self.strips.clear();
        self.desk = Desk::default();
        self.repeats = Repeats::default();
    }

    /// Makes the strips that the desk has and the mixer lacks.
    fn make_strips(&mut self) -> Result<(), String> {
        for parent in self.desk.parents().skip(self.strips.len()) {
            let parent = match parent {
                Some(index) => Parent::Strip(&mut self.strips[index]),
                None => Parent::Output(&self.output),
            };
            let strip = Strip::new(&mut self.manager, parent);
            self.strips.push(strip.map_err(|error| format!("a bus could not be made: {error}"))?);
        }
        Ok(())
    }

    /// Stops all that play on a strip, or one voice. Returns whether a placed loop was among them, and so made room.
    fn stop(&mut self, mix: Mix, millis: u32) -> bool {
        let mut has_made_room = false;
        for playing in &mut self.voices {
            if mix == playing.voice.into() || self.desk.is_within(playing.strip, mix) {
                has_made_room |= playing.sound.waits_for_listener() && playing.is_sounding();
                playing.stop(millis);
            }
        }
        has_made_room
    }

    fn adjust_voice(&mut self, voice: Voice, command: &SoundCommand) -> Result<(), String> {
        // An older one of the same name is from before a restart.
        let Some(index) = self.voices.iter().rposition(|playing| playing.voice == voice) else {
            return Ok(());
        };
        self.voices[index].adjust(command, &self.desk);
        self.attend_to_loop(index)
    }

    /// Carries out a command that changed the desk.
    fn follow_desk(&mut self, command: &SoundCommand) -> Result<(), String> {
        match *command {
            SoundCommand::AddBus(..) | SoundCommand::Duck(..) => self.send_ducks(),
            SoundCommand::Pause(_, millis) | SoundCommand::Resume(_, millis) => {
                for playing in &mut self.voices {
                    playing.follow_pause(&self.desk, millis);
                }
            }
            SoundCommand::Listen(_) => {
                for playing in &mut self.voices {
                    playing.follow_place(&self.desk);
                }
                self.attend_to_loops()?;
            }
            _ => {
                if let Some(strip) = command.subject().and_then(|mix| self.desk.strip(mix)) {
                    self.strips[strip].adjust(command);
                }
            }
        }
        Ok(())
    }

    fn send_ducks(&self) {
        for (index, strip) in self.strips.iter().enumerate() {
            let rules = self.desk.ducks(index).filter_map(|duck| {
                let trigger = &self.strips[self.desk.strip(duck.trigger())?];
                Some(Rule::new(duck, trigger.activity.clone()))
            });
            strip.ducker.set(rules.collect());
        }
    }
}
