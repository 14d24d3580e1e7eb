//! Saved edits, in maps and worlds that were made in code and have changed since.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use lutin_core::map::{Content, Edits, Layer, Object, Shape, Text, Tiles, Value};
use lutin_core::world::{Room, World};
use lutin_core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn saved<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string_pretty(value).unwrap()).unwrap()
}

fn kit(columns: u16) -> Sheet {
    Sheet::from_grid(&Image::filled(16 * columns, 64, Color::WHITE), Grid::new(16, 16)).unwrap()
}

/// Patches of four kinds of ground, with `margin` new columns and rows of the first kind before them and `extra` after.
fn field(seed: u64, margin: UVec2, extra: UVec2) -> Map {
    let mut rng = Rng::new(seed);
    let blocks: Vec<u32> = (0..80).map(|_| rng.range(0..4)).collect();
    let tile = |cell: IVec2| {
        let old = cell - margin.as_ivec2();
        let is_old = IRect::new(0, 0, 40, 32).contains(old);
        Some(Tile::new(if is_old { blocks[(old.y / 4 * 10 + old.x / 4) as usize] } else { 0 }))
    };
    Map::from_tiles(&kit(4), Tiles::from_fn(uvec2(40, 32) + margin + extra, tile))
}

fn plain_field() -> Map {
    field(1, UVec2::ZERO, UVec2::ZERO)
}

fn holes(map: &Map) -> Vec<IVec2> {
    map.cells().points().filter(|&cell| map.tile("tiles", cell).is_none()).collect()
}

fn dug(original: &Map, cells: &[IVec2]) -> Edits {
    let mut map = original.clone();
    for &cell in cells {
        assert!(map.set_tile("tiles", cell, None));
    }
    saved(&map.edits_since(original))
}

fn object(id: u32, x: f32) -> Object {
    let mut object = Object::new(Shape::Rectangle, Rect::new(x, 32.0, 16.0, 16.0));
    object.id = id;
    object
}

fn with_things(mut map: Map, objects: Vec<Object>) -> Map {
    map.layers.push(Layer::new("things", Content::Objects(objects.into())));
    map
}

fn things(map: &mut Map) -> &mut Vec<Object> {
    let Content::Objects(objects) = &mut map.layer_mut("things").unwrap().content else { panic!() };
    objects
}

#[test]
fn holes_stay_in_their_ground_however_the_map_grows() {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let mut sides = || uvec2(rng.range(0..12), rng.range(0..12)) * u32::from(rng.chance(0.7));
        let (margin, extra) = (sides(), sides());
        let first = ivec2(rng.range(0..39), rng.range(0..31));
        let cells = [first, first + IVec2::ONE];
        let edits = dug(&field(seed, UVec2::ZERO, UVec2::ZERO), &cells);

        let mut grown = field(seed, margin, extra);
        assert!(grown.apply_edits(&edits));
        assert_eq!(holes(&grown), cells.map(|cell| cell + margin.as_ivec2()), "seed {seed}");
    }
}

#[test]
fn painting_around_a_hole_and_moving_an_object_do_not_move_the_hole() {
    let edits = dug(&with_things(plain_field(), vec![object(1, 0.0)]), &[ivec2(9, 9)]);
    for extra in [UVec2::ZERO, uvec2(5, 0)] {
        let mut repainted = with_things(field(1, UVec2::ZERO, extra), vec![object(1, 16.0 * extra.y as f32)]);
        repainted.set_tile("tiles", ivec2(10, 9), Some(Tile::new(7)));
        things(&mut repainted)[0].position.y += 32.0;
        assert!(repainted.apply_edits(&edits));
        assert_eq!(holes(&repainted), [ivec2(9, 9)]);
    }
}

#[test]
fn a_placed_tile_keeps_its_picture_when_the_tileset_gains_columns() {
    let blank = |columns| Map::from_tiles(&kit(columns), Tiles::from_fn(uvec2(2, 2), |_| None));
    let mut map = blank(4);
    map.set_tile("tiles", IVec2::ZERO, Some(Tile::new(2 * 4 + 3).with_flip(Flip::X)));
    let edits = saved(&map.edits_since(&blank(4)));

    let mut wider = blank(6);
    assert!(wider.apply_edits(&edits));
    assert_eq!(wider.tile("tiles", IVec2::ZERO), Some(Tile::new(2 * 6 + 3).with_flip(Flip::X)));
    let mut narrower = blank(3);
    assert!(!narrower.apply_edits(&edits) && narrower.tile("tiles", IVec2::ZERO).is_none());
}

