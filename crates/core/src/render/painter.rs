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
    output: Output,
}

#[derive(Default)]
struct Output {
    quads: Vec<Quad>,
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
        for image in &list.images {
            self.entries.push(self.atlas.entry(image, renderer)?);
        }
        let output = &mut self.output;
        output.quads.clear();
        output.batches.clear();
        output.open = None;
        for item in &list.items {
            match self.atlas.pieces(self.entries[item.image as usize]) {
                [whole] => output.push(item.quad, whole, item.state, &list.states),
                pieces => {
                    for piece in pieces {
                        if let Some(part) = part_in(&item.quad, piece) {
                            output.push(part, piece, item.state, &list.states);
                        }
                    }
                }
            }
        }
        output.close();
        renderer.draw(&Pass::new(
            list.size(),
            list.background.premultiplied(),
            &output.batches,
            &output.quads,
        ))?;
        Ok(Stats { quads: output.quads.len(), batches: output.batches.len() })
    }
}

impl Output {
    #[inline]
    fn push(&mut self, mut quad: Quad, piece: &Piece, state: u32, states: &[State]) {
        if self.open != Some((piece.texture, state)) {
            self.close();
            self.open = Some((piece.texture, state));
            let (State { blend, clip }, start) = (states[state as usize], self.quads.len());
            self.batches.push(Batch { quads: start..start, texture: piece.texture, blend, clip });
        }
        quad.source[0] = quad.source[0].wrapping_add(piece.shift.x as u16);
        quad.source[1] = quad.source[1].wrapping_add(piece.shift.y as u16);
        self.quads.push(quad);
    }

    fn close(&mut self) {
        if let Some(batch) = self.batches.last_mut() {
            batch.quads.end = self.quads.len();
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
