//! Where a search keeps what it knows of each cell. Both kinds give the same paths.

use rustc_hash::FxHashMap;

use super::queue::Key;
use crate::base::{IRect, IVec2, ivec2};

/// The cheapest way to a cell that is known so far.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    /// The sum over its steps of price times length.
    pub spent: u64,
    pub previous: IVec2,
}

/// A cell whose neighbours are yet to be tried. The order of the fields is the order of the queue: among equal totals
/// the nearer to the goal goes first, then the higher, then the further left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// What was spent to get here, plus `estimate`.
    pub total: u64,
    /// The least that the rest of the way can cost.
    pub estimate: u64,
    pub y: i32,
    pub x: i32,
}

impl Key for Candidate {
    #[inline]
    fn total(self) -> u64 {
        self.total
    }
}

/// Every cell that is passed in is inside the search's area.
pub(super) trait Records {
    /// A candidate as it is queued, with the same order.
    type Key: Key;

    fn key(&self, candidate: Candidate) -> Self::Key;
    fn candidate(&self, key: Self::Key) -> Candidate;
    /// `u64::MAX` for a cell that was not reached.
    fn spent(&self, cell: IVec2) -> u64;
    /// For a cell that was reached.
    fn previous(&self, cell: IVec2) -> IVec2;
    fn note(&mut self, cell: IVec2, arrival: Arrival);
}

/// The plain kind. It costs nothing to set up, and takes memory only for the cells that are reached.
#[derive(Default)]
pub(super) struct Scattered(FxHashMap<IVec2, Arrival>);

impl Records for Scattered {
    type Key = Candidate;

    #[inline]
    fn key(&self, candidate: Candidate) -> Candidate {
        candidate
    }

    #[inline]
    fn candidate(&self, key: Candidate) -> Candidate {
        key
    }

    #[inline]
    fn spent(&self, cell: IVec2) -> u64 {
        self.0.get(&cell).map_or(u64::MAX, |arrival| arrival.spent)
    }

    fn previous(&self, cell: IVec2) -> IVec2 {
        self.0[&cell].previous
    }

    #[inline]
    fn note(&mut self, cell: IVec2, arrival: Arrival) {
        self.0.insert(cell, arrival);
    }
}

/// A record for every cell of an area, at 10 bytes each. It needs no hashing, and its keys compare with no branch.
pub(super) struct Table {
    area: IRect,
    /// Row by row.
    spent: Vec<u64>,
    /// From each cell to the one before it.
    steps_back: Vec<[i8; 2]>,
    /// How many bits of a key hold the column. The row has the rest of `CELL_BITS`.
    column_bits: u32,
}

/// The bits of a key that hold a column and a row. That leaves 39 for an estimate, which is below 2³⁴.
const CELL_BITS: u32 = 25;

impl Table {
    pub const MOST_CELLS: u64 = 1 << (CELL_BITS - 2);

    pub fn new(area: IRect) -> Self {
        let count = area.count() as usize;
        let column_bits = area.size.x.next_power_of_two().ilog2();
        Self { area, spent: vec![u64::MAX; count], steps_back: vec![[0; 2]; count], column_bits }
    }

    #[inline]
    fn slot(&self, cell: IVec2) -> usize {
        let within = cell.wrapping_sub(self.area.min);
        within.y as usize * self.area.size.x as usize + within.x as usize
    }
}

impl Key for u128 {
    #[inline]
    fn total(self) -> u64 {
        (self >> u64::BITS) as u64
    }
}

impl Records for Table {
    type Key = u128;

    #[inline]
    fn key(&self, Candidate { total, estimate, y, x }: Candidate) -> u128 {
        let within = ivec2(x, y).wrapping_sub(self.area.min);
        let low = estimate << CELL_BITS | (within.y as u64) << self.column_bits | within.x as u64;
        u128::from(total) << u64::BITS | u128::from(low)
    }

    #[inline]
    fn candidate(&self, key: u128) -> Candidate {
        let cell_bits = key as i32 & ((1 << CELL_BITS) - 1);
        let cell = self
            .area
            .min
            .wrapping_add(ivec2(cell_bits & ((1 << self.column_bits) - 1), cell_bits >> self.column_bits));
        Candidate { total: key.total(), estimate: key as u64 >> CELL_BITS, y: cell.y, x: cell.x }
    }

    #[inline]
    fn spent(&self, cell: IVec2) -> u64 {
        self.spent[self.slot(cell)]
    }

    fn previous(&self, cell: IVec2) -> IVec2 {
        cell + IVec2::from(self.steps_back[self.slot(cell)].map(i32::from))
    }

    #[inline]
    fn note(&mut self, cell: IVec2, Arrival { spent, previous }: Arrival) {
        let slot = self.slot(cell);
        self.spent[slot] = spent;
        self.steps_back[slot] = (previous - cell).to_array().map(|step| step as i8);
    }
}
