//! Maps that are saved with `serde`, and read back before and after their files were edited.

use lutin_core::internal::shelf::Shelf;
use lutin_core::map::{Content, Layer, Mark, Object, Objects, Picture, Shape, Tiles, Tileset};
use lutin_core::{Camera, Color, Font, Frame, IRect, Image, Map, Rect, Rng, Tile, ivec2, uvec2, vec2};
use lutin_formats::Assets;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::assets;
use crate::ldtk_project::{level, project, rule, shown};

pub fn form(value: &impl Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn with_files<T>(assets: &Assets, read: impl FnOnce() -> T) -> T {
    let assets = assets.clone();
    Shelf::new(move |recipe| assets.follow_recipe(recipe)).lend(read)
}

pub fn read<T: DeserializeOwned>(form: &Value, assets: &Assets) -> Result<T, String> {
    with_files(assets, || T::deserialize(form)).map_err(|error| error.to_string())
}

/// Through JSON, and then through a binary format.
pub fn again<T: Serialize + DeserializeOwned>(value: &T, assets: &Assets) -> T {
    let bytes = rmp_serde::to_vec_named(&read::<T>(&form(value), assets).unwrap()).unwrap();
    with_files(assets, || rmp_serde::from_slice(&bytes)).unwrap()
}

fn layers(map: &Map) -> Vec<&Layer> {
    let mut layers = Vec::new();
    map.visit_layers(|layer| layers.push(layer));
    layers
}

fn names(map: &Map) -> Vec<&str> {
    layers(map).into_iter().map(|layer| layer.name.as_str()).collect()
}

#[track_caller]
pub fn assert_same(one: &Map, other: &Map) {
    let settings = |map: &Map| {
        let look = (map.layout, map.render_order, map.background, map.parallax_origin, &map.font);
        form(&(look, map.cells(), &map.class, &map.properties, map.unplaced_edits()))
    };
    assert_eq!(settings(one), settings(other));
    assert_eq!(form(&one.tilesets()), form(&other.tilesets()));
    assert_eq!(form(&one.layers), form(&other.layers));
    assert_eq!(one.objects(), other.objects());
    assert!(layers(one).into_iter().map(Layer::tiles).eq(layers(other).into_iter().map(Layer::tiles)));
    let size = uvec2(320, 240);
    let picture = |map| lutin_soft::bake(size, |canvas| canvas.through(&Camera::new(size)).map(map)).unwrap();
    assert!(picture(one) == picture(other));
}

/// Does one of the things that a game can do to a map.
pub fn meddle(map: &mut Map, rng: &mut Rng) {
    let name = names(map).get(rng.range(0..names(map).len().max(1))).unwrap_or(&"").to_string();
    let cell = ivec2(rng.range(0..20), rng.range(0..12));
    let tile = Some(Tile::new(rng.range(0..8))).filter(|_| rng.chance(0.7));
    let top = rng.range(0..map.layers.len().max(1));
    match rng.range(0..16) {
        0..=2 => drop(map.set_tile(&name, cell, tile)),
        3..=4 => drop(map.set_value(&name, cell, rng.range(0..3))),
        5 => drop(map.remove_object(rng.range(0..12))),
        6 => map.edit_kinds(|edited, kind| {
            if Some(edited) == tile {
                kind.properties.set("solid", true);
                kind.frame = Frame::new(&Image::filled(4, 4, Color::WHITE), IRect::new(0, 0, 4, 4));
            }
        }),
        7 => {
            let image = Image::filled(8, 8, Color::rgb(9, 99, 199));
            map.add_tileset(Tileset::new("more", [Frame::new(&image, image.bounds())]));
        }
        8 => {
            let content = match rng.range(0..4) {
                0 => Content::Tiles(Tiles::from_fn(uvec2(5, 5), |_| tile)),
                1 => Content::Tiles(Tiles::infinite()),
                2 => Content::Objects(Objects::default()),
                _ => Content::Picture(Picture::new(Image::filled(3, 3, Color::BLACK))),
            };
            map.layers.insert(top, Layer::new(if rng.chance(0.5) { &name } else { "new" }, content));
        }
        9 if !map.layers.is_empty() => {
            let layer = map.layers.remove(top);
            match rng.range(0..3) {
                0 => map.layers.push(layer),
                1 => map.layers.insert(0, Layer::new("group", Content::Group(vec![layer]))),
                _ => {}
            }
        }
        10 => {
            map.background = rng.chance(0.5).then_some(Color::WHITE);
            map.properties.set("depth", rng.range(0..9_i64));
            map.font = Some(Font::default());
            map.set_cells(IRect::new(-1, 0, 30, 30));
        }
        _ => map.layer_mut(&name).into_iter().for_each(|layer| meddle_with_layer(layer, tile, rng)),
    }
}

fn meddle_with_layer(layer: &mut Layer, tile: Option<Tile>, rng: &mut Rng) {
    match (rng.range(0..6), &mut layer.content) {
        (0, _) => (layer.visible, layer.opacity, layer.z) = (!layer.visible, 0.5, 1),
        (1, _) => (layer.offset, layer.tint) = (vec2(3.0, 0.1), Color::rgb(200, 100, 50)),
        (2, _) => layer.name.push('x'),
        // No rules run for this.
        (_, Content::Tiles(tiles)) => drop(tiles.set(ivec2(rng.range(-20..20), rng.range(-20..20)), tile)),
        (3, Content::Objects(objects)) => objects.reverse(),
        (4, Content::Objects(objects)) if !objects.is_empty() => objects[0].position.x += 0.3,
        (_, Content::Objects(objects)) => {
            let mut object =
                Object::new(tile.map_or(Shape::Point, Shape::Tile), Rect::new(9.0, 9.0, 8.0, 8.0));
            object.id = rng.range(0..5);
            objects.insert(0, object);
        }
        (_, Content::Picture(picture)) => picture.repeat_x ^= true,
        (_, Content::Group(members)) => members.reverse(),
        _ => {}
    }
}

#[test]
fn whatever_a_game_does_to_a_map_is_read_back_exactly() {
    let assets = Assets::folder("../../assets");
    let mut maps = Vec::new();
    for path in ["effects/vault.tmx", "world/village.tmx", "platformer/meadow.tmx"] {
        maps.push(assets.map(path).unwrap());
    }
    let mine = assets.world("dig/mine.ldtk").unwrap().enter(0).unwrap().clone();
    let mut made_in_code = Map::new(mine.cells(), mine.cell_size());
    for tileset in mine.tilesets() {
        made_in_code.add_tileset(tileset.clone());
    }
    made_in_code.layers = mine.layers.clone();
    maps.extend([mine.emptied(uvec2(20, 12)), mine, made_in_code]);

    let rng = &mut Rng::new(1);
    for map in maps.iter().cycle().take(3 * maps.len()) {
        let (mut played, mut carried) = (map.clone(), map.clone());
        for _ in 0..4 {
            for _ in 0..10 {
                meddle(&mut carried, &mut rng.clone());
                meddle(&mut played, rng);
            }
            carried = again(&carried, &assets);
            assert_same(&carried, &played);
            assert_eq!(form(&carried), form(&played));
        }
    }
}

/// Its tiles are rows of digits, and its tilesets have `kit.png` with this many tiles each.
fn tiled(tile_counts: [u32; 2], layers: &[Value]) -> Assets {
    let tileset = |name: &str, first: u32, count: u32| {
        json!({
            "name": name, "firstgid": first, "tilewidth": 2, "tileheight": 2, "tilecount": count, "columns": count,
            "image": "kit.png", "imagewidth": 32, "imageheight": 2, "margin": 0, "spacing": 32 / count - 2,
        })
    };
    let map = json!({
        "type": "map", "orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 2, "tileheight": 2,
        "tilesets": [tileset("kit", 1, tile_counts[0]), tileset("props", 101, tile_counts[1])], "layers": layers,
    });
    assets(&[("a.tmj", map.to_string())])
}

fn tile_layer(id: u32, name: &str, cells: [u32; 4]) -> Value {
    json!({ "type": "tilelayer", "id": id, "name": name, "width": 4, "height": 1, "data": cells })
}

fn object_layer(id: u32, objects: &[(u32, &str)]) -> Value {
    let objects: Vec<_> =
        objects.iter().map(|(id, name)| json!({ "id": id, "name": name, "x": id, "y": 0 })).collect();
    json!({ "type": "objectgroup", "id": id, "name": "things", "objects": objects })
}

#[test]
fn an_untouched_map_is_only_its_name() {
    let files = tiled([8, 8], &[tile_layer(1, "ground", [1, 2, 3, 4])]);
    let mut map = files.map("a.tmj").unwrap();
    let untouched = json!({ "file": { "name": { "path": "a.tmj" }, "changes": { "layers": {} } } });
    assert_eq!(form(&map), untouched);
    map.set_tile("ground", ivec2(0, 0), None);
    assert_ne!(form(&map), untouched);
    map.set_tile("ground", ivec2(0, 0), Some(Tile::new(0)));
    assert_eq!(form(&map), untouched);

    let error = serde_json::from_value::<Map>(untouched.clone()).unwrap_err().to_string();
    assert!(error.contains("Saves::load_with"), "{error}");
    assert!(read::<Map>(&untouched, &assets(&[])).unwrap_err().contains("no such file"));
}

#[test]
fn an_edited_file_shows_under_what_the_game_changed() {
    let layers_before = [
        tile_layer(1, "ground", [1, 2, 3, 4]),
        tile_layer(2, "roof", [0; 4]),
        tile_layer(3, "fog", [0; 4]),
        tile_layer(4, "grass", [0; 4]),
        object_layer(5, &[(1, "coin"), (2, "door")]),
    ];
    let mut map = tiled([8, 8], &layers_before).map("a.tmj").unwrap();
    let prop = map.find_tile("props", 1);
    map.set_tile("ground", ivec2(1, 0), prop);
    map.remove_object(1);
    map.layer_mut("roof").unwrap().visible = false;
    map.layer_mut("grass").unwrap().z = 1;
    map.layers.retain(|layer| layer.name != "fog");
    map.layers.insert(1, Layer::new("litter", Content::Tiles(Tiles::from_fn(uvec2(1, 1), |_| prop))));
    map.edit_kinds(|tile, kind| kind.properties.set("hot", Some(tile) == prop));

    let mut roof = tile_layer(2, "ceiling", [0; 4]);
    roof["opacity"] = 0.5.into();
    let layers_after = [
        tile_layer(6, "sky", [0; 4]),
        tile_layer(1, "ground", [1, 2, 3, 8]),
        roof,
        tile_layer(3, "fog", [0; 4]),
        object_layer(5, &[(3, "key"), (1, "coin"), (2, "gate")]),
    ];
    let map = again(&map, &tiled([16, 8], &layers_after));

    let moved_prop = map.find_tile("props", 1);
    assert_ne!(moved_prop, prop);
    assert_eq!(names(&map), ["sky", "ground", "litter", "ceiling", "things"]);
    let ground = [0, 1, 2, 3].map(|x| map.tile("ground", ivec2(x, 0)));
    assert_eq!(ground, [Some(Tile::new(0)), moved_prop, Some(Tile::new(2)), Some(Tile::new(7))]);
    assert_eq!(map.tile("litter", ivec2(0, 0)), moved_prop);
    assert!(map.kind(moved_prop.unwrap()).unwrap().properties.flag("hot"));
    assert_eq!(map.layer("ceiling").map(|layer| (layer.visible, layer.opacity)), Some((false, 0.5)));
    assert_eq!(map.objects().iter().map(|object| &*object.name).collect::<Vec<_>>(), ["gate", "key"]);
}

fn cave(wall_tile: u32, rows: &[&str]) -> Assets {
    let rules = [rule(wall_tile, &[1]), rule(9, &[-1])];
    assets(&[("a.ldtk", project(&rules, &[level("Cave", 0, rows, &[])]).to_string())])
}

#[test]
fn a_generated_level_follows_the_edited_rules_of_its_model() {
    let model = cave(1, &["1"]).world("a.ldtk").unwrap().enter(0).unwrap().clone();
    let mut level = model.emptied(uvec2(4, 1));
    level.mark_value("Ground", 4, Mark::Solid);
    level.fill_values("Ground", |cell| u32::from(cell.x == 1));
    assert_eq!(shown(&again(&level, &cave(1, &["1"]))), ["9199"]);
    assert_eq!(shown(&again(&level, &cave(2, &["1"]))), ["9299"]);
}

#[test]
fn a_save_is_as_long_as_its_changes_whatever_the_size_of_the_map() {
    let length_at = |side: usize| {
        let row = "1".repeat(side);
        let mut map = cave(1, &vec![&*row; side]).world("a.ldtk").unwrap().enter(0).unwrap().clone();
        map.set_value("Ground", ivec2(5, 5), 0);
        // The first save reads the whole map once.
        let length = form(&map).to_string().len();
        (length, allocation_counter::measure(|| drop(form(&map))).bytes_total)
    };
    let [(small, small_memory), (large, large_memory)] = [32, 512].map(length_at);
    assert!(small < 800 && large < small + 8, "{small} and {large} bytes");
    assert!(large_memory < small_memory + 1000, "{small_memory} and {large_memory} bytes");
}

#[test]
fn many_edits_at_once_lay_the_tiles_that_one_at_a_time_does() {
    let original = Assets::folder("../../assets").world("dig/mine.ldtk").unwrap().enter(0).unwrap().clone();
    let mut dug = original.clone();
    let rng = &mut Rng::new(2);
    for cell in original.cells().points().filter(|_| rng.chance(0.2)) {
        for name in names(&original).into_iter().filter(|name| original.value(name, cell) != 0) {
            dug.set_value(name, cell, 0);
        }
    }
    let mut replayed = original.clone();
    assert!(replayed.apply_edits(&dug.edits_since(&original)));
    assert_ne!(form(&dug.layers), form(&original.layers));
    assert_same(&replayed, &dug);
}

#[test]
fn broken_forms_are_errors() {
    let refusal = |form: Value| serde_json::from_value::<Tiles>(form).unwrap_err().to_string();
    let tiles = |shape: Value, cells: &str| json!({ "shape": shape, "content": { "cells": cells } });
    let full = form(&Tiles::from_fn(uvec2(4, 4), |_| Some(Tile::new(0))));
    let cells = full["content"]["cells"].as_str().unwrap();
    assert!(refusal(tiles(json!({ "size": [3, 4] }), cells)).contains("broken"));
    assert!(refusal(tiles(json!({ "size": [4, 4] }), &cells[..8])).contains("broken"));
    assert!(refusal(tiles(json!({ "size": [99_999, 99_999] }), "")).contains("too large"));
    assert!(refusal(tiles(json!({ "size": [4, 4], "cell_size": [0, 1] }), "")).contains("one pixel"));

    let files = cave(1, &["1"]);
    let mut emptied = form(&files.world("a.ldtk").unwrap().enter(0).unwrap().emptied(uvec2(2, 2)));
    emptied["file"]["emptied"] = json!([99_999, 99_999]);
    assert!(read::<Map>(&emptied, &files).unwrap_err().contains("too large"));
}

#[test]
fn maps_that_share_their_tilesets_do_so_again_in_a_binary_format() {
    let mut map = Map::new(IRect::new(0, 0, 1, 1), uvec2(2, 2));
    map.add_tileset(Tileset::new("kit", []));
    let bytes = rmp_serde::to_vec_named(&[map.clone(), map]).unwrap();
    let [one, other]: [Map; 2] = with_files(&assets(&[]), || rmp_serde::from_slice(&bytes)).unwrap();
    assert!(std::ptr::eq(one.tilesets(), other.tilesets()));
}
