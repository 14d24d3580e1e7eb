//! Loading again the maps and worlds that were saved by the names of their files.

use std::any::Any;

use lutin_core::Map;
use lutin_core::internal::{MapFile, WorldFile};

use crate::shelf::{Loaded, follow};
use crate::{Assets, LoadError};

impl Assets {
    pub(crate) fn follow_map_recipe(&self, recipe: &dyn Any) -> Loaded {
        follow(recipe, |file| self.map_again(file))
            .or_else(|| follow(recipe, |WorldFile(name)| self.by_way_of(&name.via)?.world(&name.path)))
    }

    fn map_again(&self, file: &MapFile) -> Result<Map, LoadError> {
        let assets = self.by_way_of(&file.name.via)?;
        let path = &file.name.path;
        if file.is_room() {
            assets.world(path)?.read_room_of(file).map_err(|error| assets.place(path).invalid(error))
        } else {
            assets.map(path)
        }
    }
}
