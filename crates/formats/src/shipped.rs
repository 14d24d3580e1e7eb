//! The files that come with a packaged game, if it has not embedded them.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::{Source, paths};

/// The folder that holds them, beside the program or the page. It has a name of its own so that no other program
/// mistakes a folder beside it for its assets.
pub const SHIPPED_FILES: &str = "game-files";
/// What stands for `..` in [`SHIPPED_FILES`], since nothing may lie outside a package.
const PARENT: &str = "parent-folder";

/// Where in [`SHIPPED_FILES`] a file lies, given a folder of the game's project and a path from that folder.
pub fn shipped_path(folder: &str, path: &str) -> String {
    let from_project = paths::resolve(&paths::child(folder, ""), path);
    let parts = from_project.split('/').map(|part| if part == ".." { PARENT } else { part });
    parts.collect::<Vec<_>>().join("/")
}

/// The shipped copy of a folder that is named from the top of the game's project.
pub(crate) fn folder(folder: &Path) -> Option<Arc<dyn Source>> {
    let folder = paths::normalize(folder.to_str()?);
    if folder.is_empty() || paths::is_outside(&folder) {
        return None;
    }
    let shipped = ShippedFolder { all: all_shipped_files()?, folder };
    if shipped.list("").ok()?.is_empty() { None } else { Some(Arc::new(shipped)) }
}

/// One folder of the shipped files. Its maps may refer to the others.
struct ShippedFolder {
    all: Arc<dyn Source>,
    folder: String,
}

impl Source for ShippedFolder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.all.read(&shipped_path(&self.folder, path))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.all.list(&shipped_path(&self.folder, folder))
    }

    fn locate(&self, path: &str) -> String {
        self.all.locate(&shipped_path(&self.folder, path))
    }

    fn version(&self, path: &str) -> Option<u64> {
        self.all.version(&shipped_path(&self.folder, path))
    }
}

#[cfg(not(target_family = "wasm"))]
fn all_shipped_files() -> Option<Arc<dyn Source>> {
    let root = std::env::current_exe().ok()?.with_file_name(SHIPPED_FILES);
    Some(Arc::new(crate::source::Folder { root }))
}

#[cfg(target_family = "wasm")]
use self::page::all_shipped_files;

#[cfg(target_family = "wasm")]
pub(crate) mod page {
    use std::collections::BTreeMap;
    use std::sync::{Arc, OnceLock};

    use crate::Source;
    use crate::source::Memory;

    static FETCHED: OnceLock<Arc<dyn Source>> = OnceLock::new();

    /// Hands over what the page has fetched, by path. The page does so before the game's `main`.
    pub fn provide_files(files: BTreeMap<String, Vec<u8>>) {
        let files = files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect();
        let _ = FETCHED.set(Arc::new(Memory { files, label: "" }));
    }

    pub(super) fn all_shipped_files() -> Option<Arc<dyn Source>> {
        FETCHED.get().cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Assets;
    use crate::source::Memory;

    #[test]
    fn a_shipped_folder_finds_what_lay_outside_it_in_any_case() {
        let places = [
            ("a.png", "assets/a.png"),
            ("../art/a.png", "art/a.png"),
            ("../../../art/a.png", "parent-folder/parent-folder/art/a.png"),
        ];
        let files = places.map(|(path, place)| (place.to_owned(), path.as_bytes().into())).into();
        let all = Arc::new(Memory { files, label: "" });
        let assets = Assets::new(ShippedFolder { all, folder: "assets".into() });
        for (path, _) in places {
            assert_eq!(assets.bytes(&path.to_uppercase()).unwrap(), path.as_bytes());
        }
    }

    #[test]
    fn a_shipped_map_finds_its_project_inside_the_assets_or_outside() {
        let map = r#"<map width="1" height="1" tilewidth="2" tileheight="2" class="Cave"/>"#;
        let project = r#"{ "propertyTypes": [
            { "name": "Cave", "members": [{ "name": "depth", "type": "int", "value": 7 }] }] }"#;
        let files = [
            ("assets/maps/a.tmx", map),
            ("assets/game.tiled-project", project),
            ("parent-folder/levels/a.tmx", map),
            ("parent-folder/game.tiled-project", project),
        ];
        let files = files.map(|(path, text)| (path.to_owned(), text.as_bytes().into())).into();
        let all = Arc::new(Memory { files, label: "" });
        let assets = Assets::new(ShippedFolder { all, folder: "assets".into() });
        for path in ["maps/a.tmx", "../../levels/a.tmx"] {
            assert!(assets.map(path).unwrap().properties.get("depth").is_some(), "{path}");
        }
    }
}
