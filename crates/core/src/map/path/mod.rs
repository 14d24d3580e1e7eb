//! The cheapest way across a grid. The search is A* with a total order on its queue, so that ties fall the same way
//! in every release; a library's order could change under a stored replay.

mod pocket;
mod queue;
mod records;
mod search;

use serde::{Deserialize, Serialize};

use self::records::{Scattered, Table};
use self::search::{GaveUp, Search};
use crate::base::{IRect, IVec2};
use crate::map::{Layout, Map};

/// The length of a step to a cell that shares an edge, in thousandths of a cell. Whole numbers tie exactly.
const STRAIGHT: u64 = 1000;
/// The length of a diagonal step, √2, in thousandths of a cell.
const DIAGONAL: u64 = 1414;

/// The largest power of two of cells whose records fit in 8 GiB. It is all of a map of 8192×8192.
const DEFAULT_LIMIT: usize = 1 << 26;

/// A search that has reached one cell in this many starts again with a [`Table`], which is then worth setting up.
const CELLS_PER_SCATTERED: u64 = 256;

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
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "StoredFinder", into = "StoredFinder")]
pub struct PathFinder {
    area: IRect,
    layout: Layout,
    diagonals: bool,
    most_cells: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "PathFinder")]
struct StoredFinder {
    area: IRect,
    layout: Layout,
    diagonals: bool,
    /// In cells.
    limit: u64,
}

impl From<PathFinder> for StoredFinder {
    fn from(PathFinder { area, layout, diagonals, most_cells }: PathFinder) -> Self {
        Self { area, layout, diagonals, limit: most_cells as u64 }
    }
}

impl From<StoredFinder> for PathFinder {
    fn from(StoredFinder { area, layout, diagonals, limit }: StoredFinder) -> Self {
        let finder = Self { layout, ..Self::new(area) }.limit(usize::try_from(limit).unwrap_or(usize::MAX));
        if diagonals { finder.diagonals() } else { finder }
    }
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

    /// Gives up once it has reached more than this many cells. Otherwise a goal in a large part of the map that is
    /// cut off costs a long search. The limit starts at 2²⁶ cells, so that a search of a vast area ends before memory does.
    #[must_use]
    pub fn limit(self, cells: usize) -> Self {
        Self { most_cells: cells, ..self }
    }

    /// The cells of the cheapest path, both ends included, or `None` if there is none within the
    /// [`limit`](Self::limit). `cost` gives the price of entering a cell, from 1, or `None` where it is blocked.
    ///
    /// A goal that is walled in is noticed early: the search takes time in proportion to the goal's room, however large the
    /// map is. [`Regions`](crate::crowd::Regions) knows with no search at all.
    pub fn find(
        &self,
        from: IVec2,
        to: IVec2,
        mut cost: impl FnMut(IVec2) -> Option<u32>,
    ) -> Option<Vec<IVec2>> {
        if !self.area.contains(from) {
            return None;
        }
        if from == to {
            return Some(vec![from]);
        }
        if !self.area.contains(to) || cost(to).is_none() {
            return None;
        }
        let fits_table = self.area.count() <= Table::MOST_CELLS;
        let patience =
            if fits_table { (self.area.count() / CELLS_PER_SCATTERED) as usize } else { usize::MAX };
        match Search::new(self, from, to, &mut cost, Scattered::default()).run(self.most_cells.min(patience))
        {
            Err(GaveUp) if patience < self.most_cells => {
                Search::new(self, from, to, &mut cost, Table::new(self.area)).run(self.most_cells).ok()?
            }
            ended => ended.ok()?,
        }
    }

    /// What a path would cost if every cell had the lowest price. A* needs an estimate that is never too high.
    #[inline]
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
