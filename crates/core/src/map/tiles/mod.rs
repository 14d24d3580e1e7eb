//! The cells of one layer.

mod builder;
mod stored;

use std::ops::Range;

pub use self::builder::TilesBuilder;
pub(super) use self::stored::CellChanges;
use super::Tile;
use super::chunk_grid::{ChunkGrid, chunk_around};
use super::ldtk::stacks::Stacks;
use crate::base::{Capacity, IRect, IVec2, UVec2, ivec2, uvec2};

/// A grid of tiles, which is either fixed in size or infinite. It takes four bytes a cell, but none for a square of 16×16
/// empty cells. Clones share their cells, and an edit copies only the square that it is in.
#[derive(Clone, Debug)]
pub struct Tiles {
    bounds: IRect,
    is_fixed: bool,
    cells: ChunkGrid<Tile>,
    /// From the lowest index of any tile that it has ever held, to the highest.
    used: Range<u32>,
    /// In pixels, where it is not the map's.
    pub(super) cell_size: Option<UVec2>,
    /// For an IntGrid layer, the indices of the tiles that stand for its values.
    pub(super) values: Option<Range<u32>>,
    /// What is drawn, where that is more than one tile in each cell.
    pub(super) stacks: Option<Stacks>,
}

impl Tiles {
    /// A fixed grid, filled cell by cell and row by row.
    ///
    /// # Panics
    /// If it would have more than 2³¹ cells, which take 8 GiB. An [`infinite`](Self::infinite) grid holds a larger world
    /// that is mostly empty.
    #[track_caller]
    pub fn from_fn(size: UVec2, mut tile: impl FnMut(IVec2) -> Option<Tile>) -> Self {
        let mut builder = TilesBuilder::new(size);
        if Capacity::TILES.check_grid(size) > 0 {
            let end = IRect::from_size(size).max();
            for y in 0..end.y {
                builder.extend((0..end.x).map(|x| tile(ivec2(x, y))));
            }
        }
        builder.finish()
    }

    /// A fixed grid of rows of `width` cells. A short last row is filled out with empty cells.
    ///
    /// # Panics
    /// If filling out that row would make more than 2³¹ cells.
    #[track_caller]
    pub fn from_rows(width: u32, cells: Vec<Option<Tile>>) -> Self {
        if width == 0 {
            return Self::empty(UVec2::ZERO);
        }
        let size = uvec2(width, cells.len().div_ceil(width as usize) as u32);
        Capacity::TILES.check_grid(size);
        let mut builder = TilesBuilder::new(size);
        for row in cells.chunks(width as usize) {
            builder.extend(row.iter().copied());
        }
        builder.finish()
    }

    /// An empty grid with no edges.
    pub fn infinite() -> Self {
        Self { is_fixed: false, ..Self::empty(UVec2::ZERO) }
    }

    /// A fixed grid with no tiles.
    pub(super) fn empty(size: UVec2) -> Self {
        Self {
            bounds: IRect::from_size(size),
            is_fixed: true,
            cells: ChunkGrid::default(),
            used: 0..0,
            cell_size: None,
            values: None,
            stacks: None,
        }
    }

    /// Its cells. For an infinite grid, that is the box around the 16×16 chunks that were ever used.
    pub fn bounds(&self) -> IRect {
        self.bounds
    }