#[test]
fn two_layers_of_one_name_keep_their_own_edits() {
    let mut original = plain_field();
    original.layers.push(Layer::new("group", Content::Group(vec![original.layers[0].clone()])));
    let mut map = original.clone();
    let mut x = 0;
    map.visit_layers_mut(|layer| {
        if let Content::Tiles(tiles) = &mut layer.content {
            x += 1;
            tiles.set(ivec2(x, 0), None);
        }
    });
    let mut again = original.clone();
    assert!(again.apply_edits(&saved(&map.edits_since(&original))));
    assert_eq!(holes(&again), [ivec2(1, 0)]);
    assert_eq!(again.edits_since(&map), Edits::default());
}

#[test]
fn objects_that_were_added_moved_or_changed_come_back() {
    let original =
        with_things(plain_field(), vec![object(1, 0.0), object(2, 50.0), object(0, 70.0), object(0, 90.0)]);
    let mut map = original.clone();
    let objects = things(&mut map);
    objects[0].position.x = 200.0;
    objects[1].properties.set("open", true);
    objects.remove(2);
    objects.push(objects[1].clone());
    for shape in [Shape::Tile(Tile::new(5)), Shape::Polygon(vec![Vec2::ONE]), Shape::Text(Text::from("Here"))]
    {
        let mut newcomer = Object::new(shape, Rect::new(1.5, 2.0, 3.0, 4.0));
        newcomer
            .properties
            .set("loot", Value::List(vec![Value::Tile(Tile::new(6)), 0.1.into(), "gold".into()]));
        objects.push(newcomer);
    }
    map.layers.push(Layer::new("dropped", Content::Objects(vec![object(9, 5.0), object(9, 5.0)].into())));
    let edits = saved(&map.edits_since(&original));

    let mut again = original.clone();
    assert!(again.apply_edits(&edits));
    assert_eq!(again.objects(), map.objects());
    assert!(again.apply_edits(&edits));
    let expected = map.objects();
    map.apply_edits(&edits);
    assert_eq!(map.objects(), expected, "its own edits change nothing");
    assert_eq!((again.objects(), again.edits_since(&original)), (map.objects(), edits), "twice is as once");
}

#[test]
fn an_added_object_and_one_from_the_editor_never_get_mixed_up() {
    let original = with_things(plain_field(), vec![object(1, 0.0), object(2, 16.0)]);
    let mut map = original.clone();
    map.remove_object(2);
    for id in [2, 3] {
        let mut torch = object(id, 100.0 * id as f32);
        torch.class = "torch".into();
        things(&mut map).push(torch);
    }

    let mut updated = with_things(plain_field(), vec![object(1, 0.0), object(3, 32.0)]);
    updated.apply_edits(&saved(&map.edits_since(&original)));
    let found: Vec<_> = updated.objects().iter().map(|object| (object.id, object.position.x)).collect();
    assert_eq!(found, [(1, 0.0), (2, 200.0), (3, 32.0), (4, 300.0)]);
}

#[test]
fn a_moved_object_follows_its_ground_and_takes_the_editors_other_changes() {
    let original = with_things(plain_field(), vec![object(1, 0.0)]);
    let mut map = original.clone();
    things(&mut map)[0].position.x = 200.0;

    let mut grown = with_things(field(1, uvec2(3, 0), UVec2::ZERO), vec![object(1, 48.0)]);
    things(&mut grown)[0].name = "crate".into();
    assert!(grown.apply_edits(&saved(&map.edits_since(&original))));
    assert_eq!(grown.object("crate").unwrap().position, vec2(248.0, 32.0));
}

