//! A grid with no edges whose clones share their cells, so that an edit after a clone copies only what it touches.
//!
//! Cells lie in chunks of 16×16, and chunks in blocks of 16×16. Only those that were ever written to exist. An edit after a
//! clone copies one chunk, the pointers of one block, and a pointer for each block, which holds 65,536 cells.

use std::sync::Arc;

use crate::base::{IRect, IVec2, UVec2, ivec2};

/// Cells on a side of a chunk, and chunks on a side of a block.
pub(super) const SIDE: usize = 16;
/// A cell's coordinates, shifted right by this many bits, are those of its chunk.
const CHUNK_BITS: u32 = SIDE.ilog2();
/// The same for its block.
const BLOCK_BITS: u32 = 2 * CHUNK_BITS;

/// Rows of things that may be missing.
type Square<T> = [[Option<T>; SIDE]; SIDE];
pub(super) type Chunk<T> = Square<T>;

#[derive(Clone, Debug)]
pub(super) struct ChunkGrid<T> {
    /// Row by row.
    blocks: Arc<Vec<Block<T>>>,
    /// How many of them the first row has.
    row_length: usize,
}

#[derive(Clone, Debug)]
struct Block<T> {
    /// Its column and row, counted in blocks.
    at: IVec2,
    chunks: Arc<Square<Arc<Chunk<T>>>>,
}

impl<T> Default for ChunkGrid<T> {
    fn default() -> Self {
        Self { blocks: Arc::default(), row_length: 0 }
    }
}

impl<T: Clone + PartialEq> PartialEq for ChunkGrid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cells_unlike(other).is_empty()
    }
}

/// The cells of the chunk that a cell is in.
#[inline]
pub(super) fn chunk_around(cell: IVec2) -> IRect {
    IRect { min: cell >> CHUNK_BITS << CHUNK_BITS, size: UVec2::splat(SIDE as u32) }
}

/// The index, within its chunk or block, of a cell or a chunk that has this column or row in the grid.
#[inline]
fn within(coordinate: i32) -> usize {
    coordinate as usize % SIDE
}

pub(super) fn empty_square<T>() -> Square<T> {
    [const { [const { None }; SIDE] }; SIDE]
}

