//! A grid to find paths across: patches of ground that cost from 1 to 5, and a wall in one cell in five.

use lutin::prelude::*;

/// The side of a patch, in cells.
const PATCH: i32 = 16;

pub struct Maze {
    pub area: IRect,
    /// Row by row; 0 is a wall.
    costs: Vec<u8>,
}

impl Maze {
    pub fn new(side: usize) -> Self {
        let area = IRect::from_size(UVec2::splat(side as u32));
        let mut rng = Rng::new(6);
        let cost = |cell: IVec2| {
            let is_on_rim = cell.min_element() == 0 || cell.max_element() == side as i32 - 1;
            let of_patch = Rng::new((cell.y / PATCH * 1000 + cell.x / PATCH) as u64).range(1..=5);
            if rng.chance(0.2) && !is_on_rim { 0 } else { of_patch }
        };
        Self { area, costs: area.points().map(cost).collect() }
    }

    pub fn add_walls(&mut self, is_wall: impl Fn(IVec2) -> bool) {
        for (cell, cost) in self.area.points().zip(&mut self.costs) {
            if is_wall(cell) {
                *cost = 0;
            }
        }
    }

    /// For a cell inside it.
    #[inline]
    pub fn cost(&self, cell: IVec2) -> Option<u32> {
        let cost = self.costs[(cell.y * self.area.size.x as i32 + cell.x) as usize];
        (cost > 0).then_some(cost.into())
    }

    /// From corner to corner, and from side to side.
    pub fn trips(&self) -> [[IVec2; 2]; 2] {
        let last = self.area.max() - 1;
        [[IVec2::ZERO, last], [last * ivec2(2, 1) / 2, last * ivec2(0, 1) / 3]]
    }
}
