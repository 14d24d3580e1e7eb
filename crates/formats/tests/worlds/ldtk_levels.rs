//! Where levels lie, and playing across them.

use lutin_core::map::{Mark, Value};
use lutin_core::world::World;
use lutin_core::{Body, Camera, Input, Rect, Tick, ivec2, uvec2, vec2};
use serde_json::json;

use crate::assets;
use crate::ldtk_project::*;

/// Rooms of 8×4 pixels side by side, each with a floor.
fn corridor(rooms: i32) -> World {
    let levels: Vec<_> =
        (0..rooms).map(|room| level(&format!("L{room}"), 8 * room, &["0000", "1111"], &[])).collect();
    open(&project(&[rule(3, &[1])], &levels)).unwrap()
}

fn loaded(world: &World) -> Vec<usize> {
    (0..world.rooms().len()).filter(|&room| world.map(room).is_some()).collect()
}

/// How far down a body gets that is dropped at `x`.
fn landing(world: &World, x: f32) -> f32 {
    let mut body = Body::new(Rect::new(x, -5.0, 1.0, 1.0));
    body.velocity = vec2(0.0, 24.0);
    body.move_through(world, &Tick::new(1, 60, &Input::default()));
    body.bounds().max().y
}

#[test]
fn linear_layouts_put_levels_end_to_end() {
    let levels =
        [level("A", -1, &["000"], &[]), level("B", -1, &["0", "0"], &[]), level("C", -1, &["0"], &[])];
    let corners = |layout: &str| {
        let world = open(&with(project(&[], &levels), json!({ "worldLayout": layout }))).unwrap();
        world.rooms().iter().map(|room| room.bounds.min.to_array()).collect::<Vec<_>>()
    };
    assert_eq!(corners("LinearHorizontal"), [[0.0, 0.0], [6.0, 0.0], [8.0, 0.0]]);
    assert_eq!(corners("LinearVertical"), [[0.0, 0.0], [0.0, 2.0], [0.0, 6.0]]);
}

#[test]
fn rooms_are_found_by_place_on_the_floor_that_was_entered() {
    let cellar = with(level("Cellar", 0, &["00"], &[]), json!({ "worldDepth": -1 }));
    let levels = [
        level("Hall", 0, &["00"], &[]),
        level("Yard", 4, &["00"], &[]),
        level("Far", 9, &["00"], &[]),
        cellar,
    ];
    let mut world = open(&project(&[], &levels)).unwrap();
    assert_eq!(world.neighbours(1).iter().map(|room| &room.name).collect::<Vec<_>>(), ["Hall"]);
    assert_eq!(world.room_at(vec2(4.0, 0.0)).unwrap().name, "Yard");
    assert_eq!(world.room_at(vec2(8.5, 0.0)), None);
    world.enter(3).unwrap();
    assert_eq!(world.room_at(vec2(1.0, 1.0)).unwrap().name, "Cellar");
    assert_eq!(world.bounds(), Rect::new(0.0, 0.0, 4.0, 2.0));
}

#[test]
fn only_near_rooms_are_in_memory_and_edits_outlast_leaving() {
    let mut world = corridor(50);
    assert_eq!(world.load_near(Rect::new(6.0, 0.0, 4.0, 4.0)).unwrap(), [0, 1]);
    assert!(world.set_value("Ground", vec2(9.0, 3.0), 0));
    assert_eq!(world.load_near(Rect::new(82.0, 0.0, 4.0, 4.0)).unwrap(), [10]);
    assert_eq!(loaded(&world), [10]);

    world.load_near(Rect::new(6.0, 0.0, 4.0, 4.0)).unwrap();
    assert_eq!([7.0, 9.0, 11.0].map(|x| world.value("Ground", vec2(x, 3.0))), [1, 0, 1]);
    assert_eq!([6.5, 8.5].map(|x| landing(&world, x)), [2.0, 20.0]);
}

