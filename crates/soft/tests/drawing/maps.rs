use lutin_core::map::*;
use lutin_core::render::Moment;
use lutin_core::*;

use crate::rig::*;

fn kit() -> Sheet {
    Sheet::new([RED, GREEN, BLUE].map(|color| Image::filled(1, 1, color)))
}

#[test]
fn only_tiles_in_view_are_drawn() {
    let tile = |at: IVec2| Some(Tile::new((at.x + at.y).rem_euclid(3) as u32));
    let mut sparse = Tiles::infinite();
    for at in IRect::new(-40, -40, 80, 80).points() {
        sparse.set(at, tile(at));
    }
    for (tiles, corner) in [(Tiles::from_fn(uvec2(999, 999), tile), 600.0), (sparse, -18.0)] {
        let (map, mut rig, mut camera) =
            (Map::from_tiles(&kit(), tiles), Rig::new(uvec2(4, 2)), Camera::new(uvec2(4, 2)));
        camera.teleport(Vec2::splat(corner));
        assert_eq!(letters(&rig.still(|canvas| canvas.through(&camera).map(&map))), "rgbr gbrg");
        assert_eq!((rig.stats.quads, rig.stats.batches), (8, 1));
    }
}

#[test]
fn a_tall_tile_is_drawn_when_its_cell_is_out_of_view() {
    let kit = Sheet::new([art("b"), art("r g g g g g g g g g")]);
    let map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(1, 10), |at| (at.y == 9).then(|| Tile::new(1))));
    assert_draws("r g", |canvas| canvas.map(&map));
}

#[test]
fn culling_changes_no_pixel_on_any_layout() {
    let image = Image::from_fn(12, 20, |at| Color::rgba(at.x as u8 * 20, at.y as u8 * 12, 255, 128));
    let mut map = Map::new(IRect::new(0, 0, 16, 16), uvec2(8, 6));
    map.add_tileset(Tileset::new("kit", [image.into()]));
    map.layers.push(Layer::new("all", Content::Tiles(Tiles::from_fn(uvec2(16, 16), |_| Some(Tile::new(0))))));
    for layout in [
        Layout::Orthogonal,
        Layout::Oblique { skew: ivec2(3, 1) },
        Layout::Isometric { origin_x: 64 },
        Layout::Staggered(Stagger::OddRows),
        Layout::Hexagonal { stagger: Stagger::EvenColumns, side: 4 },
    ] {
        map.layout = layout;
        let whole = Rig::new(uvec2(200, 200)).still(|canvas| canvas.map(&map));
        let (mut rig, mut camera) = (Rig::new(uvec2(9, 7)), Camera::new(uvec2(9, 7)));
        for min in IRect::new(0, 0, 10, 10).points().map(|step| step * 11) {
            camera.teleport(min.as_vec2());
            let part = rig.still(|canvas| canvas.through(&camera).map(&map));
            assert_eq!(part, whole.crop(IRect { min, size: part.size() }), "{layout:?} at {min}");
        }
    }
}

#[test]
fn animated_tiles_follow_game_time() {
    let mut tileset = Tileset::new("water", kit().frames().iter().cloned());
    tileset.tiles[0].animation = vec![(1, 100), (2, 50)];
    let mut map = Map::new(IRect::new(0, 0, 1, 1), UVec2::ONE);
    map.add_tileset(Tileset::new("first", [art("w").into()]));
    let water = Tile::new(map.add_tileset(tileset));
    map.layers.push(Layer::new("sea", Content::Tiles(Tiles::from_rows(1, vec![Some(water)]))));
    let mut rig = Rig::new(UVec2::ONE);
    let shown = [0, 99, 100, 149, 150]
        .map(|millis| letters(&rig.at(Moment::new(0, millis), |canvas| canvas.map(&map))));
    assert_eq!(shown.concat(), "ggbbg");
}

#[test]
fn a_layer_can_be_raised_moved_slowed_and_hidden() {
    let mut map = Map::from_tiles(&kit(), Tiles::from_rows(1, vec![Some(Tile::new(0))]));
    (map.layers[0].z, map.layers[0].offset) = (1, Vec2::X);
    assert_draws("grg", |canvas| {
        canvas.map(&map);
        canvas.cover(GREEN);
    });
    let mut camera = Camera::new(uvec2(4, 1));
    camera.center_on(vec2(2.0, 0.5));
    map.layers[0].parallax.x = 0.5;
    assert_draws("..r.", |canvas| canvas.through(&camera).map(&map));
    map.layers[0].visible = false;
    assert_draws("...", |canvas| canvas.map(&map));
}

#[test]
fn the_top_of_a_tree_sorts_by_its_root() {
    let mut map = Map::from_tiles(&kit(), Tiles::from_fn(uvec2(1, 3), |at| Some(Tile::new(at.y as u32))));
    let behind = |map: &Map, canvas: &mut Canvas| {
        canvas.y_sorted(|canvas| {
            canvas.map_layer(map, "tiles");
            canvas.image(&art("ww ww"), Vec2::ZERO);
        })
    };
    assert_draws("ww ww b.", |canvas| behind(&map, canvas));
    map.edit_kinds(|tile, kind| kind.properties.set("y_sort_offset", 2 - i64::from(tile.index())));
    assert_draws("rw gw b.", |canvas| behind(&map, canvas));
}

#[test]
fn a_text_object_is_drawn_in_the_built_in_font() {
    let size = uvec2(40, 16);
    let mut text = Text::from("Exit");
    text.color = RED;
    let sign = Object::new(Shape::Text(text), Rect::new(2.0, 1.0, 30.0, 13.0));
    let mut map = Map::new(IRect::new(0, 0, 1, 1), size);
    map.layers.push(Layer::new("signs", Content::Objects(vec![sign].into())));
    let written =
        Rig::new(size).still(|canvas| canvas.text("Exit", vec2(2.0, 1.0), &TextStyle::new().color(RED)));
    assert_eq!(letters(&Rig::new(size).still(|canvas| canvas.map(&map))), letters(&written));
}
