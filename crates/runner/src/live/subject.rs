//! The game and its driver, behind a trait, so that the server is not generic.

use std::path::Path;

use lutin_core::SoundCommand;
use lutin_core::input::{Event, Rumble};
use lutin_core::render::DrawList;
use lutin_core::window::WindowCommand;
use lutin_live::state::{ReadError, Reader, Value, WriteError, Writer};
use serde::{de, ser};

use crate::app::App;
use crate::error::Error;
use crate::game::{Game, Setup, Stage, State, Status};
use crate::play::History;
use crate::replay::Driver;
use crate::simulation::{Simulation, Surroundings};

const NOT_OPTED_IN: &str = "the game does not call `App::live_editing`";

/// What can be seen of a simulation without its game.
pub(super) struct Facts<'a> {
    pub tick: u64,
    pub stage: Stage,
    pub is_typing: bool,
    pub has_quit: bool,
    pub setup: &'a Setup,
    pub warnings: &'a [String],
    pub sounds: &'a [SoundCommand],
    pub window: &'a [WindowCommand],
    pub rumbles: &'a [Rumble],
}

pub(super) trait Subject {
    fn facts(&self) -> Facts<'_>;
    fn step(&mut self, events: &[Event]) -> Result<(), Error>;
    fn draw(&mut self, list: &mut DrawList, progress: f32, overlay: Option<&Status>);
    fn checksum(&self) -> Result<State, Error>;
    fn lasting_sounds(&self) -> Vec<SoundCommand>;
    /// Goes to the latest clone that is not after this tick, or else to tick 0.
    fn rewind(&mut self, tick: u64) -> Result<(), Error>;
    fn record_to(&mut self, path: &Path) -> Result<(), Error>;
    fn finish(&mut self) -> Result<(), Error>;

    fn write(&self, writer: Writer) -> Result<Value, WriteError>;
    fn surroundings(&self) -> Surroundings;
    /// Reads a game, which waits for [`resume`](Self::resume).
    fn read(&mut self, reader: Reader) -> Result<(), ReadError>;
    /// Goes on with the game that was read. With `sets_aside`, the present one waits for [`come_back`](Self::come_back).
    fn resume(&mut self, surroundings: Surroundings, sets_aside: bool) -> Result<(), Error>;
    fn come_back(&mut self);
}

pub(super) struct Running<'a, G> {
    app: &'a App<G>,
    driver: Driver<G>,
    /// For a game that can be cloned and has no snapshots.
    history: Option<History<G>>,
    read: Option<G>,
    aside: Option<Simulation<G>>,
}

impl<'a, G: Game> Running<'a, G> {
    pub fn new(app: &'a App<G>, simulation: Simulation<G>) -> Self {
        let history = app.copy.filter(|_| app.codec.is_none()).map(|copy| History::new(&simulation, copy));
        Self { app, driver: Driver::new(simulation.into()), history, read: None, aside: None }
    }
}

impl<G: Game> Subject for Running<'_, G> {
    fn facts(&self) -> Facts<'_> {
        let session = &self.driver.session;
        Facts {
            tick: session.tick(),
            stage: session.stage(),
            is_typing: session.text_area().is_some(),
            has_quit: session.has_quit(),
            setup: session.setup(),
            warnings: session.warnings(),
            sounds: session.sounds(),
            window: session.window_commands(),
            rumbles: session.rumbles(),
        }
    }

    fn step(&mut self, events: &[Event]) -> Result<(), Error> {
        self.driver.step(events)?;
        if let Some(history) = &mut self.history {
            history.follow(&self.driver.session, self.driver.session.tick());
        }
        Ok(())
    }

    fn draw(&mut self, list: &mut DrawList, progress: f32, overlay: Option<&Status>) {
        self.driver.session.draw(list, progress, overlay);
    }

    fn checksum(&self) -> Result<State, Error> {
        self.driver.session.state()
    }

    fn lasting_sounds(&self) -> Vec<SoundCommand> {
        self.driver.session.lasting_sounds()
    }

    fn rewind(&mut self, tick: u64) -> Result<(), Error> {
        let simulation = self.driver.session.simulation_mut();
        match &mut self.history {
            Some(history) => history.go_back(simulation, tick),
            None => *simulation = simulation.rebuilt(simulation.setup().saves.as_at_start())?,
        }
        Ok(())
    }

    fn record_to(&mut self, path: &Path) -> Result<(), Error> {
        self.driver.record_to(path)
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.driver.finish_recording()?;
        if !self.driver.session.has_quit() {
            self.driver.session.simulation_mut().before_exit();
        }
        Ok(())
    }

    fn write(&self, writer: Writer) -> Result<Value, WriteError> {
        let codec = self.app.codec.as_ref().ok_or_else(|| ser::Error::custom(NOT_OPTED_IN))?;
        (codec.write)(self.driver.session.game(), writer)
    }

    fn surroundings(&self) -> Surroundings {
        self.driver.session.surroundings()
    }

    fn read(&mut self, reader: Reader) -> Result<(), ReadError> {
        let codec = self.app.codec.as_ref().ok_or_else(|| de::Error::custom(NOT_OPTED_IN))?;
        self.read = Some((codec.read)(reader)?);
        Ok(())
    }

    fn resume(&mut self, surroundings: Surroundings, sets_aside: bool) -> Result<(), Error> {
        let game = self.read.take().ok_or("no game was read")?;
        let resumed = self.driver.session.resumed(game, surroundings)?;
        let before = std::mem::replace(self.driver.session.simulation_mut(), resumed);
        if sets_aside {
            self.aside = Some(before);
        }
        Ok(())
    }

    fn come_back(&mut self) {
        if let Some(simulation) = self.aside.take() {
            *self.driver.session.simulation_mut() = simulation;
        }
    }
}
