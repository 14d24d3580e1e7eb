//! The cells in which one grid differs from another, as a few bytes each.
//!
//! Numbers take seven bits a byte, the lowest first. Each chunk that differs is its column and its row, and then runs that
//! cover its cells row by row. A run is one number, its length times four plus its kind, and then perhaps a value.

use serde::{Deserialize, Serialize};

use crate::base::stored::Bytes;
use crate::base::{IRect, IVec2, ivec2};
use crate::map::Tile;
use crate::map::chunk_grid::{ChunkGrid, SIDE, empty_square};

// What becomes of the cells of a run.
const KEPT: u32 = 0;
const EMPTIED: u32 = 1;
/// They all get the value that follows.
const FILLED: u32 = 2;

const BROKEN: &str = "the saved cells of a layer are broken";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::map) struct Packed(Bytes);

impl Packed {
    /// `write` adds the value of a cell. It looks only at the chunks that the grids do not share.
    pub fn between<T: Clone + PartialEq>(
        before: &ChunkGrid<T>,
        now: &ChunkGrid<T>,
        write: impl Fn(&mut Writer, IVec2, &T),
    ) -> Self {
        let empty = empty_square();
        let mut writer = Writer(Vec::new());
        for corner in now.corners_of_unshared_chunks(before) {
            let [old, new] = [before, now].map(|grid| grid.chunk(corner).unwrap_or(&empty).as_flattened());
            if old == new {
                continue;
            }
            writer.point(corner / SIDE as i32);
            let mut start = 0;
            while start < new.len() {
                let is_kept = old[start] == new[start];
                let is_in_run = |&index: &usize| {
                    if is_kept { new[index] == old[index] } else { new[index] == new[start] }
                };
                let length = (start..new.len()).take_while(is_in_run).count();
                match &new[start] {
                    _ if is_kept => writer.run(length, KEPT),
                    None => writer.run(length, EMPTIED),
                    Some(value) => {
                        writer.run(length, FILLED);
                        write(&mut writer, cell_of_chunk(corner, start), value);
                    }
                }
                start += length;
            }
        }
        Self(Bytes(writer.0))
    }

    /// Makes `before` into `now` again. A value outside `area` is an error.
    pub fn apply_to<T: Clone>(
        &self,
        grid: &mut ChunkGrid<T>,
        area: IRect,
        mut read: impl FnMut(&mut Reader, IVec2) -> Option<T>,
    ) -> Result<(), String> {
        let mut reader = Reader(self.bytes());
        while !reader.0.is_empty() {
            reader.chunk(grid, area, &mut read).ok_or(BROKEN)?;
        }
        Ok(())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.0
    }

    pub fn is_empty(&self) -> bool {
        self.bytes().is_empty()
    }
}

fn cell_of_chunk(corner: IVec2, index: usize) -> IVec2 {
    corner + ivec2((index % SIDE) as i32, (index / SIDE) as i32)
}

pub(in crate::map) struct Writer(Vec<u8>);

impl Writer {
    pub fn number(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    /// The sign goes in the lowest bit, so that a number just below zero is short too.
    pub fn signed(&mut self, number: i32) {
        self.number(((number << 1) ^ (number >> 31)).cast_unsigned());
    }

    pub fn point(&mut self, point: IVec2) {
        self.signed(point.x);
        self.signed(point.y);
    }

    pub fn tile(&mut self, tile: Tile) {
        self.number(Tile::bits_in(Some(tile)));
    }

    fn run(&mut self, length: usize, kind: u32) {
        self.number(length as u32 * 4 + kind);
    }
}

/// Each method gives `None` if the bytes are not what [`Writer`] writes.
pub(in crate::map) struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in (0..u32::BITS).step_by(7) {
            let byte = *self.0.split_off_first()?;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    pub fn signed(&mut self) -> Option<i32> {
        let number = self.number()?;
        Some((number >> 1).cast_signed() ^ -(number & 1).cast_signed())
    }

    pub fn point(&mut self) -> Option<IVec2> {
        Some(ivec2(self.signed()?, self.signed()?))
    }

    pub fn tile(&mut self) -> Option<Tile> {
        Tile::from_bits(self.number()?)
    }

    fn chunk<T: Clone>(
        &mut self,
        grid: &mut ChunkGrid<T>,
        area: IRect,
        read: &mut impl FnMut(&mut Reader, IVec2) -> Option<T>,
    ) -> Option<()> {
        let corner = self.point()?.checked_mul(IVec2::splat(SIDE as i32))?;
        let mut chunk = grid.chunk(corner).cloned().unwrap_or_else(empty_square);
        let cells = chunk.as_flattened_mut();
        let mut start = 0;
        while start < cells.len() {
            let number = self.number()?;
            let end = start + (number / 4) as usize;
            let run = cells.get_mut(start..end)?;
            match number % 4 {
                KEPT => {}
                EMPTIED => run.fill(None),
                FILLED if (start..end).all(|index| is_within(area, cell_of_chunk(corner, index))) => {
                    run.fill(Some(read(self, cell_of_chunk(corner, start))?));
                }
                _ => return None,
            }
            start = end;
        }
        grid.set_chunk(corner, chunk);
        Some(())
    }
}

/// Unlike `IRect::contains`, this is true of the very last column and row, which an infinite grid may use.
fn is_within(area: IRect, cell: IVec2) -> bool {
    area.contains(cell.min(IVec2::MAX - 1))
}
