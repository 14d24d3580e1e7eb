//! The checksums of a tick, as docs/reference/replay-format.md defines them. Recordings store them.

use std::ops::Range;

use lutin_core::render::Pixel;
use lutin_core::{IRect, UVec2};
use twox_hash::XxHash3_64;

/// Bands on each axis of a picture.
const BANDS: usize = 8;

/// What a recording keeps of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sums {
    pub picture: u64,
    /// A byte for each of the picture's upright bands, then for each of its level ones. They say where two pictures
    /// differ.
    pub bands: [u8; 2 * BANDS],
    pub state: Option<u64>,
}

impl Sums {
    pub fn new(size: UVec2, pixels: &[Pixel], state: Option<u64>) -> Self {
        let mut bands = [0_u64; 2 * BANDS];
        for level in 0..BANDS {
            for y in span(size.y, level) {
                let row = &pixels[y * size.x as usize..];
                for upright in 0..BANDS {
                    // An odd weight for each position, so that two parts cannot swap unnoticed.
                    let weight = (2 * (y * BANDS + upright) + 1) as u64;
                    let hash =
                        XxHash3_64::oneshot(row[span(size.x, upright)].as_flattened()).wrapping_mul(weight);
                    bands[upright] = bands[upright].wrapping_add(hash);
                    bands[BANDS + level] = bands[BANDS + level].wrapping_add(hash);
                }
            }
        }
        Self { picture: Self::of_picture(size, pixels), bands: bands.map(|sum| sum.to_be_bytes()[0]), state }
    }

    /// Just the field `picture`.
    pub fn of_picture(size: UVec2, pixels: &[Pixel]) -> u64 {
        XxHash3_64::oneshot_with_seed(size.x.into(), pixels.as_flattened())
    }

    /// The part of a picture of `size` that spans the bands in which two sums differ.
    pub fn difference(&self, other: &Self, size: UVec2) -> IRect {
        let columns = differing_span(&self.bands[..BANDS], &other.bands[..BANDS], size.x);
        let rows = differing_span(&self.bands[BANDS..], &other.bands[BANDS..], size.y);
        IRect::new(columns.start as i32, rows.start as i32, columns.len() as u32, rows.len() as u32)
    }
}

/// The pixels from the first band that differs to the last, or all of them if none does.
fn differing_span(bands: &[u8], others: &[u8], length: u32) -> Range<usize> {
    let differs = |&band: &usize| bands[band] != others[band];
    let first = (0..BANDS).find(differs).unwrap_or(0);
    let last = (0..BANDS).rfind(differs).unwrap_or(BANDS - 1);
    span(length, first).start..span(length, last).end
}

/// The pixels of a band, along a side of this length.
fn span(length: u32, band: usize) -> Range<usize> {
    let length = length as usize;
    length * band / BANDS..length * (band + 1) / BANDS
}
