//! What each cell knows of the way to a goal.

use super::front::Front;
use super::steps;
use crate::base::{IRect, IVec2, UVec2, Vec2};
use crate::crowd::ground::Ground;
use crate::map::Layout;

/// In place of a goal's index.
pub(super) const NO_GOAL: u32 = u32::MAX;
/// The most cells around a closed one in which open ground is looked for.
const MOST_REACH: f32 = 16.0;

/// The way on from one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    /// Pixels from its middle to the middle of a goal's cell. It is infinite if no goal can be reached.
    pub distance: f32,
    /// The point to head for.
    pub aim: Vec2,
    /// The index of a goal to head straight for instead, wherever in its cell that is, or `NO_GOAL`.
    pub goal: u32,
}

impl Way {
    pub const NONE: Self = Self { distance: f32::INFINITY, aim: Vec2::ZERO, goal: NO_GOAL };

    #[inline]
    pub fn goal_in_sight(self) -> Option<usize> {
        (self.goal != NO_GOAL).then_some(self.goal as usize)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ways {
    /// For each place of the ground.
    ways: Vec<Way>,
    /// The open places at which the goals enter the map.
    sources: Vec<usize>,
    front: Front,
}

impl Ways {
    /// Works out the way from every cell to the nearest of the goals in some cells of the map.
    pub fn spread(&mut self, ground: &Ground, goal_cells: &[IVec2], body_size: Vec2) {
        self.ways.clear();
        self.ways.resize(ground.is_open.len(), Way::NONE);
        self.sources.clear();
        for (goal, &cell) in goal_cells.iter().enumerate() {
            self.add_goal(ground, goal as u32, cell, body_size);
        }
        if ground.layout == Layout::Orthogonal {
            self.front.spread(ground, &self.sources, goal_cells, &mut self.ways);
        } else {
            steps::spread(ground, &self.sources, &mut self.ways);
        }
    }

    #[inline]
    pub fn at(&self, place: usize) -> Option<Way> {
        self.ways.get(place).copied().filter(|way| way.distance < f32::INFINITY)
    }

    /// For a point in a closed cell: the open cell that is nearest to it, and a way to the middle of that.
    #[cold]
    pub fn way_out(
        &self,
        ground: &Ground,
        cell: IVec2,
        point: Vec2,
        body_size: Vec2,
    ) -> Option<(IVec2, Way)> {
        let distance = |cell: &IVec2| ground.center(*cell).distance_squared(point);
        let nearest =
            open_cells_around(ground, cell, body_size).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let way = self.at(ground.place(nearest)?)?;
        // Where a goal enters the map, a body must be free to leave the open ground for it.
        let is_by_goal = way.goal != NO_GOAL && self.sources.contains(&ground.place(nearest)?);
        Some((
            nearest,
            if is_by_goal { way } else { Way { aim: ground.center(nearest), goal: NO_GOAL, ..way } },
        ))
    }

    /// A goal in a closed cell, such as a player by a thin post, is reached from the open cells that are nearest to it.
    fn add_goal(&mut self, ground: &Ground, goal: u32, cell: IVec2, body_size: Vec2) {
        let mut enter_at = |entry: IVec2| {
            let Some(place) = ground.place(entry) else { return };
            let distance = ground.center(entry).distance(ground.center(cell));
            if distance < self.ways[place].distance {
                if self.ways[place].goal == NO_GOAL && ground.is_open[place] {
                    self.sources.push(place);
                }
                self.ways[place] = Way { distance, goal, ..Way::NONE };
            }
        };
        enter_at(cell);
        if !ground.is_open_at(cell) {
            let around = || open_cells_around(ground, cell, body_size);
            let least = around().map(|entry| entry.distance_squared(cell)).min();
            around().filter(|entry| Some(entry.distance_squared(cell)) == least).for_each(enter_at);
        }
    }
}

/// The open cells around a closed one, as far as a wall closes cells to a body of this size, and one further.
fn open_cells_around(ground: &Ground, cell: IVec2, body_size: Vec2) -> impl Iterator<Item = IVec2> {
    let reach = (body_size / ground.cell_size.as_vec2()).ceil().max(Vec2::ONE).min(Vec2::splat(MOST_REACH));
    let around =
        IRect { min: cell.saturating_sub(reach.as_ivec2()), size: reach.as_uvec2() * 2 + UVec2::ONE };
    around.points().filter(|&cell| ground.is_open_at(cell))
}
