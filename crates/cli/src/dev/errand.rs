//! Work that has a process of the game to itself, and a copy of the timeline, so that play goes on meanwhile.

use std::ops::RangeInclusive;
use std::path::Path as FilePath;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::JoinHandle;

use lutin_live::message::{Request, Wants};
use lutin_live::state::{Blob, Path};

use super::command::{Command, Mailbox};
use super::game::{Game, Launch};
use super::program::Program;
use super::timeline::Timeline;

/// Dropping it ends the work.
pub struct Errand {
    pub number: u64,
    is_cancelled: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

/// What an errand works with.
pub struct Kit {
    pub program: Arc<Program>,
    pub launch: Launch,
    pub timeline: Timeline,
    pub is_cancelled: Arc<AtomicBool>,
}

impl Errand {
    /// `work` is given the errand's number, and its result is sent to the director.
    pub fn start(
        kit: Kit,
        mailbox: Mailbox,
        work: impl FnOnce(&Kit, u64) -> Command + Send + 'static,
    ) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let is_cancelled = kit.is_cancelled.clone();
        let thread = std::thread::spawn(move || mailbox.send(work(&kit, number)));
        Self { number, is_cancelled, thread: Some(thread) }
    }

    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Kit {
    /// Starts a new build. One that has no snapshot to take up plays as far as `tick`, which may take long.
    pub fn prepare(&self, tick: u64) -> Result<Game, String> {
        let mut game = self.game()?;
        if !game.has_snapshots() || self.timeline.snapshot_for(tick).is_none() {
            while !game.approach(&self.timeline, tick).map_err(|cause| on_the_way(&game, &cause))? {
                self.go_on()?;
            }
        }
        Ok(game)
    }

    /// A value at each of some ticks.
    pub fn survey(
        &self,
        path: &Path,
        ticks: RangeInclusive<u64>,
    ) -> Result<Vec<(u64, Option<Blob>)>, String> {
        self.values(&mut self.game()?, path, ticks)
    }

    /// The last tick, up to `present`, at which a value became other than it was a tick before.
    pub fn last_change(&self, path: &Path, present: u64) -> Result<u64, String> {
        let mut game = self.game()?;
        let mut last = present;
        while let Some((first, _)) = last.checked_sub(1).and_then(|before| self.timeline.snapshot_for(before))
        {
            let values = self.values(&mut game, path, first..=last)?;
            let hash = |value: &Option<Blob>| value.as_ref().map(Blob::hash);
            if let Some([_, (tick, _)]) =
                values.array_windows().rfind(|[(_, was), (_, is)]| hash(was) != hash(is))
            {
                return Ok(*tick);
            }
            last = first;
        }
        Err(format!("`{path}` has not changed since tick {last}"))
    }

    /// Plays the input from tick 0 to `last_tick` into a recording. Returns the hash of the state at its end, if there is one.
    pub fn record(&self, file: &FilePath, last_tick: u64) -> Result<Option<u64>, String> {
        let events = self.timeline.events_until(last_tick).to_vec();
        let input = Timeline::of_input(None, 0..=last_tick, events);
        let mut game = self.game()?;
        game.ask(&Request::Record(file.to_owned()))?;
        while !game.approach(&input, last_tick).map_err(|cause| on_the_way(&game, &cause))? {
            self.go_on()?;
        }
        let state = if game.has_snapshots() { game.look(&Path::default())? } else { None };
        game.ask(&Request::Finish)?;
        Ok(state.map(|state| state.hash()))
    }

    fn values(
        &self,
        game: &mut Game,
        path: &Path,
        ticks: RangeInclusive<u64>,
    ) -> Result<Vec<(u64, Option<Blob>)>, String> {
        let (first, last) = ticks.into_inner();
        while !game.approach(&self.timeline, first)? {
            self.go_on()?;
        }
        let mut values = vec![(game.tick(), game.look(path)?)];
        while !game.has_reached(last) {
            self.go_on()?;
            let before = game.tick();
            let wants = Wants { watched: Some(path.clone()), ..Wants::default() };
            values.extend((before + 1..).zip(game.play_towards(&self.timeline, last, wants)?.watched));
            // The game may have taken up a snapshot there.
            values.pop();
            values.push((game.tick(), game.look(path)?));
        }
        Ok(values)
    }

    fn game(&self) -> Result<Game, String> {
        let is_cancelled = self.is_cancelled.clone();
        let gives_up = Arc::new(move |_| is_cancelled.load(Ordering::Relaxed));
        Game::start(self.program.clone(), &self.launch, self.timeline.header.clone(), gives_up)
    }

    fn go_on(&self) -> Result<(), String> {
        if self.is_cancelled.load(Ordering::Relaxed) { Err("it was cancelled".into()) } else { Ok(()) }
    }
}

fn on_the_way(game: &Game, cause: &str) -> String {
    format!("in tick {} of the run so far, {cause}", game.tick() + 1)
}
