//! Any `serde` value as a tree that keeps the names of its types and fields.

mod blob;
mod bytes;
mod mends;
mod path;
mod reader;
#[cfg(all(feature = "quick-rebuilds", debug_assertions, not(target_family = "wasm")))]
pub mod ready_made;
mod value;
mod writer;

pub use blob::{Blob, Blobs};
pub use mends::{Read, read, read_exactly};
pub use path::{Path, Step};
pub use reader::{ReadError, Reader};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use value::{Name, Value};
pub use writer::{WriteError, Writer, write};

/// The bytes of a value that holds no picture, sound or other shared thing.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>, String> {
    Ok(write(None, &mut Blobs::default(), &|writer| value.serialize(writer))?.to_bytes())
}

/// Reads what [`to_bytes`] wrote.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    read_exactly(&Value::from_bytes(bytes)?, &Blobs::default())
}
