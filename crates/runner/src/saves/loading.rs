//! Loading a save: falling back to a backup, and telling the keeper and the author how it went.

use serde::de::DeserializeOwned;

use super::reading::Misfits;
use super::record::{Grasp, is_json};
use super::versions::Refusal;
use super::{SaveError, Saves};

/// The most parts that a warning names.
const MOST_NAMED: usize = 8;

impl Saves {
    /// No lock is held while the game's own code runs, which may use its saves too.
    pub(super) fn decode<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, SaveError> {
        let is_first_read = self.store().is_unread(name);
        let Some(text) = self.store().read(name) else { return Ok(None) };
        let upgrades = self.store().upgrades.clone();
        let refusal = match upgrades.load(name, &text) {
            Ok((value, misfits)) => {
                self.with_keeper(|keeper| {
                    keeper.note_load(name, &text, misfits.grasp(), Some(&misfits.extras))
                });
                self.report(name, &misfits);
                return Ok(Some(value));
            }
            Err(refusal) => refusal,
        };
        let error = self.refuse(name, &text, &refusal);

        // Once the game has seen the start, that may not change, or its recording would not play the same.
        let may_fall_back = is_first_read && !refusal.is_sound;
        let backups = may_fall_back.then(|| self.with_keeper(|keeper| keeper.backups(name))).flatten();
        for backup in backups.unwrap_or_default() {
            let Ok((value, misfits)) = upgrades.load(name, &backup) else { continue };
            self.with_keeper(|keeper| keeper.note_restore(name, &backup, &misfits.extras));
            self.store().start.insert(name.to_owned(), Some(backup));
            self.report(name, &misfits);
            return Ok(Some(value));
        }
        Err(error)
    }

    fn refuse(&self, name: &str, text: &str, refusal: &Refusal) -> SaveError {
        let grasp = if is_json(text) { Grasp::Refused } else { Grasp::Damaged };
        self.with_keeper(|keeper| keeper.note_load(name, text, grasp, None));
        let error = SaveError::new(self.prefix(), format!("{name}.json: {}", refusal.cause));
        let mut store = self.store();
        store.warn(&error.located());
        store
            .left_out
            .entry(name.to_owned())
            .or_insert_with(|| vec![format!("all of it ({})", refusal.cause)]);
        error
    }

    fn report(&self, name: &str, misfits: &Misfits) {
        let unread: Vec<String> = misfits.unread.iter().map(|path| format!("`{path}`")).collect();
        for (parts, what) in [
            (&misfits.dropped, "these parts cannot be loaded"),
            (&unread, "the game has no field for these parts"),
            (&misfits.filled, "it lacks these fields, which start empty or at zero"),
        ] {
            if !parts.is_empty() {
                let warning = format!("{}{name}.json: {what}: {}", self.prefix(), listed(parts));
                self.store().warn(&warning);
            }
        }

        let mut store = self.store();
        let is_of_start = !store.saved.contains_key(name);
        let left_out = [&misfits.dropped[..], &unread].concat();
        if is_of_start && store.left_out.get(name).is_none_or(|earlier| left_out.len() <= earlier.len()) {
            store.left_out.insert(name.to_owned(), left_out);
        }
    }

    fn prefix(&self) -> String {
        self.with_keeper(|keeper| keeper.prefix()).unwrap_or_default()
    }
}

impl Misfits {
    fn grasp(&self) -> Grasp {
        if !self.dropped.is_empty() {
            Grasp::Lossy
        } else if self.was_upgraded || self.extras.len() < self.unread.len() {
            Grasp::Reshaped
        } else {
            Grasp::Whole
        }
    }
}

pub(super) fn listed(parts: &[String]) -> String {
    match parts.split_at_checked(MOST_NAMED) {
        Some((named, rest)) if !rest.is_empty() => format!("{}, and {} more", named.join(", "), rest.len()),
        _ => parts.join(", "),
    }
}
