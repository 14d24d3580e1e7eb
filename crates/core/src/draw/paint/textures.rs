//! Where the images of the list that is being painted are kept.

use super::atlas::{Atlas, Piece};
use crate::base::{Rect, Vec2, snap};
use crate::draw::DrawList;
use crate::renderer::{Quad, RenderError, Renderer, TextureId};

#[derive(Default)]
pub(super) struct Textures {
    pub atlas: Atlas,
    /// The atlas entry of each of the list's images, by its slot.
    entries: Vec<usize>,
}

impl Textures {
    /// Frees the images that were dropped, and uploads the list's new ones.
    pub fn update(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<(), RenderError> {
        self.atlas.evict(renderer);
        self.entries.clear();
        for recorded in list.images.all() {
            self.entries.push(self.atlas.entry(&recorded.image, renderer)?);
        }
        Ok(())
    }

    /// The pieces of the image in a slot of the list.
    #[inline]
    pub fn pieces(&self, slot: usize) -> &[Piece] {
        self.atlas.pieces(self.entries[slot])
    }

    /// Whether every image is in one piece, and where the list guessed.
    pub fn are_where_recorded(&self, list: &DrawList) -> bool {
        let mut images = list.images.all().iter().enumerate();
        images.all(|(slot, recorded)| matches!(self.pieces(slot), [whole] if whole.shift == recorded.shift))
    }

    /// Tells the list where each image is, for it to record the next picture with.
    pub fn tell_shifts(&self, list: &DrawList) {
        let images = list.images.all().iter().enumerate();
        list.images.expect(images.map(|(slot, recorded)| (&recorded.image, self.pieces(slot)[0].shift)));
    }

    /// The texture on which every image starts, if there is such a one.
    pub fn only_texture(&self) -> Option<TextureId> {
        let mut textures = self.entries.iter().map(|&entry| self.atlas.pieces(entry)[0].texture);
        let first = textures.next()?;
        if textures.all(|texture| texture == first) { Some(first) } else { None }
    }
}

/// The part of a quad whose source lies in one piece of a split image, unless nothing of it can be seen.
pub(super) fn part_in(quad: &Quad, piece: &Piece) -> Option<Quad> {
    let whole = quad.source_rect();
    let source = whole.intersection(piece.area);
    if source.is_empty() {
        return None;
    }

    let whole_size = whole.size.as_vec2();
    let in_whole = source.as_rect().moved(-whole.min.as_vec2());
    let flipped = quad.flip.rect(in_whole, whole_size);
    let on_target = |texel: Vec2| quad.dest.min + texel * quad.dest.size / quad.flip.size(whole_size);
    let min = on_target(flipped.min);
    let max = on_target(flipped.max());

    let dest = if quad.rotation == 0.0 {
        Rect::between(snap(min), snap(max))
    } else {
        // A quad turns about its own middle, so the part's middle goes where the whole's turn takes it.
        let part = Rect::between(min, max);
        let axle = quad.dest.center();
        let turned_center = axle + Vec2::from_angle(quad.rotation).rotate(part.center() - axle);
        part.moved(turned_center - part.center())
    };
    let is_seen = dest.size.min_element() > 0.0;
    if !is_seen {
        return None;
    }
    Some(Quad { dest, source: Quad::new(source, dest).source, ..*quad })
}
