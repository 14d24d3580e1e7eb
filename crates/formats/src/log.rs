//! What all clones of one `Assets` remember: warnings, and the files to watch for changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use lutin_core::internal::Warnings;

use crate::Source;

#[derive(Default)]
pub(crate) struct Log {
    /// Those that wait to be taken.
    pub warnings: Warnings,
    /// Each path that was asked for, found or not, by its name in messages.
    watched: BTreeMap<String, Watch>,
}

struct Watch {
    source: Arc<dyn Source>,
    path: String,
    /// As it was when last seen.
    version: Option<u64>,
}

impl Log {
    /// Starts to watch a file or a folder, unless it is watched already.
    pub fn watch(&mut self, source: &Arc<dyn Source>, path: &str) {
        let start = || Watch { source: source.clone(), path: path.to_owned(), version: source.version(path) };
        self.watched.entry(source.locate(path)).or_insert_with(start);
    }

    pub fn watched_names(&self) -> Vec<String> {
        self.watched.keys().cloned().collect()
    }

    /// Looks at every watched path again, and tells whether any has changed.
    pub fn poll_changes(&mut self) -> bool {
        let mut has_changed = false;
        for watch in self.watched.values_mut() {
            let version = watch.source.version(&watch.path);
            if version != watch.version {
                watch.version = version;
                has_changed = true;
            }
        }
        has_changed
    }
}
