//! Rooms that are not loaded, and layers that a room lacks.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use lutin_core::map::{Content, Layer, Tiles};
use lutin_core::world::{Room, RoomError, World};
use lutin_core::*;

use crate::{in_tick, warnings_of};

const ROOM: Vec2 = vec2(480.0, 160.0);
const BROKEN_ROOM: usize = 9;

/// A row of ten rooms with a floor at y = 144, and how many were read. Only the first has a roof.
fn caves() -> (World, Arc<AtomicUsize>) {
    let kit = Sheet::new([Image::filled(16, 16, Color::WHITE)]);
    let reads = Arc::new(AtomicUsize::new(0));
    let counter = reads.clone();
    let rooms = (0..10).map(|id| Room::new(format!("cave {id}"), area_of(id)));
    let world = World::new(rooms, move |room| {
        counter.fetch_add(1, Ordering::Relaxed);
        if room.id == BROKEN_ROOM {
            return Err(RoomError::new("its file is gone"));
        }
        let mut map =
            Map::from_tiles(&kit, Tiles::from_fn(uvec2(30, 10), |cell| (cell.y == 9).then(|| Tile::new(0))));
        map.layers[0].name = "solid".into();
        if room.id == 0 {
            map.layers.push(Layer::new("roof", Content::Tiles(Tiles::infinite())));
        }
        Ok(map)
    });
    (world, reads)
}

fn area_of(room: usize) -> Rect {
    Rect { min: Vec2::X * ROOM.x * room as f32, size: ROOM }
}

fn floor_of(room: usize) -> Vec2 {
    area_of(room).min + vec2(232.0, 150.0)
}

/// The height of the feet of a body that is dropped in a room.
fn landing(world: &World, room: usize) -> f32 {
    let mut body = Body::new(Rect::standing(floor_of(room).with_y(40.0), vec2(8.0, 8.0)));
    body.velocity.y = 500.0;
    in_tick(|tick| body.move_through(world, tick));
    body.bounds().max().y
}

#[test]
fn a_room_that_is_not_loaded_is_as_solid_as_one_that_is() {
    let (mut world, _) = caves();
    world.load_near(area_of(0)).unwrap();
    assert_eq!([0, 5].map(|room| landing(&world, room)), [144.0; 2]);
    assert_eq!(world.tile("solid", floor_of(6)), Some(Tile::new(0)));
    assert!(Solids::from(&world).overlaps(Rect::centered(floor_of(7), Vec2::ONE)));
    assert!(Solids::from(&world).cast(floor_of(8).with_y(0.0), floor_of(8)).is_some());
    // It has not come into play, so the game still hears of it when it does.
    assert!(world.map(5).is_none());
    assert_eq!(world.load_near(area_of(5)).unwrap(), [5]);
}

#[test]
fn a_far_room_is_read_once_while_it_is_needed_and_then_let_go() {
    let (mut world, reads) = caves();
    for _ in 0..500 {
        world.load_near(area_of(0)).unwrap();
        landing(&world.clone(), 5);
    }
    assert_eq!(reads.load(Ordering::Relaxed), 2);
    for _ in 0..200 {
        world.load_near(area_of(0)).unwrap();
    }
    landing(&world, 5);
    assert_eq!(reads.load(Ordering::Relaxed), 3);
}

#[test]
fn an_edit_of_a_far_room_is_met_saved_and_kept_from_clones() {
    let (mut world, _) = caves();
    assert_eq!(landing(&world, 5), 144.0);
    let untouched = world.clone();
    assert!(world.set_tile("solid", floor_of(5), None));
    assert_eq!([&world, &untouched].map(|world| landing(world, 5)), [540.0, 144.0]);

    let mut restored = untouched.clone();
    assert!(restored.apply_edits(&world.edits()).unwrap());
    assert_eq!([&restored, &untouched].map(|world| landing(world, 5)), [540.0, 144.0]);
    world.load_near(area_of(5)).unwrap();
    assert_eq!(world.tile("solid", floor_of(5)), None);

    let prepared = untouched.prepared(|map| map.layers[0].name = "floor".into());
    assert_eq!(landing(&prepared, 5), 540.0);
}

#[test]
fn a_far_room_that_cannot_be_read_is_a_warning_and_drawing_reads_none() {
    let (world, reads) = caves();
    landing(&world, BROKEN_ROOM);
    let warnings = warnings_of(|canvas| {
        canvas.world(&world);
        canvas.solids(&world);
    });
    assert_eq!(warnings, [r#"the room "cave 9" counts as empty, since it cannot be read: its file is gone"#]);
    assert_eq!(reads.load(Ordering::Relaxed), 1);
}

#[test]
fn a_layer_that_no_room_has_had_is_a_warning_but_not_one_that_only_some_have() {
    let (mut world, _) = caves();
    world.load_near(area_of(0)).unwrap();
    world.load_near(area_of(5)).unwrap();
    let calls: [fn(&mut World, &mut Canvas, &str); 4] = [
        |world, canvas, layer| canvas.world_layer(world, layer),
        |world, _, layer| assert_eq!(world.value(layer, floor_of(5)), 0),
        |world, _, layer| assert_eq!(world.tile(layer, floor_of(7)), None),
        |world, _, layer| assert!(!world.set_tile(layer, floor_of(5), None)),
    ];
    for call in calls {
        let warnings = warnings_of(|canvas| {
            call(&mut world, canvas, "roof");
            call(&mut world, canvas, "Solid");
            canvas.world(&world);
        });
        assert_eq!(warnings, [r#"no room so far has a layer named "Solid"; this room has ["solid"]"#]);
    }
}
