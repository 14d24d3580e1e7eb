//! What a loaded map is to a body.

use lutin_core::map::Object;
use lutin_core::{Image, Map, Rect, Solids, Tile, Vec2, ivec2, vec2};
use lutin_formats::{Assets, encode_png};

use crate::fixtures::*;

/// The map in the first of these files, which may use `block.png`, one picture of 32×48.
fn load_with_block(files: &[(&str, &str)]) -> Map {
    let block = encode_png(&Image::filled(32, 48, COLORS[0].1)).unwrap();
    let texts = files.iter().map(|&(path, text)| (path, text.as_bytes().to_vec()));
    Assets::memory(texts.chain([("block.png", block)])).map(files[0].0).unwrap()
}

/// An isometric map of one cell of 32×16, whose tile has one collision shape.
fn isometric_map(grid: &str, shape: &str) -> Map {
    let text = format!(
        r#"<map orientation="isometric" width="1" height="1" tilewidth="32" tileheight="16">
        <tileset firstgid="1" tilewidth="32" tileheight="48">{grid}<image source="block.png"/>
        <tile id="0"><objectgroup>{shape}</objectgroup></tile></tileset>{}</map>"#,
        csv("", "1")
    );
    load_with_block(&[("map", &text)])
}

fn first_shape(map: &Map) -> &Object {
    &map.kind(Tile::new(0)).unwrap().shapes[0]
}

fn is_solid(map: &Map, point: Vec2) -> bool {
    Solids::new(map).overlaps(Rect::centered(point, Vec2::splat(0.1)))
}

const GRID: &str = r#"<grid orientation="isometric" width="32" height="16"/>"#;
const BOX: &str = r#"<object width="16" height="16"/>"#;

#[test]
fn a_box_on_an_isometric_grid_is_the_cells_diamond() {
    let json = r#"{"orientation":"isometric","width":1,"height":1,"tilewidth":32,"tileheight":16,
        "tilesets":[{"firstgid":1,"tilewidth":32,"tileheight":48,"image":"block.png",
          "grid":{"orientation":"isometric","width":32,"height":16},
          "tiles":[{"id":0,"objectgroup":{"objects":[{"width":16,"height":16}]}}]}],
        "layers":[{"type":"tilelayer","data":[1]}]}"#;
    for map in [isometric_map(GRID, BOX), load_with_block(&[("map", json)])] {
        let corners: Vec<_> = first_shape(&map).points().collect();
        assert_eq!(corners, [vec2(16.0, 32.0), vec2(32.0, 40.0), vec2(16.0, 48.0), vec2(0.0, 40.0)]);
        for pixel in map.bounds().grown(Vec2::splat(40.0)).round_out().points() {
            let middle = pixel.as_vec2() + 0.5;
            assert_eq!(is_solid(&map, middle), map.cell_at(middle) == ivec2(0, 0), "{middle}");
        }
    }
}

#[test]
fn every_shape_on_an_isometric_grid_is_projected() {
    for (shape, expected) in [
        (r#"<object x="8"><point/></object>"#, Rect::new(24.0, 36.0, 0.0, 0.0)),
        (r#"<object x="8"><polyline points="0,0 0,16"/></object>"#, Rect::new(8.0, 36.0, 16.0, 8.0)),
        (r#"<object><polygon points="0,0 16,0 0,16"/></object>"#, Rect::new(0.0, 32.0, 32.0, 8.0)),
        // The editor turns a shape on the screen, after projecting it.
        (r#"<object width="16" height="16" rotation="90"/>"#, Rect::new(0.0, 16.0, 16.0, 32.0)),
        // A circle that fills the cell is 1/√2 as wide and high as the cell's diamond.
        (r#"<object width="16" height="16"><ellipse/></object>"#, Rect::new(4.686, 34.343, 22.627, 11.314)),
        (r#"<object width="16" height="8"><capsule/></object>"#, Rect::new(10.343, 33.172, 19.314, 9.657)),
    ] {
        let found = first_shape(&isometric_map(GRID, shape)).bounds();
        let is_near =
            found.min.abs_diff_eq(expected.min, 0.01) && found.size.abs_diff_eq(expected.size, 0.01);
        assert!(is_near, "{shape}: {found:?}");
    }
}

#[test]
fn an_orthogonal_grid_changes_nothing_and_one_with_no_size_is_a_tiles() {
    for (grid, expected) in [
        ("", Rect::new(0.0, 0.0, 48.0, 48.0)),
        (r#"<grid orientation="orthogonal" width="1" height="1"/>"#, Rect::new(0.0, 0.0, 48.0, 48.0)),
        (r#"<grid orientation="isometric" width="0" height="0"/>"#, Rect::new(0.0, 0.0, 32.0, 48.0)),
    ] {
        let found = first_shape(&isometric_map(grid, r#"<object width="48" height="48"/>"#)).bounds();
        assert_eq!(found, expected, "{grid}");
    }
}

#[test]
fn a_tile_object_from_a_template_collides_in_its_tiles_shapes() {
    let tileset = r#"<tileset tilewidth="32" tileheight="48" objectalignment="center"><tileoffset x="1" y="2"/>
        <image source="block.png"/>
        <tile id="0"><objectgroup><object y="40" width="8" height="8"/></objectgroup></tile></tileset>"#;
    // Mirrored left to right, and doubled.
    let template = r#"<template><tileset firstgid="1" source="blocks.tsx"/>
        <object gid="2147483649" width="64" height="96"/></template>"#;
    let text = tmx("", r#"<objectgroup><object template="block.tx" x="100" y="100"/></objectgroup>"#);
    let map = load_with_block(&[("map", &text), ("block.tx", template), ("blocks.tsx", tileset)]);
    let shape = Rect::new(118.0, 136.0, 16.0, 16.0);
    for pixel in Rect::new(60.0, 40.0, 90.0, 120.0).round_out().points() {
        let middle = pixel.as_vec2() + 0.5;
        assert_eq!(is_solid(&map, middle), shape.contains(middle), "{middle}");
    }
}

#[test]
fn layers_in_a_group_named_collision_are_solid() {
    let body = format!(r#"{KIT}<group name="collision">{}</group>"#, csv("", "1,0,0,0,0,0"));
    let map = load(&tmx("", &body));
    assert_eq!([vec2(1.0, 1.0), vec2(3.0, 1.0)].map(|point| is_solid(&map, point)), [true, false]);
}
