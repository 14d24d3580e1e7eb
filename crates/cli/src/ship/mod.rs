//! Building a game for its players: `lutin web` and `lutin package`.

mod archive;
mod cargo;
mod exe;
mod game;
mod notices;
pub mod package;
mod photos;
mod platform;
mod serve;
mod site;
pub mod web;

use std::collections::BTreeMap;
use std::path::Path;

use lutin::Error;

/// What goes into a folder or an archive: the bytes of each file, by its path with `/`.
type Files = BTreeMap<String, Vec<u8>>;

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    std::fs::read(path).map_err(|error| Error::game(format!("cannot read {path:?}: {error}")))
}

/// The files in a folder and in those under it, with `prefix` before each path. Hidden ones are left out.
fn read_folder(folder: &Path, prefix: &str) -> Result<Files, Error> {
    let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1);
    let mut files = Files::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(Error::game)?;
        if entry.file_type().is_file() {
            let inside = entry.path().strip_prefix(folder).map_err(Error::game)?;
            let name =
                inside.to_str().ok_or_else(|| format!("the name of {:?} is not Unicode", entry.path()))?;
            files.insert(format!("{prefix}{}", name.replace('\\', "/")), read(entry.path())?);
        }
    }
    Ok(files)
}
