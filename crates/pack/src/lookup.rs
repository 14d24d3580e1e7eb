//! Finding a file as the loaders do, even by a name in the wrong case or with macOS's accents. Each folder is listed once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lutin_files::paths;

use crate::private::can_be_named;

/// The names in a folder, by their plain spelling.
type Listing = BTreeMap<String, Vec<String>>;

pub(crate) struct Lookup {
    root: PathBuf,
    listings: BTreeMap<String, Listing>,
}

impl Lookup {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), listings: BTreeMap::new() }
    }

    /// A normalised, relative path as the disk spells it, if a file is there.
    pub fn file(&mut self, path: &str) -> Option<String> {
        self.spelling(path).filter(|spelled| self.root.join(spelled).is_file())
    }

    /// Likewise, if a folder is there.
    pub fn folder(&mut self, path: &str) -> Option<String> {
        self.spelling(path).filter(|spelled| self.root.join(spelled).is_dir())
    }

    /// The paths of all that is in a folder.
    pub fn children(&mut self, folder: &str) -> Vec<String> {
        self.names(folder).iter().map(|name| paths::child(folder, name)).collect()
    }

    /// The names of all that is in a folder.
    pub fn names(&mut self, folder: &str) -> Vec<String> {
        self.listing(folder).values().flatten().cloned().collect()
    }

    fn spelling(&mut self, path: &str) -> Option<String> {
        let mut spelled = String::new();
        for part in path.split('/') {
            let name = if part == ".." { part } else { self.spelling_in(&spelled, part)? };
            spelled = paths::child(&spelled, name);
        }
        Some(spelled)
    }

    fn spelling_in(&mut self, folder: &str, wanted: &str) -> Option<&str> {
        match &self.listing(folder).get(&paths::plain_spelling(wanted))?[..] {
            [only] => Some(only),
            several => several.iter().map(String::as_str).find(|name| *name == wanted),
        }
    }

    fn listing(&mut self, folder: &str) -> &Listing {
        self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let entries = self.root.join(folder).read_dir().into_iter().flatten().flatten();
            let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
            let mut listing = Listing::new();
            for name in names.filter(|name| can_be_named(name)) {
                listing.entry(paths::plain_spelling(&name)).or_default().push(name);
            }
            listing
        })
    }
}
