//! How to build a game, and how to show it.

mod any_game;
mod codec;
mod explorer;
mod options;
mod pads;
mod scaling;
mod speakers;

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

pub use any_game::AnyGame;
pub(crate) use codec::{CAN_BE_EDITED_LIVE, Codec};
pub(crate) use explorer::{Backdrop, Choice, Question};
pub use explorer::{Explorer, Situation};
use lutin_formats::Assets;
pub use options::{Options, RenderMode, Verify};
pub use pads::Pads;
pub use scaling::{Letterbox, Scaling};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use speakers::Speakers;

use crate::error::Error;
use crate::game::{Game, Setup};
use crate::saves::{self, PageStorage, Upgrades};

pub(crate) type Build<G> = Rc<dyn Fn(&Setup) -> Result<G, Error>>;

/// The `clone` of a game that has one.
pub(crate) type Copier<G> = fn(&G) -> G;

pub(crate) type OpenPads = fn() -> Option<Box<dyn Pads>>;

/// A game that is ready to be run in a window or in a test.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_runner::*;
/// struct Empty;
///
/// impl Game for Empty {
///     fn update(&mut self, _: &mut Tick) {}
///     fn draw(&self, _: &mut Canvas) {}
/// }
///
/// let app = App::new(|_| Ok(Empty)).title("Nothing yet").dev_tools();
/// ```
pub struct App<G> {
    pub(crate) build: Build<G>,
    pub(crate) copy: Option<Copier<G>>,
    pub(crate) codec: Option<Codec<G>>,
    pub(crate) explorer: Option<Explorer<G>>,
    pub(crate) title: String,
    pub(crate) icon: Option<String>,
    pub(crate) assets: Assets,
    pub(crate) saves_folder: Option<String>,
    /// That of the game, whose crate names the saves if nothing else does.
    type_name: &'static str,
    pub(crate) upgrades: Arc<Upgrades>,
    /// The text of each save that a test gave it, or why one has none.
    pub(crate) given_saves: Result<BTreeMap<String, String>, String>,
    pub(crate) scaling: Scaling,
    pub(crate) scenes: Vec<&'static str>,
    pub(crate) settings: Vec<Setting>,
    pub(crate) options: Options,
    pub(crate) has_dev_tools: bool,
    pub(crate) has_hot_reload: bool,
    pub(crate) keeps_crashes: bool,
    /// In a web page whose browser allows it.
    pub(crate) page_storage: Option<PageStorage>,
    pub(crate) speakers: Option<Box<dyn Speakers>>,
    pub(crate) pads: Option<OpenPads>,
}

/// A flag of the game's own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub name: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
}

impl<G: Game> App<G> {
    /// Describes a game that `build` makes. Replays call `build` again, so it must make the same game from the same
    /// setup. Assets come from the folder `assets`, unless [`assets`](Self::assets) says otherwise.
    pub fn new(build: impl Fn(&Setup) -> Result<G, Error> + 'static) -> Self {
        Self {
            build: Rc::new(build),
            copy: None,
            codec: None,
            explorer: None,
            title: "lutin".into(),
            icon: None,
            assets: Assets::folder("assets"),
            saves_folder: None,
            type_name: std::any::type_name::<G>(),
            upgrades: Arc::default(),
            given_saves: Ok(BTreeMap::new()),
            scaling: Scaling::default(),
            scenes: Vec::new(),
            settings: Vec::new(),
            options: Options::default(),
            has_dev_tools: false,
            has_hot_reload: false,
            keeps_crashes: false,
            page_storage: None,
            speakers: None,
            pads: None,
        }
    }

    /// Sets the window's title.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Sets the window's icon to an image among the assets.
    #[must_use]
    pub fn icon(self, path: impl Into<String>) -> Self {
        Self { icon: Some(path.into()), ..self }
    }

    /// Sets where the game's files come from.
    #[must_use]
    pub fn assets(self, assets: Assets) -> Self {
        Self { assets, ..self }
    }

