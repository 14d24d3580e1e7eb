//! What a game keeps from one run to the next.
//!
//! The [`store`] is what the game sees, and follows from its start and its input alone. [`loading`] turns a text into a
//! value by way of [`versions`], [`reading`] and [`repair`]. The [`keeper`] decides what reaches a [`storage`], with a
//! [`record`] of each save and its [`copies`], and [`player`] is how the window deals with it.

mod browser;
mod bundle;
mod complaint;
mod copies;
mod disk;
mod error;
mod extras;
mod finite;
mod keeper;
mod loading;
mod name;
mod notice;
mod path;
mod player;
mod reading;
mod record;
mod repair;
mod shelf;
mod storage;
mod store;
mod versions;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use browser::Browser;
pub use browser::PageStorage;
pub use bundle::unpack_saves;
use disk::Disk;
pub use error::SaveError;
use keeper::Keeper;
use lutin_formats::Assets;
pub(crate) use name::{check_folder, check_name, folder_for};
pub use notice::SaveNotice;
use serde::Serialize;
use serde::de::DeserializeOwned;
use storage::{Nowhere, Storage};
use store::Store;
pub(crate) use store::{Arrival, Saved};
pub(crate) use versions::Upgrades;

/// Progress, bindings and the like, each a `serde` value under a name. Clones are cheap and share one store.
///
/// A player's saves are files in the folder that [`App::saves`](crate::App::saves) names, or are in their browser's
/// storage. Tests, replays, and headless and counted runs have a store in memory. A name is up to 64 letters, digits, `-`, `_` and `.`.
///
/// ```
/// # use lutin_runner::*;
/// fn note_time(saves: &Saves, ticks: u64) {
///     // lutin tells the player of a save that cannot be loaded, and keeps it, so the game may go on without it.
///     let best: Option<u64> = saves.load("best").unwrap_or_default();
///     if best.is_none_or(|best| ticks < best) {
///         saves.save("best", &ticks);
///     }
/// }
/// ```
#[derive(Clone)]
pub struct Saves(Arc<Mutex<Store>>);

impl Saves {
    /// The value last saved under this name, by this game or by another copy of it, or `None` if there is none.
    ///
    /// A save from another version of the game loads as far as it fits: an unknown item is left out of its list, and a
    /// field that is missing or does not fit gets its default. A damaged save gives way to its newest good backup. Each
    /// of those is a warning.
    ///
    /// # Errors
    /// If nothing of the save or of its backups is a `T`. The player is told, and the save is not lost. A value that
    /// holds what came from a file needs [`load_with`](Self::load_with).
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, SaveError> {
        if let Err(cause) = check_name(name) {
            self.store().warn(&cause);
            return Err(SaveError::new(String::new(), cause));
        }
        self.decode(name)
    }

    /// Does what [`load`](Self::load) does, for a value that holds what came from files: sprites, sounds, fonts, maps, or
    /// a whole game. Those are saved by name, and are loaded again through `assets`, as their files are now.
    ///
    /// # Errors
    /// As for `load`, and if one of those files cannot be loaded. No part is then left out and no backup is tried, so the
    /// save loads whole once the file is back.
    pub fn load_with<T: DeserializeOwned>(
        &self,
        name: &str,
        assets: &Assets,
    ) -> Result<Option<T>, SaveError> {
        self.shelf(assets).lend(|| self.load(name))
    }

    /// Saves a value, whole or not at all. If the storage fails, the player is told, lutin keeps trying, and the game
    /// hears of it through [`Input::save_fault`](lutin_core::Input::save_fault). [`load`](Self::load) gives the value all
    /// the same.
    ///
    /// A value that could not be loaded again, such as one that holds NaN or infinity, is such a fault too. It is not
    /// saved, and the last good save stays.
    pub fn save(&self, name: &str, value: &(impl Serialize + ?Sized)) {
        let encoded = encode(name, value);
        let mut store = self.store();
        match encoded {
            Ok(value) => {
                let text = store.upgrades.numbered(name, &value);
                store.write(name, &text);
            }
            Err(warning) => {
                store.unsavable.insert(name.to_owned());
                store.warn(&warning);
            }
        }
    }

    /// A store in memory with a test's values, and over them the texts of a replay.
    pub(crate) fn in_memory(
        upgrades: &Arc<Upgrades>,
        values: &BTreeMap<String, String>,
        texts: &BTreeMap<String, String>,
        arrivals: &[Arrival],
    ) -> Self {
        let mut store = Store::in_memory(upgrades.clone());
        store
            .start
            .extend(values.iter().map(|(name, value)| (name.clone(), Some(upgrades.numbered(name, value)))));
        store.arrivals = arrivals.to_vec();
        let saves = Self::of(store);
        saves.start_with(texts);
        saves
    }

    /// Has a player's new store start with all that is stored now, so that a header holds it all.
    pub(crate) fn start_with_all(&self) {
        self.start_with(&self.with_keeper(Keeper::all).unwrap_or_default());
    }

