//! Sorting many boxes so that those near any area lie in a few runs of a list.
//!
//! Each box is in the one cell that has its top-left corner, so a search also looks up and to the left, as far as the largest
//! box reaches. Boxes of very different sizes go in separate *levels*, each with cells to suit, so a huge box slows no others.
//! A level's grid repeats across the plane, so its memory depends on the number of boxes and not on how far apart they are.

use std::ops::Range;

use glam::Vec4;

use crate::base::{Rect, Vec2};

/// A box's class is the power of two of its longer side. The last class has all that are larger too.
const CLASSES: usize = 32;
/// A level of no more boxes than this is searched whole.
const FEW_BOXES: usize = 8;
/// The least number of cells that a level has for each box, unless its boxes span fewer.
const CELLS_PER_BOX: usize = 2;
/// Cells are counted this far from the origin, and the last ones have all that is beyond.
const FARTHEST_CELL: f32 = 4_000_000.0;

/// A *slot* is a place in the sorted list. Its user keeps what it needs of each box in that order.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoxGrid {
    levels: Vec<Level>,
    /// The first slot of each cell, level by level and row by row, and then the number of slots.
    starts: Vec<u32>,
    /// The index of the box in each slot.
    indices: Vec<u32>,
    /// The cell of each box, while they are sorted.
    cells: Vec<u32>,
    bounds: Rect,
}

/// What is known of some boxes.
#[derive(Clone, Copy, Debug)]
struct Lot {
    count: usize,
    /// The greatest width and height.
    reach: Vec2,
    /// The least and the greatest top-left corner.
    least: Vec2,
    greatest: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    /// The greatest width and height of its boxes.
    reach: Vec2,
    cells_per_pixel: Vec2,
    /// The grid repeats after this many. Each is a power of two.
    columns: usize,
    rows: usize,
    /// The index in `starts` of its first cell.
    first_cell: usize,
}

impl BoxGrid {
    /// Sorts boxes. Those in one cell keep their order. `cell_shape` is the size of a cell in parts of its level's reach.
    pub fn fill(&mut self, boxes: &[Rect], cell_shape: Vec2) {
        let level_of_class = self.make_levels(boxes, cell_shape);
        self.cells.clear();
        if let [only_level] = self.levels[..] {
            self.cells.extend(boxes.iter().map(|area| only_level.cell_at(area.min) as u32));
        } else {
            let level_of = |area: &Rect| &self.levels[level_of_class[class_of(area.size)]];
            self.cells.extend(boxes.iter().map(|area| level_of(area).cell_at(area.min) as u32));
        }
        for &cell in &self.cells {
            self.starts[cell as usize] += 1;
        }

        // A counting sort. Each entry of `starts` goes from its cell's count to the cell's end, and then back to its start.
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.indices.resize(boxes.len(), 0);
        for (index, &cell) in self.cells.iter().enumerate().rev() {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            self.indices[*start as usize] = index as u32;
        }
    }

    /// The index of the box in each slot.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// A box around all the boxes, which may be larger than it need be. It is not finite if there are none.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Calls `visit` with runs of slots that have, once each, all the boxes that overlap the area between two corners.
    /// It leaves out the slots before `first_slot`.
    #[inline(always)]
    pub fn visit_runs_from(
        &self,
        first_slot: usize,
        min: Vec2,
        max: Vec2,
        mut visit: impl FnMut(Range<usize>),
    ) {
        for level in &self.levels {
            let [left, top, right, bottom] = level.columns_and_rows(min - level.reach, max);
            let first_column = left & (level.columns - 1);
            let end_column = first_column + (right + 1).saturating_sub(left).min(level.columns);
            let end_row = (bottom + 1).min(top + level.rows);
            let mut columns = first_column..end_column.min(level.columns);
            loop {
                for row in top..end_row {
                    let row_start = level.first_cell + (row & (level.rows - 1)) * level.columns;
                    let end = self.starts[row_start + columns.end] as usize;
                    if end > first_slot {
                        visit((self.starts[row_start + columns.start] as usize).max(first_slot)..end);
                    }
                }
                // An area that passes the grid's right edge goes on at its left.
                if end_column <= level.columns || columns.start == 0 {
                    break;
                }
                columns = 0..end_column - level.columns;
            }
        }
    }

