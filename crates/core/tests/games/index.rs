//! A map's index of its objects changes no result, and stays in step with every edit.

use std::fmt::Debug;

use lutin_core::map::*;
use lutin_core::*;

use crate::clutter::*;
use crate::rig::*;

const SEEDS: u64 = 300;
const TICKS: u64 = 30;
/// More objects than an index sorts in one search.
const CROWD: usize = 1100;

/// `Debug` prints each float so that it reads back exactly, and tells 0 from −0.
#[track_caller]
fn assert_same_bits(found: impl Debug, expected: impl Debug, seed: u64) {
    assert_eq!(format!("{found:?}"), format!("{expected:?}"), "seed {seed}");
}

/// Where a body is after each of some random moves, and what it met.
fn wander(clutter: &Clutter, solids: Solids, mut rng: Rng) -> Vec<(Body, Contacts, bool)> {
    let mut platforms = [(); 2].map(|()| clutter.any_platform(&mut rng));
    let mut body = Body::new(clutter.any_box(&mut rng, 30.0));
    let mut legs = PlatformerController::default();
    let input = Input::default();
    let mut log = Vec::new();
    for number in 1..=TICKS {
        let tick = &Tick::new(number, 60, &input);
        for platform in &mut platforms {
            platform.advance(tick);
        }
        let solids = solids.with_platforms(&platforms);
        if !body.bounds().overlaps(clutter.area) {
            body = Body::new(clutter.any_box(&mut rng, 90.0));
        }
        let speed = any(&mut rng, &[0.5, 4.0, 20.0, 300.0]);
        body.velocity = any_vector(&mut rng, speed);
        let contacts = match rng.range(0..3) {
            0 => body.move_through(solids, tick),
            1 => body.slide_through(solids, tick),
            _ => {
                let intent = Intent::new(any_vector(&mut rng, 1.0), rng.chance(0.2), true);
                legs.update(&mut body, intent, solids, tick).contacts
            }
        };
        log.push((body, contacts, body.is_at_ledge(solids)));
    }
    log
}

fn answers(solids: Solids, area: Rect) -> impl Debug {
    (
        solids.overlaps(area),
        solids.touches(area, "hurts"),
        solids.ladder(area),
        solids.cast(area.min, area.max()),
    )
}

/// The same map with an index that leaves nothing out: each layer has a crowd of objects that are nowhere, and so might
/// be anywhere.
fn unindexed(map: &Map) -> Map {
    let nowhere = Object::new(Shape::Point, Rect { min: Vec2::NAN, size: Vec2::ZERO });
    let mut map = map.clone();
    map.visit_layers_mut(|layer| {
        if let Content::Objects(objects) = &mut layer.content {
            objects.extend(vec![nowhere.clone(); CROWD]);
        }
    });
    map
}

/// The number comes from release 3ceb94a, in which a move looked at every object.
#[test]
fn moves_are_those_that_recordings_hold() {
    let mut digest = 0_u64;
    let mut objects_stood_on = 0;
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let clutter = Clutter::new(&mut rng);
        for (body, contacts, is_at_ledge) in wander(&clutter, Solids::new(&clutter.map), rng) {
            let text = format!("{:?} {:?} {contacts:?} {is_at_ledge}", body.position.get(), body.velocity);
            digest =
                text.bytes().fold(digest, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()));
            objects_stood_on +=
                u64::from(contacts.bottom.is_some_and(|ground| matches!(ground.surface, Surface::Object(_))));
        }
    }
    assert!(objects_stood_on > SEEDS, "{objects_stood_on}");
    assert_eq!(digest, 17_647_238_646_437_176_920);
}

#[test]
fn the_index_leaves_out_nothing_that_matters_after_any_edits() {
    for seed in 0..SEEDS / 3 {
        let mut rng = Rng::new(seed);
        let mut clutter = Clutter::new(&mut rng);
        for _ in 0..6 {
            let before = (clutter.map.clone(), unindexed(&clutter.map));
            edit(&mut clutter, &mut rng);
            let after = (clutter.map.clone(), unindexed(&clutter.map));
            // The clone from before the edit must not have been touched by it.
            for (indexed, plain) in [&after, &before] {
                for _ in 0..4 {
                    let most = any(&mut rng, &[2.0, 30.0, 100.0]);
                    let area = clutter.any_box(&mut rng, most);
                    assert_same_bits(
                        answers(Solids::new(indexed), area),
                        answers(Solids::new(plain), area),
                        seed,
                    );
                }
            }
        }
    }
}

