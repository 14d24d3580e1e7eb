//! Where bytes come from.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::PathBuf;

use crate::paths;

/// A store of files, such as an archive. Paths use `/`, and have `..` only at the start.
pub trait Source: Send + Sync {
    /// The bytes of a file, or an error of kind `NotFound`.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// The names in a folder, in any order; `""` is the top. Numbered sequences need this, and so does finding a name
    /// that was written in the wrong case.
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let _ = folder;
        Err(io::Error::new(io::ErrorKind::Unsupported, "this source cannot list its files"))
    }

    /// A path as messages should show it.
    fn locate(&self, path: &str) -> String {
        path.to_owned()
    }

    /// A number that changes when a file or a folder does, for hot reload. `None` if it is not there or cannot change.
    fn version(&self, path: &str) -> Option<u64> {
        let _ = path;
        None
    }
}

pub(crate) struct Folder(pub PathBuf);

impl Folder {
    fn place(&self, path: &str) -> io::Result<PathBuf> {
        match cfg!(all(target_family = "wasm", target_os = "unknown")) {
            true => {
                Err(io::Error::other("a browser has no folders; build the assets in with `lutin::embed!`"))
            }
            false => Ok(self.0.join(path)),
        }
    }
}

impl Source for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.place(path)?;
        // A device or a pipe would never end.
        if path.metadata()?.is_file() {
            std::fs::read(path)
        } else {
            Err(io::Error::other("it is not a file"))
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = self.place(folder)?.join(".").read_dir()?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn locate(&self, path: &str) -> String {
        self.0.join(path).display().to_string()
    }

    fn version(&self, path: &str) -> Option<u64> {
        let metadata = self.0.join(path).metadata().ok()?;
        Some(
            BuildHasherDefault::<DefaultHasher>::default()
                .hash_one((metadata.modified().ok(), metadata.len())),
        )
    }
}

pub(crate) struct Embedded(pub &'static include_dir::Dir<'static>);

impl Source for Embedded {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        Ok(self.0.get_file(path).ok_or(io::ErrorKind::NotFound)?.contents().to_vec())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let folder =
            if folder.is_empty() { self.0 } else { self.0.get_dir(folder).ok_or(io::ErrorKind::NotFound)? };
        let names = folder.entries().iter().filter_map(|entry| entry.path().file_name());
        Ok(names.map(|name| name.to_string_lossy().into_owned()).collect())
    }

    fn locate(&self, path: &str) -> String {
        format!("<embedded>/{path}")
    }
}

pub(crate) struct Memory(pub BTreeMap<String, Vec<u8>>);

impl Source for Memory {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        Ok(self.0.get(path).ok_or(io::ErrorKind::NotFound)?.clone())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = paths::child(folder, "");
        let names = self.0.keys().filter_map(|path| path.strip_prefix(&prefix)?.split('/').next());
        let mut names: Vec<_> = names.map(str::to_owned).collect();
        names.dedup();
        Ok(names)
    }
}
