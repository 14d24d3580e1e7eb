//! From a draw list to one renderer's passes: one for each page of layers, and then the picture's own.
//!
//! A list records each quad's source where its image lay in the atlas the last time that it was painted. In a steady
//! frame with no layers that guess is right, and the list's quads go to the renderer untouched. Otherwise the painter
//! makes corrected copies, and tells the list what to guess next time.

mod atlas;
mod batcher;
mod projection;
mod textures;

use std::fmt;

use self::batcher::{BatchKey, Batcher};
use self::projection::Projection;
use self::textures::{Textures, part_in};
use super::layers::pages::{LayerPages, Spot};
use super::layers::recorded::{Contents, Layer};
use super::{DrawList, State, Tag};
use crate::base::{IRect, IVec2, Vec2};
use crate::renderer::{Blend, Masking, Pass, Quad, RenderError, Renderer, TextureId};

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
    layer_pages: LayerPages,
    /// The quads of the pass that is being made, unless the list's own can go as they are.
    corrected: Vec<Quad>,
    batcher: Batcher,
}

impl Painter {
    /// A painter that has uploaded nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uploads the list's new images, frees those that were dropped, and draws.
    pub fn paint(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, RenderError> {
        let size = list.output_size();
        self.textures.update(list, renderer)?;
        self.layer_pages.arrange(&list.layers.all, size, renderer)?;
        let mut stats = self.paint_layers(list, renderer)?;

        self.begin_pass();
        let is_guess_right = self.textures.are_where_recorded(list);
        let quads = if is_guess_right && !list.has_layers() && list.render_scale() == 1 {
            self.batch_as_recorded(list);
            &list.quads
        } else {
            let whole = Projection {
                origin: Vec2::ZERO,
                scale: list.render_scale() as f32,
                area: IRect::from_size(size),
            };
            self.batch_corrected(list, &list.quads, &list.tags, whole);
            &self.corrected
        };
        if !is_guess_right {
            self.textures.tell_shifts(list);
        }
        let pass = Pass::new(size, list.background.premultiplied(), &self.batcher.batches, quads);
        renderer.draw(&pass)?;
        stats.count(&pass);
        Ok(stats)
    }

    /// Draws and masks the layers level by level, so that each is ready before it is laid in another.
    fn paint_layers(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, RenderError> {
        let mut stats = Stats::default();
        let Some(highest) = list.layers.all.iter().map(Layer::level).max() else { return Ok(stats) };
        for level in 0..=highest {
            for number in 0..self.layer_pages.pages.len() {
                if self.layer_pages.pages[number].kind.level != level {
                    continue;
                }
                self.batch_page(list, number);
                let page = &self.layer_pages.pages[number];
                let pass = Pass::new(page.size, page.kind.background, &self.batcher.batches, &self.corrected);
                renderer.draw_layer(page.texture, &pass)?;
                stats.count(&pass);
            }
            self.mask_level(list, level, renderer)?;
        }
        Ok(stats)
    }

    fn batch_page(&mut self, list: &DrawList, page: usize) {
        self.begin_pass();
        for (number, layer) in list.layers.all.iter().enumerate() {
            let home = self.layer_pages.homes[number];
            let mut batch_if_here = |contents: &Contents, spot: Spot| {
                if spot.page == page {
                    let area = IRect { min: spot.corner, size: layer.size };
                    let projection = Projection { origin: layer.origin, scale: layer.scale, area };
                    let quads = &list.layers.quads[contents.quads.clone()];
                    let tags = &list.layers.tags[contents.quads.clone()];
                    self.batch_corrected(list, quads, tags, projection);
                }
            };
            batch_if_here(&layer.contents, home.contents);
            if let Some((mask, spot)) = layer.mask.as_ref().zip(home.mask) {
                batch_if_here(&mask.contents, spot);
            }
        }
    }

    fn mask_level(
        &self,
        list: &DrawList,
        level: u32,
        renderer: &mut dyn Renderer,
    ) -> Result<(), RenderError> {
        let LayerPages { pages, homes, .. } = &self.layer_pages;
        for (layer, home) in list.layers.all.iter().zip(homes).filter(|(layer, _)| layer.level() == level) {
            let Some((mask, spot)) = layer.mask.as_ref().zip(home.mask) else { continue };
            let source = IRect { min: spot.corner, size: layer.size };
            let masking = Masking::new(pages[spot.page].texture, source, home.contents.corner, mask.cuts_out);
            renderer.mask_layer(pages[home.contents.page].texture, &masking)?;
        }
        Ok(())
    }

    fn begin_pass(&mut self) {
        self.batcher.clear();
        self.corrected.clear();
    }

    /// Batches the list's own quads. Each image is in one piece.
    fn batch_as_recorded(&mut self, list: &DrawList) {
        let mut add = |count: usize, texture: TextureId, state: u32| {
            let State { blend, clip, .. } = list.states[state as usize];
            let clip = IRect { min: clip.min.as_ivec2(), size: clip.size.as_uvec2() };
            self.batcher.add(count, BatchKey { texture, state }, blend, clip);
        };
        // With one state and one texture, there is no need to look at each quad.
        if list.states.len() == 1
            && let Some(texture) = self.textures.only_texture()
        {
            return add(list.quads.len(), texture, 0);
        }
        for run in list.tags.chunk_by(|tag, next| tag.image == next.image && tag.state == next.state) {
            add(run.len(), self.textures.pieces(run[0].image as usize)[0].texture, run[0].state);
        }
    }

    /// Copies quads to where they lie on the target, with their sources where their images really are, and batches them.
    fn batch_corrected(&mut self, list: &DrawList, mut quads: &[Quad], tags: &[Tag], projection: Projection) {
        self.batcher.close();
        // Most runs have the state of the one before, and so its clip.
        let mut projected_state = None;
        let mut clip = IRect::default();
        for run in tags.chunk_by(|tag, next| tag.image == next.image && tag.state == next.state) {
            let tag = run[0];
            let run_quads = quads.split_off(..run.len()).unwrap_or_default();
            let State { blend, clip: on_canvas, .. } = list.states[tag.state as usize];
            if projected_state.replace(tag.state) != Some(tag.state) {
                clip = projection.clip(on_canvas);
            }
            if clip.is_empty() {
                continue;
            }
            let projected = run_quads.iter().filter_map(|quad| projection.quad(quad));
            let mut output = Output {
                quads: &mut self.corrected,
                batcher: &mut self.batcher,
                state: tag.state,
                blend,
                clip,
            };
            if let Some(layer) = tag.layer() {
                let Spot { page, corner } = self.layer_pages.homes[layer].contents;
                output.add(self.layer_pages.pages[page].texture, corner, projected);
                continue;
            }
            let recorded_shift = list.images.all()[tag.image as usize].shift;
            match self.textures.pieces(tag.image as usize) {
                [whole] => output.add(whole.texture, whole.shift - recorded_shift, projected),
                pieces => {
                    for quad in projected.map(|quad| quad.shifted(-recorded_shift)) {
                        for piece in pieces {
                            output.add(piece.texture, piece.shift, part_in(&quad, piece).into_iter());
                        }
                    }
                }
            }
        }
    }
}

/// Where the corrected quads of one state go.
struct Output<'a> {
    quads: &'a mut Vec<Quad>,
    batcher: &'a mut Batcher,
    state: u32,
    blend: Blend,
    clip: IRect,
}

impl Output<'_> {
    /// Adds quads of one texture, with their sources moved by `shift`.
    fn add(&mut self, texture: TextureId, shift: IVec2, quads: impl Iterator<Item = Quad>) {
        let before = self.quads.len();
        self.quads.extend(quads.map(|quad| quad.shifted(shift)));
        let count = self.quads.len() - before;
        if count > 0 {
            self.batcher.add(count, BatchKey { texture, state: self.state }, self.blend, self.clip);
        }
    }
}

impl Stats {
    fn count(&mut self, pass: &Pass) {
        self.quads += pass.quads.len();
        self.batches += pass.batches.len();
    }
}

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}
