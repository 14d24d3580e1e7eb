//! Generates the forest: hedges, rocks and trees around a clearing, with a way to every open cell.

use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::ops::Range;
use std::rc::Rc;

use lutin::crowd::Regions;
use lutin::map::{Content, Layer, Tiles};
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::art::Art;

/// The width and the height, in cells.
const SIDE: u32 = 96;
const CELLS: IRect = IRect::new(0, 0, SIDE, SIDE);
/// All but the hedge round the edge, which nothing breaks.
const INNER_CELLS: IRect = IRect::new(3, 4, SIDE - 6, SIDE - 7);
/// A layer of this name stops bodies.
const WALLS: &str = "solid";

const GRASS_TILES: Range<u32> = 0..8;
const FLOWER_TILES: Range<u32> = 8..16;
/// Each of these has a tile for every set of `SIDES` on which it goes on.
const HEDGE_TILES: Range<u32> = 16..32;
const EARTH_TILES: Range<u32> = 32..48;
const ROCK_TILES: Range<u32> = 48..56;
/// In the order of their bits.
const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

const GLADES: u32 = 5;
/// These three are in cells.
const CLEARING_RADIUS: f32 = 8.0;
const GLADE_RADIUS: f32 = 4.5;
const PATH_RADIUS: f32 = 1.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Forest {
    pub map: Map,
    pub trees: Rc<Vec<Tree>>,
    /// The middle of each, in the world.
    pub glades: Vec<Vec2>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tree {
    pub foot: Vec2,
    pub frame: usize,
}

/// Some of the forest's cells.
struct Patch(Vec<bool>);

impl Forest {
    pub fn grow(art: &Art, rng: &mut Rng) -> Self {
        let middle = Vec2::splat(SIDE as f32 / 2.0);
        let first_angle = rng.range(0.0..TAU);
        let glades: Vec<Vec2> = (0..GLADES)
            .map(|index| Vec2::from_angle(first_angle + TAU * index as f32 / GLADES as f32))
            .map(|direction| (middle + direction * rng.range(22.0..34.0)).round())
            .collect();
        let is_trodden = |cell: IVec2| {
            let path = |glade: &Vec2| Segment::new(middle, *glade).with_width(2.0 * PATH_RADIUS);
            glades.iter().any(|glade| path(glade).hits(cell.as_vec2()))
        };
        let is_kept_clear = |cell: IVec2| {
            let is_in_glade = glades.iter().any(|glade| glade.distance(cell.as_vec2()) < GLADE_RADIUS);
            is_in_glade || is_trodden(cell) || middle.distance(cell.as_vec2()) < CLEARING_RADIUS
        };

        let (thickets, bare) = (Patch::blobs(0.385, rng), Patch::blobs(0.36, rng));
        let hedges =
            Patch::of(|cell| !INNER_CELLS.contains(cell) || thickets.has(cell) && !is_kept_clear(cell));
        let earth = Patch::of(|cell| bare.has(cell) || is_trodden(cell));

        let mut map = Map::from_tiles(&art.tiles, tiles(|_| Some(rng.range(GRASS_TILES))));
        let cover = tiles(|cell| match earth.has(cell) {
            true => Some(joined(EARTH_TILES, cell, |beside| earth.has(beside))),
            false => rng.chance(0.07).then(|| rng.range(FLOWER_TILES)),
        });
        let walls = tiles(|cell| match hedges.has(cell) {
            true => Some(HEDGE_TILES.start),
            false => (rng.chance(0.008) && !is_kept_clear(cell)).then(|| rng.range(ROCK_TILES)),
        });
        map.layers.push(Layer::new("cover", Content::Tiles(cover)));
        map.layers.push(Layer::new(WALLS, Content::Tiles(walls)));

        let glades = glades.iter().map(|glade| map.cell_bounds(glade.as_ivec2()).center()).collect();
        let mut forest = Self { map, trees: Rc::default(), glades };
        forest.fill_pockets();
        forest.join_hedges(CELLS);
        forest.plant_trees(art, rng);
        forest
    }

    /// Where bodies can be.
    pub fn inner_bounds(&self) -> Rect {
        self.map.cell_bounds(INNER_CELLS.min).union(self.map.cell_bounds(INNER_CELLS.max() - 1))
    }

    pub fn is_open(&self, area: Rect) -> bool {
        self.inner_bounds().contains(area.center()) && !Solids::new(&self.map).overlaps(area)
    }

    /// Flattens what stands in an area, and returns the middle of each cell that it cleared.
    pub fn trample(&mut self, area: Rect) -> Vec<Vec2> {
        let (first, last) = (self.map.cell_at(area.min), self.map.cell_at(area.max()));
        let cells = IRect { min: first, size: (last - first + 1).as_uvec2() };
        let mut cleared = Vec::new();
        for cell in cells.intersection(INNER_CELLS).points() {
            if self.map.tile(WALLS, cell).is_some() {
                self.map.set_tile(WALLS, cell, None);
                self.join_hedges(IRect { min: cell - 1, size: uvec2(3, 3) });
                let bounds = self.map.cell_bounds(cell);
                Rc::make_mut(&mut self.trees).retain(|tree| !bounds.contains(tree.foot));
                cleared.push(bounds.center());
            }
        }
        cleared
    }

    fn is_hedge(&self, cell: IVec2) -> bool {
        let tile = self.map.tile(WALLS, cell);
        !CELLS.contains(cell) || tile.is_some_and(|tile| HEDGE_TILES.contains(&tile.index()))
    }

    /// Nobody must come in where they cannot get out.
    fn fill_pockets(&mut self) {
        let reachable: BTreeSet<[i32; 2]> =
            Regions::of(&self.map).largest().into_iter().map(Into::into).collect();
        for cell in CELLS.points().filter(|cell| !reachable.contains(&cell.to_array())) {
            if self.map.tile(WALLS, cell).is_none() {
                self.map.set_tile(WALLS, cell, Some(Tile::new(HEDGE_TILES.start)));
            }
        }
    }

    fn join_hedges(&mut self, cells: IRect) {
        for cell in cells.intersection(CELLS).points() {
            if self.is_hedge(cell) {
                let index = joined(HEDGE_TILES, cell, |beside| self.is_hedge(beside));
                self.map.set_tile(WALLS, cell, Some(Tile::new(index)));
            }
        }
    }

    /// Trees stand in the hedges, with more hedge behind them, so that their crowns hide little.
    fn plant_trees(&mut self, art: &Art, rng: &mut Rng) {
        let mut trees = Vec::new();
        for cell in CELLS.points() {
            if self.is_hedge(cell) && self.is_hedge(cell - IVec2::Y) && rng.chance(0.22) {
                let foot = self.map.cell_bounds(cell).center() + vec2(rng.range(-3..4) as f32, 4.0);
                trees.push(Tree { foot, frame: rng.range(0..art.trees.frames().len()) });
            }
        }
        self.trees = Rc::new(trees);
    }
}

impl Patch {
    fn of(has: impl FnMut(IVec2) -> bool) -> Self {
        Self(CELLS.points().map(has).collect())
    }

    /// Noise in which each cell goes with the majority around it, until only round blobs are left.
    fn blobs(density: f32, rng: &mut Rng) -> Self {
        let mut patch = Self::of(|_| rng.chance(density));
        for _ in 0..4 {
            let around = |cell: IVec2| IRect { min: cell - 1, size: uvec2(3, 3) }.points();
            patch = Self::of(|cell| around(cell).filter(|&beside| patch.has(beside)).count() >= 5);
        }
        patch
    }

    fn has(&self, cell: IVec2) -> bool {
        CELLS.contains(cell) && self.0[(cell.y * SIDE as i32 + cell.x) as usize]
    }
}

fn tiles(mut index_at: impl FnMut(IVec2) -> Option<u32>) -> Tiles {
    Tiles::from_fn(CELLS.size, |cell| index_at(cell).map(Tile::new))
}

/// The one of sixteen tiles that fits a cell's neighbours.
fn joined(set: Range<u32>, cell: IVec2, is_alike: impl Fn(IVec2) -> bool) -> u32 {
    let bits = SIDES.iter().enumerate().filter(|(_, side)| is_alike(cell + **side)).map(|(bit, _)| 1 << bit);
    set.start + bits.sum::<u32>()
}