#[test]
fn edits_that_fit_nothing_are_reported_and_come_back_with_their_place() {
    let first = with_things(plain_field(), vec![object(1, 0.0)]);
    let mut map = first.clone();
    map.set_tile("tiles", ivec2(38, 5), None);
    map.remove_object(1);
    let mut edits = saved(&map.edits_since(&first));

    let cropped = Map::from_tiles(&kit(4), Tiles::from_fn(uvec2(20, 32), |cell| first.tile("tiles", cell)));
    for _ in 0..3 {
        let mut map = cropped.clone();
        assert!(!map.apply_edits(&edits));
        let [cells, object] = map.unplaced_edits() else { panic!("{:?}", map.unplaced_edits()) };
        assert!(cells.contains("outside the layer \"tiles\"") && object.contains("the object 1 is gone"));
        let mut list = render::DrawList::new();
        list.begin(UVec2::ONE, Color::BLACK);
        list.record(render::Moment::STILL, |canvas| canvas.map(&map));
        assert_eq!(list.take_warning().as_ref(), Some(cells));
        map.set_tile("tiles", ivec2(2, 2), None);
        edits = saved(&map.edits_since(&cropped));
    }

    let mut restored = first.clone();
    assert!(restored.apply_edits(&edits));
    assert_eq!((holes(&restored), restored.objects().len()), (vec![ivec2(2, 2), ivec2(38, 5)], 0));
}

#[test]
fn a_cell_takes_a_few_bytes_and_a_bad_run_is_refused() {
    let cells: Vec<IVec2> =
        plain_field().cells().points().filter(|cell| (cell.x + cell.y) % 2 == 0).collect();
    let text = serde_json::to_string_pretty(&dug(&plain_field(), &cells)).unwrap();
    assert!(text.len() < 7 * cells.len(), "{text}");
    for cells in ["1,1,4000000", "1", "1,1,0", "x,y"] {
        let text = format!(r#"{{"layers": [{{"layer": {{}}, "tiles": [{{"cells": "{cells}"}}]}}]}}"#);
        assert!(serde_json::from_str::<Edits>(&text).unwrap_err().to_string().starts_with("expected cells"));
    }
}

/// A row of rooms, each 1,000 pixels from the last, and how often one has been read.
fn row(names: impl IntoIterator<Item = impl Into<String>>) -> (World, Arc<AtomicUsize>) {
    let reads = Arc::new(AtomicUsize::new(0));
    let (counter, map) = (reads.clone(), plain_field());
    let room_of = |(name, number)| Room::new(name, Rect::new(1000.0 * number as f32, 0.0, 640.0, 512.0));
    let world = World::new(names.into_iter().zip(0..).map(room_of), move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
        Ok(map.clone())
    });
    (world, reads)
}

/// Digs in each room the cell whose column is the room's number.
fn dig_everywhere(mut world: World) -> BTreeMap<String, Edits> {
    for room in 0..world.rooms().len() {
        world.load_near(world.rooms()[room].bounds).unwrap();
        world.map_mut(room).unwrap().set_tile("tiles", ivec2(room as i32 % 40, 0), None);
    }
    saved(&world.edits())
}

#[test]
fn two_rooms_of_one_name_keep_their_own_edits() {
    let names = ["hall", "hall", "hall (2)"];
    let mut world = row(names).0;
    assert!(world.apply_edits(&dig_everywhere(row(names).0)).unwrap());
    for room in 0..3 {
        assert_eq!(holes(world.enter(room).unwrap()), [ivec2(room as i32, 0)]);
    }
}

#[test]
fn the_edits_of_a_room_that_is_gone_are_reported_and_carried_along() {
    let mut edits = dig_everywhere(row(["hall", "cellar"]).0);
    for _ in 0..2 {
        let mut renamed = row(["hall", "basement"]).0;
        assert!(!renamed.apply_edits(&edits).unwrap() && !renamed.apply_edits(&edits).unwrap());
        let notes: Vec<_> = renamed.unplaced_edits().collect();
        assert!(matches!(notes[..], [note] if note.contains("\"cellar\"")), "{notes:?}");
        edits = saved(&renamed.edits());
    }
    assert!(edits.keys().eq(["cellar", "hall"]));
    let mut restored = row(["hall", "cellar"]).0;
    assert!(restored.apply_edits(&edits).unwrap());
    assert_eq!(holes(restored.enter(1).unwrap()), [ivec2(1, 0)]);
}

