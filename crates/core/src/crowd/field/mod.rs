//! The way from every cell of a map to the nearest goal.
//!
//! | file | job |
//! |---|---|
//! | `mod` | the public methods, and when to work the field out again |
//! | `ways` | what each cell knows, and where the goals enter the map |
//! | `front` | spreads across rectangular cells as a round wave |
//! | `aims` | turns the wave's distances into points to head for |
//! | `steps` | spreads across other cells, a neighbour at a time |

mod aims;
mod front;
mod steps;
mod ways;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::ways::{Aim, NO_GOAL, Way, Ways};
use super::ground::Survey;
use crate::base::Vec2;
use crate::map::{Map, Mistakes};

/// The widest body that a field is made for. To read the map costs a look at the body's area for each cell.
const MOST_CELLS_ACROSS: f32 = 32.0;

/// The way around a map's walls to the nearest of some goals, from everywhere at once. Any number of agents can read it.
///
/// ```
/// # use lutin_core::{*, crowd::*};
/// # let map = Map::new(IRect::new(0, 0, 20, 20), uvec2(16, 16));
/// let mut field = FlowField::new();
/// field.update(&map, [vec2(70.0, 80.0), vec2(300.0, 300.0)]);
/// assert!(field.direction(vec2(40.0, 40.0)).abs_diff_eq(vec2(0.6, 0.8), 0.001));
/// assert_eq!(field.distance(vec2(40.0, 40.0)), Some(50.0));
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
    /// The place of each goal when the ways were worked out.
    goal_places: Vec<usize>,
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
    /// can stand, so a gap must be an odd number of cells that is at least as wide. The body may span up to 32 cells.
    pub fn for_size(body_size: Vec2) -> Self {
        Self { body_size, ..Self::default() }
    }

    /// Leads to these points from now on. Call it on every tick: it works the field out again only when the map's walls have
    /// changed, or a goal is in another cell. With no goals it leads nowhere.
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
        let place = self.survey.ground.place_near(point).filter(|_| point.is_finite());
        match place.and_then(|place| self.ways.aim(place)) {
            Some(aim) => unit(self.target(aim) - point),
            None => self.direction_off_the_ways(point),
        }
    }

    /// About how many pixels it is from a point to the nearest goal, around the walls. `None` if no goal can be reached.
    pub fn distance(&self, point: Vec2) -> Option<f32> {
        let way = self.way_from(point)?;
        let target = self.target(&way.aim);
        if way.aim.goal != NO_GOAL {
            return Some(point.distance(target));
        }
        let ground = &self.survey.ground;
        let center = ground.center(ground.cell(way.place));
        Some((way.distance + point.distance(target) - center.distance(target)).max(0.0))
    }

    fn follow(&mut self, map: &Map) {
        self.mistakes = map.mistakes.clone();
        let most_size = map.cell_size().as_vec2() * MOST_CELLS_ACROSS;
        if !(self.body_size.cmpge(Vec2::ZERO) & self.body_size.cmple(most_size)).all() {
            self.mistakes
                .note("FlowField::for_size needs a size from 0 to 32 cells, so that of one cell is used");
            self.body_size = Vec2::ZERO;
        }
        if !self.goals.iter().all(|goal| goal.is_finite()) {
            self.mistakes.note("a goal of a FlowField is NaN or infinite, so it is left out");
            self.goals.retain(|goal| goal.is_finite());
        }
        let has_new_ground = self.survey.update(map, self.body_size);
        let goal_places = self.goals.iter().filter_map(|&goal| self.survey.ground.place_near(goal));
        if has_new_ground || !goal_places.eq(self.goal_places.iter().copied()) {
            self.spread();
        }
    }

    fn spread(&mut self) {
        let ground = &self.survey.ground;
        self.goal_places.clear();
        self.goal_places.extend(self.goals.iter().filter_map(|&goal| ground.place_near(goal)));
        // Nothing of the old ways is kept but their memory, so a clone's are not copied.
        if Arc::get_mut(&mut self.ways).is_none() {
            self.ways = Arc::default();
        }
        Arc::make_mut(&mut self.ways).spread(ground, &self.goal_places, self.body_size);
    }

    /// Gives the right direction anywhere, but more slowly.
    #[cold]
    fn direction_off_the_ways(&self, point: Vec2) -> Vec2 {
        self.way_from(point).map_or(Vec2::ZERO, |way| unit(self.target(&way.aim) - point))
    }

    fn way_from(&self, point: Vec2) -> Option<Way> {
        if !point.is_finite() {
            self.mistakes.note("a FlowField was asked about a point that is NaN or infinite");
            return None;
        }
        let ground = &self.survey.ground;
        self.ways.way(ground, ground.place_near(point)?, point, self.body_size)
    }

    /// The point that an aim stands for.
    #[inline]
    fn target(&self, aim: &Aim) -> Vec2 {
        *self.goals.get(aim.goal as usize).unwrap_or(&aim.point)
    }
}

/// Plainly `normalize_or_zero`, which makes a library call for the square root.
#[inline]
fn unit(vector: Vec2) -> Vec2 {
    let length = vector.length_squared().sqrt();
    if length == 0.0 || !length.is_finite() {
        std::hint::cold_path();
        return Vec2::ZERO;
    }
    vector * length.recip()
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
