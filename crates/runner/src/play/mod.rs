//! One run of a game: its input, from a player or a replay, and the files and the sound that it gives.

mod clashes;
mod draft;
mod gif_export;
mod history;
mod outputs;
mod queue;
mod sound;
mod take_over;

use draft::Draft;
pub(crate) use gif_export::export_gif;
pub(crate) use history::History;
use lutin_core::input::{Event, Rumble};
use lutin_core::window::WindowCommand;
use outputs::Outputs;
pub use queue::Queue;
pub(crate) use sound::SoundOutput;

use crate::app::{App, Options, Verify};
use crate::console::print_warning;
use crate::error::Error;
use crate::game::{Game, Reload};
use crate::meter::Meter;
use crate::replay::{CrashReport, Driver, Journal, Replay};
use crate::saves::Saves;
use crate::simulation::{Session, Simulation};

pub(crate) struct Play<G> {
    pub options: Options,
    /// The player's events that no tick has seen yet.
    pub queue: Queue,
    /// Those of the player's own ticks that the window has not taken. A tick that is played again adds none.
    pub rumbles: Vec<Rumble>,
    driver: Driver<G>,
    /// The replay that is being played, or else what the player has done so far, if that is kept.
    script: Replay,
    source: Source,
    /// The furthest tick that was played. After a step back it is ahead of the game.
    reached: u64,
    /// For a rewindable game whose debug keys are on.
    history: Option<History<G>>,
    outputs: Outputs,
    files: FileChanges,
    /// For a player's run of a game that keeps its crashes.
    journal: Option<Journal>,
    /// Whether it began as a replay that was opened at a tick, in a window with the debug keys.
    can_be_taken_over: bool,
    /// For such a run that records over its own replay.
    draft: Option<Draft>,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Replay,
    Player {
        /// Only a step back needs the events of earlier ticks.
        keeps_history: bool,
    },
}

/// Whether a file that the game loaded has been saved.
#[derive(Default)]
struct FileChanges {
    since_last_poll: bool,
    since_build: bool,
    /// Shaders do not count for this, nor for `since_build`, as they are replaced in place.
    since_reload: bool,
}

impl<G: Game> Play<G> {
    /// Builds the game. It starts no output yet. `entropy` is a player's seed, if nothing else gives one.
    pub fn new(app: &mut App<G>, replay: Option<Replay>, entropy: u64) -> Result<Self, Error> {
        let is_watched = !app.options.headless && app.options.ticks.is_none();
        let can_be_taken_over = is_watched && app.has_debug_keys() && app.options.from.is_some();
        check_options(&app.options, replay.as_ref(), can_be_taken_over)?;
        let draft = if can_be_taken_over { Draft::redirect(&mut app.options) } else { None };
        let mut journal = None;
        let session = match &replay {
            Some(replay) => Session::for_replay(app, replay)?,
            None if is_watched => {
                app.options.seed.get_or_insert(entropy);
                Simulation::for_player(app, |setup| journal = app.keeps_crashes.then(|| Journal::new(setup)))?
                    .into()
            }
            None => Session::new(app)?,
        };
        if let Some(journal) = &mut journal {
            journal.is_built = true;
        }
        clashes::check(&app.options, &app.assets.paths())?;
        let player = Source::Player { keeps_history: app.has_debug_keys() };
        let copy = app.copy.filter(|_| app.has_debug_keys() && is_watched);
        Ok(Self {
            history: copy.map(|copy| History::new(&session, copy)),
            options: app.options.clone(),
            queue: Queue::default(),
            rumbles: Vec::new(),
            driver: Driver::new(session),
            source: if replay.is_some() { Source::Replay } else { player },
            script: replay.unwrap_or_default(),
            reached: 0,
            outputs: Outputs::new(if is_watched { app.speakers.take() } else { None }),
            files: FileChanges::default(),
            journal,
            can_be_taken_over,
            draft,
        })
    }

    /// Starts the files with tick 0.
    pub fn begin(&mut self) -> Result<(), Error> {
        if let Some(warning) = self.script.warning() {
            print_warning(&warning);
        }
        if let Some(path) = &self.options.trace {
            self.outputs.trace_to(path)?;
        }
        if self.options.record.is_some() {
            self.driver.record_in_memory()?;
        }
        if let Some(first) = self.options.from {
            hurry(&mut self.driver, &mut self.history, &self.script, first, Driver::step)?;
            self.reached = first;
            self.outputs.fall_behind();
        }
        self.outputs.observe(&self.driver.session)?;
        self.driver.check(&self.script, self.checks())?;
        if let Some(path) = &self.options.record {
            self.driver.write_recording_to(path)?;
        }
        if let Some(draft) = &mut self.draft {
            draft.is_pending = true;
        }
        Ok(())
    }

