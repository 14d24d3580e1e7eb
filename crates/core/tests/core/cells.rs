//! A layer's cells, which its clones share in chunks.

use std::collections::BTreeMap;

use lutin_core::map::{Content, Layer, Tiles};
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

#[test]
fn a_layer_that_is_misspelt_or_of_another_kind_is_a_warning() {
    let mut map = Map::from_tiles(&kit(), Tiles::from_fn(uvec2(4, 4), |_| None));
    map.layers.push(Layer::new("doors", Content::Objects(Vec::new())));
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
