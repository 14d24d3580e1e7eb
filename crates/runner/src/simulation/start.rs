//! From an app to its game at tick 0.

use std::collections::BTreeMap;

use super::Simulation;
use crate::app::App;
use crate::error::Error;
use crate::game::{Game, Setup};
use crate::saves::{self, Arrival, Saves};

/// How a run starts, where that differs from what its app says. It is a replay's header.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start {
    pub scene: Option<String>,
    pub seed: Option<u64>,
    pub settings: BTreeMap<String, String>,
    /// The text of each save.
    pub saves: BTreeMap<String, String>,
    /// Those that other copies of the game make during the run.
    pub arrivals: Vec<Arrival>,
}

impl<G: Game> Simulation<G> {
    /// Builds the game, at tick 0, with the scene, seed and settings of the app's options. The seed is 0 without one.
    /// Its saves are in memory.
    pub fn new(app: &App<G>) -> Result<Self, Error> {
        Self::starting(app, &Start::default())
    }

    /// The same, with saves that have these texts.
    pub fn with_saves(app: &App<G>, saves: BTreeMap<String, String>) -> Result<Self, Error> {
        Self::starting(app, &Start { saves, ..Start::default() })
    }

    /// The same, with what `start` says in place of what the app does.
    pub(crate) fn starting(app: &App<G>, start: &Start) -> Result<Self, Error> {
        let given = app.given_saves.as_ref().map_err(|cause| Error::Usage(cause.clone()))?;
        let saves = Saves::in_memory(&app.upgrades, given, &start.saves, &start.arrivals);
        Self::build(app.build.clone(), setup(app, start, saves)?)
    }

    /// The game as a player has it, with their saves, unless a test gave it others. `before_build` sees what it will
    /// be built from.
    pub(crate) fn for_player(app: &App<G>, before_build: impl FnOnce(&Setup)) -> Result<Self, Error> {
        if !app.given_saves.as_ref().is_ok_and(BTreeMap::is_empty) {
            return Self::new(app);
        }
        let saves =
            Saves::for_player(&app.upgrades, &app.folder(), app.saves_folder.is_some(), app.page_storage);
        let setup = setup(app, &Start::default(), saves)?;
        before_build(&setup);
        Self::build(app.build.clone(), setup)
    }

    /// The game with the player's saves, as they are now or else as `start` says that they were.
    pub(crate) fn starting_with_real_saves(
        app: &App<G>,
        start: &Start,
        is_new_run: bool,
    ) -> Result<Self, Error> {
        let saves = Saves::for_player(&app.upgrades, &app.folder(), app.saves_folder.is_some(), None);
        if is_new_run {
            saves.start_with_all();
        } else {
            saves.start_with_only(&start.saves);
        }
        Self::build(app.build.clone(), setup(app, start, saves)?)
    }
}

fn setup<G>(app: &App<G>, start: &Start, saves: Saves) -> Result<Setup, Error> {
    if let Some(folder) = &app.saves_folder {
        saves::check_folder(folder).map_err(Error::Usage)?;
    }
    app.upgrades.check().map_err(Error::Usage)?;

    let scene = start.scene.clone().or_else(|| app.options.scene.clone());
    if let Some(scene) = scene.as_deref()
        && !app.scenes.contains(&scene)
    {
        let known = if app.scenes.is_empty() { "none".into() } else { app.scenes.join(", ") };
        return Err(Error::Usage(format!("unknown scene {scene:?}; the scenes are: {known}")));
    }

    let mut settings = app.options.settings.clone();
    settings.extend(start.settings.clone());
    for name in settings.keys() {
        if !app.settings.iter().any(|declared| declared.name == name) {
            return Err(Error::Usage(format!("this game has no setting named {name:?}")));
        }
    }

    let seed = start.seed.or(app.options.seed).unwrap_or(0);
    Ok(Setup { assets: app.assets.clone(), saves, seed, scene, settings })
}