    pub fn session(&self) -> &Session<G> {
        &self.driver.session
    }

    /// The session, to draw.
    pub fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.driver.session
    }

    /// Whether the input comes from the player.
    pub fn is_live(&self) -> bool {
        self.source != Source::Replay
    }

    /// Whether the player's events are wanted, now or for when they take over.
    pub fn hears_player(&self) -> bool {
        self.is_live() || self.can_be_taken_over
    }

    /// Whether saving a file may reload the game. A reload is in no recording, and would start a count of ticks again,
    /// unless the input is then played again.
    pub fn may_reload(&self) -> bool {
        self.can_be_taken_over || (self.last_tick().is_none() && self.options.record.is_none())
    }

    /// What times the game's ticks.
    pub fn update_meter(&self) -> &Meter {
        &self.driver.update_meter
    }

    pub fn set_update_meter(&mut self, meter: Meter) {
        self.driver.update_meter = meter;
    }

    /// The tick to stop at, if that is known.
    pub fn last_tick(&self) -> Option<u64> {
        let end_of_replay = if self.hears_player() { None } else { Some(self.script.last_tick()) };
        self.options.ticks.or(end_of_replay)
    }

    pub fn is_over(&self) -> bool {
        self.session().has_quit() || self.last_tick().is_some_and(|last| self.session().tick() >= last)
    }

    /// Runs one tick. After a step back, the player's input replaces the ticks that had followed.
    pub fn step(&mut self) -> Result<(), Error> {
        self.outputs.catch_up(&self.driver.session);
        self.step_anew()
    }

    fn step_anew(&mut self) -> Result<(), Error> {
        if self.awaits_take_over() && self.session().tick() >= self.script.last_tick() {
            self.take_over();
        }
        let Source::Player { keeps_history } = self.source else { return self.step_by_script() };
        if self.session().tick() < self.reached {
            self.queue.catch_up(self.driver.session.input());
        }
        if self.session().text_area().is_none() {
            self.queue.drop_typing();
        }
        self.queue.push(Event::SaveFault(self.session().setup().saves.fault()));
        self.reached = self.session().tick() + 1;
        let events = self.queue.take();
        if keeps_history {
            self.script.end_with(self.reached, events);
        }
        if let Some(journal) = &self.journal {
            journal.before_tick(self.reached, events, &self.driver.session.setup().saves);
        }
        self.driver.step(events)?;
        self.keep_history(self.reached);
        self.rumbles.extend(self.driver.session.rumbles());
        // The window is assumed to obey. If it does not, the backend says so with another event.
        for command in self.driver.session.window_commands() {
            if let WindowCommand::Fullscreen(is_on) = *command {
                self.queue.push(Event::Fullscreen(is_on));
            }
        }
        self.outputs.observe(&self.driver.session)
    }

    /// Runs one tick. After a step back, it is the tick that had followed.
    pub fn step_forwards(&mut self) -> Result<(), Error> {
        if self.session().tick() < self.reached { self.step_by_script() } else { self.step_anew() }
    }

    /// Whether a step back is quick enough to be taken on every frame.
    pub fn can_scrub(&self) -> bool {
        self.history.is_some()
    }

    /// Whether a game that is built now would go through the ticks that this one did. With other files it would not.
    pub fn can_rewind(&mut self) -> bool {
        self.look_at_files();
        !self.files.since_build && !self.session().setup().assets.has_stale_shaders()
    }

    /// Goes back to an earlier tick.
    pub fn rewind(&mut self, goal: u64) -> Result<(), Error> {
        let Some(history) = &mut self.history else {
            self.driver.rewind(&self.script, goal)?;
            self.outputs.rewind(&self.driver.session);
            return Ok(());
        };
        history.go_back(self.driver.session.simulation_mut(), goal);
        // The recording has these ticks already.
        let step_unrecorded = |driver: &mut Driver<G>, events: &[Event]| driver.session.step(events);
        hurry(&mut self.driver, &mut self.history, &self.script, goal, step_unrecorded)?;
        self.outputs.fall_behind();
        self.driver.rewind_recording()
    }

    /// Whether a file that the game loaded was saved since this was last called.
    pub fn poll_files(&mut self) -> bool {
        self.look_at_files();
        std::mem::take(&mut self.files.since_last_poll)
    }

    /// Reloads the files of a player's game. If the game starts afresh, so does the run.
    pub fn reload(&mut self) -> Result<(), Error> {
        if self.can_be_taken_over {
            return self.reload_in_place();
        }
        let simulation = self.driver.session.simulation_mut();
        let shaders = simulation.setup().assets.reload_shaders();
        if self.files.since_reload {
            if simulation.reload()? == Reload::Restart {
                self.follow_restart();
            }
            self.files.since_reload = false;
        }
        Ok(shaders?)
    }

    /// Starts a player's game afresh with other saves. A recording ends there.
    pub fn restart(&mut self, saves: Saves) -> Result<(), Error> {
        if self.options.record.take().is_some() {
            print_warning("the recording ends here, since the game starts again from another save");
            self.driver.finish_recording()?;
        }
        *self.driver.session.simulation_mut() = self.session().rebuilt(saves)?;
        self.follow_restart();
        Ok(())
    }

    /// Gives the game its last chance to save, unless it has quit, and so has had it.
    pub fn before_exit(&mut self) {
        if !self.session().has_quit() {
            self.driver.session.simulation_mut().before_exit();
            self.print_warnings();
        }
    }

    /// Prints those that no tick has, such as the mistakes of the last picture.
    pub fn print_warnings(&mut self) {
        self.outputs.print_warnings(&self.driver.session);
    }

    fn follow_restart(&mut self) {
        self.script = Replay::default();
        self.reached = 0;
        self.files.since_build = false;
        self.queue.catch_up(self.driver.session.input());
        self.outputs.restart();
        if let Some(history) = &mut self.history {
            history.restart(&self.driver.session);
        }
    }

    /// The last command of each kind that the game has given its window since this was last called.
    pub fn take_window_commands(&mut self) -> Vec<WindowCommand> {
        std::mem::take(&mut self.outputs.window)
    }

    pub fn keeps_crashes(&self) -> bool {
        self.journal.is_some()
    }

    /// Falls silent and writes the run as a replay, after the game has panicked.
    pub fn report_crash(&mut self, message: &str) -> Option<CrashReport> {
        self.outputs.silence();
        self.journal.as_ref()?.report(message)
    }

    /// Writes what is buffered.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.outputs.flush()
    }

    /// Closes the files.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.driver.finish_recording()?;
        self.flush()
    }

    fn step_by_script(&mut self) -> Result<(), Error> {
        let next = self.session().tick() + 1;
        self.driver.play(&self.script, next, self.checks(), |session| self.outputs.observe(session))?;
        self.keep_history(next);
        Ok(())
    }

    fn keep_history(&mut self, present: u64) {
        if let Some(history) = &mut self.history {
            history.follow(&self.driver.session, present);
        }
    }

    fn checks(&self) -> Option<Verify> {
        (!self.options.no_verify).then_some(self.options.verify)
    }

    fn look_at_files(&mut self) {
        let changes = self.session().setup().assets.poll_kinds_of_changes();
        self.files.since_last_poll |= changes.of_shaders;
        if changes.of_other_files {
            self.files = FileChanges { since_last_poll: true, since_build: true, since_reload: true };
        }
    }
}

