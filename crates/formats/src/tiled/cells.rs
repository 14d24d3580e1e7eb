//! The cells of tile layers: where they are written, what they cost, and how they become `Tiles`.

use lutin_core::map::Tiles;
use lutin_core::{IRect, UVec2, ivec2, uvec2};

use super::block::Block;
use super::element::Node;
use super::gids::Gids;
use super::{Reader, encodings};
use crate::LoadError;
use crate::error::quoted;
use crate::limits::Cost;

/// Cells on a side of the chunks in which `Tiles` stores them.
const STORED_CHUNK_SIDE: u32 = 16;
/// In cells.
const LONG_LAYER: u32 = 1024;
/// How many cells from the origin a chunk may lie, so that the distance between two cells does not overflow.
const FARTHEST_CELL: i32 = 1 << 30;

/// A `<data>` or a `<chunk>`, and the cells that it holds.
struct Region<'a> {
    node: Node<'a>,
    area: IRect,
}

impl Region<'_> {
    fn is_chunk(&self) -> bool {
        self.node.name() == "chunk"
    }

    /// How many cells it takes in memory. A layer holds whole chunks, which matters for a chunk of the file, and for a
    /// long, thin layer.
    fn stored_cells(&self) -> u64 {
        let size = self.area.size;
        let is_long_and_thin = size.min_element() < STORED_CHUNK_SIDE && size.max_element() > LONG_LAYER;
        if !self.is_chunk() && !is_long_and_thin {
            return self.area.count();
        }
        let columns = widened_to_chunks(self.area.min.x, self.area.size.x);
        let rows = widened_to_chunks(self.area.min.y, self.area.size.y);
        columns.saturating_mul(rows)
    }
}

impl Reader<'_> {
    /// Takes the declared size of every layer from the budget, before any is decoded.
    pub(super) fn reserve_cells(&mut self, parent: Node) -> Result<(), LoadError> {
        for group in parent.children("group") {
            self.reserve_cells(group)?;
        }
        for layer in parent.children("layer") {
            self.reserve_layer(layer)?;
        }
        Ok(())
    }

    fn reserve_layer(&mut self, layer: Node) -> Result<(), LoadError> {
        let is_compressed = layer.child("data").is_some_and(|data| data.filled("compression").is_some());
        let inflated_bytes_per_cell = if is_compressed { 4 } else { 0 };
        for region in self.regions(layer)? {
            let inflated_bytes = region.area.count().saturating_mul(inflated_bytes_per_cell);
            self.spend(region.node, Cost::Cells, region.stored_cells())?;
            self.spend(region.node, Cost::Bytes, inflated_bytes)?;
        }
        Ok(())
    }

    pub(super) fn read_tiles(&self, layer: Node, gids: &Gids) -> Result<Tiles, LoadError> {
        let layer_name = quoted(&layer.string("name"));
        let mut sparse = Tiles::infinite();
        for region in self.regions(layer)? {
            let data = layer.child("data").unwrap_or(region.node);
            let mut block = Block::new(region.node, region.area, &layer_name, gids);
            encodings::decode(data, &mut block)?;
            let cells = block.finish()?;

            let is_whole_layer = !region.is_chunk() && !self.is_infinite;
            if is_whole_layer {
                return Ok(cells);
            }
            cells.visit(cells.bounds(), |cell, tile| {
                sparse.set(region.area.min + cell, Some(tile));
            });
        }
        Ok(sparse)
    }

    /// A layer's chunks, or else the one region that is all of it. A layer of an infinite map may have none.
    fn regions<'a>(&self, layer: Node<'a>) -> Result<Vec<Region<'a>>, LoadError> {
        let Some(data) = layer.child("data") else {
            if self.is_infinite {
                return Ok(Vec::new());
            }
            return Err(layer.invalid(format!("layer {} has no data", quoted(&layer.string("name")))));
        };
        if data.child("chunk").is_some() {
            return data.children("chunk").map(chunk_region).collect();
        }
        if self.is_infinite && data.content().trim().is_empty() {
            return Ok(Vec::new());
        }
        let map_size = self.map.cells().size.max(UVec2::ONE);
        let width = layer.positive_or("width", map_size.x)?;
        let height = layer.positive_or("height", map_size.y)?;
        Ok(vec![Region { node: data, area: IRect::new(0, 0, width, height) }])
    }
}

fn chunk_region(chunk: Node) -> Result<Region, LoadError> {
    let min = ivec2(chunk.required("x")?, chunk.required("y")?);
    let size = uvec2(chunk.positive("width")?, chunk.positive("height")?);
    let area = IRect { min, size };
    if min.min_element() < -FARTHEST_CELL || area.max().max_element() > FARTHEST_CELL {
        return Err(chunk.invalid("this chunk is more than 2³⁰ cells from the origin"));
    }
    Ok(Region { node: chunk, area })
}

/// The length of a line of cells once both its ends are moved out to the edges of stored chunks.
fn widened_to_chunks(start: i32, length: u32) -> u64 {
    let cells_before = start.rem_euclid(STORED_CHUNK_SIDE as i32) as u64;
    (cells_before + u64::from(length)).next_multiple_of(STORED_CHUNK_SIDE.into())
}
