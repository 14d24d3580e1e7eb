//! Writing a new game's folder: all of it, or nothing.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lutin::Error;

pub struct File {
    /// From the game's folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// The folder may exist if it is empty.
pub fn create(folder: &Path, files: &[File]) -> Result<(), Error> {
    check_vacant(folder)?;
    let mut made = Made::default();
    for file in files {
        let path = folder.join(&file.path);
        if let Err(error) = made.write(&path, &file.bytes) {
            made.undo();
            return Err(Error::writing(&path)(error));
        }
    }
    Ok(())
}

fn check_vacant(folder: &Path) -> Result<(), Error> {
    // This sees a link that leads nowhere, as `exists` does not.
    if fs::symlink_metadata(folder).is_err() {
        return Ok(());
    }
    let fault = match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
        Ok(true) => return Ok(()),
        Ok(false) => "has files in it".to_owned(),
        Err(_) if !folder.is_dir() => "exists, and is not a folder".to_owned(),
        Err(error) => format!("cannot be read ({error})"),
    };
    Err(Error::game(format!("{folder:?} {fault}: choose another name")))
}

/// What has been made so far, oldest first.
#[derive(Default)]
struct Made {
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Made {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.make_parents(path)?;
        let mut file = fs::File::create_new(path)?;
        self.files.push(path.to_owned());
        file.write_all(bytes)
    }

    fn make_parents(&mut self, path: &Path) -> io::Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        let Some(parent) = path.parent().filter(is_missing) else { return Ok(()) };
        self.make_parents(parent)?;
        fs::create_dir(parent)?;
        self.folders.push(parent.to_owned());
        Ok(())
    }

    /// Its own failures go unreported, since the one that led here matters more.
    fn undo(self) {
        for file in self.files {
            let _ = fs::remove_file(file);
        }
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last cannot be written, since a file stands where its folder should.
    fn clashing_files() -> [File; 3] {
        ["src/lib.rs", "assets", "assets/hero.png"].map(|path| File { path: path.into(), bytes: Vec::new() })
    }

    #[test]
    fn a_failure_removes_the_folder_that_was_made() {
        let scratch = tempfile::tempdir().unwrap();
        assert!(create(&scratch.path().join("game"), &clashing_files()).is_err());
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_failure_leaves_an_empty_folder_as_it_was() {
        let scratch = tempfile::tempdir().unwrap();
        assert!(create(scratch.path(), &clashing_files()).is_err());
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }
}
