//! Saves as files. No other part of the store touches the disk.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::Duration;

use lutin_core::input::SaveFault;
use twox_hash::XxHash3_64;

use super::storage::{Failure, Slot, Storage};

/// Between a name and its checksum, in the file of a save whose name differs from another's only in case.
const CHECKSUM_MARK: char = '~';

/// A game's folder, which is made by its first save.
pub(super) struct Disk {
    folder: PathBuf,
    /// What the files of each save start with, once it has any.
    stems: BTreeMap<String, String>,
    has_swept: bool,
}

impl Disk {
    /// `None` if the platform has no data folder.
    pub fn new(folder_name: &str) -> Option<Self> {
        // `dirs` looks at this on Linux alone.
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let folder = chosen.or_else(dirs::data_dir)?.join(folder_name);
        Some(Self { folder, stems: BTreeMap::new(), has_swept: false })
    }

    fn file_names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn path(&mut self, name: &str, slot: Slot) -> PathBuf {
        let stem = self.stems.get(name).cloned().unwrap_or_else(|| self.find_stem(name));
        self.folder.join(format!("{stem}{slot}"))
    }

    /// On Windows and macOS `Anna` and `anna` would be one file, so the one that comes second gets a checksum. That is
    /// done everywhere, since players copy their saves between machines.
    fn find_stem(&mut self, name: &str) -> String {
        let files = self.file_names();
        let stems: Vec<&str> = files.iter().filter_map(|file| Some(file.rsplit_once(".json")?.0)).collect();
        let marked = format!("{name}{CHECKSUM_MARK}{:08x}", XxHash3_64::oneshot(name.as_bytes()) as u32);
        if let Some(found) = [marked.as_str(), name].into_iter().find(|stem| stems.contains(stem)) {
            self.stems.insert(name.to_owned(), found.to_owned());
            return found.to_owned();
        }
        let capitals = name.to_uppercase();
        let is_taken = stems.iter().any(|stem| stem.to_uppercase() == capitals);
        if is_taken { marked } else { name.to_owned() }
    }

    /// Removes the drafts that a power cut or a kill left. It needs the lock.
    fn sweep(&self) {
        for file in self.file_names().iter().filter(|file| file.contains(".json.") && file.ends_with(".tmp"))
        {
            let _ = fs::remove_file(self.folder.join(file));
        }
    }
}

impl Storage for Disk {
    fn read(&mut self, name: &str, slot: Slot) -> Result<Option<Vec<u8>>, Failure> {
        Ok(unless_missing(fs::read(self.path(name, slot)))?)
    }

    fn write(&mut self, name: &str, slot: Slot, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.path(name, slot);
        let draft = path.with_added_extension("tmp");
        // Waiting for the disk takes most of a save's time, and a backup is checked before it is used.
        let must_last = !matches!(slot, Slot::Backup(_));
        let write_draft = || -> io::Result<()> {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            if must_last { file.sync_all() } else { Ok(()) }
        };
        if let Err(error) = write_draft().and_then(|()| fs::rename(&draft, &path)) {
            let _ = fs::remove_file(&draft);
            return Err(error.into());
        }
        if must_last {
            // So that the rename outlives a power cut. Not every platform can open a folder.
            let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    fn rename(&mut self, name: &str, from: Slot, to: Slot) -> Result<(), Failure> {
        unless_missing(fs::rename(self.path(name, from), self.path(name, to)))?;
        Ok(())
    }

    fn remove(&mut self, name: &str, slot: Slot) -> bool {
        fs::remove_file(self.path(name, slot)).is_ok()
    }

    fn names(&self) -> Vec<String> {
        let name_in =
            |file: &String| Some(file.strip_suffix(".json")?.split(CHECKSUM_MARK).next()?.to_owned());
        self.file_names().iter().filter_map(name_in).collect()
    }

    fn keep_crash(&mut self, replay: &str) -> Result<String, String> {
        let attempt = || -> io::Result<PathBuf> {
            fs::create_dir_all(&self.folder)?;
            let mut paths = (1..u32::MAX).map(|number| self.folder.join(format!("crash-{number}.replay")));
            let path = paths.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
            let mut file = File::create_new(&path)?;
            file.write_all(replay.as_bytes())?;
            file.sync_all()?;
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

    fn lock(&mut self) -> Result<Option<File>, Failure> {
        fs::create_dir_all(&self.folder)?;
        let file =
            File::options().create(true).write(true).truncate(false).open(self.folder.join(".lock"))?;
        // Any other error is that of a disk that has no locks, which is still better than no save.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another copy of the game is saving").into());
        }
        if !std::mem::replace(&mut self.has_swept, true) {
            self.sweep();
        }
        Ok(Some(file))
    }

    // On Windows a virus scanner or a cloud folder holds each new file open for a moment.
    fn wait(&self, millis: u64) {
        std::thread::sleep(Duration::from_millis(millis));
    }
}

fn unless_missing<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        Self { fault: if is_full { SaveFault::Full } else { SaveFault::Blocked }, cause: error.to_string() }
    }
}
