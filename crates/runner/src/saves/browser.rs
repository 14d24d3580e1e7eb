//! Saves in a browser's storage, which all the pages of a site share.

use lutin_core::input::SaveFault;

use super::storage::{Failure, Slot, Storage};

/// The way to a web page's `localStorage`.
#[derive(Clone, Copy, Debug)]
pub struct PageStorage {
    /// The text under a key.
    pub get: fn(&str) -> Option<String>,
    /// Puts a text under a key, or leaves it as it is.
    pub set: fn(&str, &str) -> Result<(), SaveFault>,
    /// Takes a key away.
    pub remove: fn(&str),
    /// Every key of the site.
    pub keys: fn() -> Vec<String>,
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

    fn key(&self, name: &str, slot: Slot) -> String {
        format!("{}{name}{slot}", self.prefix)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Failure> {
        (self.storage.set)(key, text).map_err(|fault| {
            let cause = match fault {
                SaveFault::Full => "the browser's storage for this site is full",
                _ => "the browser blocks this site's storage",
            };
            Failure { fault, cause: cause.into() }
        })
    }
}

impl Storage for Browser {
    fn read(&mut self, name: &str, slot: Slot) -> Result<Option<Vec<u8>>, Failure> {
        Ok((self.storage.get)(&self.key(name, slot)).map(String::into_bytes))
    }

    fn write(&mut self, name: &str, slot: Slot, bytes: &[u8]) -> Result<(), Failure> {
        self.set(&self.key(name, slot), &String::from_utf8_lossy(bytes))
    }

    fn rename(&mut self, name: &str, from: Slot, to: Slot) -> Result<(), Failure> {
        if let Some(bytes) = self.read(name, from)? {
            self.write(name, to, &bytes)?;
            self.remove(name, from);
        }
        Ok(())
    }

    fn remove(&mut self, name: &str, slot: Slot) -> bool {
        let key = self.key(name, slot);
        let was_there = (self.storage.get)(&key).is_some();
        (self.storage.remove)(&key);
        was_there
    }

    fn names(&self) -> Vec<String> {
        let name_in = |key: &String| Some(key.strip_prefix(&self.prefix)?.strip_suffix(".json")?.to_owned());
        (self.storage.keys)().iter().filter_map(name_in).collect()
    }

    // Only the last is kept, since the room is small and the saves need it.
    fn keep_crash(&mut self, replay: &str) -> Result<String, String> {
        let key = format!("{}crash.replay", self.prefix);
        self.set(&key, replay).map(|()| key).map_err(|failure| failure.cause)
    }

    fn prefix(&self) -> String {
        self.prefix.clone()
    }
}
