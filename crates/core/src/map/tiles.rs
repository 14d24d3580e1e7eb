//! The cells of one layer.

use std::collections::BTreeMap;

use crate::{IRect, IVec2, Tile, UVec2, ivec2};

/// Cells on a side of a chunk.
const CHUNK: i32 = 16;

type Chunk = [Option<Tile>; (CHUNK * CHUNK) as usize];

/// A grid of tiles: a fixed one at four bytes a cell, or an infinite one that stores only the parts in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    bounds: IRect,
    storage: Storage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Storage {
    Dense(Vec<Option<Tile>>),
    /// By chunk row, then chunk column.
    Sparse(BTreeMap<(i32, i32), Box<Chunk>>),
}

impl Tiles {
    /// A fixed grid, filled cell by cell and row by row.
    pub fn from_fn(size: UVec2, tile: impl FnMut(IVec2) -> Option<Tile>) -> Self {
        let mut cells = Vec::with_capacity(size.x as usize * size.y as usize);
        cells.extend(IRect::from_size(size).points().map(tile));
        Self::from_rows(size.x, cells)
    }

    /// A fixed grid of rows of `width` cells. A short last row is filled out with empty cells.
    pub fn from_rows(width: u32, mut cells: Vec<Option<Tile>>) -> Self {
        let height = if width == 0 { 0 } else { cells.len().div_ceil(width as usize) };
        cells.resize(width as usize * height, None);
        cells.shrink_to_fit();
        Self { bounds: IRect::new(0, 0, width, height as u32), storage: Storage::Dense(cells) }
    }

    /// An empty grid with no edges.
    pub fn infinite() -> Self {
        Self { bounds: IRect::default(), storage: Storage::Sparse(BTreeMap::new()) }
    }

    /// Its cells; for an infinite grid, the box around the 16×16 chunks that were ever used.
    pub fn bounds(&self) -> IRect {
        self.bounds
    }

    /// The tile in a cell; `None` if it is empty or outside.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        match &self.storage {
            Storage::Dense(cells) => cells[dense_slot(self.bounds, cell)?],
            Storage::Sparse(chunks) => chunks.get(&chunk_key(cell))?[chunk_slot(cell)],
        }
    }

    /// Puts a tile, or none, in a cell. Returns false if the cell is outside a fixed grid.
    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> bool {
        match &mut self.storage {
            Storage::Dense(cells) => {
                return dense_slot(self.bounds, cell).map(|slot| cells[slot] = tile).is_some();
            }
            Storage::Sparse(chunks) if tile.is_none() && !chunks.contains_key(&chunk_key(cell)) => {}
            Storage::Sparse(chunks) => {
                let chunk = chunks.entry(chunk_key(cell)).or_insert_with_key(|&key| {
                    self.bounds = self.bounds.union(chunk_bounds(key));
                    Box::new([None; _])
                });
                chunk[chunk_slot(cell)] = tile;
            }
        }
        true
    }

    /// Calls `visit` with each tile in `area`: row by row in a fixed grid, chunk by chunk in an infinite one.
    #[inline]
    pub fn visit(&self, area: IRect, mut visit: impl FnMut(IVec2, Tile)) {
        let area = area.intersection(self.bounds);
        let mut visit_block = |block: IRect, cells: &[Option<Tile>]| {
            let part = area.intersection(block);
            for y in (part.min.y..part.max().y).take_while(|_| part.size.x > 0) {
                let start =
                    (y - block.min.y) as usize * block.size.x as usize + (part.min.x - block.min.x) as usize;
                for (x, tile) in (part.min.x..part.max().x).zip(&cells[start..]) {
                    if let Some(tile) = tile {
                        visit(ivec2(x, y), *tile);
                    }
                }
            }
        };
        match &self.storage {
            _ if area.is_empty() => {}
            Storage::Dense(cells) => visit_block(self.bounds, cells),
            Storage::Sparse(chunks) => {
                let (first, last) = (chunk_key(area.min), chunk_key(area.max() - 1));
                // Going by the rows that exist keeps both a tall area and a wide world cheap.
                let mut from = first.0;
                while let Some((&(row, _), _)) =
                    chunks.range((from, first.1)..).next().filter(|(key, _)| key.0 <= last.0)
                {
                    for (&key, chunk) in chunks.range((row, first.1)..=(row, last.1)) {
                        visit_block(chunk_bounds(key), &chunk[..]);
                    }
                    from = row + 1;
                }
            }
        }
    }

    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self.storage, Storage::Dense(_))
    }
}

#[inline]
fn dense_slot(bounds: IRect, cell: IVec2) -> Option<usize> {
    bounds.contains(cell).then(|| cell.y as usize * bounds.size.x as usize + cell.x as usize)
}

fn chunk_key(cell: IVec2) -> (i32, i32) {
    (cell.y.div_euclid(CHUNK), cell.x.div_euclid(CHUNK))
}

fn chunk_slot(cell: IVec2) -> usize {
    (cell.y.rem_euclid(CHUNK) * CHUNK + cell.x.rem_euclid(CHUNK)) as usize
}

fn chunk_bounds((row, column): (i32, i32)) -> IRect {
    IRect::new(column * CHUNK, row * CHUNK, CHUNK as u32, CHUNK as u32)
}