    /// Names the game's own folder for its [`Saves`](crate::Saves), in the platform's data folder: `XDG_DATA_HOME` if
    /// that is set, else `~/.local/share`, `~/Library/Application Support` or `%APPDATA%`. In a browser it keeps this
    /// game's saves apart from those of others on the same site. Only a player's run in a window uses it.
    ///
    /// Choose a name that no other game has. Without one it is `lutin-game-` and the name of the game's crate.
    #[must_use]
    pub fn saves(self, folder_name: impl Into<String>) -> Self {
        Self { saves_folder: Some(folder_name.into()), ..self }
    }

    /// Says how a save of the version before becomes one of this version. A save's first version is 1, and its present
    /// one is the highest that is given here. An older save goes through each upgrade that it lacks when it is loaded.
    ///
    /// ```
    /// # use lutin_core::*;
    /// # use lutin_runner::*;
    /// # use serde::{Deserialize, Serialize};
    /// # struct Shop;
    /// # impl Game for Shop {
    /// #     fn update(&mut self, _: &mut Tick) {}
    /// #     fn draw(&self, _: &mut Canvas) {}
    /// # }
    /// #[derive(Deserialize)]
    /// struct OldPurse { gold: u32 }
    ///
    /// #[derive(Serialize, Deserialize)]
    /// struct Purse { pennies: u32 }
    ///
    /// let app = App::new(|_| Ok(Shop)).upgrade_save("purse", 2, |old: OldPurse| Purse { pennies: 100 * old.gold });
    /// ```
    #[must_use]
    pub fn upgrade_save<Old: DeserializeOwned, New: Serialize>(
        mut self,
        name: &str,
        version: u32,
        upgrade: impl Fn(Old) -> New + Send + Sync + 'static,
    ) -> Self {
        Arc::make_mut(&mut self.upgrades).add(name, version, upgrade);
        self
    }

    /// Starts the game with this save, for a test. All saves are then kept in memory, even in a window. If a replay has
    /// a save of the same name, that is used instead.
    #[must_use]
    pub fn with_save(self, name: &str, value: &(impl Serialize + ?Sized)) -> Self {
        let given_saves = self.given_saves.and_then(|mut given| {
            given.insert(name.to_owned(), saves::encode(name, value)?);
            Ok(given)
        });
        Self { given_saves, ..self }
    }

    /// Keeps the player's input in memory. If the game panics, that is written beside its [`saves`](Self::saves) as a
    /// replay, and the player is told where; `--replay` then plays into the same panic. Nothing is sent anywhere.
    #[must_use]
    pub fn keep_crashes(self) -> Self {
        Self { keeps_crashes: true, ..self }
    }

    /// Sets how the canvas fills the window.
    #[must_use]
    pub fn scaling(self, scaling: Scaling) -> Self {
        Self { scaling, ..self }
    }

    /// Names the scenes that the command line or a replay may start in. See [`Setup::scene`].
    #[must_use]
    pub fn scenes(self, names: impl IntoIterator<Item = &'static str>) -> Self {
        Self { scenes: names.into_iter().collect(), ..self }
    }

    /// Declares a setting of the game's own, which is `--name VALUE` on the command line and is kept in recordings.
    /// See [`Setup::setting`].
    #[must_use]
    pub fn setting(mut self, name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        self.settings.push(Setting { name, value_name, help });
        self
    }

    /// Gives a value to one of the game's [settings](Self::setting).
    #[must_use]
    pub fn with_setting(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.options.settings.insert(name.into(), value.to_string());
        self
    }

    /// Sets whether the GPU or the CPU draws the picture.
    #[must_use]
    pub fn render_mode(mut self, mode: RenderMode) -> Self {
        self.options.render = mode;
        self
    }

    /// Draws at most this many frames a second. The game's speed does not depend on it.
    #[must_use]
    pub fn max_fps(mut self, frames: u32) -> Self {
        self.options.fps = Some(frames);
        self
    }

    /// Starts in full screen. F11 switches.
    #[must_use]
    pub fn fullscreen(mut self) -> Self {
        self.options.fullscreen = true;
        self
    }