/// Plays a script up to a tick, with no checks and no outputs. `step` runs each tick.
fn hurry<G: Game>(
    driver: &mut Driver<G>,
    history: &mut Option<History<G>>,
    script: &Replay,
    goal: u64,
    step: fn(&mut Driver<G>, &[Event]) -> Result<(), Error>,
) -> Result<(), Error> {
    let saves = driver.session.setup().saves.clone();
    saves.pause_writing();
    while driver.session.tick() < goal && !driver.session.has_quit() {
        step(driver, script.events(driver.session.tick() + 1))?;
        if let Some(history) = history {
            history.follow(&driver.session, goal);
        }
    }
    saves.resume_writing();
    Ok(())
}

/// Refuses options that would be passed over in silence.
fn check_options(options: &Options, replay: Option<&Replay>, can_be_taken_over: bool) -> Result<(), Error> {
    let refuse = |cause: String| Err(Error::Usage(cause));
    match (replay, options.from) {
        (None, Some(_)) => refuse("--from needs --replay FILE".into()),
        (Some(_), Some(_)) if options.record.is_some() && !can_be_taken_over => refuse(
            "--from goes with --record only where a player can take over: in a window with the debug keys, and with no --ticks".into(),
        ),
        (Some(replay), Some(first)) if first > options.ticks.unwrap_or(replay.last_tick()) => {
            refuse(format!(
                "--from {first} is after the end at tick {}",
                options.ticks.unwrap_or(replay.last_tick())
            ))
        }
        (Some(replay), _) if !options.no_verify => replay.check_can_verify(options.verify),
        _ => Ok(()),
    }
}
