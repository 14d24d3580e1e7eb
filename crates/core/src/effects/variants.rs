//! Images that effects make when they are first drawn, and keep. SDL2 has no shaders, so a sprite in other colours is
//! another image.

use std::sync::Weak;

use rustc_hash::FxHashMap;

use super::Palette;
use crate::image::Pixels;
use crate::text::border::border;
use crate::{Color, Frame, IRect, IVec2, Image, Vec2};

/// With more pixels than this in all (32 MiB), those that the last picture did not use are dropped.
const MOST_PIXELS: u64 = 1 << 23;
/// The same for the number of images.
const MOST_IMAGES: usize = 4096;
/// With more pixels than this in use (256 MiB), no more glyphs are drawn.
const MOST_PIXELS_FOR_GLYPHS: u64 = 1 << 26;

#[derive(Debug, Default)]
pub(crate) struct Variants {
    made: FxHashMap<Recipe, Variant>,
    pixels: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Recipe {
    Silhouette { identity: usize },
    Recolored { identity: usize, palette: Palette },
    Outline { identity: usize, source: IRect },
    Light { radius: u16, falloff_eighths: u8 },
    Glyph { font_identity: usize, glyph: u16, scale_bits: u32 },
    Border { identity: usize, source: IRect, radius: u16 },
}

#[derive(Debug)]
struct Variant {
    image: Image,
    /// What it was made from. The watch keeps any other image from getting that identity.
    original: Option<Weak<Pixels>>,
    is_in_use: bool,
}

impl Variants {
    /// Drops those whose originals are gone, and the unused ones if there are too many.
    pub fn begin_picture(&mut self) {
        let is_full = self.pixels > MOST_PIXELS || self.made.len() > MOST_IMAGES;
        self.made.retain(|_, variant| {
            let is_orphan = variant.original.as_ref().is_some_and(|original| original.strong_count() == 0);
            let is_kept = !is_orphan && (variant.is_in_use || !is_full);
            if !is_kept {
                self.pixels -= variant.image.bounds().count();
            }
            variant.is_in_use = false;
            is_kept
        });
    }

    /// The image in white, which a tint turns to any colour.
    pub fn silhouette(&mut self, image: &Image) -> Image {
        self.get(Recipe::Silhouette { identity: image.identity() }, Some(image), || {
            let mut white = image.clone();
            for pixel in white.pixels_mut() {
                *pixel = Color { a: pixel.a, ..Color::WHITE };
            }
            white
        })
    }

    pub fn recolored(&mut self, image: &Image, palette: &Palette) -> Image {
        let recipe = Recipe::Recolored { identity: image.identity(), palette: palette.clone() };
        self.get(recipe, Some(image), || image.recolored(palette))
    }

    /// White on the clear pixels beside a frame's own. It is a pixel larger on each side than the frame's source.
    pub fn outline(&mut self, frame: &Frame) -> Image {
        let Frame { image, source, .. } = frame;
        let is_solid = |at: IVec2| source.contains(at) && image.pixel(at).is_some_and(|pixel| pixel.a > 0);
        self.get(Recipe::Outline { identity: image.identity(), source: *source }, Some(image), || {
            let size = (source.size + 2).map(|side| side.min(Image::MAX_SIDE));
            Image::from_fn(size.x as u16, size.y as u16, |in_outline| {
                let at = source.min + in_outline - 1;
                let is_beside =
                    IVec2::AXES.into_iter().any(|axis| is_solid(at + axis) || is_solid(at - axis));
                if is_beside && !is_solid(at) { Color::WHITE } else { Color::TRANSPARENT }
            })
        })
    }

    /// A white disc whose alpha is (1 − (distance ÷ radius)²) to the power of the falloff.
    pub fn light(&mut self, radius: u16, falloff_eighths: u8) -> Image {
        self.get(Recipe::Light { radius, falloff_eighths }, None, || {
            let falloff = f32::from(falloff_eighths) / 8.0;
            Image::from_fn(2 * radius, 2 * radius, |at| {
                let from_center = (at.as_vec2() + 0.5) / f32::from(radius) - 1.0;
                let nearness = 1.0 - from_center.length_squared();
                // glam's power is the same on every platform, and `f32::powf` is not.
                let brightness = if nearness > 0.0 { Vec2::new(nearness, 1.0).powf(falloff).x } else { 0.0 };
                Color::WHITE.faded(brightness)
            })
        })
    }

    /// A glyph of the outline font that the image `font` stands for, unless there is no room for it.
    pub fn glyph(
        &mut self,
        font: &Image,
        glyph: u16,
        scale: f32,
        draw: impl FnOnce() -> Image,
    ) -> Option<Image> {
        let recipe = Recipe::Glyph { font_identity: font.identity(), glyph, scale_bits: scale.to_bits() };
        let has_room = self.pixels <= MOST_PIXELS_FOR_GLYPHS || self.made.contains_key(&recipe);
        has_room.then(|| self.get(recipe, Some(font), draw))
    }

    /// The outline around a glyph. It is `radius` pixels larger on each side than the source.
    pub fn border(&mut self, image: &Image, source: IRect, radius: u16) -> Image {
        let recipe = Recipe::Border { identity: image.identity(), source, radius };
        self.get(recipe, Some(image), || border(image, source, radius))
    }

    fn get(&mut self, recipe: Recipe, original: Option<&Image>, make: impl FnOnce() -> Image) -> Image {
        let variant = self.made.entry(recipe).or_insert_with(|| {
            let image = make();
            self.pixels += image.bounds().count();
            Variant { image, original: original.map(Image::watch), is_in_use: true }
        });
        variant.is_in_use = true;
        variant.image.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_limit_only_glyphs_that_are_there_already_are_given() {
        let font = Image::filled(0, 0, Color::WHITE);
        let draw = || Image::filled(2, 2, Color::WHITE);
        let mut variants = Variants { pixels: MOST_PIXELS_FOR_GLYPHS, ..Variants::default() };
        let are_given = [1, 2, 1].map(|glyph| variants.glyph(&font, glyph, 1.0, draw).is_some());
        assert_eq!(are_given, [true, false, true]);
    }
}
