//! The checksum of a game's own state, as docs/reference/replay-format.md defines it.

use std::fmt;
use std::hash::Hasher;

use lutin_core::Vec2;
use serde::Serialize;
use twox_hash::XxHash3_64;

use super::fields::Fields;
use crate::error::Error;

/// Collects a game's state into a checksum that is the same on every platform. See
/// [`Game::checksum`](crate::Game::checksum).
#[derive(Clone, Default)]
pub struct Checksum(Parts);

#[derive(Clone, Default)]
struct Parts {
    /// The hash of the numbers, points and bytes, which have no names.
    hasher: Option<Box<XxHash3_64>>,
    fields: Fields,
    /// The error for the first field that could not be added.
    failure: Option<String>,
}

impl Checksum {
    /// Adds any value that `serde` can save, such as a [`Body`](lutin_core::Body) or a struct of your own. A mismatch
    /// names it, and the member of it that differs.
    ///
    /// A recording checks only the fields that it was made with, so adding one fails no recording. The order of a
    /// `HashMap` does not count, but that of a `HashSet` does.
    pub fn field(&mut self, name: &str, value: impl Serialize) {
        if let Err(cause) = self.0.fields.add(name, value) {
            self.fail(name, &cause);
        }
    }

    /// Adds a number, whole or not, or a flag.
    pub fn number(&mut self, number: impl Into<f64>) {
        // Platforms differ in the bits of a NaN, and −0 is 0.
        let number = number.into() + 0.0;
        let bits = if number.is_nan() { u64::MAX } else { number.to_bits() };
        self.hasher().write(&bits.to_le_bytes());
    }

    /// Adds a position or a velocity.
    pub fn point(&mut self, point: Vec2) {
        self.number(point.x);
        self.number(point.y);
    }

    /// Adds text or any other bytes.
    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.hasher().write(&(bytes.as_ref().len() as u64).to_le_bytes());
        self.hasher().write(bytes.as_ref());
    }

    fn fail(&mut self, field: &str, cause: &str) {
        self.0.failure.get_or_insert(format!("the field {field:?} cannot be added to the checksum: {cause}"));
    }

    fn hasher(&mut self) -> &mut XxHash3_64 {
        self.0.hasher.get_or_insert_default()
    }

    pub(crate) fn finish(self) -> Result<State, Error> {
        match self.0.failure {
            Some(failure) => Err(Error::game(failure)),
            None => Ok(State { sum: self.sum(), fields: self.0.fields }),
        }
    }

    fn sum(&self) -> Option<u64> {
        self.0.hasher.as_ref().map(|hasher| hasher.finish())
    }
}

/// What a game added to a [`Checksum`].
pub(crate) struct State {
    /// The checksum of the numbers, points and bytes, if there were any.
    pub sum: Option<u64>,
    pub fields: Fields,
}

impl fmt::Debug for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Checksum({:x?})", self.sum())
    }
}
