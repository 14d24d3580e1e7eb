//! The way from every cell of a map to the nearest goal.
//!
//! | file | job |
//! |---|---|
//! | `mod` | the public methods, and when to work the field out again |
//! | `ways` | what each cell knows, and where the goals enter the map |
//! | `front` | spreads across rectangular cells as a round wave |
//! | `steps` | spreads across other cells, a neighbour at a time |

mod front;
mod steps;
mod ways;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::ways::{Way, Ways};
use super::ground::Survey;
use crate::base::{IVec2, Vec2};
use crate::map::{Map, Mistakes};

/// The way around a map's walls to the nearest of some goals, from everywhere at once. Any number of agents can read it.
///
/// ```
/// # use lutin_core::{*, crowd::*};
/// # let map = Map::new(IRect::new(0, 0, 20, 20), uvec2(16, 16));
/// let mut field = FlowField::new();
/// field.update(&map, [vec2(40.0, 50.0), vec2(300.0, 300.0)]);
/// assert_eq!(field.direction(vec2(10.0, 10.0)), vec2(0.6, 0.8));
/// assert_eq!(field.distance(vec2(10.0, 10.0)), Some(50.0));
/// ```
///
/// A cell is a wall if any solid reaches into it, other than a one-way solid. The field suits bodies that are no larger than a
/// cell, and [`for_size`](Self::for_size) makes one for larger bodies. On a map that is not orthogonal, it leads from the middle of one
/// cell to the middle of the next.
///
/// Clones share what it has worked out. It is saved with its goals and the cells that were open, so it reads the same after
/// loading. A bad argument is a warning, which is printed when the map is next drawn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "StoredField", into = "StoredField")]
pub struct FlowField {
    /// In pixels.
    body_size: Vec2,
    survey: Survey,
    goals: Vec<Vec2>,
    /// The cell of each goal when the ways were worked out.
    goal_cells: Vec<IVec2>,
    ways: Arc<Ways>,
    /// Those of its map.
    mistakes: Mistakes,
}

impl FlowField {
    /// A field with no goals, for bodies that are no larger than a cell.
    pub fn new() -> Self {
        Self::default()
    }

    /// A field for bodies of up to this many pixels, such as a boss. It leads only through cells on whose middle such a body
    /// can stand, so a gap must be an odd number of cells that is at least as wide.
    pub fn for_size(body_size: Vec2) -> Self {
        Self { body_size, ..Self::default() }
    }

    /// Leads to these points from now on. Call it on every tick: it works the field out again only when the map's walls have
    /// changed, or a goal is in another cell.
    pub fn update(&mut self, map: &Map, goals: impl IntoIterator<Item = Vec2>) {
        self.goals.clear();
        self.goals.extend(goals);
        self.follow(map);
    }

    /// Which way to go from a point, such as the middle of a body. It has length 1, and is zero where no goal can be reached.
    ///
    /// It points straight at a goal across open ground, and never across a wall's corner. From a wall's cell or from outside the
    /// map, it points to the open ground nearby.
    #[inline]
    pub fn direction(&self, point: Vec2) -> Vec2 {
        self.way_from(point).map_or(Vec2::ZERO, |(_, way)| (self.aim(way) - point).normalize_or_zero())
    }

    /// About how many pixels it is from a point to the nearest goal, around the walls. `None` if no goal can be reached.
    pub fn distance(&self, point: Vec2) -> Option<f32> {
        let (cell, way) = self.way_from(point)?;
        let aim = self.aim(way);
        if way.goal_in_sight().is_some() {
            return Some(point.distance(aim));
        }
        let center = self.survey.ground.center(cell);
        Some((way.distance + point.distance(aim) - center.distance(aim)).max(0.0))
    }

    fn follow(&mut self, map: &Map) {
        self.mistakes = map.mistakes.clone();
        if !(self.body_size.is_finite() && self.body_size.min_element() >= 0.0) {
            self.mistakes.note("FlowField::for_size needs a finite size of 0 or more");
            self.body_size = Vec2::ZERO;
        }
        if !self.goals.iter().all(|goal| goal.is_finite()) {
            self.mistakes.note("a goal of a FlowField is NaN or infinite, so it is left out");
            self.goals.retain(|goal| goal.is_finite());
        }
        let has_new_ground = self.survey.update(map, self.body_size);
        let goal_cells = self.goals.iter().filter_map(|&goal| self.survey.ground.cell_near(goal));
        if has_new_ground || !goal_cells.eq(self.goal_cells.iter().copied()) {
            self.spread();
        }
    }

    fn spread(&mut self) {
        let ground = &self.survey.ground;
        self.goal_cells.clear();
        self.goal_cells.extend(self.goals.iter().filter_map(|&goal| ground.cell_near(goal)));
        // Nothing of the old ways is kept but their memory, so a clone's are not copied.
        if Arc::get_mut(&mut self.ways).is_none() {
            self.ways = Arc::default();
        }
        Arc::make_mut(&mut self.ways).spread(ground, &self.goal_cells, self.body_size);
    }

    /// The cell whose way holds for a point, and that way.
    #[inline]
    fn way_from(&self, point: Vec2) -> Option<(IVec2, Way)> {
        if !point.is_finite() {
            self.mistakes.note("a FlowField was asked about a point that is NaN or infinite");
            return None;
        }
        let ground = &self.survey.ground;
        let cell = ground.cell_near(point)?;
        let place = ground.place(cell)?;
        let way = self.ways.at(place);
        if way.is_some() || ground.is_open[place] {
            return Some((cell, way?));
        }
        self.ways.way_out(ground, cell, point, self.body_size)
    }

    #[inline]
    fn aim(&self, way: Way) -> Vec2 {
        way.goal_in_sight().map_or(way.aim, |goal| self.goals[goal])
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "FlowField")]
struct StoredField {
    body_size: Vec2,
    goals: Vec<Vec2>,
    ground: Survey,
}

impl From<FlowField> for StoredField {
    fn from(field: FlowField) -> Self {
        Self { body_size: field.body_size, goals: field.goals, ground: field.survey }
    }
}

impl From<StoredField> for FlowField {
    fn from(StoredField { body_size, goals, ground }: StoredField) -> Self {
        let mut field = Self { body_size, goals, survey: ground, ..Self::default() };
        field.spread();
        field
    }
}
