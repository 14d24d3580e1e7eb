//! Where a value that is being read back finds the game's files and its saves.

use std::rc::Rc;

use lutin_core::internal::shelf::{self, Recipe, Shelf};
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
    /// A new shelf, which has these saves, and these assets with their files.
    pub(crate) fn shelf(&self, assets: &Assets) -> Rc<Shelf> {
        let (saves, assets) = (self.clone(), assets.clone());
        Shelf::new(move |recipe| {
            if recipe.is::<TheSaves>() {
                Some(Ok(Rc::new(saves.clone())))
            } else {
                assets.follow_recipe(recipe)
            }
        })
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

/// Whether a file is at fault, and not the save that names it.
pub(super) fn is_about_a_file(error: &serde_json::Error) -> bool {
    error.to_string().contains(shelf::CANNOT_LOAD)
}
