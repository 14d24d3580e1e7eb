//! Images that are made when they are first drawn, and then kept: a glyph, a disc of light, or a sprite in other colours.

use std::hash::Hash;
use std::sync::Weak;

use rustc_hash::FxHashMap;

use crate::base::{Image, Pixels};

/// How much may be kept. Past either number, the images that the last picture did not use are dropped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub pixels: u64,
    pub images: usize,
}

impl Allowance {
    /// 32 MiB.
    pub const USUAL: Self = Self { pixels: 1 << 23, images: 4096 };
}

/// Images, each under the `Recipe` that says how it is made.
#[derive(Debug)]
pub(crate) struct MadeImages<Recipe> {
    made: FxHashMap<Recipe, MadeImage>,
    pixels: u64,
}

#[derive(Debug)]
struct MadeImage {
    image: Image,
    /// What it was made from. The watch keeps any other image from getting that identity.
    original: Option<Weak<Pixels>>,
    is_in_use: bool,
}

impl<Recipe> Default for MadeImages<Recipe> {
    fn default() -> Self {
        Self { made: FxHashMap::default(), pixels: 0 }
    }
}

impl<Recipe: Eq + Hash> MadeImages<Recipe> {
    /// Drops those whose originals are gone, and the unused ones if there are too many.
    pub fn begin_picture(&mut self, allowance: Allowance) {
        let is_full = self.pixels > allowance.pixels || self.made.len() > allowance.images;
        self.made.retain(|_, made| {
            let is_orphan = made.original.as_ref().is_some_and(|original| original.strong_count() == 0);
            let is_kept = !is_orphan && (made.is_in_use || !is_full);
            if !is_kept {
                self.pixels -= made.image.bounds().count();
            }
            made.is_in_use = false;
            is_kept
        });
    }

    /// The pixels of all the images together.
    pub fn pixels(&self) -> u64 {
        self.pixels
    }

    pub fn contains(&self, recipe: &Recipe) -> bool {
        self.made.contains_key(recipe)
    }

    /// The image of a recipe, which `make` makes if it is not kept. It is dropped when its `original` is.
    pub fn get(&mut self, recipe: Recipe, original: Option<&Image>, make: impl FnOnce() -> Image) -> Image {
        let made = self.made.entry(recipe).or_insert_with(|| {
            let image = make();
            self.pixels += image.bounds().count();
            MadeImage { image, original: original.map(Image::watch), is_in_use: true }
        });
        made.is_in_use = true;
        made.image.clone()
    }
}
