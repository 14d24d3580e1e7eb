//! A game and its ticks, with no window, clock or file.

mod lasting;
mod session;
mod snapshot;
mod start;
mod sums;
mod surroundings;

use std::fmt;

use lutin_core::input::{Event, Rumble};
use lutin_core::internal::{KeySet, TouchControls, Warnings};
use lutin_core::render::{DrawList, Moment};
use lutin_core::window::WindowCommand;
use lutin_core::{Input, Rect, SoundCommand, Tick};
pub use session::Session;
pub(crate) use snapshot::Snapshot;
pub(crate) use start::Start;
pub(crate) use sums::Sums;
pub(crate) use surroundings::Surroundings;

use self::lasting::Lasting;
use crate::app::Build;
use crate::error::Error;
use crate::game::{Checksum, Game, Reload, Setup, Stage, State, Trace};
use crate::saves::Saves;

/// A game that is stepped by hand, and never drawn. It can be cloned if its game can; the clones share their saves.
#[derive(Clone)]
pub struct Simulation<G> {
    game: G,
    build: Build<G>,
    setup: Setup,
    input: Input,
    tick: u64,
    stage: Stage,
    rate_change: RateChange,
    has_quit: bool,
    warnings: Warnings,
    asked: Asked,
    lasting: Lasting,
}

/// What the last tick asked of the platform.
#[derive(Clone, Debug, Default)]
struct Asked {
    sounds: Vec<SoundCommand>,
    window: Vec<WindowCommand>,
    rumbles: Vec<Rumble>,
    text_area: Option<Rect>,
    keys: KeySet,
    touch_controls: TouchControls,
}

/// When the tick rate last changed. Game time is counted from there, so that it does not jump.
#[derive(Clone, Copy, Debug, Default)]
struct RateChange {
    tick: u64,
    millis: u64,
}

impl<G: Game> Simulation<G> {
    fn build(build: Build<G>, setup: Setup) -> Result<Self, Error> {
        let game = build(&setup)?;
        let mut simulation = Self {
            stage: game.stage().checked()?,
            game,
            build,
            setup,
            input: Input::default(),
            tick: 0,
            rate_change: RateChange::default(),
            has_quit: false,
            warnings: Warnings::new(),
            asked: Asked::default(),
            lasting: Lasting::default(),
        };
        simulation.collect_warnings();
        Ok(simulation)
    }

    /// The same game built afresh, at tick 0, with these saves.
    pub(crate) fn rebuilt(&self, saves: Saves) -> Result<Self, Error> {
        Self::build(self.build.clone(), Setup { saves, ..self.setup.clone() })
    }

    /// Runs the next tick, which sees these events.
    pub fn step(&mut self, events: &[Event]) -> Result<(), Error> {
        self.input.advance(events);
        self.tick += 1;
        for &event in events {
            if let Event::SavedElsewhere(number) = event {
                self.setup.saves.receive(number);
            }
        }
        let mut tick = Tick::new(self.tick, self.stage.tick_rate, &self.input);
        self.game.update(&mut tick);

        let outcome = tick.finish();
        self.has_quit |= outcome.quit;
        if outcome.failure.is_none() && (outcome.quit || events.contains(&Event::Exit)) {
            self.before_exit();
        }
        self.asked = Asked {
            sounds: outcome.sounds,
            window: outcome.window,
            rumbles: outcome.rumbles,
            text_area: outcome.text_area,
            keys: outcome.taken_keys,
            touch_controls: outcome.touch_controls,
        };
        self.lasting.follow(&self.asked.sounds, self.millis(), &mut self.warnings);
        self.collect_warnings();
        for warning in &outcome.warnings {
            self.warnings.add(warning);
        }
        if let Some(failure) = outcome.failure {
            return Err(Error::game(failure));
        }
        self.follow_stage()
    }

    /// Gives the game its last chance to save.
    pub(crate) fn before_exit(&mut self) {
        self.game.before_exit();
        self.collect_warnings();
    }

    /// Has the game reload its files, which may start it afresh at tick 0.
    pub(crate) fn reload(&mut self) -> Result<Reload, Error> {
        let reload = self.offer_reload()?;
        if reload == Reload::Restart {
            self.before_exit();
            *self = self.rebuilt(self.setup.saves.starting_now())?;
        }
        Ok(reload)
    }

    /// The same, but if the game wants to be built afresh, that is left to the caller.
    pub(crate) fn offer_reload(&mut self) -> Result<Reload, Error> {
        let reload = self.game.reload(&self.setup)?;
        if reload == Reload::Done {
            self.collect_warnings();
            self.follow_stage()?;
        }
        Ok(reload)
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the game was built from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The last tick that was run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The canvas size, tick rate and scene.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether the game has asked to end.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The input as the last tick saw it.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// What the last tick asked of the speakers.
    pub fn sounds(&self) -> &[SoundCommand] {
        &self.asked.sounds
    }

    /// What the last tick asked of the window.
    pub fn window_commands(&self) -> &[WindowCommand] {
        &self.asked.window
    }

    /// What the last tick asked of the pads' motors.
    pub fn rumbles(&self) -> &[Rumble] {
        &self.asked.rumbles
    }

    pub(crate) fn taken_keys(&self) -> KeySet {
        self.asked.keys
    }

    pub(crate) fn touch_controls(&self) -> &TouchControls {
        &self.asked.touch_controls
    }

    /// Where on the canvas the last tick asked for typed text, if it did.
    pub fn text_area(&self) -> Option<Rect> {
        self.asked.text_area
    }

    /// Each distinct warning from the game, its assets and its saves so far.
    pub fn warnings(&self) -> &[String] {
        self.warnings.all()
    }

    /// This tick's line of a trace.
    pub fn trace(&self) -> Result<String, Error> {
        let mut trace = Trace::new(self.tick);
        self.game.trace(&mut trace);
        trace.finish()
    }

    pub(crate) fn state(&self) -> Result<State, Error> {
        let mut checksum = Checksum::default();
        self.game.checksum(&mut checksum);
        checksum.finish()
    }

    /// Calls the game's `draw`, and paints nothing.
    pub(crate) fn draw_into(&mut self, list: &mut DrawList) {
        session::record(self, list, 1.0, None);
    }

    /// The commands that make silent speakers sound as they did at this tick.
    pub(crate) fn lasting_sounds(&self) -> Vec<SoundCommand> {
        self.lasting.commands()
    }

    fn moment(&self) -> Moment {
        Moment::new(self.tick, self.millis())
    }

    /// Game time since tick 0.
    fn millis(&self) -> u64 {
        let ticks_at_this_rate = self.tick - self.rate_change.tick;
        self.rate_change.millis + ticks_at_this_rate * 1000 / u64::from(self.stage.tick_rate)
    }

    fn follow_stage(&mut self) -> Result<(), Error> {
        let stage = self.game.stage().checked()?;
        if stage.tick_rate != self.stage.tick_rate {
            self.rate_change = RateChange { tick: self.tick, millis: self.millis() };
        }
        self.stage = stage;
        Ok(())
    }

    fn collect_warnings(&mut self) {
        let Setup { assets, saves, .. } = &self.setup;
        for warning in assets.take_warnings().iter().chain(&saves.take_warnings()) {
            self.warnings.add(warning);
        }
    }
}

impl<G> fmt::Debug for Simulation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("tick", &self.tick)
            .field("stage", &self.stage)
            .finish_non_exhaustive()
    }
}
