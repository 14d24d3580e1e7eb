//! From a draw list to one renderer's passes: one for each page of layers, and then the picture's own.
//!
//! A list records each quad's source where its image lay in the atlas the last time that it was painted. In a steady
//! frame with no layers, meshes or shaders that guess is right, and the list's quads go to the renderer untouched. Otherwise the painter
//! makes corrected copies, and tells the list what to guess next time.

mod atlas;
mod batcher;
mod corrected;
mod figures;
mod projection;
mod textures;

use std::fmt;

use self::batcher::{BatchKey, Batcher};
use self::projection::Projection;
use self::textures::Textures;
use super::layers::pages::{LayerPages, Spot};
use super::layers::recorded::{Contents, Layer};
use super::shapes::Patcher;
use super::{DrawList, Form, State};
use crate::base::IRect;
use crate::renderer::{Masking, Pass, RenderError, Renderer, TextureId};

/// How much a picture took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Quads that were in view. A circle, an arc or a polygon may be one, or one for each of its rows.
    pub quads: usize,
    /// Batches that they came to.
    pub batches: usize,
}

/// Draws lists on one renderer, and looks after that renderer's textures. Keep one for each renderer.
#[derive(Default)]
pub struct Painter {
    textures: Textures,
    layer_pages: LayerPages,
    batcher: Batcher,
    patcher: Patcher,
    /// Whether the renderer draws patches.
    makes_patches: bool,
}

impl Painter {
    /// A painter that has uploaded nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uploads the list's new images, frees those that were dropped, and draws.
    pub fn paint(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, RenderError> {
        let of_layers = self.prepare(list, renderer)?;
        let own = self.paint_part(list, IRect::from_size(list.output_size()), renderer)?;
        Ok(Stats { quads: of_layers.quads + own.quads, batches: of_layers.batches + own.batches })
    }

    /// The first half of painting: the images, the shaders and the layers.
    #[doc(hidden)]
    pub fn prepare(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, RenderError> {
        let capabilities = renderer.capabilities();
        self.makes_patches = capabilities.draws_patches;
        list.figures.are_wanted_whole.set(self.makes_patches);
        if list.has_meshes() && !capabilities.draws_triangles {
            return Err(RenderError::new("this renderer draws no meshes"));
        }
        list.programs().try_for_each(|program| renderer.prepare_shader(program))?;
        self.textures.update(list, renderer)?;
        self.layer_pages.arrange(&list.layers.all, list.output_size(), renderer)?;
        self.paint_layers(list, renderer)
    }

    /// The second half, for an area of the output, which becomes all of the target.
    #[doc(hidden)]
    pub fn paint_part(
        &mut self,
        list: &DrawList,
        part: IRect,
        renderer: &mut dyn Renderer,
    ) -> Result<Stats, RenderError> {
        self.batcher.clear();
        let clear = list.background.premultiplied();
        let is_guess_right = self.textures.are_where_recorded(list);
        let needs_rows = !self.makes_patches && !list.figures.is_empty();
        let is_plain = !list.has_layers() && !list.has_meshes() && list.shadings.is_empty() && !needs_rows;
        let pass = if is_guess_right
            && is_plain
            && list.render_scale() == 1
            && part == IRect::from_size(list.size())
        {
            self.batch_as_recorded(list);
            Pass { quads: &list.quads, ..self.batcher.pass(part.size, clear) }
        } else {
            let scale = list.render_scale() as f32;
            let projection =
                Projection { origin: part.min.as_vec2() / scale, scale, area: IRect::from_size(part.size) };
            self.batch_corrected(list, &list.quads, &list.tags, projection)?;
            self.batcher.pass(part.size, clear)
        };
        if !is_guess_right {
            self.textures.tell_shifts(list);
        }
        renderer.draw(&pass)?;
        Ok(Stats { quads: pass.quads.len(), batches: pass.batches.len() })
    }

    /// Ends the painter, and gives the textures that it made, for a renderer that goes on to free.
    #[doc(hidden)]
    pub fn into_textures(self) -> Vec<TextureId> {
        self.textures.atlas.textures().chain(self.layer_pages.textures()).collect()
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
                self.batch_page(list, number)?;
                let page = &self.layer_pages.pages[number];
                let pass = self.batcher.pass(page.size, page.kind.background);
                renderer.draw_layer(page.texture, &pass)?;
                stats.count(&pass);
            }
            self.mask_level(list, level, renderer)?;
        }
        Ok(stats)
    }

    fn batch_page(&mut self, list: &DrawList, page: usize) -> Result<(), RenderError> {
        self.batcher.clear();
        for (number, layer) in list.layers.all.iter().enumerate() {
            let home = self.layer_pages.homes[number];
            let mut batch_if_here = |contents: &Contents, spot: Spot| {
                if spot.page != page {
                    return Ok(());
                }
                let area = IRect { min: spot.corner, size: layer.size };
                let projection = Projection { origin: layer.origin, scale: layer.scale, area };
                let quads = &list.layers.quads[contents.quads.clone()];
                let tags = &list.layers.tags[contents.quads.clone()];
                self.batch_corrected(list, quads, tags, projection)
            };
            batch_if_here(&layer.contents, home.contents)?;
            if let Some((mask, spot)) = layer.mask.as_ref().zip(home.mask) {
                batch_if_here(&mask.contents, spot)?;
            }
        }
        Ok(())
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

    /// Batches the list's own quads. Each image is in one piece.
    fn batch_as_recorded(&mut self, list: &DrawList) {
        let key = |texture: TextureId, &State { blend, clip, .. }: &State| {
            let clip = IRect { min: clip.min.as_ivec2(), size: clip.size.as_uvec2() };
            BatchKey { texture, blend, clip, shading: None }
        };
        // With one state and one texture, there is no need to look at each quad.
        if list.states.len() == 1
            && let Some(texture) = self.textures.only_texture()
        {
            return self.batcher.count_quads(key(texture, &list.states[0]), list.quads.len());
        }
        let mut quads = &list.quads[..];
        for run in list.tags.chunk_by(|tag, next| tag.image == next.image && tag.state == next.state) {
            let run_quads = quads.split_off(..run.len()).unwrap_or_default();
            let state = &list.states[run[0].state as usize];
            let key = key(self.textures.pieces(run[0].image as usize)[0].texture, state);
            if matches!(state.form, Form::Figures) {
                self.batch_figures_as_recorded(list, run_quads, key);
            } else {
                self.batcher.count_quads(key, run.len());
            }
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
