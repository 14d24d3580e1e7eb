//! An index gives what its map gives, to the bit.

use std::fmt::Debug;

use lutin_core::map::*;
use lutin_core::*;

use crate::clutter::*;
use crate::rig::*;

const SEEDS: u64 = 300;
const TICKS: u64 = 30;

/// `Debug` prints each float so that it reads back exactly, and tells 0 from −0.
#[track_caller]
fn assert_same_bits(indexed: impl Debug, plain: impl Debug, seed: u64) {
    assert_eq!(format!("{indexed:?}"), format!("{plain:?}"), "seed {seed}");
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

#[test]
fn moves_through_an_index_are_those_through_its_map() {
    let mut objects_stood_on = 0;
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let clutter = Clutter::new(&mut rng);
        let index = SolidIndex::new(&clutter.map);
        let plain = wander(&clutter, Solids::new(&clutter.map), rng.clone());
        assert_same_bits(wander(&clutter, Solids::from(&index), rng), &plain, seed);
        let grounds = plain.iter().filter_map(|(_, contacts, _)| contacts.bottom);
        objects_stood_on += grounds.filter(|ground| matches!(ground.surface, Surface::Object(_))).count();
    }
    assert!(objects_stood_on > SEEDS as usize, "{objects_stood_on}");
}

#[test]
fn an_index_answers_as_its_map_does() {
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let clutter = Clutter::new(&mut rng);
        let index = SolidIndex::new(&clutter.map);
        for _ in 0..TICKS {
            let most = any(&mut rng, &[2.0, 30.0, 400.0]);
            let area = clutter.any_box(&mut rng, most);
            assert_same_bits(
                answers(Solids::from(&index), area),
                answers(Solids::new(&clutter.map), area),
                seed,
            );
        }
    }
}

#[test]
fn objects_with_odd_numbers_hide_no_others_from_an_index() {
    let plain: Vec<_> = (0..50).map(|step| Rect::new(step as f32 * 10.0, 100.0, 4.0, 4.0)).collect();
    for odd in odd_areas().step_by(7) {
        let boxes = plain.iter().copied().chain([odd]);
        let mut map = map(".");
        let objects = boxes.map(|area| Object::new(Shape::Rectangle, area)).collect();
        map.layers.push(Layer::new("solid", Content::Objects(objects)));
        let index = SolidIndex::new(&map);
        assert!(plain.iter().all(|&area| Solids::from(&index).overlaps(area)), "{odd:?}");
        assert_eq!(Solids::from(&index).overlaps(odd), Solids::new(&map).overlaps(odd), "{odd:?}");
    }
}

#[test]
fn an_outline_with_no_points_is_in_the_same_place_for_a_map_and_its_index() {
    let mut ladder = Object::new(Shape::Polygon(Vec::new()), Rect::new(500.0, 500.0, 0.0, 0.0));
    ladder.properties.set("ladder", true);
    let mut map = map(".");
    map.layers.push(Layer::new("things", Content::Objects(vec![ladder])));
    let index = SolidIndex::new(&map);
    let origin = Rect::new(-4.0, -4.0, 8.0, 8.0);
    assert_eq!(Solids::new(&map).ladder(origin), Solids::from(&index).ladder(origin));
}

#[test]
fn of_any_number_of_solids_met_at_once_the_first_in_the_map_wins() {
    for count in [2, 40, 60, 200] {
        let floor = |id: u32| {
            // Each begins further left than the one before, so an order by place would be the wrong one.
            let mut floor = Object::new(Shape::Rectangle, Rect::new(-(id as f32), 40.0, 300.0, 8.0));
            floor.id = id;
            floor
        };
        let mut map = map(".");
        map.layers.push(Layer::new("solid", Content::Objects((1..=count).map(floor).collect())));
        let index = SolidIndex::new(&map);
        for solids in [Solids::new(&map), Solids::from(&index)] {
            let mut body = moving(Rect::new(20.0, 0.0, 8.0, 8.0), vec2(0.0, 50.0));
            let ground = at(1, |tick| body.move_through(solids, tick)).bottom.unwrap();
            assert_eq!(
                (ground.surface, body.position.get()),
                (Surface::Object(1), vec2(20.0, 32.0)),
                "{count}"
            );
        }
    }
}

#[test]
fn an_index_keeps_the_map_as_it_was() {
    let mut map = map("#");
    let index = SolidIndex::new(&map);
    map.set_tile("solid", IVec2::ZERO, None);
    assert!(Solids::from(&index).overlaps(map.bounds()));
    assert!(!Solids::from(&SolidIndex::new(&map)).overlaps(map.bounds()));
}

#[test]
fn moves_and_clones_of_an_index_allocate_nothing() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let clutter = Clutter::new(&mut rng);
        let index = SolidIndex::new(&clutter.map);
        let input = Input::default();
        let allocations = allocation_counter::measure(|| {
            let index = index.clone();
            for solids in [Solids::new(&clutter.map), Solids::from(&index)] {
                let mut body = moving(clutter.any_box(&mut rng, 90.0), any_vector(&mut rng, 100.0));
                body.move_through(solids, &Tick::new(1, 60, &input));
            }
        });
        assert_eq!(allocations.count_total, 0, "seed {seed}");
    }
}
