//! The one loop that plays replays: for a window, a headless run, a step back, a test and a new recording.

use std::path::Path;

use lutin_core::input::Event;
use lutin_core::render::DrawList;

use super::record::Recorder;
use super::{Ending, Replay};
use crate::app::Verify;
use crate::error::Error;
use crate::game::{Game, Status};
use crate::meter::Meter;
use crate::simulation::Session;

/// Steps a session, on live input or a replay's, and records it if asked to.
#[derive(Debug)]
pub struct Driver<G> {
    /// The game.
    pub session: Session<G>,
    recorder: Option<Recorder>,
    /// Times the game's ticks, without their recording and their checks, once it is given a clock.
    pub(crate) update_meter: Meter,
}

impl<G: Game> Driver<G> {
    /// Drives a session that is at tick 0.
    pub fn new(session: Session<G>) -> Self {
        Self { session, recorder: None, update_meter: Meter::default() }
    }

    /// Replaces a file with a recording of this run, which must still be at tick 0.
    pub fn record_to(&mut self, path: &Path) -> Result<(), Error> {
        let mut recorder = Recorder::new(&mut self.session)?;
        recorder.write_to(path)?;
        self.recorder = Some(recorder);
        Ok(())
    }

    /// Starts a recording at tick 0 that touches no file until [`write_recording_to`](Self::write_recording_to).
    pub(crate) fn record_in_memory(&mut self) -> Result<(), Error> {
        self.recorder = Some(Recorder::new(&mut self.session)?);
        Ok(())
    }

    /// Replaces a file with the recording that is in memory, and goes on recording there.
    pub(crate) fn write_recording_to(&mut self, path: &Path) -> Result<(), Error> {
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.write_to(path))
    }

    /// Takes another driver's session and recording in place of its own.
    pub(crate) fn go_on_as(&mut self, other: Self) {
        self.session = other.session;
        self.recorder = other.recorder;
    }

    /// Marks the recording, if there is one, as whole, and closes it.
    pub fn finish_recording(&mut self) -> Result<(), Error> {
        self.recorder.take().map_or(Ok(()), Recorder::finish)
    }

    /// Runs the next tick, which sees these events.
    pub fn step(&mut self, events: &[Event]) -> Result<(), Error> {
        if let Some(recorder) = &mut self.recorder {
            recorder.before_tick(self.session.tick() + 1, events)?;
        }
        self.update_meter.time(|| self.session.step(events))?;
        if let Some(recorder) = &mut self.recorder {
            recorder.after_tick(&mut self.session)?;
        }
        Ok(())
    }

    /// Plays a replay as far as `last_tick`, or until the game quits. `observe` sees each tick before it is checked.
    /// With no `checks`, only its input is used.
    pub fn play(
        &mut self,
        replay: &Replay,
        last_tick: u64,
        checks: Option<Verify>,
        mut observe: impl FnMut(&Session<G>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.session.tick() < last_tick && !self.session.has_quit() {
            self.step(replay.events(self.session.tick() + 1))?;
            observe(&self.session)?;
            self.check(replay, checks)?;
        }
        Ok(())
    }

    /// Compares the present tick with a replay. [`play`](Self::play) does so for every tick but 0.
    pub fn check(&mut self, replay: &Replay, checks: Option<Verify>) -> Result<(), Error> {
        if let Some(what) = checks {
            replay.compare(&mut self.session, what)?;
        }
        if replay.ending != Ending::Whole && self.session.tick() == replay.last_tick() {
            self.seek_crash()?;
        }
        Ok(())
    }

    /// Goes back to an earlier tick, by playing a new game up to it. The recording forgets what had followed.
    pub(crate) fn rewind(&mut self, replay: &Replay, goal: u64) -> Result<(), Error> {
        let saves = self.session.setup().saves.as_at_start();
        let mut again = Self::new(self.session.rebuilt(saves.clone())?.into());
        again.play(replay, goal, None, |_| Ok(()))?;
        saves.resume_writing();
        self.session = again.session;
        self.rewind_recording()
    }

    /// Has the recording forget the ticks after the one that the session has gone back to.
    pub(crate) fn rewind_recording(&mut self) -> Result<(), Error> {
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.rewind(&self.session))
    }

    /// A recording does not say which of the game's methods crashed in its last tick, so this calls all that a run does
    /// after `update`.
    fn seek_crash(&mut self) -> Result<(), Error> {
        self.session.state()?;
        self.session.sums(None)?;
        self.session.draw(&mut DrawList::new(), 1.0, Some(&Status::default()));
        // Only a panic matters: this run may want no trace.
        let _ = self.session.trace();
        Ok(())
    }
}
