//! A game and its ticks, with no window, clock or file.

use std::fmt;

use lutin_core::input::Event;
use lutin_core::render::{DrawList, Moment, Painter, Pixel, Renderer};
use lutin_core::{Color, Image, Input, SoundCommand, Tick, UVec2};
use lutin_soft::SoftRenderer;

use crate::app::Build;
use crate::checksum::Sums;
use crate::{App, Checksum, Error, Game, Reload, Replay, Saves, Setup, Stage, Status, Trace, saves};

/// The most distinct warnings that are kept.
pub(crate) const MOST_WARNINGS: usize = 200;

/// A game that is stepped by hand. The runner and the test harness both stand on it.
pub struct Session<G> {
    game: G,
    build: Build<G>,
    setup: Setup,
    input: Input,
    tick: u64,
    stage: Stage,
    /// The tick at which the tick rate last changed, and the milliseconds until then.
    epoch: (u64, u64),
    has_quit: bool,
    warnings: Vec<String>,
    sounds: Vec<SoundCommand>,
    list: DrawList,
    painter: Painter,
    soft: SoftRenderer,
    /// Whether `soft` holds the picture of this tick.
    is_painted: bool,
}

impl<G: Game> Session<G> {
    /// Builds the game, at tick 0, with the scene, seed and settings of the app's options. The seed is 0 without one.
    pub fn new(app: &App<G>) -> Result<Self, Error> {
        Self::for_replay(app, &Replay::default())
    }

    /// The same, with the replay's scene, seed and settings in place of the app's.
    pub fn for_replay(app: &App<G>, replay: &Replay) -> Result<Self, Error> {
        let given = app.given_saves.as_ref().map_err(|cause| Error::Usage(cause.clone()))?;
        Self::with_saves(app, replay, Saves::in_memory(given, &replay.saves))
    }

    /// The game as a player has it, with their saves.
    pub(crate) fn for_player(app: &App<G>) -> Result<Self, Error> {
        match app.given_saves.as_ref().is_ok_and(|given| given.is_empty()) {
            true => Self::with_saves(app, &Replay::default(), Saves::for_player(app.saves_folder.as_deref())),
            false => Self::new(app),
        }
    }

    fn with_saves(app: &App<G>, replay: &Replay, saves: Saves) -> Result<Self, Error> {
        app.saves_folder.as_deref().map_or(Ok(()), saves::check_folder).map_err(Error::Usage)?;
        let mut setup = Setup {
            assets: app.assets.clone(),
            saves,
            seed: replay.seed.or(app.options.seed).unwrap_or(0),
            scene: replay.scene.clone().or_else(|| app.options.scene.clone()),
            settings: app.options.settings.clone(),
        };
        setup.settings.extend(replay.settings.clone());
        if let Some(scene) = setup.scene.as_deref().filter(|scene| !app.scenes.contains(scene)) {
            let known = if app.scenes.is_empty() { "none".into() } else { app.scenes.join(", ") };
            return Err(Error::Usage(format!("unknown scene {scene:?}; the scenes are: {known}")));
        }
        if let Some(name) =
            setup.settings.keys().find(|name| !app.settings.iter().any(|own| own.name == *name))
        {
            return Err(Error::Usage(format!("this game has no setting named {name:?}")));
        }
        Self::start(app.build.clone(), setup)
    }

    fn start(build: Build<G>, setup: Setup) -> Result<Self, Error> {
        let game = build(&setup)?;
        let mut session = Self {
            stage: game.stage().checked()?,
            game,
            build,
            setup,
            input: Input::default(),
            tick: 0,
            epoch: (0, 0),
            has_quit: false,
            warnings: Vec::new(),
            sounds: Vec::new(),
            list: DrawList::new(),
            painter: Painter::new(),
            soft: SoftRenderer::new(),
            is_painted: false,
        };
        session.note(Vec::new());
        Ok(session)
    }

