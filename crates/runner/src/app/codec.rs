//! A game's `serde` methods, kept where the game's type need not have them.

use lutin_live::state::{ReadError, Reader, Value, WriteError, Writer};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Whether this build answers `lutin dev`. No other has any of the code for that.
pub(crate) const CAN_BE_EDITED_LIVE: bool =
    cfg!(all(debug_assertions, not(lutin_packaged), not(target_family = "wasm")));

type Write<G> = dyn Fn(&G, Writer) -> Result<Value, WriteError>;
type Read<G> = dyn Fn(Reader) -> Result<G, ReadError>;

pub(crate) struct Codec<G> {
    pub write: Box<Write<G>>,
    pub read: Box<Read<G>>,
}

impl<G: Serialize + DeserializeOwned> Codec<G> {
    pub fn new() -> Self {
        Self {
            write: Box::new(|game, writer| game.serialize(writer)),
            read: Box::new(|reader| G::deserialize(reader)),
        }
    }
}