    /// Has a player's new store start with these texts and no others, whatever has been stored since.
    pub(crate) fn start_with_only(&self, texts: &BTreeMap<String, String>) {
        let stored = self.with_keeper(Keeper::all).unwrap_or_default();
        self.store().start.extend(stored.into_keys().map(|name| (name, None)));
        self.start_with(texts);
    }

    /// Has a new store start with these texts, whatever is stored under their names.
    fn start_with(&self, texts: &BTreeMap<String, String>) {
        let mut store = self.store();
        store.start.extend(texts.iter().map(|(name, text)| (name.clone(), Some(text.clone()))));
        store.carried.extend(texts.keys().cloned());
    }

    /// A player's store. `is_named` is whether the game's author chose the folder.
    pub(crate) fn for_player(
        upgrades: &Arc<Upgrades>,
        folder: &str,
        is_named: bool,
        page: Option<PageStorage>,
    ) -> Self {
        let storage: Box<dyn Storage> = match page {
            Some(page) => Box::new(Browser::new(page, folder)),
            None if cfg!(target_family = "wasm") => {
                Box::new(Nowhere { reason: "the browser blocks this site's storage" })
            }
            None => match Disk::new(folder) {
                Some(disk) => Box::new(disk),
                None => Box::new(Nowhere { reason: "this system has no data folder; set XDG_DATA_HOME" }),
            },
        };
        let mut keeper = Keeper::new(storage);
        keeper.first_warning = (!is_named).then(|| {
            format!("the saves are in {folder:?}, which another game may use too; name them with App::saves before you ship")
        });
        Self::of(Store::on(keeper, upgrades.clone()))
    }

    /// The save that an [`Event::SavedElsewhere`](lutin_core::input::Event::SavedElsewhere) means.
    pub(crate) fn arrival(&self, number: u32) -> Option<Arrival> {
        self.store().arrivals.get(number as usize).cloned()
    }

    /// Has `load` give that save from now on.
    pub(crate) fn receive(&self, number: u32) {
        if let Some(Arrival { name, text }) = self.arrival(number) {
            Arc::make_mut(&mut self.store().saved).insert(name, text);
        }
    }

    /// A line for each save of the start that the game has not loaded whole.
    #[doc(hidden)]
    pub fn not_loaded_whole(&self) -> Vec<String> {
        let store = self.store();
        let line_for = |(name, _): (&String, &String)| match store.left_out.get(name) {
            None => Some(format!("{name}.json: the game never loaded it")),
            Some(parts) if parts.is_empty() => None,
            Some(parts) => Some(format!("{name}.json: the game drops {}", loading::listed(parts))),
        };
        store.carried().filter_map(line_for).collect()
    }

    /// A new store as this one was at the start. It writes no file until [`resume_writing`](Self::resume_writing).
    pub(crate) fn as_at_start(&self) -> Self {
        let mut store = self.store().as_at_start();
        store.is_writing_paused = true;
        Self::of(store)
    }

    pub(crate) fn saved(&self) -> Saved {
        self.store().saved.clone()
    }

    /// Forgets what was saved since. A file stays as it is until the game saves again.
    pub(crate) fn restore(&self, saved: &Saved) {
        self.store().saved = saved.clone();
    }

    pub(crate) fn pause_writing(&self) {
        self.store().is_writing_paused = true;
    }

    pub(crate) fn resume_writing(&self) {
        self.store().is_writing_paused = false;
    }

    /// A new store that starts with what this one holds now.
    pub(crate) fn starting_now(&self) -> Self {
        Self::of(self.store().starting_now())
    }

    /// The first text of each save that a recording must hold, by name, if it does not hold it yet.
    pub(crate) fn to_record(&self, is_recorded: impl Fn(&str) -> bool) -> BTreeMap<String, String> {
        let store = self.store();
        let missing = store.carried().filter(|(name, _)| !is_recorded(name));
        missing.map(|(name, text)| (name.clone(), text.clone())).collect()
    }

    pub(crate) fn take_warnings(&self) -> Vec<String> {
        let mut store = self.store();
        let mut warnings = store.warnings.take();
        warnings.extend(store.keeper().map(|mut keeper| keeper.warnings.take()).unwrap_or_default());
        warnings
    }

    fn of(store: Store) -> Self {
        Self(Arc::new(Mutex::new(store)))
    }

    /// `None` for a store in memory.
    fn with_keeper<T>(&self, work: impl FnOnce(&mut Keeper) -> T) -> Option<T> {
        self.store().keeper().map(|mut keeper| work(&mut keeper))
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A value's JSON, or why there can be none.
pub(crate) fn encode(name: &str, value: &(impl Serialize + ?Sized)) -> Result<String, String> {
    check_name(name)?;
    to_json(value).map_err(|error| format!("{name}.json: cannot be written as JSON: {error}"))
}

fn to_json(value: &(impl Serialize + ?Sized)) -> serde_json::Result<String> {
    finite::check(value)?;
    let text = serde_json::to_string_pretty(value)?;
    // serde_json writes values that are nested more deeply than it reads.
    serde_json::from_str::<serde_json::Value>(&text)?;
    Ok(text + "\n")
}

impl fmt::Debug for Saves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saves").finish_non_exhaustive()
    }
}
