//! Which of many boxes overlap, without testing all pairs.

use crate::base::{IRect, IVec2, Rect, Vec2, ivec2};

/// A box that spans more cells than this is tested against all others instead.
const MOST_CELLS: u64 = 64;

/// An index of boxes, known by their order. Fill it afresh each tick: it keeps its memory.
///
/// ```
/// # use lutin_core::*;
/// let mut crowd = Overlaps::new();
/// crowd.fill([0.0, 100.0, 5.0].map(|x| Rect::new(x, 0.0, 8.0, 8.0)));
/// let mut pairs = Vec::new();
/// crowd.pairs(|a, b| pairs.push((a, b)));
/// assert_eq!(pairs, [(0, 2)]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Overlaps {
    boxes: Vec<Rect>,
    /// One for each cell of a grid that each box lies in, sorted.
    entries: Vec<Entry>,
    /// The boxes that have no entries, and are tested against all others.
    loose: Vec<usize>,
    /// In pixels.
    cell_size: Vec2,
}

/// A box in a cell. The order of the fields sorts entries row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    row: i32,
    column: i32,
    index: usize,
}

impl Overlaps {
    /// An index of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces its boxes.
    pub fn fill(&mut self, boxes: impl IntoIterator<Item = Rect>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        // Cells of twice the mean size put most boxes in one to four of them.
        let total: Vec2 = self.boxes.iter().map(|area| area.size).filter(|size| size.is_finite()).sum();
        self.cell_size = (total * 2.0 / self.boxes.len().max(1) as f32).max(Vec2::ONE);
        self.entries.clear();
        self.loose.clear();
        for (index, &area) in self.boxes.iter().enumerate() {
            match self.cells(area, MOST_CELLS) {
                Some(cells) => {
                    self.entries.extend(cells.points().map(|cell| Entry {
                        row: cell.y,
                        column: cell.x,
                        index,
                    }));
                }
                None => self.loose.push(index),
            }
        }
        self.entries.sort_unstable();
    }

    /// Calls `visit` once with each box that overlaps an area, in an order that is the same on every run.
    pub fn query(&self, area: Rect, mut visit: impl FnMut(usize)) {
        // With more cells than boxes, it is quicker to test every box.
        let Some(cells) = self.cells(area, self.boxes.len() as u64) else {
            return self.test_each(0..self.boxes.len(), area, visit);
        };
        for row in cells.min.y..cells.max().y {
            let first = Entry { row, column: cells.min.x, index: 0 };
            let start = self.entries.partition_point(|&entry| entry < first);
            for entry in &self.entries[start..] {
                if entry.row != row || entry.column >= cells.max().x {
                    break;
                }
                // Two boxes may share many cells, but the corner of their overlap is in just one.
                let found = self.boxes[entry.index];
                if found.overlaps(area) && self.cell(found.min.max(area.min)) == ivec2(entry.column, row) {
                    visit(entry.index);
                }
            }
        }
        self.test_each(self.loose.iter().copied(), area, visit);
    }

    /// Calls `visit` once with each pair that overlaps, the lower number first.
    pub fn pairs(&self, mut visit: impl FnMut(usize, usize)) {
        for (first, &area) in self.boxes.iter().enumerate() {
            self.query(area, |second| {
                if first < second {
                    visit(first, second);
                }
            });
        }
    }

    fn test_each(&self, indices: impl Iterator<Item = usize>, area: Rect, mut visit: impl FnMut(usize)) {
        for index in indices {
            if self.boxes[index].overlaps(area) {
                visit(index);
            }
        }
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        // One short of the largest, so that every cell has a far edge.
        (point / self.cell_size).floor().as_ivec2().min(IVec2::MAX - 1)
    }

    /// The cells that an area lies in. `None` if there are more than `most`, or if NaN or a negative size leaves it
    /// with none: it may then still span billions of rows.
    fn cells(&self, area: Rect, most: u64) -> Option<IRect> {
        let cells = IRect::from_edges(self.cell(area.min), self.cell(area.max()) + 1);
        (1..=most).contains(&cells.count()).then_some(cells)
    }
}
