//! The cells of one layer.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::ldtk::laid_tiles::Dressing;
use crate::base::{Capacity, IRect, IVec2, UVec2, ivec2, uvec2};
use crate::map::Tile;

/// Cells on a side of a chunk.
const CHUNK: i32 = 16;

type Chunk = [Option<Tile>; (CHUNK * CHUNK) as usize];

/// A grid of tiles: a fixed one at four bytes a cell, or an infinite one that stores only the parts in use. Clones
/// share their cells until one is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    bounds: IRect,
    storage: Storage,
    /// In pixels, where it is not the map's.
    cell_size: Option<UVec2>,
    /// What is drawn, where that is more than one tile in each cell.
    pub(crate) dressing: Option<Arc<Dressing>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Storage {
    /// Row by row.
    Dense(Arc<Vec<Option<Tile>>>),
    Sparse(Arc<Chunks>),
}

type Chunks = BTreeMap<ChunkKey, Arc<Chunk>>;

/// Where a chunk lies, in chunks from the origin. Keys sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct ChunkKey {
    row: i32,
    column: i32,
}

impl ChunkKey {
    /// The chunk that a cell is in.
    #[inline]
    fn of(cell: IVec2) -> Self {
        Self { row: cell.y.div_euclid(CHUNK), column: cell.x.div_euclid(CHUNK) }
    }

    /// Its cells.
    #[inline]
    fn bounds(self) -> IRect {
        IRect::new(self.column * CHUNK, self.row * CHUNK, CHUNK as u32, CHUNK as u32)
    }
}

impl Tiles {
    /// A fixed grid, filled cell by cell and row by row.
    ///
    /// # Panics
    /// If it would have more than 2³¹ cells, which take 8 GiB, or does not fit in memory. An
    /// [`infinite`](Self::infinite) grid holds a larger world that is mostly empty.
    #[track_caller]
    pub fn from_fn(size: UVec2, tile: impl FnMut(IVec2) -> Option<Tile>) -> Self {
        let mut cells = Vec::new();
        Capacity::TILES.reserve_grid(&mut cells, size, 1);
        cells.extend(IRect::from_size(size).points().map(tile));
        Self::from_rows(size.x, cells)
    }

    /// A fixed grid of rows of `width` cells. A short last row is filled out with empty cells.
    ///
    /// # Panics
    /// If filling out that row would make more than 2³¹ cells, which take 8 GiB, or does not fit in memory.
    #[track_caller]
    pub fn from_rows(width: u32, mut cells: Vec<Option<Tile>>) -> Self {
        if width == 0 {
            return Self::plain(IRect::default(), Storage::Dense(Arc::default()));
        }
        let size = uvec2(width, cells.len().div_ceil(width as usize) as u32);
        let has_short_row = !cells.len().is_multiple_of(width as usize);
        if has_short_row {
            let count = Capacity::TILES.reserve_grid(&mut cells, size, 1);
            cells.resize(count, None);
        }
        cells.shrink_to_fit();
        Self::plain(IRect::from_size(size), Storage::Dense(Arc::new(cells)))
    }

    /// An empty grid with no edges.
    pub fn infinite() -> Self {
        Self::plain(IRect::default(), Storage::Sparse(Arc::default()))
    }

    fn plain(bounds: IRect, storage: Storage) -> Self {
        Self { bounds, storage, cell_size: None, dressing: None }
    }

    /// Its cells; for an infinite grid, the box around the 16×16 chunks that were ever used.
    pub fn bounds(&self) -> IRect {
        self.bounds
    }

