//! Loading again what was saved by the name of its file.

use std::any::Any;
use std::rc::Rc;

use lutin_core::internal::shelf::{self, Recipe};
use lutin_core::internal::{Cut, Detour, FontFile, ImageFile, SheetFile, SoundFile};
use lutin_core::{Font, Sheet};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::matrix::MatrixFile;
use crate::{Assets, LoadError, aseprite};

pub(crate) type Loaded = Option<Result<Rc<dyn Any>, String>>;

impl Assets {
    /// Loads what a recipe names, or gives `None` if it is no recipe for a file. It refers to every loader, so only a game
    /// that reads such values back may call it, or all would carry every decoder.
    #[doc(hidden)]
    pub fn follow_recipe(&self, recipe: &dyn Any) -> Loaded {
        #[cfg(feature = "shaders")]
        if let Some(loaded) = follow(recipe, |source| self.shader_again(source)) {
            return Some(loaded);
        }
        follow(recipe, |stored: &StoredAssets| self.by_way_of(&stored.via))
            .or_else(|| follow(recipe, |ImageFile(name)| self.by_way_of(&name.via)?.image(&name.path)))
            .or_else(|| follow(recipe, |SoundFile(name)| self.by_way_of(&name.via)?.sound(&name.path)))
            .or_else(|| follow(recipe, |file| self.sheet_again(file)))
            .or_else(|| follow(recipe, |file| self.font_again(file)))
            .or_else(|| follow(recipe, |MatrixFile { file }| self.by_way_of(&file.via)?.matrix(&file.path)))
            .or_else(|| self.follow_map_recipe(recipe))
    }

    /// The assets that these detours lead to from the game's own, which these are.
    pub(crate) fn by_way_of(&self, via: &[Detour]) -> Result<Self, LoadError> {
        let mut assets = self.clone();
        let taken_already = via.iter().zip(&*self.via).take_while(|(wanted, taken)| wanted == taken).count();
        for detour in &via[taken_already..] {
            assets = match detour {
                Detour::Folder(folder) => assets.in_folder(folder),
                Detour::Project(path) => assets.with_project(path)?,
            };
        }
        Ok(assets)
    }

    /// The file may have lost frames or layers since the sheet was saved.
    fn sheet_again(&self, file: &SheetFile) -> Result<Sheet, LoadError> {
        let assets = self.by_way_of(&file.name.via)?;
        let path = &file.name.path;
        let sheet = match &file.cut {
            Cut::Sheet => assets.sheet(path),
            Cut::Sequence => assets.sequence(path),
            Cut::Grid(grid) => {
                assets.grid(path, *grid).or_else(|_| assets.grid(path, grid.cut_to_fit(&assets.image(path)?)))
            }
            Cut::OfLayers(names) => assets.sheet_of_layers(path, &assets.known_layers(path, names)?),
            Cut::WithoutLayers(names) => {
                assets.sheet_without_layers(path, &assets.known_layers(path, names)?)
            }
        };
        // It keeps what was asked for, in case the file gets back what it lost.
        Ok(sheet?.loaded_from(file.clone()))
    }

    fn known_layers<'a>(&self, path: &str, names: &'a [String]) -> Result<Vec<&'a str>, LoadError> {
        aseprite::known_layers(self, &self.bytes(path)?, names, &self.place(path))
    }

    fn font_again(&self, FontFile { name, pixels }: &FontFile) -> Result<Font, LoadError> {
        let assets = self.by_way_of(&name.via)?;
        match *pixels {
            Some(pixels) => assets.font(&name.path, pixels),
            None => assets.bitmap_font(&name.path),
        }
    }
}

/// Assets are saved as the way to them from the game's own.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Assets")]
struct StoredAssets {
    via: Vec<Detour>,
}

impl Recipe for StoredAssets {
    type Thing = Assets;
}

impl Serialize for Assets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredAssets { via: self.via.to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Assets {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::load(&StoredAssets::deserialize(deserializer)?)
    }
}

/// Loads a recipe if it is an `R`.
pub(crate) fn follow<R: Recipe>(
    recipe: &dyn Any,
    load: impl FnOnce(&R) -> Result<R::Thing, LoadError>,
) -> Loaded {
    let loaded = load(recipe.downcast_ref()?);
    Some(loaded.map(|thing| Rc::new(thing) as Rc<dyn Any>).map_err(|error| error.to_string()))
}
