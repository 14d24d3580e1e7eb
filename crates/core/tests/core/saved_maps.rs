//! The saved forms of maps that are made in code, and of what collision and paths give a game.

use lutin_core::crowd::{Circle, Crowd, FlowField, Hitbox, Regions, Segment};
use lutin_core::map::*;
use lutin_core::world::{Room, World};
use lutin_core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn again<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// This compiles only if each type that a game can hold has a saved form.
const _: () = {
    const fn can_be_saved<T: Serialize + DeserializeOwned>() {}

    can_be_saved::<(Map, Layers, Layer, Content, Picture, Layout, Stagger, RenderOrder, Edits)>();
    can_be_saved::<(Tile, Tiles, Tileset, TileKind, TileFit, Mark, PathFinder)>();
    can_be_saved::<(Objects, Object, Shape, Text, Properties, Value, Link)>();
    can_be_saved::<(World, Room)>();
    can_be_saved::<(Surface, Contact, Contacts, Hit, Crossing, Trigger, Platform, Overlaps)>();
    can_be_saved::<(Intent, Stance, Step, PlatformerController, TopDownController)>();
    can_be_saved::<(Circle, Segment, Hitbox, Crowd, FlowField, Regions)>();
};

#[test]
fn cells_come_back_from_anywhere_in_an_infinite_grid_and_any_way_round() {
    let mut tiles = Tiles::infinite();
    let turned = Tile::new(70_000).with_flip(Flip { x: true, y: false, diagonal: true }).with_third_turn();
    for cell in [ivec2(0, 0), ivec2(-1, -17), ivec2(5000, 3), IVec2::MIN, IVec2::MAX - 1] {
        tiles.set(cell, Some(turned));
    }
    tiles.set(ivec2(5000, 3), None);
    assert_eq!(again(&tiles), tiles);
}

#[test]
fn even_ground_takes_a_few_bytes_for_each_chunk() {
    let tiles = Tiles::from_fn(uvec2(256, 256), |cell| (cell.y > 100).then(|| Tile::new(3)));
    assert!(serde_json::to_string(&tiles).unwrap().len() < 1500);
    assert_eq!(again(&tiles), tiles);
}

#[test]
fn a_map_that_was_made_in_code_needs_no_files_and_stops_bodies_as_it_did() {
    let kit = Sheet::from_grid(&Image::filled(32, 16, Color::WHITE), Grid::new(16, 16)).unwrap();
    let mut map =
        Map::from_tiles(&kit, Tiles::from_fn(uvec2(4, 1), |cell| Some(Tile::new(cell.x as u32 % 2))));
    map.edit_kinds(|_, kind| kind.properties.set("solid", kind.id == 1));
    let map = again(&map);
    let is_solid = |x| Solids::new(&map).overlaps(map.cell_bounds(ivec2(x, 0)));
    assert_eq!([0, 1, 2, 3].map(is_solid), [false, true, false, true]);
}

#[test]
fn a_path_finder_keeps_its_diagonals_and_its_limit() {
    let finder = PathFinder::new(IRect::new(0, 0, 9, 9)).diagonals();
    let length = |finder| {
        again::<PathFinder>(&finder).find(ivec2(0, 0), ivec2(8, 8), |_| Some(1)).map(|path| path.len())
    };
    assert_eq!([finder, finder.limit(3)].map(length), [Some(9), None]);
}
