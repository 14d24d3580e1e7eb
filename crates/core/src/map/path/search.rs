//! A* itself.

use super::pocket::Pocket;
use super::queue::Queue;
use super::records::{Arrival, Candidate, Records};
use super::{DIAGONAL, PathFinder, STRAIGHT};
use crate::base::{IVec2, ivec2};

/// Costs stop growing here, which leaves room in a `u64` for one more step or an estimate: each is below 2⁴⁴.
const MOST_SPENT: u64 = u64::MAX - (1 << 44);

/// Clockwise from the top right.
const DIAGONAL_STEPS: [IVec2; 4] = [ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1)];

/// The flood from the goal takes its first turn when the search has reached this many cells, and another at each doubling.
const FIRST_FLOOD: usize = 64;
/// The most cells that it floods in a turn without falling behind the search. That takes in any ordinary room.
const EAGER_FLOOD: usize = 256;
/// After that it floods one cell for this many of the search's, so that it costs a long search little.
const CELLS_PER_FLOODED: usize = 32;

/// It reached more cells than it was allowed.
pub(super) struct GaveUp;

pub(super) struct Search<'a, Cost, R: Records> {
    finder: &'a PathFinder,
    start: IVec2,
    goal: IVec2,
    cost: Cost,
    records: R,
    cells_reached: usize,
    queue: Queue<R::Key>,
}

impl<'a, Cost: FnMut(IVec2) -> Option<u32>, R: Records> Search<'a, Cost, R> {
    pub fn new(finder: &'a PathFinder, start: IVec2, goal: IVec2, cost: Cost, records: R) -> Self {
        Self { finder, start, goal, cost, records, cells_reached: 1, queue: Queue::new() }
    }

    /// `None` if there is no path.
    pub fn run(mut self, most_cells: usize) -> Result<Option<Vec<IVec2>>, GaveUp> {
        self.reach(self.start, Arrival { spent: 0, previous: self.start });
        let mut pocket = None;
        let mut next_flood = FIRST_FLOOD;
        while let Some(key) = self.queue.pop() {
            let candidate = self.records.candidate(key);
            let cell = ivec2(candidate.x, candidate.y);
            if cell == self.goal {
                return Ok(Some(self.path_to_goal()));
            }
            if self.cells_reached > most_cells {
                return Err(GaveUp);
            }
            if self.cells_reached >= next_flood {
                let cells = (next_flood / 2).min(EAGER_FLOOD).max(next_flood / CELLS_PER_FLOODED);
                let pocket = pocket.get_or_insert_with(|| Pocket::new(self.start, self.goal));
                if pocket.is_closed(cells, self.finder, &mut self.cost) {
                    return Ok(None);
                }
                next_flood = next_flood.saturating_mul(2);
            }
            // A cell is queued again when a cheaper way to it is found, and its older entry stays behind.
            let spent = candidate.total - candidate.estimate;
            let is_outdated = spent > self.records.spent(cell);
            if !is_outdated {
                self.try_neighbours(cell, spent);
            }
        }
        Ok(None)
    }

    #[inline]
    fn try_neighbours(&mut self, cell: IVec2, spent: u64) {
        if self.finder.layout.stagger().is_some() {
            for step in self.finder.layout.steps(cell) {
                self.try_step(cell, spent, step, STRAIGHT);
            }
        } else {
            // What `steps` gives, written out so that each step has branches of its own to predict.
            self.try_step(cell, spent, IVec2::NEG_Y, STRAIGHT);
            self.try_step(cell, spent, IVec2::X, STRAIGHT);
            self.try_step(cell, spent, IVec2::Y, STRAIGHT);
            self.try_step(cell, spent, IVec2::NEG_X, STRAIGHT);
        }
        if self.finder.diagonals {
            for step in DIAGONAL_STEPS {
                self.try_step(cell, spent, step, DIAGONAL);
            }
        }
    }

    /// The game is never asked about a cell outside the area, nor about one that no price would make cheaper.
    #[inline(always)]
    fn try_step(&mut self, cell: IVec2, spent: u64, step: IVec2, length: u64) {
        let next = cell.saturating_add(step);
        if !self.finder.area.contains(next) {
            return;
        }
        let known = self.records.spent(next);
        if known <= spent + length {
            return;
        }
        let Some(price) = (self.cost)(next) else { return };
        let spent = (spent + u64::from(price.max(1)) * length).min(MOST_SPENT);
        if known <= spent {
            return;
        }
        let beside = [cell.with_x(next.x), cell.with_y(next.y)];
        let cuts_corner = length == DIAGONAL && beside.into_iter().any(|side| (self.cost)(side).is_none());
        if !cuts_corner {
            self.cells_reached += usize::from(known == u64::MAX);
            self.reach(next, Arrival { spent, previous: cell });
        }
    }

    /// Records a way to a cell, and queues the cell.
    #[inline(always)]
    fn reach(&mut self, cell: IVec2, arrival: Arrival) {
        self.records.note(cell, arrival);
        let estimate = self.finder.least_cost(cell, self.goal);
        let candidate = Candidate { total: arrival.spent + estimate, estimate, y: cell.y, x: cell.x };
        self.queue.push(self.records.key(candidate));
    }

    fn path_to_goal(&self) -> Vec<IVec2> {
        let mut cell = self.goal;
        let mut path = vec![cell];
        while cell != self.start {
            cell = self.records.previous(cell);
            path.push(cell);
        }
        path.reverse();
        path
    }
}
