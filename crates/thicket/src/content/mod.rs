//! All that is read from the assets. It never changes in play, so clones of the game share it.

pub mod art;
pub mod balance;
pub mod names;
pub mod sounds;

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use self::art::Art;
use self::balance::Balance;
use self::sounds::Sounds;

#[derive(Serialize, Deserialize)]
pub struct Content {
    pub balance: Balance,
    pub art: Art,
    pub sounds: Sounds,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        Ok(Self { balance: Balance::load(assets)?, art: Art::load(assets)?, sounds: Sounds::load(assets)? })
    }
}
