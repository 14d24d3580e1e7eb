//! The images behind a sprite's palette. Only the frames that are drawn are recoloured, never their whole sheet.

use super::{Frame, Palette};
use crate::base::{IRect, Image};
use crate::draw::{Allowance, Cache, MadeImages};

/// 64 MiB, which holds every frame of a 1024×1024 sheet in 16 palettes.
const ALLOWANCE: Allowance = Allowance { pixels: 1 << 24, images: 1 << 14 };

#[derive(Debug, Default)]
pub(super) struct RecoloredFrames(MadeImages<Recipe>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Recipe {
    identity: usize,
    source: IRect,
    palette: Palette,
}

impl Cache for RecoloredFrames {
    fn begin_picture(&mut self) {
        self.0.begin_picture(ALLOWANCE);
    }
}

impl RecoloredFrames {
    /// An image of the frame's source alone.
    pub fn get(&mut self, frame: &Frame, palette: &Palette) -> Image {
        let Frame { image, source, .. } = frame;
        let recipe = Recipe { identity: image.identity(), source: *source, palette: palette.clone() };
        self.0.get(recipe, Some(image), || image.crop(*source).recolored(palette))
    }
}
