//! Loading many maps as one world.

use lutin_core::world::World;

use crate::{Assets, LoadError, ldtk, paths, tiled};

impl Assets {
    /// Opens an LDtk project or a Tiled `.world`. Each room's map is read when the world loads that room.
    ///
    /// # Errors
    /// If the file, or an image of an LDtk tileset, is broken. What is wrong with a room shows when that is loaded.
    pub fn world(&self, path: &str) -> Result<World, LoadError> {
        let load = if paths::extension(path) == "world" { tiled::world::load } else { ldtk::load };
        Ok(load(self, path)?.loaded_from(self.file_name(path)))
    }
}