/// Changes a map in one of the ways that a game can.
fn edit(clutter: &mut Clutter, rng: &mut Rng) {
    let wall = Object::new(Shape::Rectangle, clutter.any_box(rng, 90.0));
    let map = &mut clutter.map;
    match rng.range(0..6) {
        0 | 1 => {
            for object in map.objects().iter().filter(|_| rng.chance(0.3)) {
                assert!(map.remove_object(object.id));
            }
        }
        2 => {
            if let Some(layer) = map.layer_mut(any(rng, &["solid", "collision", "world"])) {
                layer.content =
                    Content::Group(vec![Layer::new("solid", Content::Objects(vec![wall].into()))]);
            }
        }
        3 => map.layers.insert(0, Layer::new("solid", Content::Objects(vec![wall].into()))),
        4 => map.visit_layers_mut(|layer| {
            if let Content::Objects(objects) = &mut layer.content {
                objects.reverse();
            }
        }),
        _ => map.edit_kinds(|_, kind| {
            kind.shapes = vec![Object::new(Shape::Rectangle, Rect::new(-40.0, 30.0, 20.0, 20.0))];
        }),
    }
}

#[test]
fn each_object_is_found_until_it_is_removed_in_any_order() {
    let post = |id: u32| {
        let mut post = Object::new(Shape::Rectangle, Rect::new(id as f32 * 10.0, 40.0, 4.0, 8.0));
        post.id = id;
        post
    };
    let mut map = map(".");
    map.layers.push(Layer::new("solid", Content::Objects((0..60).map(post).collect())));
    let mut standing: Vec<u32> = (0..60).collect();
    let mut rng = Rng::new(1);
    while !standing.is_empty() {
        let hit =
            |id| Solids::new(&map).cast(post(id).bounds().center().with_y(20.0), post(id).bounds().center());
        let found: Vec<_> = (0..60).filter_map(hit).map(|hit| hit.contact.surface).collect();
        assert_eq!(found, Vec::from_iter(standing.iter().copied().map(Surface::Object)));
        assert!(map.remove_object(standing.remove(rng.range(0..standing.len() as u32) as usize)));
    }
}

#[test]
fn objects_with_odd_numbers_hide_no_others() {
    let plain: Vec<_> = (0..50).map(|step| Rect::new(step as f32 * 10.0, 100.0, 4.0, 4.0)).collect();
    for odd in odd_areas().step_by(7) {
        let boxes = plain.iter().copied().chain([odd]);
        let mut map = map(".");
        let objects = boxes.map(|area| Object::new(Shape::Rectangle, area)).collect();
        map.layers.push(Layer::new("solid", Content::Objects(objects)));
        assert!(plain.iter().all(|&area| Solids::new(&map).overlaps(area)), "{odd:?}");
        assert_eq!(Solids::new(&map).overlaps(odd), Solids::new(&unindexed(&map)).overlaps(odd), "{odd:?}");
    }
}

#[test]
fn of_any_number_of_solids_met_at_once_the_first_in_the_map_wins() {
    for count in [2, 40, 200, CROWD as u32] {
        let floor = |id: u32| {
            // Each begins further left than the one before, so an order by position would be the wrong one.
            let mut floor = Object::new(Shape::Rectangle, Rect::new(-(id as f32), 40.0, 3000.0, 8.0));
            floor.id = id;
            floor
        };
        let mut map = map(".");
        map.layers.push(Layer::new("solid", Content::Objects((1..=count).map(floor).collect())));
        let mut body = moving(Rect::new(20.0, 0.0, 8.0, 8.0), vec2(0.0, 50.0));
        let ground = at(1, |tick| body.move_through(&map, tick)).bottom.unwrap();
        assert_eq!((ground.surface, body.position.get()), (Surface::Object(1), vec2(20.0, 32.0)), "{count}");
    }
}

#[test]
fn the_index_is_built_once_and_outlives_clones_and_edits_of_other_layers() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut clutter = Clutter::new(&mut rng);
        clutter.map.layers.push(Layer::new("clouds", Content::Tiles(Tiles::infinite())));
        clutter.map.set_tile("clouds", IVec2::ZERO, Some(Tile::new(0)));
        Solids::new(&clutter.map).overlaps(clutter.area);
        let input = Input::default();
        let allocations = allocation_counter::measure(|| {
            clutter.map.set_tile("clouds", IVec2::ZERO, None);
            clutter.map.layer_mut("clouds").unwrap().offset.x += 1.0;
            let mut body = moving(clutter.any_box(&mut rng, 90.0), any_vector(&mut rng, 100.0));
            body.move_through(&clutter.map.clone(), &Tick::new(1, 60, &input));
        });
        assert_eq!(allocations.count_total, 0, "seed {seed}");
    }
}
