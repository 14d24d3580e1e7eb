//! Checksums of a tick. They are stored in recordings, so none of this may change within replay format 1.

use std::fmt;

use lutin_core::render::Pixel;
use lutin_core::{UVec2, Vec2};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64_with_seed};

/// Collects a game's state into a checksum that is the same on every platform. See
/// [`Game::checksum`](crate::Game::checksum).
#[derive(Clone, Default)]
pub struct Checksum(Option<Box<Xxh3Default>>);

impl Checksum {
    /// Adds a number, whole or not, or a flag.
    pub fn number(&mut self, number: impl Into<f64>) {
        // Platforms differ in the bits of a NaN, and −0 is 0.
        let number = number.into() + 0.0;
        self.hasher().update(&if number.is_nan() { u64::MAX } else { number.to_bits() }.to_le_bytes());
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

/// What a recording keeps of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sums {
    pub picture: u64,
    pub state: Option<u64>,
}

/// XXH3-64 of the premultiplied pixels, seeded with the width.
pub(crate) fn of_picture(size: UVec2, pixels: &[Pixel]) -> u64 {
    xxh3_64_with_seed(pixels.as_flattened(), size.x.into())
}
