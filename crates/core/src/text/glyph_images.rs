//! The pictures of an outline font's glyphs, and of the borders around glyphs.

use super::border::border;
use crate::base::{IRect, Image};
use crate::draw::{Allowance, Cache, MadeImages};

/// With more pixels than this in use (256 MiB), no more glyphs are drawn.
const MOST_PIXELS: u64 = 1 << 26;

#[derive(Debug, Default)]
pub(super) struct GlyphImages(MadeImages<Recipe>);

#[derive(Debug, PartialEq, Eq, Hash)]
enum Recipe {
    Glyph { font_identity: usize, glyph: u16, scale_bits: u32 },
    Border { identity: usize, source: IRect, radius: u16 },
}

impl Cache for GlyphImages {
    fn begin_picture(&mut self) {
        self.0.begin_picture(Allowance::USUAL);
    }
}

impl GlyphImages {
    /// A glyph of the outline font that the image `font` stands for, unless there is no room for it.
    pub fn glyph(
        &mut self,
        font: &Image,
        glyph: u16,
        scale: f32,
        draw: impl FnOnce() -> Image,
    ) -> Option<Image> {
        let recipe = Recipe::Glyph { font_identity: font.identity(), glyph, scale_bits: scale.to_bits() };
        let has_room = self.0.pixels() <= MOST_PIXELS || self.0.contains(&recipe);
        has_room.then(|| self.0.get(recipe, Some(font), draw))
    }

    /// The outline around a glyph. It is `radius` pixels larger on each side than the source.
    pub fn border(&mut self, image: &Image, source: IRect, radius: u16) -> Image {
        let recipe = Recipe::Border { identity: image.identity(), source, radius };
        self.0.get(recipe, Some(image), || border(image, source, radius))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Color;

    #[test]
    fn past_the_limit_only_glyphs_that_are_there_already_are_given() {
        let font = Image::filled(0, 0, Color::WHITE);
        // It is counted once for each glyph that it stands for.
        let sixteenth = Image::filled(2048, 2048, Color::WHITE);
        let mut images = GlyphImages::default();
        let mut is_given = |glyph| images.glyph(&font, glyph, 1.0, || sixteenth.clone()).is_some();
        assert!((0..=16).all(&mut is_given));
        assert_eq!([17, 0].map(is_given), [false, true]);
    }
}
