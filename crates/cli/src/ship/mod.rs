//! Building a game for its players: `lutin web` and `lutin package`.

mod archive;
pub mod cargo;
mod contents;
mod exe;
mod game;
mod inspect;
mod notices;
pub mod package;
mod photos;
mod platform;
mod private_paths;
mod report;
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
