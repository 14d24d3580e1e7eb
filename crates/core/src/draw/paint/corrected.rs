//! Copying recorded quads into a pass: to where they lie on the target, with their sources where their images really
//! are, and with meshes, figures and shaders filled in.

use super::Painter;
use super::batcher::BatchKey;
use super::projection::Projection;
use super::textures::part_in;
use crate::base::{IRect, IVec2, Vec2};
use crate::draw::layers::pages::Spot;
use crate::draw::{DrawList, Form, State, Tag};
use crate::renderer::{Quad, RenderError, Shading, TextureId};

/// Where a layer, or an image that is in one piece, is kept.
#[derive(Clone, Copy)]
struct Whole {
    texture: TextureId,
    /// In texels.
    area: IRect,
    /// From the sources that were recorded to the true ones.
    shift: IVec2,
}

impl Painter {
    pub(super) fn batch_corrected(
        &mut self,
        list: &DrawList,
        mut quads: &[Quad],
        tags: &[Tag],
        projection: Projection,
    ) -> Result<(), RenderError> {
        // Most runs have the clip and the shader of the one before.
        let mut last_clip = None;
        let mut clip = IRect::default();
        let mut last_shading = None;
        for run in tags.chunk_by(|tag, next| tag.image == next.image && tag.state == next.state) {
            let tag = run[0];
            let run_quads = quads.split_off(..run.len()).unwrap_or_default();
            let State { blend, clip: on_canvas, shading, form, .. } = list.states[tag.state as usize];
            if last_clip.replace(on_canvas) != Some(on_canvas) {
                clip = projection.clip(on_canvas);
            }
            if clip.is_empty() {
                continue;
            }
            let whole = self.whole(list, tag);
            if let Some(slot) = shading
                && last_shading.replace(slot) != Some(slot)
            {
                self.add_shading(list, slot, projection)?;
            }
            let shading = shading.map(|_| self.batcher.shadings.len() - 1);
            let key = |texture: TextureId| BatchKey { texture, blend, clip, shading };
            let projected = run_quads.iter().filter_map(|quad| projection.quad(quad));
            match (form, whole) {
                (Form::Quads, Some(Whole { texture, shift, .. })) => {
                    self.batcher.add_quads(key(texture), projected.map(|quad| quad.shifted(shift)));
                }
                (Form::Quads, None) => {
                    let recorded_shift = list.images.all()[tag.image as usize].shift;
                    for quad in projected.map(|quad| quad.shifted(-recorded_shift)) {
                        for piece in self.textures.pieces(tag.image as usize) {
                            let part = part_in(&quad, piece).map(|part| part.shifted(piece.shift));
                            self.batcher.add_quads(key(piece.texture), part.into_iter());
                        }
                    }
                }
                (Form::Mesh(number), Some(Whole { texture, shift, .. })) => {
                    let placed =
                        run_quads.iter().flat_map(|quad| list.meshes.placed(number, quad.shifted(shift)));
                    self.batcher
                        .add_triangles(key(texture), placed.map(|triangle| projection.triangle(triangle)));
                }
                (Form::Mesh(_), None) => return Err(too_large("a mesh")),
                (Form::Figures, Some(Whole { texture, shift, .. })) => {
                    let may_patch = self.makes_patches && projection.keeps_edges_of(on_canvas);
                    self.batch_figures(list, run_quads, key(texture), shift, projection, may_patch);
                }
                // A figure's image is one texel, and so is never split.
                (Form::Figures, None) | (Form::PostProcess(_), _) => {}
            }
        }
        Ok(())
    }

    /// `None` for an image that is split over several textures.
    fn whole(&self, list: &DrawList, tag: Tag) -> Option<Whole> {
        match tag.layer() {
            Some(layer) => Some(self.whole_layer(list, layer)),
            None => self.whole_image(list, tag.image),
        }
    }

    fn whole_layer(&self, list: &DrawList, layer: usize) -> Whole {
        let Spot { page, corner } = self.layer_pages.homes[layer].contents;
        let area = IRect { min: corner, size: list.layers.all[layer].size };
        Whole { texture: self.layer_pages.pages[page].texture, area, shift: corner }
    }

    #[inline]
    fn whole_image(&self, list: &DrawList, slot: u32) -> Option<Whole> {
        let [piece] = self.textures.pieces(slot as usize) else { return None };
        let area = IRect { min: piece.shift, size: piece.area.size };
        Some(Whole {
            texture: piece.texture,
            area,
            shift: piece.shift - list.images.all()[slot as usize].shift,
        })
    }

    fn add_shading(&mut self, list: &DrawList, slot: u32, projection: Projection) -> Result<(), RenderError> {
        let recorded = &list.shadings[slot as usize];
        let mut shading = Shading {
            program: recorded.program.clone(),
            numbers: recorded.numbers,
            textures: [None; Shading::TEXTURES],
        };
        let Vec2 { x, y } = projection.on_canvas(Vec2::ZERO) - recorded.margin.as_vec2();
        shading.numbers[Shading::SCREEN][..3].copy_from_slice(&[x, y, projection.scale.recip()]);

        let mut set_picture = |index: usize, Whole { texture, area, .. }: Whole| {
            let area = area.as_rect();
            shading.textures[index] = Some(texture);
            shading.numbers[Shading::FIRST_AREA + index] = [area.min.x, area.min.y, area.size.x, area.size.y];
        };
        if let Some(layer) = recorded.original {
            set_picture(0, self.whole_layer(list, layer));
        }
        for (index, image) in (1..).zip(recorded.images) {
            let Some(slot) = image else { continue };
            set_picture(index, self.whole_image(list, slot).ok_or_else(|| too_large("a shader"))?);
        }
        self.batcher.shadings.push(shading);
        Ok(())
    }
}

fn too_large(user: &str) -> RenderError {
    RenderError::new(format!("the image of {user} is larger than this device's textures"))
}
