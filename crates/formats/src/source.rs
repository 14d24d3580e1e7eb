//! Where bytes come from.

use std::borrow::Cow;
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

/// Files on disk.
pub struct Folder {
    /// Where paths start from.
    pub root: PathBuf,
}

impl Folder {
    fn path_on_disk(&self, path: &str) -> io::Result<PathBuf> {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Err(io::Error::other(
                "a browser has only the folder `assets`, and what `lutin::embed!` builds in",
            ));
        }
        Ok(self.root.join(path))
    }
}

impl Source for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.path_on_disk(path)?;
        // A device or a pipe would never end.
        if path.metadata()?.is_file() {
            std::fs::read(path)
        } else {
            Err(io::Error::other("it is not a file"))
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        // The dot makes an empty path the current folder.
        let entries = self.path_on_disk(folder)?.join(".").read_dir()?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn locate(&self, path: &str) -> String {
        self.root.join(path).display().to_string()
    }

    fn version(&self, path: &str) -> Option<u64> {
        let metadata = self.root.join(path).metadata().ok()?;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Some(hasher.hash_one((metadata.modified().ok(), metadata.len())))
    }
}

/// Files in memory, or built into the program.
pub(crate) struct Memory {
    /// By normalised path.
    pub files: BTreeMap<String, Cow<'static, [u8]>>,
    /// What messages show before a path.
    pub label: &'static str,
}

impl Source for Memory {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let bytes = self.files.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes.to_vec())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = paths::child(folder, "");
        let inside = self.files.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let mut names: Vec<_> = inside.filter_map(|path| path.split('/').next()).collect();
        // An inner folder comes once for each file in it.
        names.dedup();
        Ok(names.into_iter().filter(|name| *name != "..").map(str::to_owned).collect())
    }

    fn locate(&self, path: &str) -> String {
        format!("{}{path}", self.label)
    }
}
