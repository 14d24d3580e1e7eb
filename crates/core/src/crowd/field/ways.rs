//! What each cell knows of the way to a goal.

use super::front::Front;
use super::{aims, steps};
use crate::base::{IRect, IVec2, UVec2, Vec2};
use crate::crowd::ground::Ground;
use crate::map::Layout;

/// In place of a goal's index.
pub(super) const NO_GOAL: u32 = u32::MAX;
/// The distance of a closed cell that has a goal. It is too far for any way to lead through that cell.
const IN_WALL: f32 = 1e18;
/// The most cells around a closed one in which open ground is looked for.
const MOST_REACH: f32 = 16.0;

/// Where a cell heads for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub point: Vec2,
    /// The index of a goal to head straight for instead, wherever in its cell that is, or `NO_GOAL`.
    pub goal: u32,
}

/// The way on from one cell.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub place: usize,
    /// Pixels from its middle to the middle of a goal's cell.
    pub distance: f32,
    pub aim: Aim,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ways {
    /// For each place of the ground. It is infinite where no goal can be reached.
    distances: Vec<f32>,
    aims: Vec<Aim>,
    /// The open places at which the goals enter the map.
    sources: Vec<usize>,
    front: Front,
}

impl Ways {
    /// Works out the way from every cell to the nearest of the goals in some places.
    pub fn spread(&mut self, ground: &Ground, goal_places: &[usize], body_size: Vec2) {
        self.distances.clear();
        self.distances.resize(ground.is_open.len(), f32::INFINITY);
        self.aims.clear();
        self.aims.resize(ground.is_open.len(), Aim { point: Vec2::ZERO, goal: NO_GOAL });
        self.sources.clear();
        for (goal, &place) in goal_places.iter().enumerate() {
            self.add_goal(ground, goal as u32, ground.cell(place), body_size);
        }

        let Self { distances, aims, sources, front } = self;
        if ground.layout != Layout::Orthogonal {
            return steps::spread(ground, sources, distances, aims);
        }
        front.spread(ground, sources, distances);
        aims::aim_downhill(ground, distances, aims);
        for &place in &*sources {
            if distances[place] == 0.0 {
                aims::aim_at_goal(ground, aims[place].goal, place, distances, aims);
            }
        }
    }

    /// Where a place heads for, if a goal can be reached from it.
    #[inline]
    pub fn aim(&self, place: usize) -> Option<&Aim> {
        (self.distances[place] < f32::INFINITY).then(|| &self.aims[place])
    }

    /// The way from a point, which is in a place or else outside the map.
    #[inline]
    pub fn way(&self, ground: &Ground, place: usize, point: Vec2, body_size: Vec2) -> Option<Way> {
        if let Some(way) = self.at(place) {
            return Some(way);
        }
        if ground.is_open[place] { None } else { self.way_out(ground, ground.cell(place), point, body_size) }
    }

    #[inline]
    fn at(&self, place: usize) -> Option<Way> {
        let distance = self.distances[place];
        (distance < f32::INFINITY).then(|| Way { place, distance, aim: self.aims[place] })
    }

    /// From a point in a closed cell, the way leads to the middle of the nearest open one.
    #[cold]
    fn way_out(&self, ground: &Ground, cell: IVec2, point: Vec2, body_size: Vec2) -> Option<Way> {
        let distance = |cell: &IVec2| ground.center(*cell).distance_squared(point);
        let nearest =
            open_cells_around(ground, cell, body_size).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let way = self.at(ground.place(nearest)?)?;
        // Where a goal enters the map, a body must be free to leave the open ground for it.
        let is_by_goal = way.aim.goal != NO_GOAL && self.sources.contains(&way.place);
        Some(if is_by_goal {
            way
        } else {
            Way { aim: Aim { point: ground.center(nearest), goal: NO_GOAL }, ..way }
        })
    }

    /// A goal in a closed cell, such as a player by a thin post, is reached from the open cells that are nearest to it.
    fn add_goal(&mut self, ground: &Ground, goal: u32, cell: IVec2, body_size: Vec2) {
        let mut enter_at = |entry: IVec2| {
            let Some(place) = ground.place(entry) else { return };
            let distance = ground.center(entry).distance(ground.center(cell));
            if distance < self.distances[place] {
                if self.aims[place].goal == NO_GOAL && ground.is_open[place] {
                    self.sources.push(place);
                }
                self.distances[place] = if ground.is_open[place] { distance } else { IN_WALL };
                self.aims[place].goal = goal;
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
