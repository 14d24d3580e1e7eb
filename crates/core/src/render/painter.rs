//! From a draw list to one renderer's batches.

use std::fmt;

use super::atlas::{Atlas, Piece};
use super::{Batch, DrawList, Pass, Quad, RenderError, Renderer, TextureId};
use crate::draw::State;
use crate::geometry::snap;
use crate::{IVec2, Rect, Vec2};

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
    atlas: Atlas,
    /// The atlas entry of each image of the list.
    entries: Vec<usize>,
    /// The list's quads, in a frame where they cannot go as they are.
    corrected: Vec<Quad>,
    batcher: Batcher,
}

#[derive(Default)]
struct Batcher {
    batches: Vec<Batch>,
    /// The texture and the state of the last batch.
    open: Option<(TextureId, u32)>,
}

impl Painter {
    /// A painter that has uploaded nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uploads the list's new images, frees those that were dropped, and draws.
    pub fn paint(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, RenderError> {
        self.atlas.evict(renderer);
        self.entries.clear();
        for (image, _) in list.images.all() {
            self.entries.push(self.atlas.entry(image, renderer)?);
        }
        let Self { atlas, entries, corrected, batcher } = self;
        let pieces = |image: usize| atlas.pieces(entries[image]);
        let images = || {
            list.images.all().iter().enumerate().map(|(slot, (image, shift))| (image, *shift, pieces(slot)))
        };
        let is_ready = images().all(|(_, shift, pieces)| matches!(pieces, [whole] if whole.shift == shift));
        batcher.batches.clear();
        batcher.open = None;
        if !is_ready {
            corrected.clear();
            for (quad, tag) in list.quads.iter().zip(&list.tags) {
                let (quad, pieces) =
                    (quad.shifted(-list.images.all()[tag.image as usize].1), pieces(tag.image as usize));
                for piece in pieces {
                    if let Some(part) = if pieces.len() == 1 { Some(quad) } else { part_in(&quad, piece) } {
                        corrected.push(part.shifted(piece.shift));
                        batcher.add(1, piece.texture, tag.state, &list.states);
                    }
                }
            }
            list.images.expect(images().map(|(image, _, pieces)| (image, pieces[0].shift)));
        } else if list.states.len() == 1
            && !entries.is_empty()
            && images().all(|(.., all)| all[0].texture == pieces(0)[0].texture)
        {
            batcher.add(list.quads.len(), pieces(0)[0].texture, 0, &list.states);
        } else {
            for run in list.tags.chunk_by(|a, b| (a.image, a.state) == (b.image, b.state)) {
                batcher.add(run.len(), pieces(run[0].image as usize)[0].texture, run[0].state, &list.states);
            }
        }
        let quads = if is_ready { &list.quads } else { &*corrected };
        renderer.draw(&Pass::new(list.size(), list.background.premultiplied(), &batcher.batches, quads))?;
        Ok(Stats { quads: quads.len(), batches: batcher.batches.len() })
    }
}

impl Batcher {
    /// Takes the next quads into the last batch, or into a new one if that will not do.
    #[inline]
    fn add(&mut self, count: usize, texture: TextureId, state: u32, states: &[State]) {
        let start = self.batches.last().map_or(0, |last| last.quads.end);
        match self.batches.last_mut().filter(|_| self.open == Some((texture, state))) {
            Some(last) => last.quads.end += count,
            None => {
                let State { blend, clip } = states[state as usize];
                self.open = Some((texture, state));
                self.batches.push(Batch { quads: start..start + count, texture, blend, clip });
            }
        }
    }
}

/// The part of a quad whose source lies in one piece of a split image.
fn part_in(quad: &Quad, piece: &Piece) -> Option<Quad> {
    let whole = quad.source_rect();
    let source = whole.intersection(piece.area);
    let (size, within): (Vec2, IVec2) = (whole.size.as_vec2(), whole.min);
    let flipped = quad.flip.rect(source.as_rect().moved(-within.as_vec2()), size);
    let [min, max] =
        [flipped.min, flipped.max()].map(|edge| quad.dest.min + edge * quad.dest.size / quad.flip.size(size));
    let mut dest = Rect::between(snap(min), snap(max));
    if quad.rotation != 0.0 {
        let (center, part) = (quad.dest.center(), Rect::between(min, max));
        dest = part
            .moved(center + Vec2::from_angle(quad.rotation).rotate(part.center() - center) - part.center());
    }
    let is_seen = !source.is_empty() && dest.size.min_element() > 0.0;
    is_seen.then(|| Quad { dest, source: Quad::new(source, dest).source, ..*quad })
}

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}