impl<T: Clone> ChunkGrid<T> {
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.chunk(cell)?[within(cell.y)][within(cell.x)].as_ref()
    }

    /// The cells at the corners of an area, if it is all in one chunk.
    #[inline]
    pub fn corners(&self, first: IVec2, last: IVec2) -> Option<[Option<T>; 4]>
    where
        T: Copy,
    {
        if first >> CHUNK_BITS != last >> CHUNK_BITS {
            return None;
        }
        let Some(chunk) = self.chunk(first) else { return Some([None; 4]) };
        let [top, bottom] = [&chunk[within(first.y)], &chunk[within(last.y)]];
        let [left, right] = [within(first.x), within(last.x)];
        Some([top[left], top[right], bottom[left], bottom[right]])
    }

    /// A cell to write to. Its chunk is made if there is none, and copied if a clone shares it.
    pub fn cell_mut(&mut self, cell: IVec2) -> &mut Option<T> {
        let chunk = self.chunk_slot(cell).get_or_insert_with(|| Arc::new(empty_square()));
        &mut Arc::make_mut(chunk)[within(cell.y)][within(cell.x)]
    }

    /// Replaces the whole chunk that a cell is in.
    pub fn set_chunk(&mut self, cell: IVec2, chunk: Chunk<T>) {
        *self.chunk_slot(cell) = Some(Arc::new(chunk));
    }

    /// Calls `visit` with the cells of `area`, row by row, a run at a time: with the run's first cell, and what the run
    /// holds. It leaves out the runs of chunks that do not exist.
    #[inline]
    pub fn visit_rows(&self, area: IRect, mut visit: impl FnMut(IVec2, &[Option<T>])) {
        // The area around a body mostly lies in one chunk, which then need be found only once.
        let [column, row] = area.min.to_array().map(within);
        let [width, height] = area.size.to_array().map(|length| length as usize);
        if width <= SIDE - column && height <= SIDE - row {
            let Some(chunk) = self.chunk(area.min) else { return };
            for (step, cells) in chunk[row..][..height].iter().enumerate() {
                visit(area.min.with_y(area.min.y + step as i32), &cells[column..][..width]);
            }
            return;
        }
        for (part, blocks) in self.rows_of_blocks(area) {
            for y in part.min.y..part.max().y {
                for block in blocks {
                    let chunks = &block.chunks[within(y >> CHUNK_BITS)];
                    let [mut x, last] = block.columns_in(part);
                    loop {
                        let last_of_run = last.min(x | (SIDE as i32 - 1));
                        if let Some(chunk) = &chunks[within(x >> CHUNK_BITS)] {
                            visit(ivec2(x, y), &chunk[within(y)][within(x)..=within(last_of_run)]);
                        }
                        if last_of_run == last {
                            break;
                        }
                        x = last_of_run + 1;
                    }
                }
            }
        }
    }

    /// Calls `visit` with the cells of each chunk that exists and overlaps `area`, in rows of chunks.
    pub fn visit_chunks(&self, area: IRect, visit: &mut dyn FnMut(IRect)) {
        for (part, blocks) in self.rows_of_blocks(area) {
            for row in part.min.y >> CHUNK_BITS..=(part.max().y - 1) >> CHUNK_BITS {
                for block in blocks {
                    let [first, last] = block.columns_in(part);
                    for column in first >> CHUNK_BITS..=last >> CHUNK_BITS {
                        if block.chunks[within(row)][within(column)].is_some() {
                            visit(chunk_around(ivec2(column, row) << CHUNK_BITS));
                        }
                    }
                }
            }
        }
    }

    /// The cells that hold something else in `other`, in no useful order. It passes over all that the two share.
    pub fn cells_unlike(&self, other: &Self) -> Vec<IVec2>
    where
        T: PartialEq,
    {
        let mut cells = Vec::new();
        self.visit_unshared_chunks(other, &mut |chunk| {
            cells.extend(chunk.points().filter(|&cell| self.get(cell) != other.get(cell)));
        });
        other.visit_unshared_chunks(self, &mut |chunk| {
            if self.chunk(chunk.min).is_none() {
                cells.extend(chunk.points().filter(|&cell| other.get(cell).is_some()));
            }
        });
        cells
    }

    /// The first cell of each chunk that either grid has and that they do not share, in rows of chunks.
    pub fn corners_of_unshared_chunks(&self, other: &Self) -> Vec<IVec2> {
        let mut corners = Vec::new();
        self.visit_unshared_chunks(other, &mut |chunk| corners.push(chunk.min));
        other.visit_unshared_chunks(self, &mut |chunk| corners.push(chunk.min));
        corners.sort_unstable_by_key(|corner| (corner.y, corner.x));
        corners.dedup();
        corners
    }

    /// Calls `visit` with the cells of each of its chunks that is not the very one that `other` has there.
    fn visit_unshared_chunks(&self, other: &Self, visit: &mut dyn FnMut(IRect)) {
        for block in self.blocks.iter() {
            let twin = other.search(block.at).ok().map(|index| &other.blocks[index]);
            if twin.is_some_and(|twin| Arc::ptr_eq(&twin.chunks, &block.chunks)) {
                continue;
            }
            for at in IRect::from_size(UVec2::splat(SIDE as u32)).points() {
                let Some(chunk) = &block.chunks[within(at.y)][within(at.x)] else { continue };
                let twin_chunk = twin.and_then(|twin| twin.chunks[within(at.y)][within(at.x)].as_ref());
                if !twin_chunk.is_some_and(|twin_chunk| Arc::ptr_eq(twin_chunk, chunk)) {
                    visit(chunk_around((block.at << BLOCK_BITS) + (at << CHUNK_BITS)));
                }
            }
        }
    }

    /// Each row of blocks that has some in `area`: the part of the area in that row, and those blocks.
    #[inline]
    fn rows_of_blocks(&self, area: IRect) -> impl Iterator<Item = (IRect, &[Block<T>])> {
        let first = area.min >> BLOCK_BITS;
        let last = area.max().saturating_sub(IVec2::ONE) >> BLOCK_BITS;
        let is_empty = area.max().cmple(area.min).any();
        let mut rest = if is_empty { &[] } else { &self.blocks[..] };
        rest = &rest[rest.partition_point(|block| block.at.y < first.y)..];
        std::iter::from_fn(move || {
            let row = rest.first().filter(|block| block.at.y <= last.y)?.at.y;
            let in_row = rest.split_off(..rest.partition_point(|block| block.at.y == row))?;
            let start = in_row.partition_point(|block| block.at.x < first.x);
            let end = in_row.partition_point(|block| block.at.x <= last.x);
            let band = IRect::new(area.min.x, row << BLOCK_BITS, area.size.x, 1 << BLOCK_BITS);
            Some((area.intersection(band), &in_row[start..end]))
        })
    }

    /// The chunk that a cell is in, if it exists.
    #[inline]
    pub fn chunk(&self, cell: IVec2) -> Option<&Chunk<T>> {
        let block = &self.blocks[self.search(cell >> BLOCK_BITS).ok()?];
        block.chunks[within(cell.y >> CHUNK_BITS)][within(cell.x >> CHUNK_BITS)].as_deref()
    }

    fn chunk_slot(&mut self, cell: IVec2) -> &mut Option<Arc<Chunk<T>>> {
        let at = cell >> BLOCK_BITS;
        let found = self.search(at);
        let blocks = Arc::make_mut(&mut self.blocks);
        let index = found.unwrap_or_else(|index| {
            blocks.insert(index, Block { at, chunks: Arc::new(empty_square()) });
            self.row_length = blocks.partition_point(|block| block.at.y == blocks[0].at.y);
            index
        });
        let chunks = Arc::make_mut(&mut blocks[index].chunks);
        &mut chunks[within(cell.y >> CHUNK_BITS)][within(cell.x >> CHUNK_BITS)]
    }

    /// The index of a block, or else where it would go.
    #[inline]
    fn search(&self, at: IVec2) -> Result<usize, usize> {
        // Most grids have a whole rectangle of blocks, in which the index follows from the column and the row.
        let from_first = at - self.blocks.first().ok_or(0_usize)?.at;
        let guess = (from_first.y as usize).wrapping_mul(self.row_length).wrapping_add(from_first.x as usize);
        if self.blocks.get(guess).is_some_and(|block| block.at == at) {
            Ok(guess)
        } else {
            self.search_all(at)
        }
    }

    fn search_all(&self, at: IVec2) -> Result<usize, usize> {
        // As one number, which compares with no branch.
        let rank = |at: IVec2| (i64::from(at.y) << i32::BITS) + i64::from(at.x);
        self.blocks.binary_search_by_key(&rank(at), |block| rank(block.at))
    }
}

impl<T> Block<T> {
    /// The first and the last column of its cells that are in an area which overlaps it.
    #[inline]
    fn columns_in(&self, area: IRect) -> [i32; 2] {
        let first = self.at.x << BLOCK_BITS;
        let last = first + ((1 << BLOCK_BITS) - 1);
        [first.max(area.min.x), last.min(area.max().x - 1)]
    }
}
