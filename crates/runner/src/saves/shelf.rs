//! Where a value that is being read back finds the game's files and its saves.

use std::any::Any;
use std::rc::Rc;

use lutin_core::internal::shelf::{self, Recipe};
use lutin_formats::Assets;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Saves;

/// A game has one store, so there is nothing to say about it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Saves")]
struct TheSaves;

impl Recipe for TheSaves {
    type Thing = Saves;
}

impl Saves {
    /// Gives these saves or one of these files, or `None` if the recipe is for neither.
    pub(crate) fn follow_recipe(
        &self,
        assets: &Assets,
        recipe: &dyn Any,
    ) -> Option<Result<Rc<dyn Any>, String>> {
        if recipe.is::<TheSaves>() { Some(Ok(Rc::new(self.clone()))) } else { assets.follow_recipe(recipe) }
    }
}

impl Serialize for Saves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        TheSaves.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Saves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::load(&TheSaves::deserialize(deserializer)?)
    }
}
