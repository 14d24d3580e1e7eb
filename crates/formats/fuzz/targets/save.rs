#![no_main]

//! A save with map edits in it, loaded as far as it fits and then applied, and the same bytes as a file to import.

use std::collections::BTreeMap;

use lutin::internal::{Simulation, unpack_saves};
use lutin::map::{Content, Edits, Layer, Object, Shape, Tiles};
use lutin::prelude::*;
use lutin::world::{Room, World};

struct Idle;

impl Game for Idle {
    fn update(&mut self, _: &mut Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

fn world() -> World {
    let kit = Sheet::from_grid(&Image::filled(32, 32, Color::WHITE), Grid::new(16, 16)).unwrap();
    let mut map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(8, 8), |cell| Some(Tile::new(cell.x as u32 % 4))));
    let mut coin = Object::new(Shape::Point, Rect::default());
    coin.id = 7;
    map.layers.push(Layer::new("things", Content::Objects(vec![coin].into())));
    map.layers.push(Layer::new("solid", Content::Tiles(Tiles::infinite())));
    World::new([Room::new("cave", map.bounds())], move |_| Ok(map.clone()))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(unpack_saves("game", text.as_bytes()));
    let app = App::new(|_| Ok(Idle)).upgrade_save("it", 2, |edits: BTreeMap<String, Edits>| edits);
    let simulation = Simulation::with_saves(&app, BTreeMap::from([("it".into(), text.into())])).unwrap();
    let Ok(Some(edits)) = simulation.setup().saves.load("it") else { return };
    let mut world = world();
    world.apply_edits(&edits).unwrap();
    world.enter(0).unwrap();
    world.map_mut(0);
    world.edits();
});
