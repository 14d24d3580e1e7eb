//! Finding tiles that fit around what is painted. Cells are counted in steps from the painted one, and sides in half
//! steps.
//!
//! Terrains are ranked by how far they are from the painted one, and a side only ever changes to a nearer terrain. So
//! mending comes to an end, and leaves rings: water in grass gets a shore of sand.

use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};

use super::palette::Palette;
use super::{TerrainSides, TerrainTile};
use crate::base::{IVec2, Rng, ivec2};

/// From the middle of a tile to each of its [`TerrainSides`], in half cells.
pub(super) const DIRECTIONS: [IVec2; 8] = [
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
];
/// Mending stops this many cells from the painted one, so that a set that lacks tiles cannot rewrite the map.
const FURTHEST_MENDED: i32 = 8;

/// How many of the terrains that can border the painted one are tried as its ring.
const MOST_RINGS_TRIED: usize = 8;

/// The new tile of each cell that changes; `None` empties it.
pub(super) type Changes = BTreeMap<[i32; 2], Option<TerrainTile>>;

#[derive(Clone)]
pub(super) struct Stroke<'a> {
    palette: Palette<'a>,
    /// The sides of a cell before the stroke; `None` outside the layer.
    before: &'a dyn Fn(IVec2) -> Option<TerrainSides>,
    /// For each terrain, how near it is to the painted one, which has the highest.
    nearness: [u8; 256],
    /// The terrain of each side that has changed.
    changed_sides: BTreeMap<[i32; 2], u8>,
    changes: Changes,
    /// The cells that touch a side that has changed, from the nearest to the painted one.
    waiting: VecDeque<IVec2>,
    /// How often it had to leave two tiles that do not fit.
    seams: u32,
    /// How many cells from the painted one it may change.
    reach: i32,
}

/// How badly a tile fits. Each field counts before the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// The sides that it has further from the painted terrain than is wanted. Each leaves a seam.
    seams: u8,
    /// The nearness of the nearest terrain that it brings to a side.
    boldest_change: u8,
    changed_sides: u8,
}

impl<'a> Stroke<'a> {
    pub fn new(palette: Palette<'a>, before: &'a dyn Fn(IVec2) -> Option<TerrainSides>) -> Self {
        let (changed_sides, changes, waiting) = Default::default();
        Self {
            palette,
            before,
            nearness: [0; 256],
            changed_sides,
            changes,
            waiting,
            seams: 0,
            reach: FURTHEST_MENDED,
        }
    }

    /// Paints some sides of the cell at (0, 0).
    pub fn paint(self, sides: &[IVec2], terrain: u8, rng: &mut Rng) -> Changes {
        let steps = self.palette.steps_from(terrain);
        // A ring of the wrong terrain runs on along each border that it meets, so the best of several is kept.
        let rings = (0..steps.len()).filter(|&other| steps[other] == 1).take(MOST_RINGS_TRIED);
        let attempt = |ring: Option<usize>, reach: i32, rng: &mut Rng| {
            let mut from_nearest: Vec<usize> = (0..steps.len()).collect();
            from_nearest.sort_by_key(|&other| (steps[other], Some(other) == ring));
            Self { reach, ..self.clone() }.spread(sides, terrain, from_nearest, rng)
        };
        let seamless =
            rings.map(|ring| attempt(Some(ring), FURTHEST_MENDED, rng)).filter(|done| done.seams == 0);
        let best = seamless.min_by_key(|done| done.changes.len());
        // If there has to be a seam, it is where the brush was.
        best.unwrap_or_else(|| attempt(None, 1, rng)).changes
    }

    fn spread(mut self, sides: &[IVec2], terrain: u8, from_nearest: Vec<usize>, rng: &mut Rng) -> Self {
        for (other, nearness) in from_nearest.into_iter().zip((0..=u8::MAX).rev()) {
            self.nearness[other] = nearness;
        }

        for &side in sides {
            self.changed_sides.insert(side.to_array(), terrain);
            for step in cells_that_share(side) {
                self.put_in_line(step);
            }
        }
        while let Some(step) = self.waiting.pop_front() {
            self.mend(step, rng);
        }
        self
    }

