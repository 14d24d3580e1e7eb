//! The images behind a sprite's flash and outline. SDL2 has no shaders, so each is another image.

use super::Frame;
use crate::base::{Color, IRect, IVec2, Image};
use crate::draw::{Allowance, Cache, MadeImages};

#[derive(Debug, Default)]
pub(crate) struct Silhouettes(MadeImages<Recipe>);

#[derive(Debug, PartialEq, Eq, Hash)]
enum Recipe {
    Silhouette { identity: usize },
    Outline { identity: usize, source: IRect },
}

impl Cache for Silhouettes {
    fn begin_picture(&mut self) {
        self.0.begin_picture(Allowance::USUAL);
    }
}

impl Silhouettes {
    /// The image in white, which a tint turns to any colour.
    pub fn silhouette(&mut self, image: &Image) -> Image {
        self.0.get(Recipe::Silhouette { identity: image.identity() }, Some(image), || {
            let mut white = image.clone();
            for pixel in white.pixels_mut() {
                *pixel = Color { a: pixel.a, ..Color::WHITE };
            }
            white
        })
    }

    /// White on the clear pixels beside a frame's own. It is a pixel larger on each side than the frame's source.
    pub fn outline(&mut self, frame: &Frame) -> Image {
        let Frame { image, source, .. } = frame;
        let is_solid = |at: IVec2| source.contains(at) && image.pixel(at).is_some_and(|pixel| pixel.a > 0);
        self.0.get(Recipe::Outline { identity: image.identity(), source: *source }, Some(image), || {
            let size = (source.size + 2).map(|side| side.min(Image::MAX_SIDE));
            Image::from_fn(size.x as u16, size.y as u16, |in_outline| {
                let at = source.min + in_outline - 1;
                let is_beside =
                    IVec2::AXES.into_iter().any(|axis| is_solid(at + axis) || is_solid(at - axis));
                if is_beside && !is_solid(at) { Color::WHITE } else { Color::TRANSPARENT }
            })
        })
    }
}
