//! The cheapest way across a grid. The search is A* with a total order on its queue, so that ties fall the same way
//! in every release; a library's order could change under a stored replay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::map::Layout;
use crate::{IRect, IVec2, Map, ivec2};

/// The length of a step to a cell that shares an edge, in thousandths of a cell. Whole numbers tie exactly.
const STRAIGHT: u64 = 1000;
/// The length of a diagonal step, √2, in thousandths of a cell.
const DIAGONAL: u64 = 1414;

/// Costs stop growing here, which leaves room in a `u64` for one more step or an estimate: each is below 2⁴⁴.
const MOST_SPENT: u64 = u64::MAX - (1 << 44);

/// The largest power of two of cells whose records fit in 8 GiB. It is all of a map of 8192×8192.
const DEFAULT_LIMIT: usize = 1 << 26;

/// Clockwise from the top right.
const DIAGONAL_STEPS: [IVec2; 4] = [ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1)];

/// Finds paths over any grid: a map, a mask image or a table of the game's own.
///
/// ```
/// # use lutin_core::*;
/// let wall = |cell: IVec2| cell.x == 1 && cell.y < 2;
/// let finder = PathFinder::new(IRect::new(0, 0, 3, 3));
/// let path = finder.find(ivec2(0, 0), ivec2(2, 0), |cell| (!wall(cell)).then_some(1));
/// assert_eq!(path.map(|cells| cells.len()), Some(7));
/// ```
///
/// Around a map's solids, and then along the way:
///
/// ```
/// # use lutin_core::*;
/// # let (map, from, to) = (Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16)), vec2(8.0, 8.0), vec2(40.0, 8.0));
/// let cost = |cell| (!Solids::new(&map).overlaps(map.cell_bounds(cell))).then_some(1);
/// let cells = PathFinder::for_map(&map).find(map.cell_at(from), map.cell_at(to), cost).unwrap_or_default();
/// let mut route = Route::once(cells.into_iter().map(|cell| map.cell_bounds(cell).center()), 2.0);
/// assert_eq!(route.advance(), vec2(10.0, 8.0));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PathFinder {
    area: IRect,
    layout: Layout,
    diagonals: bool,
    most_cells: usize,
}

impl PathFinder {
    /// Steps north, east, south and west among these square cells.
    pub fn new(area: IRect) -> Self {
        Self { area, layout: Layout::Orthogonal, diagonals: false, most_cells: DEFAULT_LIMIT }
    }

    /// Steps between those cells of a map that share an edge: six on a hexagonal map.
    pub fn for_map(map: &Map) -> Self {
        Self { layout: map.layout, ..Self::new(map.cells()) }
    }

    /// Also steps diagonally, for √2 times the cost, but never past the corner of a blocked cell. Staggered and
    /// hexagonal maps have no diagonals.
    #[must_use]
    pub fn diagonals(self) -> Self {
        Self { diagonals: self.layout.stagger().is_none(), ..self }
    }

    /// Gives up once it has reached more than this many cells. Otherwise a goal that is walled in costs a search of
    /// the whole map. The limit starts at 2²⁶ cells, so that a search of a vast area ends before memory does.
    #[must_use]
    pub fn limit(self, cells: usize) -> Self {
        Self { most_cells: cells, ..self }
    }

    /// The cells of the cheapest path, both ends included, or `None` if there is none within the
    /// [`limit`](Self::limit). `cost` gives the price of entering a cell, from 1, or `None` where it is blocked.
    pub fn find(&self, from: IVec2, to: IVec2, cost: impl FnMut(IVec2) -> Option<u32>) -> Option<Vec<IVec2>> {
        if !self.area.contains(from) {
            return None;
        }
        if from == to {
            return Some(vec![from]);
        }
        let mut search = Search::new(self, from, to, cost);
        if search.is_blocked(to) {
            return None;
        }
        search.run()
    }

    /// What a path would cost if every cell had the lowest price. A* needs an estimate that is never too high.
    fn least_cost(&self, from: IVec2, to: IVec2) -> u64 {
        let columns = u64::from(from.x.abs_diff(to.x));
        let rows = u64::from(from.y.abs_diff(to.y));
        // What it adds to move along the shorter axis as well as the longer.
        let extra_per_cell = if self.layout.stagger().is_some() {
            0
        } else if self.diagonals {
            DIAGONAL - STRAIGHT
        } else {
            STRAIGHT
        };
        columns.max(rows) * STRAIGHT + columns.min(rows) * extra_per_cell
    }
}