    /// The tile in a cell; `None` if it is empty or outside. Of several that LDtk stacked there, it is the topmost that
    /// has properties, or else the topmost.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        match &self.storage {
            Storage::Dense(cells) => cells[dense_slot(self.bounds, cell)?],
            Storage::Sparse(chunks) => chunks.get(&ChunkKey::of(cell))?[chunk_slot(cell)],
        }
    }

    /// Puts a tile, or none, in a cell, in place of all that are there. Returns false if the cell is outside a fixed
    /// grid. Only [`Map::set_tile`](super::Map::set_tile) runs rules too.
    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> bool {
        if let Some(dressing) = &mut self.dressing
            && !dressing.covers_values
        {
            Arc::make_mut(dressing).replace(cell, tile);
        }
        self.store(cell, tile)
    }

    /// Changes what a cell is, and not its dressing.
    pub(super) fn store(&mut self, cell: IVec2, tile: Option<Tile>) -> bool {
        match &mut self.storage {
            Storage::Dense(cells) => {
                let Some(slot) = dense_slot(self.bounds, cell) else { return false };
                Arc::make_mut(cells)[slot] = tile;
            }
            Storage::Sparse(chunks) => {
                let chunks = Arc::make_mut(chunks);
                let key = ChunkKey::of(cell);
                if let Some(chunk) = chunks.get_mut(&key) {
                    Arc::make_mut(chunk)[chunk_slot(cell)] = tile;
                } else if tile.is_some() {
                    let mut chunk: Chunk = [None; _];
                    chunk[chunk_slot(cell)] = tile;
                    chunks.insert(key, Arc::new(chunk));
                    self.bounds = self.bounds.union(key.bounds());
                }
            }
        }
        true
    }

    /// Calls `visit` with each tile in `area`: row by row in a fixed grid, chunk by chunk in an infinite one.
    #[inline]
    pub fn visit(&self, area: IRect, mut visit: impl FnMut(IVec2, Tile)) {
        let area = area.intersection(self.bounds);
        if area.is_empty() {
            return;
        }
        match &self.storage {
            Storage::Dense(cells) => visit_block(self.bounds, cells, area, &mut visit),
            Storage::Sparse(chunks) => visit_chunks(chunks, area, &mut visit),
        }
    }

    /// Appends a number for each cell of `area`, row by row. Equal numbers mean equal cells.
    pub(crate) fn append_bits(&self, area: IRect, bits: &mut Vec<u32>) {
        let (start, width) = (bits.len(), area.size.x as usize);
        if let Storage::Dense(cells) = &self.storage
            && area.intersection(self.bounds) == area
            && let Some(first) = dense_slot(self.bounds, area.min)
        {
            for row in cells[first..].chunks(self.bounds.size.x as usize).take(area.size.y as usize) {
                bits.extend(row[..width].iter().map(|&cell| Tile::bits_in(cell)));
            }
            return;
        }
        bits.resize(start + area.count() as usize, 0);
        self.visit(area, |cell, tile| {
            let within = cell - area.min;
            bits[start + within.y as usize * width + within.x as usize] = Tile::bits_in(Some(tile));
        });
    }

    /// The cells that hold something else in `other`, row by row.
    pub(super) fn cells_unlike(&self, other: &Self) -> Vec<IVec2> {
        let mut cells = Vec::new();
        match (&self.storage, &other.storage) {
            (Storage::Dense(own), Storage::Dense(others)) if Arc::ptr_eq(own, others) => {}
            (Storage::Sparse(own), Storage::Sparse(others)) if Arc::ptr_eq(own, others) => {}
            (Storage::Dense(own), Storage::Dense(others)) if self.bounds == other.bounds => {
                let width = self.bounds.size.x.max(1) as usize;
                let rows = (0..).zip(own.chunks(width).zip(others.chunks(width)));
                for (y, (row, other_row)) in rows.filter(|(_, (row, other_row))| row != other_row) {
                    cells.extend((0..width).filter(|&x| row[x] != other_row[x]).map(|x| ivec2(x as i32, y)));
                }
            }
            _ => {
                self.visit(self.bounds, |cell, tile| {
                    cells.extend((other.get(cell) != Some(tile)).then_some(cell))
                });
                other.visit(other.bounds, |cell, _| cells.extend(self.get(cell).is_none().then_some(cell)));
            }
        }
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells
    }

    /// False only if no tile in `area` has one of these indices. It looks at several cells at a time, unlike `visit`.
    pub(crate) fn may_hold(&self, area: IRect, indices: &Range<u32>) -> bool {
        let Storage::Dense(cells) = &self.storage else { return true };
        let area = area.intersection(self.bounds);
        let Some(first) = dense_slot(self.bounds, area.min) else { return false };
        let count = indices.end - indices.start;
        let mut is_found = false;
        for row in cells[first..].chunks(self.bounds.size.x as usize).take(area.size.y as usize) {
            for &cell in &row[..area.size.x as usize] {
                is_found |= Tile::index_in(cell).wrapping_sub(indices.start) < count;
            }
        }
        is_found
    }

    #[inline]
    pub(crate) fn own_cell_size(&self) -> Option<UVec2> {
        self.cell_size
    }

    pub(super) fn set_own_cell_size(&mut self, pixels: Option<UVec2>) {
        self.cell_size = pixels;
    }

    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self.storage, Storage::Dense(_))
    }
}

/// Visits the tiles in `area` of a block whose cells are stored row by row.
#[inline]
fn visit_block(block: IRect, cells: &[Option<Tile>], area: IRect, visit: &mut impl FnMut(IVec2, Tile)) {
    let part = area.intersection(block);
    if part.is_empty() {
        return;
    }
    let width = block.size.x as usize;
    let first_column = (part.min.x - block.min.x) as usize;
    for y in part.min.y..part.max().y {
        let start = (y - block.min.y) as usize * width + first_column;
        for (x, tile) in (part.min.x..part.max().x).zip(&cells[start..]) {
            if let Some(tile) = tile {
                visit(ivec2(x, y), *tile);
            }
        }
    }
}

/// Goes by the rows of chunks that exist, which keeps both a tall area and a wide world cheap.
#[inline]
fn visit_chunks(chunks: &Chunks, area: IRect, visit: &mut impl FnMut(IVec2, Tile)) {
    let first = ChunkKey::of(area.min);
    let last = ChunkKey::of(area.max() - 1);
    let mut search_from = first;
    while let Some((found, _)) = chunks.range(search_from..).next() {
        if found.row > last.row {
            break;
        }
        let row_start = ChunkKey { row: found.row, column: first.column };
        let row_end = ChunkKey { row: found.row, column: last.column };
        for (key, chunk) in chunks.range(row_start..=row_end) {
            visit_block(key.bounds(), &chunk[..], area, visit);
        }
        search_from.row = found.row + 1;
    }
}

/// A cell's place in a fixed grid, which starts at (0, 0).
#[inline]
fn dense_slot(bounds: IRect, cell: IVec2) -> Option<usize> {
    if !bounds.contains(cell) {
        return None;
    }
    Some(cell.y as usize * bounds.size.x as usize + cell.x as usize)
}

/// A cell's place in its chunk.
fn chunk_slot(cell: IVec2) -> usize {
    (cell.y.rem_euclid(CHUNK) * CHUNK + cell.x.rem_euclid(CHUNK)) as usize
}