    /// Sets all that the command line can.
    #[doc(hidden)]
    #[must_use]
    pub fn options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    #[doc(hidden)]
    pub fn verifies(&self) -> Verify {
        self.options.verify
    }

    /// Sets what plays the game's sounds, unless that is set already. The feature `audio` of `lutin` calls this for
    /// you.
    #[must_use]
    pub fn speakers(mut self, speakers: impl Speakers + 'static) -> Self {
        if self.speakers.is_none() {
            self.speakers = Some(Box::new(speakers));
        }
        self
    }

    /// Says how to hear the pads with no window, as `lutin dev` needs. It is for backends; lutin's own call it for you.
    #[must_use]
    pub fn pads(self, open: fn() -> Option<Box<dyn Pads>>) -> Self {
        Self { pads: CAN_BE_EDITED_LIVE.then_some(open), ..self }
    }

    /// Sets the seed. Without one it is random for a player, and 0 for a test.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = Some(seed);
        self
    }

    /// Sets what is compared when a recording is played.
    #[must_use]
    pub fn verify(mut self, what: Verify) -> Self {
        self.options.verify = what;
        self
    }

    /// Sets the scene to start in, which must be one of its [`scenes`](Self::scenes).
    #[must_use]
    pub fn start_in(mut self, scene: &str) -> Self {
        self.options.scene = Some(scene.into());
        self
    }

    /// Reads the command line (`--record`, `--replay`, `--headless` and the rest; see `--help`), whose flags win over
    /// the app's settings, and turns on the debug keys: F5 pauses, F6 steps back, F7 steps forwards and F8 shows the
    /// frame's figures. A game that `lutin package` built has the command line, but not the keys, and its players
    /// cannot skip to a scene.
    #[must_use]
    pub fn dev_tools(self) -> Self {
        Self { has_dev_tools: true, ..self }
    }

    /// Reloads the game when a file that it loaded from disk is saved; see [`Game::reload`]. If the file is broken,
    /// the game goes on with the last good version and shows the error. It is off while recording, replaying or
    /// counting ticks.
    #[must_use]
    pub fn hot_reload(self) -> Self {
        Self { has_hot_reload: true, ..self }
    }

    /// The name of the folder for its saves.
    pub(crate) fn folder(&self) -> String {
        self.saves_folder.clone().unwrap_or_else(|| saves::folder_for(self.type_name))
    }

    /// A player should not stumble on the debug keys, so `lutin package` leaves them out.
    pub(crate) fn has_debug_keys(&self) -> bool {
        self.has_dev_tools && !cfg!(lutin_packaged)
    }
}

impl<G: Game + Clone> App<G> {
    /// Lets the debug keys rewind from clones of the game, where they would otherwise play it again from the start. A
    /// step back is then quick however long the run is, holding F6 or F7 winds through it, and the music follows.
    ///
    /// A clone must share nothing that changes with the original, except [`Saves`](crate::Saves).
    #[must_use]
    pub fn rewindable(self) -> Self {
        Self { copy: Some(G::clone), ..self }
    }

    /// Says how the game can play itself, for `--explore` and `Harness::explore`. It is then
    /// [`rewindable`](Self::rewindable) too.
    #[must_use]
    pub fn explorer(self, explorer: Explorer<G>) -> Self {
        Self { explorer: Some(explorer), ..self.rewindable() }
    }
}

impl<G: Game + Serialize + DeserializeOwned> App<G> {
    /// Lets `lutin dev` carry the game's state into each new build, and show it in its inspector. Without this, each new
    /// build plays the whole run again. It adds nothing to a release build.
    ///
    /// Fields are carried by name. One that is marked `#[serde(skip)]` starts again from its default.
    #[must_use]
    pub fn live_editing(self) -> Self {
        Self { codec: if CAN_BE_EDITED_LIVE { Some(Codec::new()) } else { None }, ..self }
    }
}

impl<G> fmt::Debug for App<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App")
            .field("title", &self.title)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
