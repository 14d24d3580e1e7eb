//! From a draw list to one renderer's batches.
//!
//! A list records each quad's source where its image lay in the atlas the last time that it was painted. In a steady
//! frame that guess is right, and the list's quads go to the renderer untouched. Otherwise the painter makes corrected
//! copies, and tells the list what to guess next time.

use std::fmt;

use super::atlas::{Atlas, Piece};
use super::{Batch, DrawList, Pass, Quad, RenderError, Renderer, TextureId};
use crate::draw::State;
use crate::geometry::snap;
use crate::{Rect, Vec2};

/// How much a picture took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Quads that were in view.
    pub quads: usize,
    /// Batches that they came to.
    pub batches: usize,
}

/// Draws lists on one renderer, and looks after that renderer's textures. Keep one for each renderer.
#[derive(Default)]
pub struct Painter {
    textures: Textures,
    /// The list's quads, in a frame where they cannot go as they are.
    corrected: Vec<Quad>,
    batcher: Batcher,
}

/// Where the images of the list that is being painted are kept.
#[derive(Default)]
struct Textures {
    atlas: Atlas,
    /// The atlas entry of each of the list's images, by its slot.
    entries: Vec<usize>,
}

#[derive(Default)]
struct Batcher {
    batches: Vec<Batch>,
    /// What the quads of the last batch share.
    open: Option<BatchKey>,
}

/// What quads must share to be drawn in one batch.
#[derive(Clone, Copy, PartialEq)]
struct BatchKey {
    texture: TextureId,
    /// The slot of their blend and clip in the list.
    state: u32,
}

impl Painter {
    /// A painter that has uploaded nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uploads the list's new images, frees those that were dropped, and draws.
    pub fn paint(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, RenderError> {
        self.textures.update(list, renderer)?;
        self.batcher.clear();
        let quads = if self.textures.are_where_recorded(list) {
            self.batch_as_recorded(list);
            &list.quads
        } else {
            self.batch_corrected(list);
            self.textures.tell_shifts(list);
            &self.corrected
        };
        let batches = &self.batcher.batches;
        renderer.draw(&Pass::new(list.size(), list.background.premultiplied(), batches, quads))?;
        Ok(Stats { quads: quads.len(), batches: batches.len() })
    }

    /// Batches the list's own quads. Each image is in one piece.
    fn batch_as_recorded(&mut self, list: &DrawList) {
        // With one state and one texture, there is no need to look at each quad.
        if list.states.len() == 1
            && let Some(texture) = self.textures.only_texture()
        {
            self.batcher.add(list.quads.len(), BatchKey { texture, state: 0 }, &list.states);
            return;
        }
        for run in list.tags.chunk_by(|tag, next| tag.image == next.image && tag.state == next.state) {
            let texture = self.textures.pieces(run[0].image as usize)[0].texture;
            self.batcher.add(run.len(), BatchKey { texture, state: run[0].state }, &list.states);
        }
    }

    /// Copies the list's quads with their sources where the images really are, and batches the copies.
    fn batch_corrected(&mut self, list: &DrawList) {
        self.corrected.clear();
        for (quad, tag) in list.quads.iter().zip(&list.tags) {
            let recorded_shift = list.images.all()[tag.image as usize].shift;
            let quad = quad.shifted(-recorded_shift);
            let pieces = self.textures.pieces(tag.image as usize);
            for piece in pieces {
                let part = if pieces.len() == 1 { Some(quad) } else { part_in(&quad, piece) };
                let Some(part) = part else { continue };
                self.corrected.push(part.shifted(piece.shift));
                self.batcher.add(1, BatchKey { texture: piece.texture, state: tag.state }, &list.states);
            }
        }
    }
}

impl Textures {
    /// Frees the images that were dropped, and uploads the list's new ones.
    fn update(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<(), RenderError> {
        self.atlas.evict(renderer);
        self.entries.clear();
        for recorded in list.images.all() {
            self.entries.push(self.atlas.entry(&recorded.image, renderer)?);
        }
        Ok(())
    }

    /// The pieces of the image in a slot of the list.
    #[inline]
    fn pieces(&self, slot: usize) -> &[Piece] {
        self.atlas.pieces(self.entries[slot])
    }

    /// Whether every image is in one piece, and where the list guessed.
    fn are_where_recorded(&self, list: &DrawList) -> bool {
        let mut images = list.images.all().iter().enumerate();
        images.all(|(slot, recorded)| matches!(self.pieces(slot), [whole] if whole.shift == recorded.shift))
    }

    /// Tells the list where each image is, for it to record the next picture with.
    fn tell_shifts(&self, list: &DrawList) {
        let images = list.images.all().iter().enumerate();
        list.images.expect(images.map(|(slot, recorded)| (&recorded.image, self.pieces(slot)[0].shift)));
    }

    /// The texture on which every image starts, if there is such a one.
    fn only_texture(&self) -> Option<TextureId> {
        let mut textures = self.entries.iter().map(|&entry| self.atlas.pieces(entry)[0].texture);
        let first = textures.next()?;
        if textures.all(|texture| texture == first) { Some(first) } else { None }
    }
}

impl Batcher {
    fn clear(&mut self) {
        self.batches.clear();
        self.open = None;
    }

    /// Takes the next quads into the last batch, or into a new one if that will not do.
    #[inline]
    fn add(&mut self, count: usize, key: BatchKey, states: &[State]) {
        if self.open == Some(key)
            && let Some(last) = self.batches.last_mut()
        {
            last.quads.end += count;
            return;
        }
        let start = self.batches.last().map_or(0, |last| last.quads.end);
        let State { blend, clip } = states[key.state as usize];
        self.batches.push(Batch { quads: start..start + count, texture: key.texture, blend, clip });
        self.open = Some(key);
    }
}

/// The part of a quad whose source lies in one piece of a split image, unless nothing of it can be seen.
fn part_in(quad: &Quad, piece: &Piece) -> Option<Quad> {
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

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}
