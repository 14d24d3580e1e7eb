//! The cheapest way across a grid. The search is A* with a total order on its queue, so that ties fall the same way
//! in every release; a library's order could change under a stored replay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::map::Layout;
use crate::{IRect, IVec2, Map, ivec2};

/// Weights of a straight and a diagonal step.
const STRAIGHT: u64 = 1000;
const DIAGONAL: u64 = 1414;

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
        Self { area, layout: Layout::Orthogonal, diagonals: false, most_cells: usize::MAX }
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
    /// the whole map.
    #[must_use]
    pub fn limit(self, cells: usize) -> Self {
        Self { most_cells: cells, ..self }
    }

    /// The cells of the cheapest path, both ends included, or `None` if there is none. `cost` gives the price of
    /// entering a cell, from 1, or `None` where it is blocked.
    pub fn find(
        &self,
        from: IVec2,
        to: IVec2,
        mut cost: impl FnMut(IVec2) -> Option<u32>,
    ) -> Option<Vec<IVec2>> {
        let mut cost = |cell| self.area.contains(cell).then(|| cost(cell)).flatten();
        if !self.area.contains(from) || (from != to && cost(to).is_none()) {
            return None;
        }
        let mut reached = FxHashMap::from_iter([(from, (0, from))]);
        // Among equal totals: the nearer to the goal, then the higher, then the further left.
        let mut open = BinaryHeap::from([Reverse((0, 0, from.y, from.x))]);
        while let Some(Reverse((total, estimate, y, x))) = open.pop() {
            let (cell, spent) = (ivec2(x, y), total - estimate);
            if cell == to {
                let back = std::iter::successors(Some(to), |cell| (*cell != from).then(|| reached[cell].1));
                let mut path: Vec<_> = back.collect();
                path.reverse();
                return Some(path);
            }
            if reached.len() > self.most_cells {
                break;
            }
            if spent > reached[&cell].0 {
                continue;
            }
            let corners = [ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1)];
            let diagonals = corners.into_iter().filter(|_| self.diagonals).map(|step| (step, DIAGONAL));
            for (step, weight) in self.layout.steps(cell).map(|step| (step, STRAIGHT)).chain(diagonals) {
                let next = cell.saturating_add(step);
                let Some(price) = cost(next) else { continue };
                if weight == DIAGONAL
                    && (cost(cell.with_x(next.x)).is_none() || cost(cell.with_y(next.y)).is_none())
                {
                    continue;
                }
                let spent = spent + u64::from(price.max(1)) * weight;
                if reached.get(&next).is_none_or(|&(best, _)| spent < best) {
                    reached.insert(next, (spent, cell));
                    let estimate = self.least_cost(next, to);
                    open.push(Reverse((spent + estimate, estimate, next.y, next.x)));
                }
            }
        }
        None
    }

    fn least_cost(&self, from: IVec2, to: IVec2) -> u64 {
        let (dx, dy) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        let second_axis = match (self.layout.stagger(), self.diagonals) {
            (Some(_), _) => 0,
            (None, true) => DIAGONAL - STRAIGHT,
            (None, false) => STRAIGHT,
        };
        dx.max(dy) * STRAIGHT + dx.min(dy) * second_axis
    }
}
