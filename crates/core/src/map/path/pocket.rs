//! Finding out early that a goal is walled in.
//!
//! A* learns that there is no path only when it has tried every cell that it can reach. So a flood from the goal runs beside it,
//! more slowly, and ends the search if it runs dry. The flood has no say in which path is found.

use rustc_hash::FxHashMap;

use super::PathFinder;
use crate::base::IVec2;

/// The cells from which the goal can be reached, as far as they are known.
pub(super) struct Pocket {
    start: IVec2,
    /// A bit for each cell that was looked at, in squares of 8×8.
    seen: FxHashMap<IVec2, u64>,
    /// The cells whose neighbours are yet to be looked at.
    waiting: Vec<IVec2>,
    has_start: bool,
}

impl Pocket {
    pub fn new(start: IVec2, goal: IVec2) -> Self {
        let mut pocket = Self { start, seen: FxHashMap::default(), waiting: vec![goal], has_start: false };
        pocket.see(goal);
        pocket
    }

    /// Floods up to this many more cells, and returns whether the goal is now known to be cut off from the start. A
    /// diagonal step never cuts a corner, so it joins nothing that straight steps do not.
    pub fn is_closed(
        &mut self,
        cells: usize,
        finder: &PathFinder,
        cost: &mut dyn FnMut(IVec2) -> Option<u32>,
    ) -> bool {
        for _ in 0..cells {
            if self.has_start {
                break;
            }
            let Some(cell) = self.waiting.pop() else { return true };
            for step in finder.layout.steps(cell) {
                let next = cell.saturating_add(step);
                // The start need not be open itself.
                self.has_start |= next == self.start;
                if finder.area.contains(next) && self.see(next) && cost(next).is_some() {
                    self.waiting.push(next);
                }
            }
        }
        false
    }

    /// Marks a cell, and returns whether it is new.
    fn see(&mut self, cell: IVec2) -> bool {
        let bit = 1 << ((cell.y & 7) * 8 + (cell.x & 7));
        let square = self.seen.entry(cell >> 3).or_default();
        let is_new = *square & bit == 0;
        *square |= bit;
        is_new
    }
}
