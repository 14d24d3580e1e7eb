//! What a game is built from.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use lutin_core::Rng;
use lutin_core::internal::shelf::Shelf;
use lutin_formats::Assets;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::saves::Saves;

/// All that a game is built from. A replay holds everything here but the assets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The game's files.
    pub assets: Assets,
    /// What the game keeps from one run to the next.
    pub saves: Saves,
    /// The seed of all randomness.
    pub seed: u64,
    /// The scene to start in, if one was asked for.
    pub scene: Option<String>,
    pub(crate) settings: BTreeMap<String, String>,
}

impl Setup {
    /// Returns a new random number generator that starts from the seed.
    pub fn rng(&self) -> Rng {
        Rng::new(self.seed)
    }

    /// A new shelf, on which a value that is read back finds these assets, their files and these saves.
    pub(crate) fn shelf(&self) -> Rc<Shelf> {
        self.saves.shelf(&self.assets)
    }

    /// The value given for a setting declared with [`App::setting`](crate::App::setting).
    pub fn setting<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Error> {
        let Some(text) = self.settings.get(name) else { return Ok(None) };
        match text.parse() {
            Ok(value) => Ok(Some(value)),
            Err(why) => {
                // A page's address has no dashes before its names.
                let dashes = if cfg!(target_family = "wasm") { "" } else { "--" };
                Err(Error::Usage(format!("invalid value {text:?} for {dashes}{name}: {why}")))
            }
        }
    }
}
