//! A layer's cells and objects, which its clones share.

use std::collections::BTreeMap;

use lutin_core::map::{Content, Layer, Object, Objects, Shape, Tiles};
use lutin_core::*;

use crate::warnings_of;

fn kit() -> Sheet {
    Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16)).unwrap()
}

fn visited(tiles: &Tiles, area: IRect) -> Vec<(IVec2, Tile)> {
    let mut found = Vec::new();
    tiles.visit(area, |cell, tile| found.push((cell, tile)));
    found
}

#[test]
fn a_grid_and_each_clone_of_it_hold_what_a_plain_table_would() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let is_fixed = seed % 2 == 0;
        let fixed = IRect::new(0, 0, rng.range(1..600), rng.range(1..600));
        let mut tiles = if is_fixed { Tiles::from_fn(fixed.size, |_| None) } else { Tiles::infinite() };
        // By row and column.
        let mut table = BTreeMap::new();
        let mut clones = Vec::new();
        // Most edits lie at the seams of chunks and of blocks.
        let mut coordinate = || rng.range(-2..3) * 256 + rng.range(-2..3) * 16 + rng.range(-2..2);
        let cells: Vec<IVec2> = (0..300).map(|_| ivec2(coordinate(), coordinate())).collect();
        for (step, &cell) in cells.iter().chain(&cells[..60]).enumerate() {
            let tile = rng.chance(0.7).then(|| Tile::new(rng.range(0..9)));
            let is_inside = !is_fixed || fixed.contains(cell);
            assert_eq!(tiles.set(cell, tile), is_inside);
            table.insert((cell.y, cell.x), tile.filter(|_| is_inside));
            if step % 60 == 59 {
                clones.push((tiles.clone(), table.clone()));
            }
        }

        for (tiles, table) in clones {
            assert!(table.iter().all(|(&(y, x), &tile)| tiles.get(ivec2(x, y)) == tile), "seed {seed}");
            let area =
                IRect::new(rng.range(-600..300), rng.range(-600..300), rng.range(0..900), rng.range(0..900));
            let filled = table.iter().filter_map(|(&(y, x), &tile)| Some((ivec2(x, y), tile?)));
            let mut expected: Vec<_> = filled.filter(|&(cell, _)| area.contains(cell)).collect();
            if !is_fixed {
                expected.sort_by_key(|(cell, _)| (cell.y.div_euclid(16), cell.x.div_euclid(16)));
            }
            assert_eq!(visited(&tiles, area), expected, "seed {seed}");
        }
    }
}

#[test]
fn rows_of_any_width_come_back_as_they_were_given() {
    for (width, count) in [(1, 40), (15, 15 * 17), (16, 256), (17, 17 * 33 + 5), (300, 300 * 16 + 1), (40, 7)]
    {
        let cells: Vec<_> = (0..count).map(|index| (index % 7 != 3).then(|| Tile::new(index))).collect();
        let tiles = Tiles::from_rows(width, cells.clone());
        let read: Vec<_> = tiles.bounds().points().map(|cell| tiles.get(cell)).collect();
        assert_eq!(read[..cells.len()], cells);
        assert_eq!(visited(&tiles, tiles.bounds()).len(), cells.iter().flatten().count());
    }
}

#[test]
fn grids_are_equal_by_what_they_hold_now() {
    let empty = Tiles::from_fn(uvec2(40, 40), |_| None);
    let mut tiles = empty.clone();
    tiles.set(ivec2(20, 20), Some(Tile::new(3)));
    assert_ne!(tiles, empty);
    assert_ne!(empty, tiles);
    tiles.set(ivec2(20, 20), None);
    assert_eq!(tiles, empty);
}

#[test]
fn an_edit_after_a_clone_takes_a_few_kilobytes_whatever_the_size_of_the_map() {
    for side in [64, 2048] {
        let original = Map::from_tiles(&kit(), Tiles::from_fn(UVec2::splat(side), |_| Some(Tile::new(1))));
        let allocations = allocation_counter::measure(|| {
            let mut dug = original.clone();
            assert!(dug.set_tile("tiles", ivec2(30, 30), None));
        });
        assert!(allocations.bytes_total < 6000, "{side}: {allocations:?}");
    }
}

fn coins(count: u32) -> Layer {
    let coin = |id| {
        let mut coin = Object::new(Shape::Rectangle, Rect::new(id as f32 * 10.0, 2000.0, 4.0, 4.0));
        coin.id = id;
        coin
    };
    Layer::new("solid", Content::Objects((0..count).map(coin).collect()))
}

