//! The tiles that a matrix of numbers is drawn with, and what each number means.

use lutin::map::{Content, Layer, Tiles, Tileset};
use lutin::prelude::*;

pub const TILE_COUNT: u32 = 39;

// 0 is a wall, and after the flowers come trees, rocks and other things that stand on grass.
const PATH: u32 = 1;
const GRASS: u32 = 2;
const WATER: u32 = 3;
const SAND: u32 = 4;
const THICKET: u32 = 5;
const BRIDGE: u32 = 6;
const COBBLES: u32 = 7;
const FENCE: u32 = 8;
/// Grass with something small on it.
const FIRST_FLOWER: u32 = 10;
const LAST_FLOWER: u32 = 29;

/// How much of the plain grass `sow_flowers` changes.
const FLOWER_CHANCE: f32 = 0.3;

pub fn load(assets: &Assets) -> Result<Sheet, Error> {
    Ok(assets.grid("world/kit.png", Grid::new(32, 32).spacing(1).columns(10).count(TILE_COUNT))?)
}

/// What it costs to enter a cell, or `None` if something is in the way.
pub fn cost(map: &Map, cell: IVec2) -> Option<u32> {
    match number_at(map, cell)? {
        PATH | BRIDGE | COBBLES => Some(1),
        GRASS | FIRST_FLOWER..=LAST_FLOWER => Some(2),
        SAND | THICKET => Some(3),
        _ => None,
    }
}

fn number_at(map: &Map, cell: IVec2) -> Option<u32> {
    let tile = map.layers[0].tiles()?.get(cell)?;
    Some(tile.index())
}

/// Edits a map while running: some plain grass becomes grass with something on it.
pub fn sow_flowers(map: &mut Map, rng: &mut Rng) {
    for cell in map.cells().points() {
        if map.tile("tiles", cell) != Some(Tile::new(GRASS)) {
            continue;
        }
        if rng.chance(FLOWER_CHANCE) {
            let flower = rng.range(FIRST_FLOWER..LAST_FLOWER + 1);
            map.set_tile("tiles", cell, Some(Tile::new(flower)));
        }
    }
}

/// Adds a layer in which grass hangs over its bare neighbours.
pub fn add_fringe(map: &mut Map, assets: &Assets) -> Result<(), Error> {
    let sheet = assets.grid("world/fringe.png", Grid::new(32, 32))?;
    let first_tile = map.add_tileset(Tileset::new("fringe", sheet.frames().iter().cloned()));
    let tiles = Tiles::from_fn(map.cells().size, |cell| {
        let is_bare = matches!(number_at(map, cell), Some(PATH | WATER | SAND | COBBLES));
        if is_bare { Some(Tile::new(first_tile + fringe_number(map, cell))) } else { None }
    });
    map.layers.insert(1, Layer::new("fringe", Content::Tiles(tiles)));
    Ok(())
}

/// Which fringe tile fits a cell: 1 for grass above it, plus 2 on its right, 4 below and 8 on its left.
fn fringe_number(map: &Map, cell: IVec2) -> u32 {
    let sides = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];
    let mut number = 0;
    for (bit, side) in sides.into_iter().enumerate() {
        // Every tile from the fence on has grass for its ground.
        let is_grassy = matches!(number_at(map, cell + side), Some(GRASS | THICKET | FENCE..));
        if is_grassy {
            number += 1 << bit;
        }
    }
    number
}
