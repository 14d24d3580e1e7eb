//! Flow fields, pushing apart, regions, hit tests, and questions to an index of boxes.

mod field;
mod hit_tests;
mod moves;
mod order;
mod pushing;
mod queries;
mod regions;

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::map_of;

const WALL: Option<Tile> = Some(Tile::new(0));

/// A walled square of 16 px cells, with a wall in each cell by chance.
fn forest(side: u32, density: f32, rng: &mut Rng) -> Map {
    let is_rim = |cell: IVec2| cell.min_element() == 0 || cell.max_element() == side as i32 - 1;
    let tile = |cell| WALL.filter(|_| is_rim(cell) || rng.chance(density));
    map_of(uvec2(16, 16), Tiles::from_fn(UVec2::splat(side), tile))
}

fn open_cells(map: &Map) -> Vec<IVec2> {
    map.cells().points().filter(|&cell| map.tile("solid", cell).is_none()).collect()
}

fn point_in(area: Rect, rng: &mut Rng) -> Vec2 {
    area.min + area.size * vec2(rng.range(0.0..1.0), rng.range(0.0..1.0))
}

fn saved_and_loaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