#[test]
fn edits_after_a_clone_copy_no_object_and_build_no_index() {
    let mut original = Map::from_tiles(&kit(), Tiles::from_fn(uvec2(64, 64), |_| Some(Tile::new(1))));
    original.layers.push(Layer::new("group", Content::Group(vec![coins(20_000)])));
    let has_coin =
        |map: &Map, id: u32| Solids::new(map).overlaps(Rect::new(id as f32 * 10.0, 2000.0, 4.0, 4.0));
    assert!(has_coin(&original, 7));
    let allocations = allocation_counter::measure(|| {
        let mut played = original.clone();
        assert!(played.set_tile("tiles", ivec2(30, 30), None) && played.remove_object(7));
        played.layers[1].opacity = 0.5;
        let Content::Group(members) = &played.layers[1].content else { panic!() };
        let Content::Objects(left) = &members[0].content else { panic!() };
        assert_eq!((left.len(), left.is_empty(), left.iter().count()), (19_999, false, 19_999));
        assert!(!has_coin(&played, 7) && has_coin(&played, 8) && has_coin(&original, 7));
    });
    // The objects take over 3 MB.
    assert!(allocations.bytes_total < 12_000, "{allocations:?}");
}

#[test]
fn objects_and_each_clone_of_them_hold_what_a_plain_list_would() {
    fn objects(map: &mut Map) -> &mut Objects {
        let Content::Objects(objects) = &mut map.layers[0].content else { panic!() };
        objects
    }
    let ids = |objects: &[Object]| Vec::from_iter(objects.iter().map(|object| object.id));
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let mut map = Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16));
        map.layers.push(coins(130));
        let mut plain: Vec<u32> = (0..130).collect();
        let mut clones = Vec::new();
        for _ in 0..100 {
            let id = rng.range(0..140);
            let position = plain.iter().position(|&other| other == id);
            if rng.chance(0.9) {
                assert_eq!(map.remove_object(id), position.map(|position| plain.remove(position)).is_some());
            } else {
                let mut twin = objects(&mut map)[0].clone();
                twin.id = id;
                objects(&mut map).push(twin);
                plain.push(id);
            }
            clones.push((map.clone(), plain.clone()));
        }
        for (mut map, plain) in clones {
            let objects = objects(&mut map).clone();
            assert!(objects.iter().map(|object| object.id).eq(plain.iter().copied()), "seed {seed}");
            assert!(
                objects.iter().rev().map(|object| object.id).eq(plain.iter().rev().copied()),
                "seed {seed}"
            );
            assert_eq!(objects.len(), plain.len(), "seed {seed}");
            assert_eq!(ids(&objects), plain, "seed {seed}");
            assert_eq!(ids(&Vec::from_iter(objects)), plain, "seed {seed}");
        }
    }
}

#[test]
fn a_layer_that_is_misspelt_or_of_another_kind_is_a_warning() {
    let mut map = Map::from_tiles(&kit(), Tiles::from_fn(uvec2(4, 4), |_| None));
    map.layers.push(Layer::new("doors", Content::Objects(Objects::default())));
    let calls: [fn(&mut Map, &str) -> bool; 7] = [
        |map, layer| map.tile(layer, IVec2::ZERO).is_some(),
        |map, layer| map.value(layer, IVec2::ZERO) != 0,
        |map, layer| map.set_tile(layer, IVec2::ZERO, None),
        |map, layer| map.set_value(layer, IVec2::ZERO, 1),
        |map, layer| map.fill_values(layer, |_| 1),
        |map, layer| map.mark_value(layer, 1, map::Mark::Solid),
        |map, layer| map.paint(layer, IVec2::ZERO, "grass", &mut Rng::new(1)),
    ];
    for call in calls {
        assert!(!call(&mut map, "Tiles") && !call(&mut map, "doors"));
        assert_eq!(
            warnings_of(|canvas| canvas.map(&map)),
            [
                r#"no layer is named "Tiles"; the map has ["tiles", "doors"]"#,
                r#"the layer "doors" is not a layer of tiles, so it has no cells"#
            ]
        );
    }

    assert!(!map.set_value("tiles", IVec2::ZERO, 1));
    assert_eq!(
        warnings_of(|canvas| canvas.map(&map)),
        [r#"the layer "tiles" is not an IntGrid, so it holds no numbers"#]
    );
    assert!(!map.set_tile("tiles", ivec2(9, 9), None) && map.layer("Tiles").is_none());
    assert_eq!(warnings_of(|canvas| canvas.map(&map)), [""; 0]);
}
