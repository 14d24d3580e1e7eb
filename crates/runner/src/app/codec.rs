//! A game's `serde` methods, kept where the game's type need not have them.

use lutin_live::state::{ReadError, Reader, Value, WriteError, Writer};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Whether this build answers `lutin dev`. No other has any of the code for that.
pub(crate) const CAN_BE_EDITED_LIVE: bool =
    cfg!(all(debug_assertions, not(lutin_packaged), not(target_family = "wasm")));

pub(crate) struct Codec<G> {
    pub write: fn(&G, Writer) -> Result<Value, WriteError>,
    pub read: fn(Reader) -> Result<G, ReadError>,
}

impl<G: Serialize + DeserializeOwned> Codec<G> {
    pub fn new() -> Self {
        Self { write: |game, writer| game.serialize(writer), read: |reader| G::deserialize(reader) }
    }
}
