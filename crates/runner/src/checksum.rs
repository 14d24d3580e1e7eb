//! Checksums of a tick. They are stored in recordings, so none of this may change within replay format 1.

use std::fmt;

use lutin_core::render::Pixel;
use lutin_core::{IRect, UVec2, Vec2};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64, xxh3_64_with_seed};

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
    fn finish(&self) -> Option<u64> {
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
    /// A byte for each of the picture's eight upright bands, then for each of its eight level ones. They say where
    /// two pictures differ.
    pub bands: [u8; 2 * BANDS],
    pub state: Option<u64>,
}

const BANDS: usize = 8;

impl Sums {
    pub fn new(size: UVec2, pixels: &[Pixel], state: &Checksum) -> Self {
        let mut bands = [0_u64; 2 * BANDS];
        for (level, y) in
            (0..BANDS).flat_map(|band| (edge(size.y, band)..edge(size.y, band + 1)).map(move |y| (band, y)))
        {
            let row = &pixels[y * size.x as usize..];
            for upright in 0..BANDS {
                let part = row[edge(size.x, upright)..edge(size.x, upright + 1)].as_flattened();
                let hash = xxh3_64(part).wrapping_mul((2 * (y * BANDS + upright) + 1) as u64);
                [upright, BANDS + level]
                    .into_iter()
                    .for_each(|band| bands[band] = bands[band].wrapping_add(hash));
            }
        }
        let picture = xxh3_64_with_seed(pixels.as_flattened(), size.x.into());
        Self { picture, bands: bands.map(|sum| (sum >> 56) as u8), state: state.finish() }
    }

    /// The part of a picture of `size` that spans the bands in which two sums differ.
    pub fn difference(&self, other: &Self, size: UVec2) -> IRect {
        let span = |axis: usize| {
            let differs = |band: &usize| self.bands[axis * BANDS + band] != other.bands[axis * BANDS + band];
            let (first, last) =
                ((0..BANDS).find(differs).unwrap_or(0), (0..BANDS).rfind(differs).unwrap_or(BANDS - 1));
            (edge(size[axis], first) as i32, (edge(size[axis], last + 1) - edge(size[axis], first)) as u32)
        };
        let ((x, width), (y, height)) = (span(0), span(1));
        IRect::new(x, y, width, height)
    }
}

/// The pixel at which a band starts.
fn edge(length: u32, band: usize) -> usize {
    length as usize * band / BANDS
}
