//! Saves as files. No other part of the store touches the disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

/// A game's folder, which is made by its first save.
#[derive(Clone)]
pub(super) struct Disk {
    folder: PathBuf,
    /// The name and text of each save that the game could not load.
    refused: BTreeSet<(String, String)>,
}

impl Disk {
    /// `None` if the platform has no data folder.
    pub fn new(folder_name: &str) -> Option<Self> {
        // `dirs` looks at this on Linux alone.
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        Some(Self { folder: chosen.or_else(dirs::data_dir)?.join(folder_name), refused: BTreeSet::new() })
    }

    /// A save's text, if it has a file; or a warning.
    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.path(name);
        let unreadable =
            |cause: &dyn ToString| format!("{}: cannot be read: {}", path.display(), cause.to_string());
        match fs::read(&path) {
            Ok(bytes) => match encoding_rs::UTF_8.decode(&bytes) {
                (text, _, false) => Ok(Some(text.into_owned())),
                _ => Err(unreadable(&"it is not UTF-8 text")),
            },
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(unreadable(&error)),
        }
    }

    /// Notes that a file with this text must not be lost, and gives the folder as messages show it.
    pub fn keep(&mut self, name: &str, text: String) -> String {
        self.refused.insert((name.to_owned(), text));
        self.folder.join("").display().to_string()
    }

    /// Replaces a save's file in one step, or leaves it as it is and gives a warning.
    pub fn write(&self, name: &str, text: &str, warn: impl FnOnce(String)) -> Result<(), String> {
        let is_damaged = match self.read(name) {
            Ok(None) => false,
            Ok(Some(old)) if old == text => return Ok(()),
            Ok(Some(old)) => {
                serde_json::from_str::<IgnoredAny>(&old).is_err()
                    || self.refused.contains(&(name.into(), old))
            }
            Err(_) => true,
        };
        // Two copies of a game may be running.
        let path = self.path(name);
        let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
        let replace = || {
            fs::create_dir_all(&self.folder)?;
            fill(File::create(&draft)?, text.as_bytes())?;
            if is_damaged {
                let copy = set_aside(&path)?;
                warn(format!("{}: it was damaged, and is kept as {}", path.display(), copy.display()));
            }
            fs::rename(&draft, &path)
        };
        replace().map_err(|error| {
            let _ = fs::remove_file(&draft);
            format!("{}: cannot be written: {error}", path.display())
        })?;
        // So that the rename outlives a power cut. Not every platform can open a folder.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }
}

fn fill(mut file: File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}

/// Copies a file to the first free `NAME.json.damaged-N`. One that cannot be read is moved there.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|copy| copy.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    match fs::read(path) {
        Ok(bytes) => fill(File::create_new(&copy)?, &bytes)?,
        Err(_) => fs::rename(path, &copy)?,
    }
    Ok(copy)
}