    /// The tile in a cell; `None` if it is empty or outside. Of several that LDtk stacked there, it is the topmost that
    /// has properties, or else the topmost.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        self.cells.get(cell).copied()
    }

    /// Puts a tile, or none, in a cell, in place of all that are there. Returns false if the cell is outside a fixed
    /// grid. Only [`Map::set_tile`](super::Map::set_tile) runs auto-tiling rules too.
    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> bool {
        if let Some(stacks) = &mut self.stacks
            && self.values.is_none()
        {
            stacks.replace(cell, tile);
        }
        self.store(cell, tile)
    }

    /// Changes what a cell is, and leaves the stack of tiles that is drawn there.
    pub(super) fn store(&mut self, cell: IVec2, tile: Option<Tile>) -> bool {
        if self.is_fixed && !self.bounds.contains(cell) {
            return false;
        }
        // A write that changes nothing must not make a chunk, or copy one that is shared.
        if self.get(cell) == tile {
            return true;
        }
        *self.cells.cell_mut(cell) = tile;
        if let Some(tile) = tile {
            self.note_used(tile.index()..tile.index() + 1);
        }
        if !self.is_fixed {
            self.bounds = self.bounds.union(chunk_around(cell));
        }
        true
    }

    fn note_used(&mut self, indices: Range<u32>) {
        let start = if self.used.is_empty() { indices.start } else { self.used.start.min(indices.start) };
        self.used = start..self.used.end.max(indices.end);
    }

    /// Calls `visit` with each tile in `area`: row by row in a fixed grid, chunk by chunk in an infinite one.
    #[inline]
    pub fn visit(&self, area: IRect, mut visit: impl FnMut(IVec2, Tile)) {
        self.visit_parts(area.intersection(self.bounds), &mut |part| self.visit_rows(part, &mut visit));
    }

    /// True only if the cells from `first` to `last` are all empty. It looks only at an area of up to 2×2 cells, but takes
    /// no branch for any of them.
    #[inline(always)]
    pub(crate) fn is_plainly_empty(&self, first: IVec2, last: IVec2) -> bool {
        let is_small = (last - first).cmple(IVec2::ONE).all();
        let bits = |[a, b, c, d]: [Option<Tile>; 4]| {
            Tile::bits_in(a) | Tile::bits_in(b) | Tile::bits_in(c) | Tile::bits_in(d)
        };
        is_small && self.cells.corners(first, last).map(bits) == Some(0)
    }

    /// Calls `visit` with each tile in `area`, row by row.
    #[inline]
    pub(crate) fn visit_rows(&self, area: IRect, mut visit: impl FnMut(IVec2, Tile)) {
        self.cells.visit_rows(area, |first, run| {
            for (step, tile) in run.iter().enumerate() {
                if let Some(tile) = tile {
                    visit(ivec2(first.x + step as i32, first.y), *tile);
                }
            }
        });
    }

    /// Cuts an area into the parts whose rows are visited in turn. Collision breaks its ties by that order.
    fn visit_parts(&self, area: IRect, visit: &mut dyn FnMut(IRect)) {
        if self.is_fixed {
            visit(area);
        } else {
            self.cells.visit_chunks(area, &mut |chunk| visit(chunk.intersection(area)));
        }
    }

    /// Appends a number for each cell of `area`, row by row. Equal numbers mean equal cells.
    pub(super) fn append_bits(&self, area: IRect, bits: &mut Vec<u32>) {
        let start = bits.len();
        bits.resize(start + area.count() as usize, 0);
        self.cells.visit_rows(area, |first, run| {
            let within = (first - area.min).as_uvec2();
            let run_start = start + within.y as usize * area.size.x as usize + within.x as usize;
            for (number, &cell) in bits[run_start..].iter_mut().zip(run) {
                *number = Tile::bits_in(cell);
            }
        });
    }

    /// The cells that hold something else in `other`, row by row.
    pub(super) fn cells_unlike(&self, other: &Self) -> Vec<IVec2> {
        let mut cells = self.cells.cells_unlike(&other.cells);
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells
    }

    /// False only if it has no tile with one of these indices.
    #[inline]
    pub(crate) fn may_hold(&self, indices: &Range<u32>) -> bool {
        self.used.start.max(indices.start) < self.used.end.min(indices.end)
    }

    /// Whether a tile in `area` has one of these indices. It looks at several cells at a time, unlike `visit`.
    pub(crate) fn holds_in(&self, area: IRect, indices: &Range<u32>) -> bool {
        let count = indices.end - indices.start;
        let mut is_found = false;
        self.cells.visit_rows(area, |_, run| {
            for &cell in run {
                is_found |= Tile::index_in(cell).wrapping_sub(indices.start) < count;
            }
        });
        is_found
    }

    #[inline]
    pub(crate) fn own_cell_size(&self) -> Option<UVec2> {
        self.cell_size
    }

    /// Its stacks, if rules lay its tiles from the values of another layer.
    pub(super) fn auto_layer(&self) -> Option<&Stacks> {
        self.stacks.as_ref().filter(|stacks| stacks.rules.is_some() && self.values.is_none())
    }

    /// Whether each cell is just a tile, with no stack and no number.
    pub(super) fn is_plain(&self) -> bool {
        self.stacks.is_none() && self.values.is_none()
    }

    pub(super) fn is_fixed(&self) -> bool {
        self.is_fixed
    }
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        // `used` only says what it once held.
        let Self { bounds, is_fixed, cells, used: _, cell_size, values, stacks } = self;
        let has_same_shape =
            *bounds == other.bounds && *is_fixed == other.is_fixed && *cell_size == other.cell_size;
        has_same_shape && *values == other.values && *stacks == other.stacks && *cells == other.cells
    }
}

impl Eq for Tiles {}