#[test]
fn applying_and_saving_edits_read_no_room_and_a_visit_leaves_none_in_memory() {
    let names = || (0..300).map(|number| format!("room {number}"));
    let edits = dig_everywhere(row(names()).0);
    let (mut world, reads) = row(names());
    assert!(world.apply_edits(&edits).unwrap());
    assert_eq!((world.edits() == edits, reads.load(Ordering::Relaxed)), (true, 0));

    let walk = allocation_counter::measure(|| {
        for room in 0..300 {
            world.load_near(world.rooms()[room].bounds).unwrap();
            assert_eq!(holes(world.map(room).unwrap()), [ivec2(room as i32 % 40, 0)]);
        }
    });
    // The cells of one room take 5,120 bytes.
    assert!(walk.bytes_current < 20_000, "{walk:?}");
    assert!(world.edits() == edits);
}

#[test]
fn a_tile_layer_that_the_game_added_is_saved_too() {
    for empty in [Tiles::infinite(), Tiles::from_fn(uvec2(9, 7), |_| None)] {
        let mut built = plain_field();
        built.layers.push(Layer::new("house", Content::Tiles(empty)));
        built.layers[1].properties.set("solid", true);
        built.set_tile("house", ivec2(3, 4), Some(Tile::new(2)));
        let edits = saved(&built.edits_since(&plain_field()));

        let mut again = plain_field();
        assert!(again.apply_edits(&edits));
        assert_eq!(again.layers[1].tiles(), built.layers[1].tiles());
        assert!(Solids::new(&again).overlaps(again.cell_bounds(ivec2(3, 4))));
        assert_eq!(again.edits_since(&plain_field()), edits);

        // A game may have added the layer again before it loads the save.
        built.set_tile("house", ivec2(3, 4), None);
        assert!(built.apply_edits(&edits));
        assert_eq!((built.layers.len(), built.tile("house", ivec2(3, 4))), (2, Some(Tile::new(2))));
    }
}

#[test]
fn objects_that_share_an_id_or_a_look_are_told_apart() {
    // For each layer, its objects in no order.
    fn contents(map: &Map) -> Vec<Vec<String>> {
        let of_layer = |layer: &Layer| {
            let Content::Objects(objects) = &layer.content else { return Vec::new() };
            let mut texts: Vec<String> = objects.iter().map(|object| format!("{object:?}")).collect();
            texts.sort();
            texts
        };
        map.layers.iter().map(of_layer).collect()
    }
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let mut original = plain_field();
        for name in ["walls", "coins", "doors"] {
            let any_object = |number| {
                let mut object = object(rng.range(0..3), rng.range(0..4) as f32 * 32.0);
                object.size.y = rng.range(1..3) as f32;
                // An entity of LDtk, whose number an object from code may have too.
                if rng.chance(0.2) {
                    object.iid = format!("{name}-{number}");
                }
                object
            };
            original.layers.push(Layer::new(name, Content::Objects((0..5).map(any_object).collect())));
        }
        let mut played = original.clone();
        for _ in 0..rng.range(1..5) {
            let layer = &mut played.layers[rng.range(1..4) as usize];
            let Content::Objects(objects) = &mut layer.content else { panic!() };
            let index = rng.range(0..objects.len() as u32) as usize;
            match rng.range(0..3) {
                0 => drop(objects.remove(index)),
                1 => objects[index].position.x += 32.0,
                _ => objects[index].visible = false,
            }
        }
        let mut loaded = original.clone();
        assert!(loaded.apply_edits(&saved(&played.edits_since(&original))), "seed {seed}");
        assert_eq!(contents(&loaded), contents(&played), "seed {seed}");
    }
}

#[test]
fn an_object_layer_that_the_game_added_is_still_solid() {
    let original = plain_field();
    let mut played = with_things(original.clone(), vec![object(1, 64.0)]);
    played.layer_mut("things").unwrap().properties.set("solid", true);
    let mut loaded = original.clone();
    assert!(loaded.apply_edits(&saved(&played.edits_since(&original))));
    let is_blocked = |map: &Map| Solids::new(map).overlaps(object(1, 64.0).bounds());
    assert!(is_blocked(&loaded) && !is_blocked(&original));
}
