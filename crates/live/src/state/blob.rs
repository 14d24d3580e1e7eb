//! Trees as bytes that are known by their hash, so that each is kept once.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use twox_hash::XxHash3_64;

use super::Value;

/// Some bytes, which are most often those of a tree. Clones share them.
#[derive(Clone)]
pub struct Blob {
    hash: u64,
    bytes: Arc<[u8]>,
}

impl Blob {
    /// A blob of any bytes.
    pub fn new(bytes: &[u8]) -> Self {
        Self { hash: XxHash3_64::oneshot(bytes), bytes: bytes.into() }
    }

    /// The blob of a tree.
    pub fn of(value: &Value) -> Self {
        Self::new(&value.to_bytes())
    }

    /// The tree that it holds.
    pub fn value(&self) -> Result<Value, String> {
        Value::from_bytes(&self.bytes)
    }

    /// The hash of its bytes.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Its bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// The forms that the [`Value::Shared`]s of some trees stand for, in order of hash.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Blobs(pub Vec<Blob>);

impl Blobs {
    /// The one with this hash.
    pub fn get(&self, hash: u64) -> Option<&Blob> {
        self.0.get(self.0.binary_search_by_key(&hash, Blob::hash).ok()?)
    }

    /// Adds one, unless it is there.
    pub fn add(&mut self, blob: Blob) {
        if let Err(index) = self.0.binary_search_by_key(&blob.hash, Blob::hash) {
            self.0.insert(index, blob);
        }
    }

    /// Adds all of another's.
    pub fn add_all(&mut self, others: &Self) {
        others.0.iter().cloned().for_each(|blob| self.add(blob));
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.bytes)
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Bytes;

        impl de::Visitor<'_> for Bytes {
            type Value = Blob;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("bytes")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Blob, E> {
                Ok(Blob::new(bytes))
            }
        }

        deserializer.deserialize_bytes(Bytes)
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({} bytes)", self.bytes.len())
    }
}
