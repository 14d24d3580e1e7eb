//! The saves of one run.
//!
//! A store is what there was at the start, which never changes, under what the game has saved since. The first is all
//! that a recording or a step back needs. The storage is only where it came from, and where a copy of each save goes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lutin_core::internal::Warnings;
use serde::de::IgnoredAny;

use super::error::{SaveError, one_line};
use super::storage::Storage;

/// The text of each save that the game has made, by name. Snapshots share it until the next.
pub(crate) type Saved = Arc<BTreeMap<String, String>>;

#[derive(Default)]
pub(super) struct Store {
    /// `None` for a store that is only in memory.
    storage: Option<Arc<dyn Storage>>,
    /// Each save's text at the start, or `None` if there was none. From a storage, it fills as names are used.
    start: BTreeMap<String, Option<String>>,
    /// The names in `start` that a recording must hold.
    carried: BTreeSet<String>,
    pub saved: Saved,
    /// For each name, the texts that the game could not load. They must not be lost.
    refused: BTreeMap<String, BTreeSet<String>>,
    /// While a step back plays old ticks again, their saves are not written again.
    pub is_writing_paused: bool,
    pub warnings: Warnings,
}

impl Store {
    /// A store in memory, where the replay's saves win over the app's.
    pub fn in_memory(app: &BTreeMap<String, String>, replay: &BTreeMap<String, String>) -> Self {
        let start = app.iter().chain(replay).map(|(name, text)| (name.clone(), Some(text.clone()))).collect();
        Self { start, carried: replay.keys().cloned().collect(), ..Self::default() }
    }

    pub fn on(storage: impl Storage + 'static) -> Self {
        Self { storage: Some(Arc::new(storage)), ..Self::default() }
    }

    /// A store as this one was at the start.
    pub fn as_at_start(&self) -> Self {
        Self {
            storage: self.storage.clone(),
            start: self.start.clone(),
            carried: self.carried.clone(),
            refused: self.refused.clone(),
            ..Self::default()
        }
    }

    /// A store that starts with what this one holds now.
    pub fn starting_now(&self) -> Self {
        let mut store = self.as_at_start();
        store.start.extend(self.saved.iter().map(|(name, text)| (name.clone(), Some(text.clone()))));
        store
    }

    pub fn read(&mut self, name: &str) -> Option<String> {
        if let Some(text) = self.saved.get(name) {
            return Some(text.clone());
        }
        self.fetch_start(name);
        self.carried.insert(name.to_owned());
        self.start[name].clone()
    }

    /// The error is a warning. The store has the text even then.
    pub fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        // A step back may need what this replaces.
        self.fetch_start(name);
        Arc::make_mut(&mut self.saved).insert(name.to_owned(), text.to_owned());

        let Some(storage) = self.storage.as_ref().filter(|_| !self.is_writing_paused) else { return Ok(()) };
        let is_damaged = match storage.read(name) {
            Ok(None) => false,
            Ok(Some(old)) if old == text => return Ok(()),
            Ok(Some(old)) => self.is_damaged(name, &old),
            Err(_) => true,
        };
        if !is_damaged {
            return storage.write(name, text);
        }
        let note = storage.write_over_damaged(name, text)?;
        self.warn(&note);
        Ok(())
    }

    /// Notes that the game could not load a text, and says why not.
    pub fn refuse(&mut self, name: &str, text: String, cause: &serde_json::Error) -> SaveError {
        let error = SaveError::of_json(name, &text, cause);
        self.refused.entry(name.to_owned()).or_default().insert(text);
        match &self.storage {
            Some(storage) => error.in_folder(storage.prefix()),
            None => error,
        }
    }

    /// The name and the first text of each save that a recording must hold.
    pub fn carried(&self) -> impl Iterator<Item = (&String, &String)> {
        self.carried.iter().filter_map(|name| Some((name, self.start.get(name)?.as_ref()?)))
    }

    pub fn keep_crash(&self, replay: &str) -> Result<String, String> {
        self.storage.as_ref().ok_or("the saves are only in memory")?.keep_crash(replay)
    }

    pub fn warn(&mut self, warning: &str) {
        self.warnings.add(&one_line(warning));
    }

    fn is_damaged(&self, name: &str, text: &str) -> bool {
        let was_refused = self.refused.get(name).is_some_and(|texts| texts.contains(text));
        was_refused || serde_json::from_str::<IgnoredAny>(text).is_err()
    }

    fn fetch_start(&mut self, name: &str) {
        if self.start.contains_key(name) {
            return;
        }
        let text = match self.storage.as_ref().map_or(Ok(None), |storage| storage.read(name)) {
            Ok(text) => text,
            Err(warning) => {
                self.warn(&warning);
                // An unreadable file counts as empty text, which a recording can hold and which fails to load.
                Some(String::new())
            }
        };
        self.start.insert(name.to_owned(), text);
    }
}
