//! The parts of a map that are cut off from each other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ground::{Ground, Survey};
use crate::base::{IVec2, Vec2};
use crate::map::{Map, PathFinder};

/// The label of a place that is closed.
const NO_REGION: u32 = u32::MAX;

/// Knows at once whether one cell of a map can be reached from another. A region is a set of open cells that are joined by
/// their edges, and a cell is open if no wall reaches into it.
///
/// ```
/// # use lutin_core::{*, crowd::*, map::*};
/// # let kit = Sheet::new([Image::filled(16, 16, Color::WHITE)]);
/// let mut map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(8, 8), |cell| (cell.x == 3).then(|| Tile::new(0))));
/// map.layers[0].name = "solid".into();
/// let mut regions = Regions::of(&map);
/// assert!(!regions.connects(ivec2(0, 0), ivec2(7, 0)));
///
/// map.set_tile("solid", ivec2(3, 0), None);
/// regions.update(&map);
/// let path = regions.path(PathFinder::for_map(&map), ivec2(0, 0), ivec2(7, 0));
/// assert_eq!(path.map(|cells| cells.len()), Some(8));
/// ```
///
/// Clones share what it has worked out. It is saved with the cells that were open.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "StoredRegions", into = "StoredRegions")]
pub struct Regions {
    survey: Survey,
    labels: Arc<Labels>,
}

#[derive(Debug, Default)]
struct Labels {
    /// The region of each place.
    of_place: Vec<u32>,
    /// The first of the regions that have the most cells.
    largest: Option<u32>,
}

impl Regions {
    /// The regions of a map as it is now.
    pub fn of(map: &Map) -> Self {
        let mut regions = Self::default();
        regions.update(map);
        regions
    }

    /// Follows the map's edits. Call it on every tick: it costs nothing while the map is unchanged.
    pub fn update(&mut self, map: &Map) {
        if self.survey.update(map, Vec2::ZERO) {
            self.labels = Arc::new(Labels::of(&self.survey.ground));
        }
    }

    /// Whether a cell is in the map, and no wall reaches into it.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.survey.ground.is_open_at(cell)
    }

    /// Whether there is a way from one cell to another. As for a [`PathFinder`], the first cell need not be open itself.
    pub fn connects(&self, from: IVec2, to: IVec2) -> bool {
        let ground = &self.survey.ground;
        let (Some(from), Some(to)) = (ground.place(from), ground.place(to)) else { return false };
        let is_with_goal = |place: usize| self.labels.of_place[place] == self.labels.of_place[to];
        from == to || (ground.is_open[to] && ground.open_neighbours(from).any(is_with_goal))
    }

    /// The path that a finder gives across the open cells, each at a price of 1. If there is none, it does not search. For
    /// prices of your own, ask [`connects`](Self::connects) before [`PathFinder::find`].
    pub fn path(&self, finder: PathFinder, from: IVec2, to: IVec2) -> Option<Vec<IVec2>> {
        if !self.connects(from, to) {
            return None;
        }
        finder.find(from, to, |cell| self.is_open(cell).then_some(1))
    }

    /// The cells of the largest region, row by row: where a generated map can put its players and its prizes.
    pub fn largest(&self) -> Vec<IVec2> {
        let places = self.labels.of_place.iter().enumerate();
        let in_largest = places.filter(|&(_, &label)| Some(label) == self.labels.largest);
        in_largest.map(|(place, _)| self.survey.ground.cell(place)).collect()
    }
}

impl Labels {
    fn of(ground: &Ground) -> Self {
        let mut labels = Self { of_place: vec![NO_REGION; ground.is_open.len()], largest: None };
        let mut most_cells = 0;
        let mut is_unseen = ground.is_open.clone();
        // Each place is listed once, and there is room to write one more.
        let mut listed = vec![0_u32; is_unseen.len() + 1];
        for first in 0..is_unseen.len() {
            if !std::mem::take(&mut is_unseen[first]) {
                continue;
            }
            let label = first as u32;
            listed[0] = label;
            let [mut cells, mut count] = [0, 1];
            while cells < count {
                let place = listed[cells] as usize;
                labels.of_place[place] = label;
                cells += 1;
                // Whether a neighbour is new is as good as random, so each is written, and counted only if it is.
                for next in ground.neighbours(place) {
                    listed[count] = next as u32;
                    count += usize::from(std::mem::take(&mut is_unseen[next]));
                }
            }
            if cells > most_cells {
                most_cells = cells;
                labels.largest = Some(label);
            }
        }
        labels
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Regions")]
struct StoredRegions {
    ground: Survey,
}

impl From<Regions> for StoredRegions {
    fn from(regions: Regions) -> Self {
        Self { ground: regions.survey }
    }
}

impl From<StoredRegions> for Regions {
    fn from(StoredRegions { ground: survey }: StoredRegions) -> Self {
        Self { labels: Arc::new(Labels::of(&survey.ground)), survey }
    }
}
