//! What a game keeps from one run to the next.
//!
//! A store is what there was at the start, which never changes, under what the game has saved since. The first is all
//! that a recording or a step back needs. The disk is only where it came from, and where a copy of each save goes.

mod disk;
mod error;
mod name;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use disk::Disk;
pub use error::SaveError;
pub(crate) use name::{check_folder, check_name};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Progress, bindings and the like, each a `serde` value under a name. Clones are cheap and share one store.
///
/// A player's saves are files in the folder that [`App::saves`](crate::App::saves) names. Tests, replays, and headless
/// and counted runs have a store in memory. A name is up to 64 letters, digits, `-`, `_` and `.`.
///
/// ```
/// # use lutin_runner::*;
/// fn note_time(saves: &Saves, ticks: u64) {
///     // A damaged save has been reported and will be kept, so the game may go on without it.
///     let best: Option<u64> = saves.load("best").unwrap_or_default();
///     if best.is_none_or(|best| ticks < best) {
///         saves.save("best", &ticks);
///     }
/// }
/// ```
#[derive(Clone)]
pub struct Saves(Arc<Mutex<Store>>);

#[derive(Default)]
struct Store {
    home: Home,
    /// Each save's text at the start, or `None` if there was none. From a disk, it fills as names are used.
    start: BTreeMap<String, Option<String>>,
    /// The names in `start` that a recording must hold.
    carried: BTreeSet<String>,
    saved: BTreeMap<String, String>,
    is_catching_up: bool,
    warnings: BTreeSet<String>,
}

#[derive(Clone, Default)]
enum Home {
    #[default]
    Memory,
    /// In memory too, though a player expects better, for this reason.
    Nowhere(&'static str),
    Disk(Disk),
}

impl Saves {
    /// The value last saved under this name, or `None` if there is none.
    ///
    /// A save that is unreadable, damaged or not a `T` is an error, and a warning too. Its file is copied aside before
    /// anything replaces it.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, SaveError> {
        let loaded = check_name(name).map_err(SaveError::of_name).and_then(|()| {
            let Some(text) = self.store().text(name) else { return Ok(None) };
            serde_json::from_str(&text).map(Some).map_err(|error| self.store().refuse(name, text, &error))
        });
        loaded.inspect_err(|error| self.warn(error.located()))
    }

    /// Saves a value, whole or not at all. A fault is only a warning, and [`load`](Self::load) gives the value for
    /// the rest of the run whatever the disk did, so that no disk can change the ticks.
    pub fn save(&self, name: &str, value: &(impl Serialize + ?Sized)) {
        if let Err(warning) = encode(name, value).and_then(|text| self.store().put(name, text)) {
            self.warn(warning);
        }
    }

    /// A store in memory, where the replay's saves win over the app's.
    pub(crate) fn in_memory(app: &BTreeMap<String, String>, replay: &BTreeMap<String, String>) -> Self {
        let start = app.iter().chain(replay).map(|(name, text)| (name.clone(), Some(text.clone()))).collect();
        Self::of(Store { start, carried: replay.keys().cloned().collect(), ..Store::default() })
    }

    /// A player's store, in the game's folder if it has one.
    pub(crate) fn for_player(folder: Option<&str>) -> Self {
        let home = match folder.map(Disk::new) {
            _ if cfg!(target_family = "wasm") => Home::Nowhere("lutin keeps none in a browser"),
            Some(Some(disk)) => Home::Disk(disk),
            Some(None) => Home::Nowhere("this system has no data folder; set XDG_DATA_HOME"),
            None => Home::Nowhere("the game has named no folder for them with App::saves"),
        };
        Self::of(Store { home, ..Store::default() })
    }

    /// A new store as this one was at the start. It writes no file until it has [`caught_up`](Self::caught_up).
    pub(crate) fn restarted(&self) -> Self {
        let Store { home, start, carried, .. } = &*self.store();
        let (home, start, carried) = (home.clone(), start.clone(), carried.clone());
        Self::of(Store { home, start, carried, is_catching_up: true, ..Store::default() })
    }

    pub(crate) fn caught_up(&self) {
        self.store().is_catching_up = false;
    }

    /// The name and the first text of each save that a recording must hold, if it does not hold it yet.
    pub(crate) fn to_record(&self, is_recorded: impl Fn(&str) -> bool) -> Vec<(String, String)> {
        let store = self.store();
        let names = store.carried.iter().filter(|name| !is_recorded(name));
        names.filter_map(|name| Some((name.clone(), store.start.get(name)?.clone()?))).collect()
    }

    pub(crate) fn take_warnings(&self) -> BTreeSet<String> {
        std::mem::take(&mut self.store().warnings)
    }

    fn of(store: Store) -> Self {
        Self(Arc::new(Mutex::new(store)))
    }

    fn warn(&self, warning: String) {
        self.store().warnings.insert(error::one_line(&warning));
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    fn text(&mut self, name: &str) -> Option<String> {
        if let Some(text) = self.saved.get(name) {
            return Some(text.clone());
        }
        self.carried.insert(name.to_owned());
        self.at_start(name).clone()
    }

    fn at_start(&mut self, name: &str) -> &Option<String> {
        self.start.entry(name.to_owned()).or_insert_with(|| {
            let Home::Disk(disk) = &self.home else { return None };
            // An unreadable file counts as empty text, which a recording can hold and which fails to load.
            disk.read(name).unwrap_or_else(|warning| {
                self.warnings.insert(error::one_line(&warning));
                Some(String::new())
            })
        })
    }

    fn refuse(&mut self, name: &str, text: String, error: &serde_json::Error) -> SaveError {
        let error = SaveError::of_json(name, &text, error);
        let Home::Disk(disk) = &mut self.home else { return error };
        error.in_folder(disk.keep(name, text))
    }

    fn put(&mut self, name: &str, text: String) -> Result<(), String> {
        // A step back may need what this replaces.
        self.at_start(name);
        self.saved.insert(name.to_owned(), text.clone());
        match &mut self.home {
            Home::Nowhere(why) => Err(format!("saves will be lost when the game ends: {why}")),
            Home::Disk(disk) if !self.is_catching_up => {
                disk.write(name, &text, |warning| _ = self.warnings.insert(error::one_line(&warning)))
            }
            _ => Ok(()),
        }
    }
}

/// The text of a save's file, or why there can be none.
pub(crate) fn encode(name: &str, value: &(impl Serialize + ?Sized)) -> Result<String, String> {
    check_name(name)?;
    let text = serde_json::to_string_pretty(value);
    text.map(|text| text + "\n").map_err(|error| format!("{name}.json: cannot be written as JSON: {error}"))
}

impl fmt::Debug for Saves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saves").finish_non_exhaustive()
    }
}
