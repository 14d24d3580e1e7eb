//! The files that come with a packaged game, if it has not embedded them.

use std::path::{Component, Path};
use std::sync::Arc;

use crate::Source;

/// The folder that holds them, beside the program or the page. It has a name of its own so that no other program
/// mistakes a folder beside it for its assets.
pub const SHIPPED_FILES: &str = "game-files";

/// The shipped copy of a folder that is named from the top of the game's project.
pub(crate) fn folder(folder: &Path) -> Option<Arc<dyn Source>> {
    let mut parts = folder.components().filter(|part| *part != Component::CurDir).peekable();
    let is_inside = parts.peek().is_some() && parts.all(|part| matches!(part, Component::Normal(_)));
    if is_inside { copy_of(folder) } else { None }
}

#[cfg(not(target_family = "wasm"))]
fn copy_of(folder: &Path) -> Option<Arc<dyn Source>> {
    let root = std::env::current_exe().ok()?.with_file_name(SHIPPED_FILES).join(folder);
    if root.is_dir() { Some(Arc::new(crate::source::Folder { root })) } else { None }
}

#[cfg(target_family = "wasm")]
use self::page::copy_of;

#[cfg(target_family = "wasm")]
pub(crate) mod page {
    use std::collections::BTreeMap;
    use std::path::Path;
    use std::sync::{Arc, OnceLock};

    use crate::source::Memory;
    use crate::{Source, paths};

    static FETCHED: OnceLock<BTreeMap<String, Vec<u8>>> = OnceLock::new();

    /// Hands over what the page has fetched, by path. The page does so before the game's `main`.
    pub fn provide_files(files: BTreeMap<String, Vec<u8>>) {
        let _ = FETCHED.set(files);
    }

    pub(super) fn copy_of(folder: &Path) -> Option<Arc<dyn Source>> {
        let prefix = paths::normalize(folder.to_str()?) + "/";
        let inside = |(path, bytes): (&String, &Vec<u8>)| {
            Some((path.strip_prefix(&prefix)?.to_owned(), bytes.clone()))
        };
        let files: BTreeMap<_, _> = FETCHED.get()?.iter().filter_map(inside).collect();
        if files.is_empty() { None } else { Some(Arc::new(Memory { files })) }
    }
}