    /// The same game built afresh, at tick 0, with its saves as they were then.
    pub(crate) fn restarted(&self) -> Result<Self, Error> {
        Self::start(self.build.clone(), Setup { saves: self.setup.saves.restarted(), ..self.setup.clone() })
    }

    /// Runs the next tick, which sees these events.
    pub fn step(&mut self, events: &[Event]) -> Result<(), Error> {
        self.input.advance(events);
        (self.tick, self.is_painted) = (self.tick + 1, false);
        let mut tick = Tick::new(self.tick, self.stage.tick_rate, &self.input);
        self.game.update(&mut tick);
        let outcome = tick.finish();
        self.has_quit |= outcome.quit;
        self.sounds = outcome.sounds;
        self.note(outcome.warnings);
        if let Some(failure) = outcome.failure {
            return Err(Error::game(failure));
        }
        self.follow_stage()
    }

    /// Has the game take its files again. After an error it is as it was.
    pub(crate) fn reload(&mut self) -> Result<(), Error> {
        if self.game.reload(&self.setup)? == Reload::Restart {
            self.game = (self.build)(&self.setup)?;
        }
        self.is_painted = false;
        self.note(Vec::new());
        self.follow_stage()
    }

    fn follow_stage(&mut self) -> Result<(), Error> {
        let stage = self.game.stage().checked()?;
        if stage.tick_rate != self.stage.tick_rate {
            self.epoch = (self.tick, self.millis());
        }
        self.stage = stage;
        Ok(())
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game, to change. No replay will know of the change.
    pub fn game_mut(&mut self) -> &mut G {
        self.is_painted = false;
        &mut self.game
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
        &self.sounds
    }

    /// Each distinct warning from the game, its assets and its saves so far.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// This tick's picture from the software renderer, without the overlay.
    pub fn picture(&mut self) -> Result<Image, Error> {
        self.pixels()?;
        Ok(<dyn Renderer>::read_image(&mut self.soft)?)
    }

    /// This tick's line of a trace.
    pub fn trace(&self) -> Result<String, Error> {
        Trace::of(&self.game, self.tick)
    }

    /// Records the picture at `progress` (0 to 1) of the way from the last tick but one to the last.
    pub(crate) fn draw(&mut self, list: &mut DrawList, progress: f32, overlay: Option<&Status>) {
        let moment = Moment::new(self.tick, self.millis()).between(progress);
        list.begin(self.stage.size, Color::BLACK);
        list.record(moment, |canvas| self.game.draw(canvas));
        if let Some(status) = overlay {
            list.record(moment, |canvas| self.game.overlay(canvas, status));
        }
        if let Some(warning) = list.take_warning() {
            self.note(vec![warning]);
        }
    }

    pub(crate) fn pixels(&mut self) -> Result<(UVec2, &[Pixel]), Error> {
        if !self.is_painted {
            let mut list = std::mem::take(&mut self.list);
            self.draw(&mut list, 1.0, None);
            self.painter.paint(&list, &mut self.soft)?;
            (self.list, self.is_painted) = (list, true);
        }
        Ok(self.soft.pixels())
    }

    pub(crate) fn sums(&mut self) -> Result<Sums, Error> {
        let mut state = Checksum::default();
        self.game.checksum(&mut state);
        let (size, pixels) = self.pixels()?;
        Ok(Sums::new(size, pixels, &state))
    }

    fn millis(&self) -> u64 {
        self.epoch.1 + (self.tick - self.epoch.0) * 1000 / u64::from(self.stage.tick_rate)
    }

    fn note(&mut self, warnings: Vec<String>) {
        let Setup { assets, saves, .. } = &self.setup;
        for warning in assets.take_warnings().into_iter().chain(saves.take_warnings()).chain(warnings) {
            if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }
}

impl<G> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("tick", &self.tick)
            .field("stage", &self.stage)
            .finish_non_exhaustive()
    }
}