    /// Makes the levels, with a count of zero in each cell, and returns the level of each class.
    fn make_levels(&mut self, boxes: &[Rect], cell_shape: Vec2) -> [usize; CLASSES] {
        let mut classes = [Lot::EMPTY; CLASSES];
        for area in boxes {
            let lot = &mut classes[class_of(area.size)];
            *lot = lot.with(Lot { count: 1, reach: area.size, least: area.min, greatest: area.min });
        }

        let all = classes.into_iter().fold(Lot::EMPTY, Lot::with);
        self.bounds = Rect { min: all.least, size: all.greatest - all.least + all.reach };

        self.levels.clear();
        let mut level_of_class = [0; CLASSES];
        let mut gathered = Lot::EMPTY;
        for (class, lot) in classes.into_iter().enumerate().rev().filter(|(_, lot)| lot.count > 0) {
            if !gathered.has_room_for(lot) {
                self.add_level(gathered, cell_shape);
                gathered = Lot::EMPTY;
            }
            gathered = gathered.with(lot);
            level_of_class[class] = self.levels.len();
        }
        self.add_level(gathered, cell_shape);

        self.starts.clear();
        self.starts.resize(self.cell_count() + 1, 0);
        level_of_class
    }

    fn add_level(&mut self, lot: Lot, cell_shape: Vec2) {
        let cells_per_pixel = (lot.reach.max(Vec2::ONE) * cell_shape).recip();
        let most_cells =
            if lot.count <= FEW_BOXES { 1 } else { (lot.count * CELLS_PER_BOX).next_power_of_two() };
        let spanned = ((lot.greatest - lot.least) * cells_per_pixel + 2.0).to_array();
        let [mut columns, mut rows] =
            spanned.map(|cells| (cells as usize).min(most_cells).next_power_of_two());
        while columns.saturating_mul(rows) > most_cells {
            if columns > rows { columns /= 2 } else { rows /= 2 }
        }
        self.levels.push(Level {
            reach: lot.reach,
            cells_per_pixel,
            columns,
            rows,
            first_cell: self.cell_count(),
        });
    }

    fn cell_count(&self) -> usize {
        self.levels.last().map_or(0, |last| last.first_cell + last.columns * last.rows)
    }
}

impl Lot {
    const EMPTY: Self =
        Self { count: 0, reach: Vec2::ZERO, least: Vec2::INFINITY, greatest: Vec2::NEG_INFINITY };

    /// Both lots as one. NaN in the other lot is passed over.
    #[inline]
    fn with(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            reach: Vec2::select(other.reach.cmpgt(self.reach), other.reach, self.reach),
            least: Vec2::select(other.least.cmplt(self.least), other.least, self.least),
            greatest: Vec2::select(other.greatest.cmpgt(self.greatest), other.greatest, self.greatest),
        }
    }

    /// Whether smaller boxes would crowd these ones' cells so little that a level of their own would cost more.
    fn has_room_for(self, smaller: Self) -> bool {
        let scale = self.reach.max_element() / smaller.reach.max_element().max(1.0);
        let crowding = smaller.count as f32 * scale * scale;
        self.count == 0 || self.count + smaller.count <= FEW_BOXES || crowding <= 8.0 * self.count as f32
    }
}

impl Level {
    #[inline]
    fn cell_at(&self, point: Vec2) -> usize {
        let [column, row, ..] = self.columns_and_rows(point, point);
        self.first_cell + (row & (self.rows - 1)) * self.columns + (column & (self.columns - 1))
    }

    /// The column and the row of two points, before the grid repeats. They never fall as a coordinate rises.
    #[inline(always)]
    fn columns_and_rows(&self, a: Vec2, b: Vec2) -> [usize; 4] {
        /// From 2²³ to 2²⁴, an `f32` is a whole number that its bits count. That rounds four numbers in one addition.
        const WHOLE: f32 = 12_582_912.0;

        let cells = Vec4::from((a, b)) * Vec4::from((self.cells_per_pixel, self.cells_per_pixel));
        let farthest = Vec4::splat(FARTHEST_CELL);
        // Unlike `max`, this treats NaN alike on every processor.
        let cells = Vec4::select(cells.cmpgt(-farthest), cells, -farthest).min(farthest);
        (cells + WHOLE).to_array().map(|cell| cell.to_bits() as usize)
    }
}

#[inline]
fn class_of(size: Vec2) -> usize {
    let longer = if size.x > size.y { size.x } else { size.y };
    // The exponent of an `f32` is 127 for 1, and a negative one has its sign bit set.
    let power = (longer.to_bits() as i32 >> 23) - 127;
    if longer.is_nan() { 0 } else { power.clamp(0, CLASSES as i32 - 1) as usize }
}
