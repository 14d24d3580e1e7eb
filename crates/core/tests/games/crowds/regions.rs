//! Goals that cannot be reached.

use lutin_core::crowd::*;
use lutin_core::map::*;
use lutin_core::*;

use super::moves::any_map;
use super::{WALL, forest, saved_and_loaded};
use crate::rig::map;

#[test]
fn regions_agree_with_a_search_while_the_map_is_edited() {
    let mut outcomes = [0; 2];
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut map = forest(16, 0.35, &mut rng);
        let mut regions = Regions::of(&map);
        for _ in 0..60 {
            let [edited, from, to] = [(); 3].map(|()| ivec2(rng.range(-1..17), rng.range(0..16)));
            map.set_tile("solid", edited, WALL.filter(|_| rng.chance(0.3)));
            regions.update(&map);
            let finder =
                if seed % 2 == 0 { PathFinder::for_map(&map) } else { PathFinder::for_map(&map).diagonals() };
            let path = finder.find(from, to, |cell| map.tile("solid", cell).is_none().then_some(1));
            assert_eq!(regions.connects(from, to), path.is_some(), "seed {seed}");
            assert_eq!(regions.path(finder, from, to), path);
            outcomes[usize::from(path.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn cells_are_as_open_by_the_table_of_solids_as_by_a_close_look() {
    let mut outcomes = [0; 2];
    for seed in 0..150 {
        let mut map = any_map(&mut Rng::new(seed));
        let by_table = Regions::of(&map);
        // A solid layer that is off the grid rules the table out, wherever it is.
        let mut far_layer = Layer::new("solid", Content::Tiles(Tiles::from_fn(UVec2::ONE, |_| WALL)));
        far_layer.offset = Vec2::splat(500_000.5);
        map.layers.push(far_layer);
        let by_look = Regions::of(&map);
        for cell in map.cells().points() {
            assert_eq!(by_table.is_open(cell), by_look.is_open(cell), "seed {seed}, {cell}");
            outcomes[usize::from(by_table.is_open(cell))] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 5000), "{outcomes:?}");
}

#[test]
fn a_search_for_a_goal_in_a_closed_room_looks_at_few_cells_of_a_vast_map() {
    let goal = ivec2(900, 900);
    let mut looks = 0;
    let path = PathFinder::new(IRect::new(0, 0, 1000, 1000)).diagonals().find(IVec2::ZERO, goal, |cell| {
        looks += 1;
        (cell.chebyshev_distance(goal) != 5).then_some(1)
    });
    assert_eq!(path, None);
    assert!(looks < 2000, "{looks}");
}

#[test]
fn every_kind_of_edit_is_noticed_with_or_without_a_clone() {
    let edits: [fn(&mut Map); 6] = [
        |map| _ = map.set_tile("solid", ivec2(1, 0), None),
        |map| map.layers[0].name = "scenery".into(),
        |map| map.layer_mut("solid").unwrap().offset.y = 100.0,
        |map| map.edit_kinds(|_, kind| kind.properties.set("solid", false)),
        |map| map.set_cells(IRect::new(0, 0, 3, 2)),
        |map| *map = Map::new(map.cells(), map.cell_size()),
    ];
    for (number, edit) in edits.into_iter().enumerate() {
        for keeps_clone in [false, true] {
            let mut map = map(".#.");
            let _clone = keeps_clone.then(|| map.clone());
            let mut regions = Regions::of(&map);
            assert!(!regions.connects(ivec2(0, 0), ivec2(2, 0)));
            edit(&mut map);
            regions.update(&map);
            assert!(regions.connects(ivec2(0, 0), ivec2(2, 0)), "edit {number}");
        }
    }
}

#[test]
fn a_door_that_is_an_object_parts_regions_until_it_is_removed() {
    let mut map = map(".-.");
    let mut door = Object::new(Shape::Rectangle, Rect::new(20.0, 0.0, 4.0, 16.0));
    door.id = 7;
    map.layers.push(Layer::new("solids", Content::Objects(vec![door].into())));
    let mut regions = Regions::of(&map);
    assert_eq!(regions.largest(), [ivec2(0, 0)]);
    map.remove_object(7);
    regions.update(&map);
    assert_eq!(regions.largest().len(), 3);
}

#[test]
fn regions_are_saved_with_their_open_cells() {
    let regions = Regions::of(&map(".#. ##."));
    let stored = r#"{"ground":{"cells":{"min":[0,0],"size":[3,2]},"cell_size":[16,16],"layout":"Orthogonal","runs":[0,1,1,1,2,1]}}"#;
    assert_eq!(serde_json::to_string(&regions).unwrap(), stored);
    assert_eq!(saved_and_loaded(&regions).largest(), [ivec2(2, 0), ivec2(2, 1)]);
    let error = serde_json::from_str::<Regions>(&stored.replace("2,1]", "2,9]")).unwrap_err();
    assert!(error.to_string().contains("14 cells, but it has 6"), "{error}");
}