#[test]
fn a_room_that_was_entered_is_told_of_once_if_it_is_still_near() {
    let mut world = corridor(50);
    world.enter(1).unwrap();
    world.enter(30).unwrap();
    let near = Rect::new(6.0, 0.0, 4.0, 4.0);
    assert_eq!(world.load_near(near).unwrap(), [0, 1]);
    world.enter(1).unwrap();
    assert!(world.load_near(near).unwrap().is_empty());
}

#[test]
fn the_edits_of_near_and_far_rooms_are_saved_and_made_again() {
    let mut world = corridor(50);
    for x in [9.0, 83.0] {
        world.load_near(Rect::new(x, 0.0, 1.0, 1.0)).unwrap();
        world.set_value("Ground", vec2(x, 1.0), 1);
    }
    let saved = serde_json::to_string(&world.edits()).unwrap();

    let mut again = corridor(50);
    again.enter(10).unwrap();
    assert!(again.apply_edits(&serde_json::from_str(&saved).unwrap()).unwrap());
    assert_eq!((loaded(&again), again.edits()), (vec![10], world.edits()));
    assert_eq!(shown(again.enter(1).unwrap())[0], "3...");
    assert!(!corridor(5).apply_edits(&world.edits()).unwrap());
}

#[test]
fn a_body_runs_over_borders_as_on_one_floor() {
    let mut world = corridor(20);
    let mut body = Body::new(Rect::new(0.0, 0.0, 1.0, 2.0));
    let input = Input::default();
    for number in 1..=200 {
        world.load_near(body.bounds().grown(vec2(4.0, 4.0))).unwrap();
        body.velocity = vec2(0.75, 0.5);
        body.move_through(&world, &Tick::new(number, 60, &input));
    }
    assert_eq!(body.bounds(), Rect::new(150.0, 0.0, 1.0, 2.0));
}

#[test]
fn rooms_are_drawn_at_their_places() {
    let mut world = corridor(3);
    world.load_near(world.bounds()).unwrap();
    world.set_value("Ground", vec2(9.0, 1.0), 1);
    world.set_value("Ground", vec2(17.0, 1.0), 1);
    let size = uvec2(24, 1);
    let picture = lutin_soft::bake(size, |canvas| canvas.through(&Camera::new(size)).world(&world)).unwrap();
    let drawn: Vec<usize> = (0..24).filter(|&x| picture.pixels()[x].a > 0).collect();
    assert_eq!(drawn, [8, 9, 16, 17]);
}

#[test]
fn values_collide_by_their_names_or_as_they_are_marked() {
    let plain = open(&project(&[], &[level("A", 0, &["01234"], &[])])).unwrap();
    let marked = plain.clone().prepared(|map| assert!(map.mark_value("Ground", 4, Mark::Solid)));
    for (mut world, on_lava) in [(plain, 20.0), (marked, 0.0)] {
        world.enter(0).unwrap();
        assert_eq!([0.5, 2.5, 4.5, 6.5, 8.5].map(|x| landing(&world, x)), [20.0, 0.0, 0.0, 0.0, on_lava]);
    }
}

#[test]
fn tiles_have_their_tags_and_data() {
    let map = first_map(&project(&[], &[level("A", 0, &["4"], &[])]));
    let properties = &map.tilesets()[0].tiles[3].properties;
    assert_eq!(
        (properties.get("Hot"), properties.get("data")),
        (Some(&Value::Bool(true)), Some(&"ouch".into()))
    );
    assert_eq!(map.tile_property(ivec2(0, 0), "lava"), Some(&Value::Bool(true)));
}

#[test]
fn a_level_of_its_own_file_is_read_when_it_is_asked_for() {
    let whole = level("A", 0, &["14"], &[]);
    let head = with(whole.clone(), json!({ "layerInstances": null, "externalRelPath": "a/A.ldtkl" }));
    let assets = assets(&[("a.ldtk", project(&[], &[head]).to_string()), ("a/A.ldtkl", whole.to_string())]);
    let mut world = assets.world("a.ldtk").unwrap();
    assert!(!assets.paths().contains(&"a/A.ldtkl".into()));
    assert_eq!(world.enter(0).unwrap().value("Ground", ivec2(1, 0)), 4);
    assert!(assets.paths().contains(&"a/A.ldtkl".into()));
}
