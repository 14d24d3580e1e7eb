//! Files on disk, where the one that is opened may be in a linked folder.
//!
//! The loaders work `..` out as text, so `../a.png` in `link/map.tmx` is `a.png`. The map's author may well have meant the
//! file beside the link's target, and `Assets::folder("link")` finds that one.

use std::io;
use std::path::Path;

use lutin::Assets;
use lutin::formats::Source;
use lutin::formats::internal::Folder;
use lutin_files::paths;

/// The current folder. What is not in it is looked for again from the folder of one file.
pub struct AroundFile {
    disk: Folder,
    /// Normalised.
    folder_of_file: String,
}

impl AroundFile {
    pub fn new(file: &str) -> Self {
        let folder_of_file = paths::folder(&paths::normalize(file)).to_owned();
        Self { disk: Folder { root: "".into() }, folder_of_file }
    }

    fn path_on_disk(&self, path: &str) -> String {
        if Path::new(path).exists() {
            return path.to_owned();
        }
        // The system follows the link before it takes each `..`.
        let detour = paths::child(&self.folder_of_file, &paths::relative(&self.folder_of_file, path));
        if !path.is_empty() && Path::new(&detour).exists() { detour } else { path.to_owned() }
    }
}

impl Source for AroundFile {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.disk.read(&self.path_on_disk(path))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.disk.list(&self.path_on_disk(folder))
    }

    fn locate(&self, path: &str) -> String {
        self.disk.locate(&self.path_on_disk(path))
    }

    fn version(&self, path: &str) -> Option<u64> {
        self.disk.version(&self.path_on_disk(path))
    }
}

/// Whether assets on [`AroundFile`] have found a file only at the second look.
pub fn has_looked_past_a_link(assets: &Assets) -> bool {
    assets.paths().iter().any(|path| paths::normalize(path) != *path)
}
