//! The saves of one run.
//!
//! A store is what there was at the start, which never changes, under what the game has saved since and what has
//! arrived from another copy of it. The start and the arrivals are all that a recording or a step back needs. The
//! keeper is only where they came from, and where a copy of each save goes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lutin_core::internal::Warnings;
use rustc_hash::FxHashMap;

use super::error::one_line;
use super::keeper::Keeper;
use super::versions::Upgrades;

/// The text of each save that is newer than the start, by name. Snapshots share it until the next.
pub(crate) type Saved = Arc<BTreeMap<String, String>>;

/// A save that another copy of the game made during the run. An event says at which tick it takes effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub name: String,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Store {
    /// `None` for a store that is only in memory.
    keeper: Option<Arc<Mutex<Keeper>>>,
    pub upgrades: Arc<Upgrades>,
    /// Each save's text at the start, or `None` if there was none. From a keeper, it fills as names are used.
    pub start: BTreeMap<String, Option<String>>,
    /// The names in `start` that a recording must hold.
    pub carried: BTreeSet<String>,
    pub arrivals: Vec<Arrival>,
    pub saved: Saved,
    /// The names whose last value could not be written as JSON.
    pub unsavable: BTreeSet<String>,
    /// For each save of the start that was loaded, what its best load left out.
    pub left_out: FxHashMap<String, Vec<String>>,
    /// While a step back plays old ticks again, their saves are not written again.
    pub is_writing_paused: bool,
    pub warnings: Warnings,
}

impl Store {
    pub fn on(keeper: Keeper, upgrades: Arc<Upgrades>) -> Self {
        Self { keeper: Some(Arc::new(Mutex::new(keeper))), upgrades, ..Self::default() }
    }

    pub fn in_memory(upgrades: Arc<Upgrades>) -> Self {
        Self { upgrades, ..Self::default() }
    }

    /// A store on the same keeper that has read nothing.
    pub fn emptied(&self) -> Self {
        Self { keeper: self.keeper.clone(), upgrades: self.upgrades.clone(), ..Self::default() }
    }

    /// A store as this one was at the start.
    pub fn as_at_start(&self) -> Self {
        Self {
            start: self.start.clone(),
            carried: self.carried.clone(),
            arrivals: self.arrivals.clone(),
            ..self.emptied()
        }
    }

    /// A store that starts with what this one holds now.
    pub fn starting_now(&self) -> Self {
        let mut store = self.as_at_start();
        store.start.extend(self.saved.iter().map(|(name, text)| (name.clone(), Some(text.clone()))));
        store
    }

    pub fn keeper(&self) -> Option<MutexGuard<'_, Keeper>> {
        Some(self.keeper.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn read(&mut self, name: &str) -> Option<String> {
        if let Some(text) = self.saved.get(name) {
            return Some(text.clone());
        }
        self.fetch_start(name);
        self.carried.insert(name.to_owned());
        self.start[name].clone()
    }

    /// Whether the game has yet to be given anything under this name.
    pub fn is_unread(&self, name: &str) -> bool {
        !self.saved.contains_key(name) && !self.carried.contains(name)
    }

    /// The store has the text whatever becomes of the keeper's copy.
    pub fn write(&mut self, name: &str, text: &str) {
        // A step back may need what this replaces.
        self.fetch_start(name);
        self.unsavable.remove(name);
        Arc::make_mut(&mut self.saved).insert(name.to_owned(), text.to_owned());
        if let Some(mut keeper) = self.keeper().filter(|_| !self.is_writing_paused) {
            keeper.write(name, text);
        }
    }

    /// The name and the first text of each save that a recording must hold.
    pub fn carried(&self) -> impl Iterator<Item = (&String, &String)> {
        self.carried.iter().filter_map(|name| Some((name, self.start.get(name)?.as_ref()?)))
    }

    pub fn warn(&mut self, warning: &str) {
        self.warnings.add(&one_line(warning));
    }

    fn fetch_start(&mut self, name: &str) {
        if !self.start.contains_key(name) {
            let text = self.keeper().and_then(|mut keeper| keeper.fetch(name));
            self.start.insert(name.to_owned(), text);
        }
    }
}
