//! Saves in a browser's storage, which all the pages of a site share.

use super::storage::Storage;

/// The way to a web page's `localStorage`.
#[derive(Clone, Copy, Debug)]
pub struct PageStorage {
    /// The text under a key.
    pub get: fn(&str) -> Option<String>,
    /// Puts a text under a key, or leaves it as it is and says why.
    pub set: fn(&str, &str) -> Result<(), String>,
}

/// One game's part of it. The keys are stored user data: `lutin/GAME/NAME.json`.
pub(super) struct Browser {
    storage: PageStorage,
    prefix: String,
}

impl Browser {
    pub fn new(storage: PageStorage, game: &str) -> Self {
        Self { storage, prefix: format!("lutin/{game}/") }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}.json", self.prefix)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), String> {
        (self.storage.set)(key, text).map_err(|cause| format!("{key}: cannot be written: {cause}"))
    }
}

impl Storage for Browser {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok((self.storage.get)(&self.key(name)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.set(&self.key(name), text)
    }

    fn write_over_damaged(&self, name: &str, text: &str) -> Result<String, String> {
        let key = self.key(name);
        let mut copies = (1..u32::MAX).map(|number| format!("{key}.damaged-{number}"));
        let copy = copies.find(|copy| (self.storage.get)(copy).is_none()).unwrap_or_default();
        self.set(&copy, &(self.storage.get)(&key).unwrap_or_default())?;
        self.set(&key, text)?;
        Ok(format!("{key}: it was damaged, and is kept as {copy}"))
    }

    // Only the last is kept, since the room is small and the saves need it.
    fn keep_crash(&self, replay: &str) -> Result<String, String> {
        let key = format!("{}crash.replay", self.prefix);
        self.set(&key, replay).map(|()| key)
    }

    fn prefix(&self) -> String {
        self.prefix.clone()
    }
}
