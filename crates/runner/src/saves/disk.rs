//! Saves as files. No other part of the store touches the disk.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use lutin_formats::internal::{Decoded, decode_text};

use super::storage::Storage;

/// A game's folder, which is made by its first save.
pub(super) struct Disk {
    folder: PathBuf,
}

impl Disk {
    /// `None` if the platform has no data folder.
    pub fn new(folder_name: &str) -> Option<Self> {
        // `dirs` looks at this on Linux alone.
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        Some(Self { folder: chosen.or_else(dirs::data_dir)?.join(folder_name) })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    /// Writes a draft, calls `before_rename` with the save's path, and then puts the draft in its place.
    fn replace<T>(
        &self,
        name: &str,
        text: &str,
        before_rename: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, String> {
        let path = self.path(name);
        // Two copies of a game may be running.
        let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
        let attempt = || -> io::Result<T> {
            fs::create_dir_all(&self.folder)?;
            fill(File::create(&draft)?, text.as_bytes())?;
            let value = before_rename(&path)?;
            fs::rename(&draft, &path)?;
            // So that the rename outlives a power cut. Not every platform can open a folder.
            let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
            Ok(value)
        };
        let outcome = attempt();
        if outcome.is_err() {
            let _ = fs::remove_file(&draft);
        }
        outcome.map_err(|error| format!("{}: cannot be written: {error}", path.display()))
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.path(name);
        let unreadable = |cause: &dyn Display| format!("{}: cannot be read: {cause}", path.display());
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            Err(error) => return Err(unreadable(&error)),
        };
        let Decoded { text, is_lossy } = decode_text(&bytes);
        if is_lossy { Err(unreadable(&"it is not UTF-8 text")) } else { Ok(Some(text)) }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.replace(name, text, |_| Ok(()))
    }

    fn write_over_damaged(&self, name: &str, text: &str) -> Result<String, String> {
        let copy = self.replace(name, text, set_aside)?;
        Ok(format!("{}: it was damaged, and is kept as {}", self.path(name).display(), copy.display()))
    }

    fn keep_crash(&self, replay: &str) -> Result<String, String> {
        let attempt = || -> io::Result<PathBuf> {
            fs::create_dir_all(&self.folder)?;
            let path = first_free(|number| self.folder.join(format!("crash-{number}.replay")))?;
            fill(File::create_new(&path)?, replay.as_bytes())?;
            Ok(path)
        };
        match attempt() {
            Ok(path) => Ok(path.display().to_string()),
            Err(error) => Err(format!("{}: {error}", self.folder.display())),
        }
    }

    fn prefix(&self) -> String {
        self.folder.join("").display().to_string()
    }
}

fn fill(mut file: File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}

/// The first of some numbered paths, from 1, at which there is nothing.
fn first_free(numbered: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let free = (1..u32::MAX).map(numbered).find(|path| path.symlink_metadata().is_err());
    Ok(free.ok_or(ErrorKind::AlreadyExists)?)
}

/// Copies a file to the first free `NAME.json.damaged-N`. One that cannot be read is moved there.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let copy = first_free(|number| path.with_added_extension(format!("damaged-{number}")))?;
    match fs::read(path) {
        Ok(bytes) => fill(File::create_new(&copy)?, &bytes)?,
        Err(_) => fs::rename(path, &copy)?,
    }
    Ok(copy)
}
