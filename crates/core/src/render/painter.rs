//! From a draw list to one renderer's batches.

use std::fmt;

use super::atlas::{Atlas, Piece};
use super::{Batch, DrawList, Pass, Quad, RenderError, Renderer, TextureId};
use crate::draw::{Item, State};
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
    /// The atlas entry of each image of the list, and its first piece, which is nearly always its only one.
    homes: Vec<(usize, Piece)>,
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
        self.homes.clear();
        for image in &list.images {
            let entry = self.atlas.entry(image, renderer)?;
            self.homes.push((entry, self.atlas.pieces(entry)[0]));
        }
        let output = &mut self.output;
        output.quads.clear();
        output.batches.clear();
        output.open = None;
        let mut rest = &list.items[..];
        let texture = self.homes.first().map(|(_, piece)| piece.texture);
        let is_one_batch =
            list.states.len() == 1 && self.homes.iter().all(|(_, piece)| Some(piece.texture) == texture);
        while let Some(first) = rest.first() {
            let (entry, piece) = &self.homes[first.image as usize];
            if let pieces @ [_, _, ..] = self.atlas.pieces(*entry) {
                for (part, piece) in
                    pieces.iter().filter_map(|piece| Some((part_in(&first.quad, piece)?, piece)))
                {
                    output.open(piece.texture, first.state, &list.states);
                    output.quads.push(piece.shifted(part));
                }
                rest = &rest[1..];
                continue;
            }
            // A split image has its textures to itself, so it ends any run. Runs are short enough to stay in cache.
            let continues = |item: &&Item| {
                item.state == first.state && self.homes[item.image as usize].1.texture == piece.texture
            };
            let (run, later) = rest.split_at(if is_one_batch {
                rest.len()
            } else {
                rest.iter().take(256).take_while(continues).count()
            });
            output.open(piece.texture, first.state, &list.states);
            output.quads.extend(run.iter().map(|item| self.homes[item.image as usize].1.shifted(item.quad)));
            rest = later;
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
    /// Starts a batch for the quads that follow, unless the last one will do.
    fn open(&mut self, texture: TextureId, state: u32, states: &[State]) {
        if self.open.replace((texture, state)) != Some((texture, state)) {
            self.close();
            let (State { blend, clip }, start) = (states[state as usize], self.quads.len());
            self.batches.push(Batch { quads: start..start, texture, blend, clip });
        }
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
