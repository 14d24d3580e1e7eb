//! A tile's collision shapes lie where its picture is drawn, in a cell or as an object.

use std::f32::consts::FRAC_PI_2;

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::*;

/// The part of a 16×8 picture that is painted, and that is its collision shape.
const PAINTED: Rect = Rect::new(2.0, 1.0, 6.0, 3.0);
/// All that the tests' objects can cover.
const VIEW: IRect = IRect::new(0, 0, 128, 128);

fn kit() -> Tileset {
    let picture = Image::from_fn(16, 8, |at| Color::WHITE.faded(f32::from(PAINTED.contains(at.as_vec2()))));
    let mut kit = Tileset::new("kit", [Frame::from(picture)]);
    kit.tiles[0].shapes.push(Object::new(Shape::Rectangle, PAINTED));
    kit
}

fn tile_object(flip: Flip, size: Vec2) -> Object {
    Object::new(Shape::Tile(Tile::new(0).with_flip(flip)), Rect { min: vec2(64.0, 64.0), size })
}

fn map_with(kit: Tileset, layer: &str, object: Object) -> Map {
    let mut map = Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16));
    map.add_tileset(kit);
    map.layers.push(Layer::new(layer, Content::Objects(vec![object].into())));
    map
}

/// The box around the pixels whose middles pass a test.
fn box_of(is_in: impl Fn(Rect) -> bool) -> Rect {
    let pixels = VIEW.points().map(|at| Rect { min: at.as_vec2(), size: Vec2::ONE });
    pixels.filter(|pixel| is_in(pixel.grown(Vec2::splat(-0.25)))).reduce(Rect::union).unwrap_or_default()
}

fn solid_box(map: &Map) -> Rect {
    box_of(|area| Solids::new(map).overlaps(area))
}

#[test]
fn a_tile_object_is_solid_in_its_tiles_shapes_in_any_layer() {
    for layer in ["things", "collision"] {
        let map = map_with(kit(), layer, tile_object(Flip::NONE, vec2(16.0, 8.0)));
        assert_eq!(solid_box(&map), Rect::new(66.0, 65.0, 6.0, 3.0), "{layer}");
        let mut world = World::new(map, vec2(69.0, 20.0));
        world.run(40, hold(0.0, 0.0));
        assert_eq!(world.feet(), vec2(69.0, 65.0), "{layer}");
    }
}

#[test]
fn the_shapes_follow_flips_scale_anchor_and_turn() {
    for (flip, size, anchor, rotation, expected) in [
        (Flip::X, vec2(16.0, 8.0), Vec2::ZERO, 0.0, Rect::new(72.0, 65.0, 6.0, 3.0)),
        (Flip::Y, vec2(16.0, 8.0), Vec2::ZERO, 0.0, Rect::new(66.0, 68.0, 6.0, 3.0)),
        (Flip::all()[4], vec2(16.0, 16.0), Vec2::ZERO, 0.0, Rect::new(66.0, 66.0, 6.0, 6.0)),
        (Flip::NONE, vec2(32.0, 24.0), Vec2::ZERO, 0.0, Rect::new(68.0, 67.0, 12.0, 9.0)),
        (Flip::NONE, vec2(-16.0, 8.0), Vec2::ZERO, 0.0, Rect::new(56.0, 65.0, 6.0, 3.0)),
        (Flip::NONE, vec2(16.0, 8.0), vec2(0.5, 1.0), 0.0, Rect::new(58.0, 57.0, 6.0, 3.0)),
        (Flip::NONE, vec2(16.0, 8.0), Vec2::Y, FRAC_PI_2, Rect::new(68.0, 66.0, 3.0, 6.0)),
        (Flip::NONE, vec2(0.0, 8.0), Vec2::ZERO, 0.0, Rect::default()),
    ] {
        let mut object = tile_object(flip, size);
        object.anchor = anchor;
        object.rotation = rotation;
        let found = solid_box(&map_with(kit(), "things", object));
        assert_eq!(found, expected, "{flip:?}, {size}, {anchor}, {rotation}");
    }
}

#[test]
fn the_shapes_follow_the_tilesets_offset_and_fit_even_out_of_the_objects_box() {
    let mut kit = kit();
    kit.offset = vec2(-20.0, 10.0);
    kit.fit = TileFit::KeepAspect;
    let mut map = map_with(kit, "things", tile_object(Flip::NONE, vec2(32.0, 32.0)));
    map.layers[0].offset = vec2(1.0, 2.0);
    // Doubled, and 8 pixels down in the middle of its box.
    assert_eq!(solid_box(&map), Rect::new(29.0, 96.0, 12.0, 6.0));
}

#[test]
fn a_tile_objects_own_marks_come_before_its_tiles() {
    let shape = Rect::new(66.0, 65.0, 6.0, 3.0);
    for (on_tile, on_object, expected) in [
        (None, Some(false), Rect::default()),
        (Some(false), None, Rect::default()),
        (Some(false), Some(true), shape),
    ] {
        let mut kit = kit();
        let mut object = tile_object(Flip::NONE, vec2(16.0, 8.0));
        object.properties.set("hurts", true);
        if let Some(is_solid) = on_tile {
            kit.tiles[0].properties.set("solid", is_solid);
        }
        if let Some(is_solid) = on_object {
            object.properties.set("solid", is_solid);
        }
        let map = map_with(kit, "things", object);
        assert_eq!(solid_box(&map), expected, "{on_tile:?}, {on_object:?}");
        assert_eq!(box_of(|area| Solids::new(&map).touches(area, "hurts")), shape);
    }
}

#[test]
fn a_tile_object_with_no_shapes_is_its_box_and_solid_only_if_marked() {
    let mut kit = kit();
    kit.tiles[0].shapes.clear();
    let object = tile_object(Flip::X, vec2(16.0, 8.0));
    assert_eq!(solid_box(&map_with(kit.clone(), "things", object.clone())), Rect::default());
    assert_eq!(solid_box(&map_with(kit, "solid", object.clone())), object.bounds());
}

#[test]
fn a_shape_far_outside_its_tiles_picture_is_found() {
    let mut kit = kit();
    kit.tiles[0].shapes = vec![Object::new(Shape::Rectangle, Rect::new(70.0, 80.0, 6.0, 3.0))];
    let mut map = map_with(kit, "things", tile_object(Flip::NONE, vec2(8.0, 4.0)));
    map.layers[0].offset = vec2(1.0, 0.0);
    assert_eq!(solid_box(&map), Rect::new(100.0, 104.0, 3.0, 2.0));
    map.layers =
        vec![Layer::new("cells", Content::Tiles(Tiles::from_rows(1, vec![Some(Tile::new(0))])))].into();
    assert_eq!(solid_box(&map), Rect::new(70.0, 88.0, 6.0, 3.0));
}
