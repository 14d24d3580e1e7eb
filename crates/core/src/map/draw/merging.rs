//! Drawing tile layers that look alike as merged chunks.
//!
//! Plainly, each layer is drawn tile by tile (`mod.rs`). That gives the same bytes, but draws most pixels several times.

use super::merged::{ChunkState, Chunks, Merged};
use crate::base::{Color, IRect, IVec2};
use crate::draw::Canvas;
use crate::map::{Layer, Layout, Map, Tiles};
use crate::renderer::{Blend, Quad};

/// The most pixels on a side of a chunk.
const CHUNK_SIDE: u32 = 256;
/// Each takes a quarter of a megabyte, and as much again in a texture.
const MOST_IN_VIEW: u64 = 200;
/// A view of fewer pixels than this is drawn in about a tenth of a millisecond anyway.
const LEAST_PIXELS: f32 = 512.0 * 512.0;
/// Up to this many pixels from the origin, no edge is rounded in a float.
const EXACT_PIXELS: f32 = 4_000_000.0;

/// Whether two layers are plain grids that are shown in the same way.
pub(super) fn can_be_merged(below: &Layer, above: &Layer) -> bool {
    let is_plain_grid = |tiles: &Tiles| tiles.stacks.is_none() && tiles.own_cell_size().is_none();
    let is_plain = |layer: &Layer| layer.visible && layer.tiles().is_some_and(is_plain_grid);
    is_plain(below) && is_plain(above) && below.looks_like(above)
}

impl Canvas<'_> {
    /// Returns false, and draws nothing, where tile by tile is faster or would look different.
    pub(super) fn draw_in_chunks(&mut self, map: &Map, layers: &[Layer]) -> bool {
        if layers.len() < 2 || !self.suits_chunks(map) {
            return false;
        }
        let mut in_view = std::mem::take(&mut self.list.caches.get::<Chunks>().in_view);
        in_view.extend(self.chunk_areas(map, layers).map(|cells| (cells, ChunkState::New)));
        for (cells, state) in &mut in_view {
            *state = self.list.caches.get::<Chunks>().look_up(map, layers, *cells);
        }
        let has_misfit = in_view.iter().any(|(_, state)| matches!(state, ChunkState::Misfit));
        let is_worth_it = !has_misfit && self.are_mostly_merged(map, &in_view);
        if is_worth_it {
            self.draw_chunks(map, layers, &in_view);
        }
        in_view.clear();
        self.list.caches.get::<Chunks>().in_view = in_view;
        is_worth_it
    }

    /// Whether each texel would cover whole pixels, and hide all that is under it or nothing.
    fn suits_chunks(&self, map: &Map) -> bool {
        let pen = &self.pen;
        let has_square_cells = map.layout == Layout::Orthogonal
            && map.cell_size().x == map.cell_size().y
            && (1..=CHUNK_SIDE / 2).contains(&map.cell_size().x);
        let is_on_pixels = self.list.render_scale() == 1
            && pen.zoom.fract() == 0.0
            && pen.origin == pen.origin.floor()
            && pen.origin.abs().max_element() + pen.zoom * CHUNK_SIDE as f32 <= EXACT_PIXELS;
        let is_opaque = pen.tint.a == u8::MAX && self.state().blend == Blend::Alpha;
        let is_large = pen.clip.size.element_product() >= LEAST_PIXELS;
        has_square_cells && is_on_pixels && is_opaque && is_large && !self.list.groups.sorts_by_feet()
    }

    /// The cells of each chunk that can be seen, row by row; none if there are too many.
    fn chunk_areas(&self, map: &Map, layers: &[Layer]) -> impl Iterator<Item = IRect> + use<> {
        let side = (CHUNK_SIDE / map.cell_size().x) as i32;
        let all =
            layers.iter().filter_map(Layer::tiles).map(Tiles::bounds).fold(IRect::default(), IRect::union);
        let seen = map.layout.cells_under(self.feet_in_view(map), map.cell_size()).intersection(all);
        let chunk_of = |cell: IVec2| cell.div_euclid(IVec2::splat(side));
        let around =
            IRect::from_edges(chunk_of(seen.min), chunk_of(seen.max().saturating_sub(IVec2::ONE)) + 1);
        let chunks = if seen.is_empty() || around.count() > MOST_IN_VIEW { IRect::default() } else { around };
        let first_cell = move |chunk: IVec2| chunk.saturating_mul(IVec2::splat(side));
        chunks
            .points()
            .map(move |chunk| IRect::from_edges(first_cell(chunk), first_cell(chunk + 1)).intersection(all))
    }

    /// Chunks beside the view, which are looked at for tiles that reach into it, do not count.
    fn are_mostly_merged(&self, map: &Map, chunks: &[(IRect, ChunkState)]) -> bool {
        let view = self.view();
        let seen =
            chunks.iter().filter(|(cells, _)| map.layout.bounds(*cells, map.cell_size()).overlaps(view));
        let merged = seen.clone().filter(|(_, state)| matches!(state, ChunkState::Merged(_)));
        2 * merged.count() > seen.count()
    }

    /// The images go first and together, so that a renderer can see that they cover all.
    fn draw_chunks(&mut self, map: &Map, layers: &[Layer], chunks: &[(IRect, ChunkState)]) {
        for (cells, state) in chunks {
            if let ChunkState::Merged(merged) = state {
                self.merged_image(map, *cells, merged);
            }
        }
        let foot_of = map.layout.feet(map.cell_size());
        for (cells, state) in chunks {
            if let ChunkState::Merged(merged) = state {
                for &(cell, tile) in &merged.left_over {
                    self.tile(map, tile, foot_of(cells.min + cell), Color::WHITE);
                }
            } else {
                for tiles in layers.iter().filter_map(Layer::tiles) {
                    tiles.visit(*cells, |cell, tile| self.tile(map, tile, foot_of(cell), Color::WHITE));
                }
            }
        }
    }

    fn merged_image(&mut self, map: &Map, cells: IRect, merged: &Merged) {
        let dest = self.edges(map.layout.bounds(cells, map.cell_size()));
        self.push(&merged.image, Quad::new(merged.image.bounds(), dest), Color::WHITE, dest.max().y, 0);
    }
}
