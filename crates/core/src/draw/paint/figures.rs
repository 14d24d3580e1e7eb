//! Batching the figures that a list has kept whole: as patches where that gives the same pixels, or else as rows.

use super::Painter;
use super::batcher::BatchKey;
use super::projection::Projection;
use crate::base::{IVec2, Vec2};
use crate::draw::DrawList;
use crate::draw::shapes::Brush;
use crate::renderer::{Blend, Quad};

impl Painter {
    /// Adds the figures that some quads stand for, on a target whose pixels are those of the canvas.
    pub(super) fn batch_figures_as_recorded(&mut self, list: &DrawList, quads: &[Quad], key: BatchKey) {
        self.batcher.skip_quads(quads.len());
        self.batcher.add_patches(key, |patches| {
            for quad in quads {
                let (figure, moved) = list.figures.find(quad);
                let brush = brush(quad, key, figure.at + moved, 1.0);
                self.patcher.add(figure, &list.figures.corners, brush, patches);
            }
        });
    }

    /// The same on any target. `shift` takes the quads' sources to the true ones.
    pub(super) fn batch_figures(
        &mut self,
        list: &DrawList,
        quads: &[Quad],
        key: BatchKey,
        shift: IVec2,
        projection: Projection,
        may_patch: bool,
    ) {
        let corners = &list.figures.corners;
        for quad in quads {
            let (figure, moved) = list.figures.find(quad);
            if may_patch && let Some(origin) = projection.pixel_corner(figure.at + moved) {
                let brush = brush(quad, key, origin, projection.scale);
                self.batcher.add_patches(key, |patches| self.patcher.add(figure, corners, brush, patches));
            } else {
                let [left, top, ..] = quad.shifted(shift).source;
                let areas = self.patcher.cutter.cut(figure, corners).iter();
                let rows =
                    areas.map(|area| Quad { dest: area.moved(moved), source: [left, top, 1, 1], ..*quad });
                self.batcher.add_quads(key, rows.filter_map(|row| projection.quad(&row)));
            }
        }
    }
}

#[inline(always)]
fn brush(quad: &Quad, key: BatchKey, origin: Vec2, scale: f32) -> Brush {
    let [.., alpha] = quad.tint;
    Brush { origin, scale, tint: quad.tint, is_opaque: alpha == 255 && key.blend == Blend::Alpha }
}
