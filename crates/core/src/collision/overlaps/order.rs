//! The order in which [`query`](super::Overlaps::query) and [`pairs`](super::Overlaps::pairs) give boxes. Recordings depend
//! on it, so it is fixed here, whatever way the boxes are found.
//!
//! Think of a grid whose cells are twice the boxes' mean size. Boxes come row by row, by the cell that has the top-left corner
//! of their overlap with the area, and by index within a cell. Boxes that span many cells come last. If the area spans more
//! cells than there are boxes, all come by index.

use glam::{Vec4, Vec4Swizzles};

use crate::base::{IRect, IVec2, Rect, Vec2};

/// A box that spans more cells than this comes after the others.
const MOST_CELLS: u64 = 64;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Order {
    /// In pixels.
    cell_size: Vec2,
}

impl Order {
    pub fn new(boxes: &[Rect]) -> Self {
        let total: Vec2 = boxes.iter().map(|area| area.size).filter(|size| size.is_finite()).sum();
        Self { cell_size: (total * 2.0 / boxes.len().max(1) as f32).max(Vec2::ONE) }
    }

    /// Sorts the indices of those of `boxes` that overlap an area.
    pub fn sort(self, found: &mut [u32], area: Rect, boxes: &[Rect]) {
        let Some(first_cell) = self.first_cell(area, boxes.len() as u64) else {
            return found.sort_unstable();
        };
        super::found::sort_by_rank(found, |index| {
            let cell = self.first_cell(boxes[index as usize], MOST_CELLS);
            // Flipping the sign bit keeps the order of signed numbers.
            let rank = |cell: IVec2| (cell ^ i32::MIN).as_uvec2();
            let rank = cell.map(|cell| rank(cell.max(first_cell)));
            rank.map_or(u64::MAX, |rank| u64::from(rank.y) << u32::BITS | u64::from(rank.x))
        });
    }

    /// The top-left one of the cells that an area spans. `None` if there are more than `most`, or if NaN or a negative
    /// size leaves it with none.
    #[inline]
    fn first_cell(self, area: Rect, most: u64) -> Option<IVec2> {
        // As one vector, the four floors need no library call.
        let edges =
            (Vec4::from((area.min, area.max())) / Vec4::from((self.cell_size, self.cell_size))).floor();
        // One short of the largest, so that every cell has a far edge.
        let [first, last] = [edges.xy(), edges.zw()].map(|cell| cell.as_ivec2().min(IVec2::MAX - 1));
        let cells = IRect::from_edges(first, last + 1);
        (1..=most).contains(&cells.count()).then_some(first)
    }
}