    fn put_in_line(&mut self, step: IVec2) {
        if step.abs().max_element() > self.reach {
            self.seams += 1;
        } else if !self.waiting.contains(&step) {
            let nearer =
                self.waiting.partition_point(|other| other.length_squared() <= step.length_squared());
            self.waiting.insert(nearer, step);
        }
    }

    /// `None` outside the layer.
    fn sides_now(&self, step: IVec2) -> Option<TerrainSides> {
        self.changes.get(&step.to_array()).map(|&tile| sides_of(tile)).or_else(|| (self.before)(step))
    }

    fn mend(&mut self, step: IVec2, rng: &mut Rng) {
        let Some(old) = self.sides_now(step) else { return };
        let points = DIRECTIONS.map(|direction| step * 2 + direction);
        let wanted: TerrainSides = std::array::from_fn(|side| {
            *self.changed_sides.get(&points[side].to_array()).unwrap_or(&old[side])
        });
        if wanted == old {
            return;
        }

        let chosen = self.choose(wanted, rng);
        self.seams += u32::from(self.misfit(sides_of(chosen), wanted).seams);
        self.changes.insert(step.to_array(), chosen);
        for (side, terrain) in sides_of(chosen).into_iter().enumerate() {
            if self.nearness_of(terrain) <= self.nearness_of(wanted[side]) {
                continue;
            }
            self.changed_sides.insert(points[side].to_array(), terrain);
            for other in cells_that_share(points[side]) {
                // Bare cells stay so, or a set with no tiles for its own rim would flood the layer.
                if self.sides_now(other) != Some(TerrainSides::default()) {
                    self.put_in_line(other);
                }
            }
        }
    }

    /// One of the tiles that fit best; `None` if an empty cell fits better.
    fn choose(&self, wanted: TerrainSides, rng: &mut Rng) -> Option<TerrainTile> {
        let tiles = &self.palette.set.tiles;
        let least = tiles.iter().map(|tile| self.misfit(tile.sides, wanted)).min()?;
        if self.misfit(TerrainSides::default(), wanted) < least {
            return None;
        }
        let mut chosen = None;
        let mut total_weight = 0.0;
        for tile in tiles.iter().filter(|tile| self.misfit(tile.sides, wanted) == least) {
            // Each takes over with its share of the weight so far, which leaves each with its share of the whole.
            total_weight += tile.weight;
            if chosen.is_none() || tile.weight > 0.0 && rng.chance(tile.weight / total_weight) {
                chosen = Some(*tile);
            }
        }
        chosen
    }

    fn misfit(&self, sides: TerrainSides, wanted: TerrainSides) -> Misfit {
        let mut misfit = Misfit::default();
        for (terrain, wanted) in sides.into_iter().zip(wanted) {
            match self.nearness_of(terrain).cmp(&self.nearness_of(wanted)) {
                Ordering::Less => misfit.seams += 1,
                Ordering::Equal => {}
                Ordering::Greater => {
                    misfit.boldest_change = misfit.boldest_change.max(self.nearness_of(terrain));
                    misfit.changed_sides += 1;
                }
            }
        }
        misfit
    }

    fn nearness_of(&self, terrain: u8) -> u8 {
        self.nearness[usize::from(terrain)]
    }
}

fn cells_that_share(side: IVec2) -> impl Iterator<Item = IVec2> {
    let middles = DIRECTIONS.into_iter().map(move |direction| side + direction);
    middles.filter(|&middle| middle % 2 == IVec2::ZERO).map(|middle| middle / 2)
}

fn sides_of(tile: Option<TerrainTile>) -> TerrainSides {
    tile.map_or(TerrainSides::default(), |tile| tile.sides)
}
