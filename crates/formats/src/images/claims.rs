//! Weighing the size that a picture file declares, before memory is taken for it.
//!
//! 1. The size must fit the limits: [`reserve`].
//! 2. A file that declares far more than it weighs is first read through, with nothing kept, so that a bad one costs
//!    little: [`Claim::needs_proof`].
//! 3. Some formats need not store the empty part of a canvas, so a few good bytes can still ask for a gigabyte. Such a
//!    file counts several times against the limit: [`Claim::reserve_emptiness`].

use lutin_core::{Image, UVec2};

use super::pixel_count;
use crate::LoadError;
use crate::error::Place;
use crate::limits::{Budget, Cost};

/// So many pixels, 4 MB, are given to any file on trust.
const TRUSTED_PIXELS: u64 = 1 << 20;
/// A photograph packs about 5 pixels in a byte, and a detailed atlas seldom more than this.
const TRUSTED_PIXELS_PER_BYTE: u64 = 64;

/// A canvas is nearly empty if all its frames together store less than one pixel in so many of it.
const NEARLY_EMPTY_RATIO: u64 = 4096;
/// How many times the pixels of a large and nearly empty file count.
const NEARLY_EMPTY_WEIGHT: u64 = 16;
/// The pixels that a nearly empty BMP or GIF may have at no extra cost.
pub(crate) const FREE_EMPTY_PIXELS: u64 = 4096 * 4096;

/// Checks a declared size, and takes it from the budget.
pub(crate) fn reserve(size: UVec2, place: &Place, budget: &mut Budget) -> Result<(), LoadError> {
    if size.min_element() == 0 {
        return Err(place.clone().invalid(about(size, "a side is zero")));
    }
    if size.max_element() > Image::MAX_SIDE {
        let why = format!("the limit on a side is {}", Image::MAX_SIDE);
        return Err(too_large(size, &why, place));
    }
    budget.spend(Cost::Pixels, pixel_count(size)).map_err(|why| too_large(size, &why, place))
}

pub(super) fn too_large(size: UVec2, why: &str, place: &Place) -> LoadError {
    place.clone().over_limit(about(size, why))
}

fn about(size: UVec2, why: &str) -> String {
    format!("a picture of {}×{} pixels: {why}", size.x, size.y)
}

/// What a file says that it holds.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    /// Of one frame, in pixels.
    pub size: UVec2,
    pub frames: usize,
    pub file_bytes: usize,
}

impl Claim {
    /// In all frames.
    pub fn pixels(self) -> u64 {
        pixel_count(self.size).saturating_mul(self.frames as u64)
    }

    /// Whether the file is too small to be given memory for its frames on trust.
    pub fn needs_proof(self) -> bool {
        self.needs_proof_with(0)
    }

    /// The same, where decoding holds `more_pixels` beside the frames.
    pub fn needs_proof_with(self, more_pixels: u64) -> bool {
        let trusted = TRUSTED_PIXELS.max(self.file_bytes as u64 * TRUSTED_PIXELS_PER_BYTE);
        self.pixels().saturating_add(more_pixels) > trusted
    }

    /// Whether the pixels that the file stores, in all its frames, cover next to nothing of its canvas.
    pub fn is_nearly_empty(self, stored_pixels: u64) -> bool {
        stored_pixels < pixel_count(self.size) / NEARLY_EMPTY_RATIO
    }

    /// Takes the extra cost of a nearly empty file that has over `free_pixels`. Its plain cost is already reserved.
    pub fn reserve_emptiness(
        self,
        stored_pixels: u64,
        free_pixels: u64,
        place: &Place,
        budget: &mut Budget,
    ) -> Result<(), LoadError> {
        if self.pixels() <= free_pixels || !self.is_nearly_empty(stored_pixels) {
            return Ok(());
        }
        let extra = self.pixels().saturating_mul(NEARLY_EMPTY_WEIGHT - 1);
        budget.spend(Cost::Pixels, extra).map_err(|why| {
            let why = format!("it is nearly empty, and so counts {NEARLY_EMPTY_WEIGHT} times; {why}");
            too_large(self.size, &why, place)
        })
    }
}
