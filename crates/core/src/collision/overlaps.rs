//! Which of many boxes overlap, without testing all pairs.

use crate::{IRect, IVec2, Rect, Vec2};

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
    /// The row and column of each cell of a grid that each box lies in, with the box; in order.
    entries: Vec<(i32, i32, usize)>,
    giants: Vec<usize>,
    cell_size: Vec2,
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
        let total: Vec2 = self.boxes.iter().map(|area| area.size).filter(|size| size.is_finite()).sum();
        self.cell_size = (total * 2.0 / self.boxes.len().max(1) as f32).max(Vec2::ONE);
        self.entries.clear();
        self.giants.clear();
        for (index, &area) in self.boxes.iter().enumerate() {
            match self.cells(area) {
                cells if cells.count() > MOST_CELLS => self.giants.push(index),
                cells => self.entries.extend(cells.points().map(|cell| (cell.y, cell.x, index))),
            }
        }
        self.entries.sort_unstable();
    }

    /// Calls `visit` once with each box that overlaps an area, in an order that is the same on every run.
    pub fn query(&self, area: Rect, mut visit: impl FnMut(usize)) {
        let cells = self.cells(area);
        if cells.count() > self.boxes.len() as u64 {
            return (0..self.boxes.len()).filter(|&index| self.boxes[index].overlaps(area)).for_each(visit);
        }
        for row in cells.min.y..cells.max().y {
            let from = &self.entries[self.entries.partition_point(|&entry| entry < (row, cells.min.x, 0))..];
            for &(y, x, index) in from.iter().take_while(|&&(y, x, _)| y == row && x < cells.max().x) {
                // Two boxes may share many cells, but the corner of their overlap is in just one.
                if self.boxes[index].overlaps(area)
                    && self.cell(self.boxes[index].min.max(area.min)) == IVec2::new(x, y)
                {
                    visit(index);
                }
            }
        }
        self.giants.iter().copied().filter(|&index| self.boxes[index].overlaps(area)).for_each(visit);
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

    fn cell(&self, point: Vec2) -> IVec2 {
        (point / self.cell_size).floor().as_ivec2().min(IVec2::MAX - 1)
    }

    fn cells(&self, area: Rect) -> IRect {
        IRect::from_edges(self.cell(area.min), self.cell(area.max()) + 1)
    }
}
