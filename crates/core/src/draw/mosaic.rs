//! What `KeptLayer` needs of a list and a canvas. It is in `lutin-soft`, since it paints, and is a mosaic of images.

use super::{Canvas, DrawList, State, Tag};
use crate::base::{Color, IRect, Image};
use crate::renderer::Quad;

impl DrawList {
    /// The pixels that each quad may change.
    #[doc(hidden)]
    pub fn reaches(&self) -> impl Iterator<Item = IRect> {
        let reach =
            |(quad, tag): (&Quad, &Tag)| quad.reach().intersection(self.states[tag.state as usize].clip);
        self.quads.iter().zip(&self.tags).map(reach).map(|reach| reach.round_out())
    }

    /// Puts images, each on its area, under all that was recorded.
    #[doc(hidden)]
    pub fn put_beneath<'a>(&mut self, images: impl Iterator<Item = (&'a Image, IRect)>) {
        let state = self.state_slot(State::plain(self.bounds()));
        let recorded = self.quads.len();
        for (image, area) in images {
            let placed = self.images.place(image);
            self.quads.push(Quad::new(image.bounds(), area.as_rect()).shifted(placed.shift));
            self.tags.push(Tag { image: placed.slot, state, foot: 0.0, z: 0 });
        }
        self.quads.rotate_left(recorded);
        self.tags.rotate_left(recorded);
    }
}

impl Canvas<'_> {
    /// Draws what will lie over pixels that are not in this list, and which so no background must take the place of.
    #[doc(hidden)]
    pub fn over_what_is_kept(&mut self, draw: impl FnOnce(&mut Canvas)) {
        draw(&mut self.scope());
        if std::mem::replace(&mut self.list.background, Color::TRANSPARENT).a > 0 {
            self.warn("a kept layer has no background; paint it with `cover`");
        }
    }

    /// Draws images that meet with no seam at any zoom, and passes on a warning.
    #[doc(hidden)]
    pub fn mosaic<'a>(&mut self, images: impl Iterator<Item = (&'a Image, IRect)>, warning: Option<&str>) {
        if let Some(warning) = warning {
            self.warn(warning);
        }
        for (image, area) in images {
            let quad = Quad::new(image.bounds(), self.edges(area.as_rect()));
            self.push(image, quad, Color::WHITE, f32::MIN, 0);
        }
    }
}
