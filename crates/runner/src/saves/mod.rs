//! What a game keeps from one run to the next.

mod browser;
mod disk;
mod error;
mod finite;
mod name;
mod storage;
mod store;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use browser::Browser;
pub use browser::PageStorage;
use disk::Disk;
pub use error::SaveError;
pub(crate) use name::{check_folder, check_name};
use serde::Serialize;
use serde::de::DeserializeOwned;
use storage::Nowhere;
pub(crate) use store::Saved;
use store::Store;

/// Progress, bindings and the like, each a `serde` value under a name. Clones are cheap and share one store.
///
/// A player's saves are files in the folder that [`App::saves`](crate::App::saves) names, or are in their browser's
/// storage. Tests, replays, and headless and counted runs have a store in memory. A name is up to 64 letters, digits, `-`, `_` and `.`.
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

impl Saves {
    /// The value last saved under this name, or `None` if there is none.
    ///
    /// A save that is unreadable, damaged or not a `T` is an error, and a warning too. Its file is copied aside before
    /// anything replaces it.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, SaveError> {
        let loaded = self.decode(name);
        if let Err(error) = &loaded {
            self.store().warn(&error.located());
        }
        loaded
    }

    /// Saves a value, whole or not at all. A fault is only a warning, and [`load`](Self::load) gives the value for
    /// the rest of the run whatever the disk did, so that no disk can change the ticks.
    ///
    /// A value that could not be loaded again, such as one that holds NaN or infinity, is a warning too. It is not
    /// saved, and the last good save stays.
    pub fn save(&self, name: &str, value: &(impl Serialize + ?Sized)) {
        let saved = encode(name, value).and_then(|text| self.store().write(name, &text));
        if let Err(warning) = saved {
            self.store().warn(&warning);
        }
    }

    /// A store in memory, where the replay's saves win over the app's.
    pub(crate) fn in_memory(app: &BTreeMap<String, String>, replay: &BTreeMap<String, String>) -> Self {
        Self::of(Store::in_memory(app, replay))
    }

    /// A player's store, in the game's folder if it has one.
    pub(crate) fn for_player(folder: Option<&str>, page: Option<PageStorage>) -> Self {
        let nowhere = |reason| Store::on(Nowhere { reason });
        Self::of(match (folder, page) {
            (None, _) => nowhere("the game has named no folder for them with App::saves"),
            (Some(folder), Some(page)) => Store::on(Browser::new(page, folder)),
            _ if cfg!(target_family = "wasm") => nowhere("the browser blocks this site's storage"),
            (Some(folder), None) => match Disk::new(folder) {
                Some(disk) => Store::on(disk),
                None => nowhere("this system has no data folder; set XDG_DATA_HOME"),
            },
        })
    }

    /// Keeps the replay of a crash beside the saves, and says where, or why not.
    pub(crate) fn keep_crash(&self, replay: &str) -> Result<String, String> {
        self.store().keep_crash(replay)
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
        self.store().warnings.take()
    }

    fn of(store: Store) -> Self {
        Self(Arc::new(Mutex::new(store)))
    }

    fn decode<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, SaveError> {
        check_name(name).map_err(SaveError::of_name)?;
        let Some(text) = self.store().read(name) else { return Ok(None) };
        match serde_json::from_str(&text) {
            Ok(value) => Ok(Some(value)),
            Err(cause) => Err(self.store().refuse(name, text, &cause)),
        }
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The text of a save's file, or why there can be none.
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
