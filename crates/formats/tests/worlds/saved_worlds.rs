//! Worlds that are saved with `serde`, and read back before and after their files were edited.

use lutin_core::internal::shelf::CANNOT_LOAD;
use lutin_core::map::Mark;
use lutin_core::world::{Room, RoomError, World};
use lutin_core::{IRect, Map, Rect, Rng, Solids, uvec2, vec2};
use lutin_formats::Assets;
use serde_json::{Value, json};

use crate::assets;
use crate::ldtk_project::{level, project, rule};
use crate::saved_maps::{again, assert_same, form, meddle, read};

fn caves(levels: &[Value]) -> Assets {
    assets(&[("a.ldtk", project(&[rule(1, &[1])], levels).to_string())])
}

/// Six rooms in a row, each 8 pixels wide.
fn row_of_caves() -> Assets {
    caves(
        &[0, 1, 2, 3, 4, 5].map(|number| level(&format!("Cave{number}"), number * 8, &["1141", "0110"], &[])),
    )
}

fn near(x: f32) -> Rect {
    Rect::new(x, 0.0, 4.0, 4.0)
}

/// Returns the rooms that came in.
fn play(world: &mut World, rng: &mut Rng) -> Vec<usize> {
    let room = rng.range(0..6);
    match rng.range(0..6) {
        0 => drop(world.enter(room)),
        1 => drop(world.set_value("Ground", vec2(rng.range(0.0..48.0), 1.0), 0)),
        2 => world.map_mut(room).into_iter().for_each(|map| meddle(map, rng)),
        3 if rng.chance(0.1) => {
            world
                .map_mut(room)
                .into_iter()
                .for_each(|map| *map = Map::new(IRect::new(0, 0, 1, 1), uvec2(8, 8)));
        }
        _ => return world.load_near(near(rng.range(0.0..48.0))).unwrap(),
    }
    Vec::new()
}

#[test]
fn a_world_plays_on_the_same_after_it_is_read_back() {
    let files = row_of_caves();
    let plain = files.world("a.ldtk").unwrap();
    let mut dug = plain.clone();
    dug.set_value("Ground", vec2(41.0, 1.0), 0);
    let mut from_save = plain.clone();
    from_save.apply_edits(&dug.edits()).unwrap();
    let prepared = plain.clone().prepared(|map| assert!(map.mark_value("Ground", 4, Mark::Solid)));
    let model = plain.clone().enter(0).unwrap().clone();
    let made_in_code = World::new(plain.rooms().to_vec(), move |_| Ok(model.clone()));

    let rng = &mut Rng::new(3);
    for world in [plain, from_save, prepared, made_in_code] {
        let (mut played, mut carried) = (world.clone(), world);
        for _ in 0..40 {
            carried = again(&carried, &files);
            for _ in 0..3 {
                assert_eq!(play(&mut carried, &mut rng.clone()), play(&mut played, rng));
            }
            for room in 0..6 {
                assert_eq!(carried.map(room).is_some(), played.map(room).is_some());
                carried.map(room).zip(played.map(room)).inspect(|(one, other)| assert_same(one, other));
            }
            let is_wall =
                |world: &World, x: u8| Solids::from(world).overlaps(Rect::new(x.into(), 0.0, 1.0, 1.0));
            assert!((0..48).all(|x| is_wall(&carried, x) == is_wall(&played, x)));
            assert_eq!(form(&carried), form(&played));
            assert_eq!(carried.edits(), played.edits());
        }
    }
}

#[test]
fn an_untouched_world_is_little_more_than_its_name() {
    let first_room = json!({ "id": 0, "name": { "name": "Cave0", "iid": "Cave0", "position": [0.0, 0.0] } });
    assert_eq!(
        form(&row_of_caves().world("a.ldtk").unwrap()),
        json!({ "source": { "file": { "path": "a.ldtk" } }, "entered": first_room, "loaded": [], "changed": {} })
    );
}

#[test]
fn rooms_keep_their_changes_when_the_file_gains_loses_and_repaints_rooms() {
    let [hall, pit] = [level("Hall", 0, &["1111"], &[]), level("Pit", 100, &["1111"], &[])];
    let before = caves(&[hall, pit]);
    let mut world = before.world("a.ldtk").unwrap();
    world.load_near(near(0.0)).unwrap();
    world.set_value("Ground", vec2(1.0, 1.0), 0);
    world.set_value("Ground", vec2(103.0, 1.0), 0);
    world.map_mut(0).unwrap().class = "visited".into();

    let after = caves(&[level("Porch", -50, &["1"], &[]), level("Hall", 0, &["1110"], &[])]);
    let world: World = read(&form(&world), &after).unwrap();
    assert!(world.map(0).is_none());
    assert_eq!([1.0, 3.0, 5.0, 7.0].map(|x| world.value("Ground", vec2(x, 1.0))), [0, 1, 1, 0]);
    assert_eq!(world.map(1).unwrap().class, "visited");
    assert_eq!(world.unplaced_edits().count(), 1);

    let world: World = read(&form(&world), &before).unwrap();
    assert_eq!([1.0, 7.0, 101.0, 103.0].map(|x| world.value("Ground", vec2(x, 1.0))), [0, 1, 1, 0]);
    assert_eq!(world.unplaced_edits().count(), 0);
}

#[test]
fn a_room_of_code_that_cannot_be_made_still_fails_and_too_many_rooms_are_refused() {
    let rooms = |count| (0..count).map(|_| Room::new("cave", near(0.0)));
    let broken = World::new(rooms(1), |_| Err(RoomError::new("flooded")));
    let mut broken: World = serde_json::from_value(form(&broken)).unwrap();
    assert_eq!(broken.enter(0).unwrap_err().to_string(), "flooded");

    let vast = World::new(rooms(20_000), |_| unreachable!());
    assert!(serde_json::to_string(&vast).unwrap_err().to_string().contains("20000 are too many"));
}

#[test]
fn a_room_of_a_tiled_world_keeps_its_changes_and_its_missing_file_is_not_the_fault_of_the_save() {
    let plan = json!({ "maps": [{ "fileName": "hall.tmj", "width": 2, "height": 2 }] });
    let hall = json!({
        "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 2, "tileheight": 2,
        "tilesets": [], "layers": [{ "type": "objectgroup", "name": "things", "objects": [{ "id": 1 }, { "id": 2 }] }],
    });
    let texts = [("a.world", plan.to_string()), ("hall.tmj", hall.to_string())];
    let mut world = assets(&texts).world("a.world").unwrap();
    world.enter(0).unwrap();
    world.map_mut(0).unwrap().remove_object(1);
    assert_eq!(again(&world, &assets(&texts)).objects(0).len(), 1);
    assert_eq!(again(world.map(0).unwrap(), &assets(&texts)).objects().len(), 1);

    let error = read::<World>(&form(&world), &assets(&texts[..1])).unwrap_err();
    assert!(error.contains(CANNOT_LOAD) && error.contains("hall.tmj"), "{error}");
}