/// The cheapest way to a cell that is known so far.
#[derive(Clone, Copy)]
struct Arrival {
    /// The sum over its steps of price times length.
    spent: u64,
    previous: IVec2,
}

impl Arrival {
    #[inline]
    fn new(previous: IVec2, spent: u64) -> Self {
        Self { spent: spent.min(MOST_SPENT), previous }
    }
}

/// A cell whose neighbours are yet to be tried. The order of the fields is the order of the queue: among equal totals
/// the nearer to the goal goes first, then the higher, then the further left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// What was spent to get here, plus `estimate`.
    total: u64,
    /// The least that the rest of the way can cost.
    estimate: u64,
    y: i32,
    x: i32,
}

/// The state of one call of [`PathFinder::find`].
struct Search<'a, Cost> {
    finder: &'a PathFinder,
    start: IVec2,
    goal: IVec2,
    cost: Cost,
    reached: FxHashMap<IVec2, Arrival>,
    /// Reversed, so that the cheapest comes out first.
    queue: BinaryHeap<Reverse<Candidate>>,
}

impl<'a, Cost: FnMut(IVec2) -> Option<u32>> Search<'a, Cost> {
    fn new(finder: &'a PathFinder, start: IVec2, goal: IVec2, cost: Cost) -> Self {
        Self { finder, start, goal, cost, reached: FxHashMap::default(), queue: BinaryHeap::new() }
    }

    fn run(&mut self) -> Option<Vec<IVec2>> {
        self.reach(self.start, Arrival::new(self.start, 0));
        while let Some(Reverse(candidate)) = self.queue.pop() {
            let cell = ivec2(candidate.x, candidate.y);
            if cell == self.goal {
                return Some(self.path_to_goal());
            }
            if self.reached.len() > self.finder.most_cells {
                return None;
            }
            // A cell is queued again when a cheaper way to it is found, and its older entry stays behind.
            let spent = candidate.total - candidate.estimate;
            let is_outdated = spent > self.reached[&cell].spent;
            if !is_outdated {
                self.try_neighbours(cell, spent);
            }
        }
        None
    }

    fn try_neighbours(&mut self, cell: IVec2, spent: u64) {
        for step in self.finder.layout.steps(cell) {
            let next = cell.saturating_add(step);
            let Some(price) = self.price(next) else { continue };
            self.reach(next, Arrival::new(cell, spent + price * STRAIGHT));
        }
        if !self.finder.diagonals {
            return;
        }
        for step in DIAGONAL_STEPS {
            let next = cell.saturating_add(step);
            let Some(price) = self.price(next) else { continue };
            let cuts_corner = self.is_blocked(cell.with_x(next.x)) || self.is_blocked(cell.with_y(next.y));
            if !cuts_corner {
                self.reach(next, Arrival::new(cell, spent + price * DIAGONAL));
            }
        }
    }

    /// Records a way to a cell and queues the cell, unless a way as cheap is known.
    #[inline]
    fn reach(&mut self, cell: IVec2, arrival: Arrival) {
        if self.reached.get(&cell).is_some_and(|known| known.spent <= arrival.spent) {
            return;
        }
        self.reached.insert(cell, arrival);
        let estimate = self.finder.least_cost(cell, self.goal);
        self.queue.push(Reverse(Candidate {
            total: arrival.spent + estimate,
            estimate,
            y: cell.y,
            x: cell.x,
        }));
    }

    /// The price of entering a cell, from 1. The game is never asked about a cell outside the area.
    #[inline]
    fn price(&mut self, cell: IVec2) -> Option<u64> {
        if !self.finder.area.contains(cell) {
            return None;
        }
        let price = (self.cost)(cell)?;
        Some(u64::from(price.max(1)))
    }

    fn is_blocked(&mut self, cell: IVec2) -> bool {
        self.price(cell).is_none()
    }

    fn path_to_goal(&self) -> Vec<IVec2> {
        let mut cell = self.goal;
        let mut path = vec![cell];
        while cell != self.start {
            cell = self.reached[&cell].previous;
            path.push(cell);
        }
        path.reverse();
        path
    }
}
