//! One build of the game, under a name of its own, so that cargo can write the next while it runs.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

const PREFIX: &str = "lutin-dev-";

/// Its file is removed when it is dropped.
pub struct Program {
    path: PathBuf,
    /// The lock tells another `lutin dev` that the file is not one that was left behind.
    lock: Option<File>,
}

impl Program {
    /// It lies beside the original, where a program looks for its libraries.
    pub fn copy_of(built: &Path) -> io::Result<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        if number == 0 {
            remove_leftovers(built);
        }
        let mut name = OsString::from(format!("{PREFIX}{}-{number}-", std::process::id()));
        name.push(built.file_name().unwrap_or_default());
        let path = built.with_file_name(name);
        // Windows lets no name of a running program be replaced.
        if cfg!(windows) || fs::hard_link(built, &path).is_err() {
            fs::copy(built, &path)?;
        }
        let lock = File::open(&path).ok().filter(|file| file.try_lock_shared().is_ok());
        Ok(Self { path, lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.lock = None;
        // If this fails, the next `lutin dev` removes it.
        let _ = fs::remove_file(&self.path);
    }
}

/// Removes the copies of a `lutin dev` that was killed.
fn remove_leftovers(built: &Path) {
    for entry in built.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten() {
        let is_copy = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_copy && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
