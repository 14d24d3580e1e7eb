use lutin_core::map::*;
use lutin_core::*;

fn kit(name: &str) -> Tileset {
    Tileset::new(name, vec![Frame::from(Image::filled(8, 8, Color::WHITE)); 3])
}

fn layer(name: &str, index: u32) -> Layer {
    Layer::new(name, Content::Tiles(Tiles::from_rows(2, vec![Some(Tile::new(index)), None, None])))
}

#[test]
fn edits_reach_layers_in_groups_and_refuse_what_is_not_there() {
    let mut map = Map::new(IRect::new(0, 0, 2, 2), uvec2(8, 8));
    map.layers.push(Layer::new("group", Content::Group(vec![layer("ground", 0)])));
    let tile = Some(Tile::new(2).with_flip(Flip::X));
    assert!(map.set_tile("ground", ivec2(1, 1), tile) && map.set_tile("ground", ivec2(0, 0), None));
    for (name, cell) in
        [("ground", ivec2(2, 0)), ("ground", ivec2(-1, 1)), ("group", IVec2::ZERO), ("sky", IVec2::ZERO)]
    {
        assert!(!map.set_tile(name, cell, tile));
        assert_eq!(map.tile(name, cell), None);
    }
    let tiles: Vec<_> = map.cells().points().map(|cell| map.tile("ground", cell)).collect();
    assert_eq!(tiles, [None, None, None, tile]);
}

#[test]
fn a_tile_keeps_its_index_through_every_flip() {
    for flip in Flip::all() {
        let tile = Tile::new(123_456).with_third_turn().with_flip(Flip::XY).with_flip(flip);
        assert_eq!((tile.index(), tile.flip(), tile.has_third_turn()), (123_456, flip, true));
    }
}

#[test]
fn a_property_comes_from_the_topmost_tile_that_has_it() {
    let mut map = Map::new(IRect::new(0, 0, 2, 2), uvec2(8, 8));
    let mut things = kit("things");
    things.tiles[0].properties.set("cost", Value::Int(1));
    things.tiles[0].properties.set("wet", Value::Bool(true));
    things.tiles[1].properties.set("cost", Value::Float(2.5));
    assert_eq!((map.add_tileset(kit("first")), map.add_tileset(things)), (0, 3));
    assert_eq!((map.find_tile("things", 1), map.find_tile("things", 3)), (Some(Tile::new(4)), None));
    map.layers = vec![layer("low", 3), layer("high", 4), layer("top", 0)].into();
    assert_eq!(map.tile_property(IVec2::ZERO, "cost"), Some(&Value::Float(2.5)));
    assert_eq!(map.tile_property(IVec2::ZERO, "wet"), Some(&Value::Bool(true)));
    assert_eq!(map.tile_property(IVec2::X, "cost"), None);
    let low = &map.kind(Tile::new(3)).unwrap().properties;
    assert_eq!((low.number("cost"), low.text("cost")), (Some(1.0), None));
    assert!(low.flag("wet") && !low.flag("cost"));
}

#[test]
fn objects_move_with_their_layers_and_groups() {
    let mut door = Object::new(Shape::Point, Rect::new(1.0, 2.0, 0.0, 0.0));
    door.name = "door".into();
    let mut inner = Layer::new("objects", Content::Objects(vec![door].into()));
    inner.offset = vec2(10.0, 20.0);
    let mut map = Map::new(IRect::default(), UVec2::ONE);
    map.layers.push(Layer::new("group", Content::Group(vec![inner])));
    map.layers[0].offset = vec2(100.0, 200.0);
    assert_eq!(map.object("door").unwrap().position, vec2(111.0, 222.0));
}

#[test]
fn sparse_tiles_agree_with_a_table_on_both_sides_of_zero() {
    let mut rng = Rng::new(1);
    let mut tiles = Tiles::infinite();
    let mut table = std::collections::HashMap::new();
    for index in 0..300 {
        let cell = ivec2(rng.range(-70..70), rng.range(-70..70));
        let tile = rng.chance(0.8).then(|| Tile::new(index));
        assert!(tiles.set(cell, tile));
        table.insert(cell, tile);
    }
    assert_eq!(tiles.bounds(), IRect::new(-80, -80, 160, 160));
    for _ in 0..100 {
        let area = IRect::new(rng.range(-99..80), rng.range(-99..80), rng.range(0..70), rng.range(0..70));
        let expected: Vec<_> = area.points().filter_map(|cell| Some((cell, (*table.get(&cell)?)?))).collect();
        let got: Vec<_> = area.points().filter_map(|cell| Some((cell, tiles.get(cell)?))).collect();
        let mut visited = Vec::new();
        tiles.visit(area, |cell, tile| visited.push((cell, tile)));
        visited.sort_by_key(|(cell, _)| (cell.y, cell.x));
        assert_eq!((&got, &visited), (&expected, &expected));
    }
}

#[test]
fn cell_at_and_cell_bounds_agree_on_every_layout() {
    let mut layouts =
        vec![Layout::Orthogonal, Layout::Isometric { origin_x: 48 }, Layout::Oblique { skew: ivec2(6, -3) }];
    for stagger in [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns] {
        layouts.extend([Layout::Staggered(stagger), Layout::Hexagonal { stagger, side: 7 }]);
    }
    for (layout, size) in
        layouts.iter().flat_map(|&layout| [uvec2(32, 16), uvec2(17, 23)].map(|size| (layout, size)))
    {
        let mut map = Map::new(IRect::new(-4, -3, 9, 8), size);
        map.layout = layout;
        for cell in map.cells().points() {
            assert_eq!(map.cell_at(map.cell_bounds(cell).center()), cell, "{layout:?} {size}");
        }
        let all = map.cells().points().map(|cell| map.cell_bounds(cell)).reduce(Rect::union);
        assert_eq!(all, Some(map.bounds()), "{layout:?} {size}");
        for point in IRect::new(-40, -40, 80, 80).points().map(|at| at.as_vec2() + vec2(0.3, 0.4)) {
            assert!(map.cell_bounds(map.cell_at(point)).contains(point), "{layout:?} {size} {point}");
        }
    }
}

#[test]
fn cells_lie_where_tiled_puts_them() {
    for (layout, corner) in [
        (Layout::Orthogonal, vec2(64.0, 16.0)),
        (Layout::Isometric { origin_x: 48 }, vec2(48.0, 24.0)),
        (Layout::Staggered(Stagger::OddRows), vec2(80.0, 8.0)),
        (Layout::Hexagonal { stagger: Stagger::EvenColumns, side: 16 }, vec2(48.0, 24.0)),
    ] {
        let mut map = Map::new(IRect::new(0, 0, 3, 3), uvec2(32, 16));
        map.layout = layout;
        assert_eq!(map.cell_bounds(ivec2(2, 1)).min, corner, "{layout:?}");
    }
}
