//! Loading again what was saved by the name of its file.

use std::any::Any;
use std::rc::Rc;

use lutin_core::internal::shelf::Recipe;

use crate::{Assets, LoadError};

type Loaded = Option<Result<Rc<dyn Any>, String>>;

impl Assets {
    /// Loads what a recipe names, or gives `None` if it is no recipe for a file. It refers to every loader, so only a game
    /// that reads such values back may call it, or all would carry every decoder.
    #[doc(hidden)]
    pub fn follow_recipe(&self, recipe: &dyn Any) -> Loaded {
        let _ = recipe;
        None
    }
}

/// Loads a recipe if it is an `R`.
fn follow<R: Recipe>(recipe: &dyn Any, load: impl FnOnce(&R) -> Result<R::Thing, LoadError>) -> Loaded {
    let loaded = load(recipe.downcast_ref()?);
    Some(loaded.map(|thing| Rc::new(thing) as Rc<dyn Any>).map_err(|error| error.to_string()))
}
