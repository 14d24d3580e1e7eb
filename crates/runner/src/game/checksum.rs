//! The checksum of a game's own state. It is stored in recordings, so how it is worked out may never change.

use std::fmt;

use lutin_core::Vec2;
use xxhash_rust::xxh3::Xxh3Default;

/// Collects a game's state into a checksum that is the same on every platform. See
/// [`Game::checksum`](crate::Game::checksum).
#[derive(Clone, Default)]
pub struct Checksum(Option<Box<Xxh3Default>>);

impl Checksum {
    /// Adds a number, whole or not, or a flag.
    pub fn number(&mut self, number: impl Into<f64>) {
        // Platforms differ in the bits of a NaN, and −0 is 0.
        let number = number.into() + 0.0;
        let bits = if number.is_nan() { u64::MAX } else { number.to_bits() };
        self.hasher().update(&bits.to_le_bytes());
    }

    /// Adds a position or a velocity.
    pub fn point(&mut self, point: Vec2) {
        self.number(point.x);
        self.number(point.y);
    }

    /// Adds text or any other bytes.
    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.hasher().update(&(bytes.as_ref().len() as u64).to_le_bytes());
        self.hasher().update(bytes.as_ref());
    }

    fn hasher(&mut self) -> &mut Xxh3Default {
        self.0.get_or_insert_default()
    }

    /// `None` if nothing was added.
    pub(crate) fn finish(&self) -> Option<u64> {
        self.0.as_ref().map(|hasher| hasher.digest())
    }
}

impl fmt::Debug for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Checksum({:x?})", self.finish())
    }
}
