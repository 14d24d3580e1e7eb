//! Making a fixed grid from its cells as they come, row by row, with no copy of them all.

use super::Tiles;
use crate::base::{IVec2, UVec2, ivec2};
use crate::map::Tile;
use crate::map::chunk_grid::{Chunk, SIDE};

/// A fixed grid that is being filled.
#[derive(Debug)]
pub struct TilesBuilder {
    tiles: Tiles,
    /// The cells that are not in chunks yet. They are fewer than a row of chunks holds.
    waiting: Vec<Option<Tile>>,
    /// The row at which those begin.
    first_waiting_row: usize,
}

impl TilesBuilder {
    /// For a grid of this many columns and rows.
    pub fn new(size: UVec2) -> Self {
        Self { tiles: Tiles::empty(size), waiting: Vec::new(), first_waiting_row: 0 }
    }

    /// How many cells it was given.
    pub fn count(&self) -> usize {
        self.first_waiting_row * self.width() + self.waiting.len()
    }

    /// Adds the next cells. They are held twice for a moment, so give a large grid in parts.
    #[inline]
    pub fn extend(&mut self, cells: impl Iterator<Item = Option<Tile>>) {
        self.waiting.extend(cells);
        let band = self.width().saturating_mul(SIDE).max(1);
        if self.waiting.len() >= band {
            self.store(self.waiting.len() / band * band);
        }
    }

    /// The grid. Cells that it was not given are empty.
    pub fn finish(mut self) -> Tiles {
        self.store(self.waiting.len());
        self.tiles
    }

    fn width(&self) -> usize {
        self.tiles.bounds.size.x as usize
    }

    /// Moves the first `count` of the waiting cells into chunks.
    fn store(&mut self, count: usize) {
        let width = self.width().max(1);
        for band in self.waiting[..count].chunks(width.saturating_mul(SIDE)) {
            for column in (0..width.min(band.len())).step_by(SIDE) {
                let corner = ivec2(column as i32, self.first_waiting_row as i32);
                self.tiles.set_chunk(corner, cut_chunk(band, width, column));
            }
            self.first_waiting_row += SIDE;
        }
        self.waiting.drain(..count);
    }
}

/// The chunk that starts at a column of some rows of `width` cells.
fn cut_chunk(band: &[Option<Tile>], width: usize, column: usize) -> Chunk<Tile> {
    let mut chunk = [[None; SIDE]; SIDE];
    for (in_chunk, row) in chunk.iter_mut().zip(band.chunks(width)) {
        let rest = row.get(column..).unwrap_or_default();
        match rest.first_chunk() {
            Some(whole) => *in_chunk = *whole,
            None => in_chunk[..rest.len()].copy_from_slice(rest),
        }
    }
    chunk
}

impl Tiles {
    fn set_chunk(&mut self, corner: IVec2, chunk: Chunk<Tile>) {
        let indices = Tile::indices_in(chunk.as_flattened());
        if !indices.is_empty() {
            self.note_used(indices);
            self.cells.set_chunk(corner, chunk);
        }
    }
}
