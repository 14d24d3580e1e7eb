//! Bodies far from the origin.

use lutin_core::render::{DrawList, Moment};
use lutin_core::*;

use crate::rig::*;

/// The warnings of drawing a map.
pub fn warnings_of(map: &Map) -> Vec<String> {
    let mut list = DrawList::new();
    list.begin(uvec2(8, 8), Color::BLACK);
    list.record(Moment::STILL, |canvas| canvas.map(map));
    std::iter::from_fn(|| list.take_warning()).collect()
}

/// A walker goes right from the start of a course of flats and slopes that lies at `corner`.
fn walked(corner: Vec2) -> World {
    let mut course = map("#..........# #...../#L..# #..ab####..# ############");
    course.layers[0].offset = corner;
    let mut world = World::new(course, corner + vec2(24.0, 48.0));
    world.run(200, hold(1.0, 0.0));
    world
}

#[test]
fn a_walker_crosses_flats_and_slopes_anywhere_within_the_limit() {
    for distance in [0.0, 300_000.0, 1_500_000.0, 4_200_000.0, 8_388_000.0] {
        for corner in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_ONE].map(|way| way * distance) {
            let world = walked(corner);
            assert_eq!(world.feet() - corner, vec2(172.0, 48.0), "at {corner}");
            assert!(world.body.is_on_ground(), "at {corner}");
            assert_eq!(warnings_of(&world.map), [""; 0]);
        }
    }
}

#[test]
fn beyond_the_limit_a_warning_states_it_but_not_for_a_body_that_only_falls() {
    let warnings = warnings_of(&walked(vec2(9e6, 0.0)).map);
    assert!(matches!(&warnings[..], [warning] if warning.contains("8,388,608 pixels")), "{warnings:?}");

    let mut fallen = World::new(map("#"), vec2(0.0, 9e6));
    fallen.run(10, hold(0.0, 0.0));
    assert_eq!(warnings_of(&fallen.map), [""; 0]);
}
