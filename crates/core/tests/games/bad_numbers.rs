//! NaN, infinity and huge numbers spoil nothing that outlasts them, and hang nothing.

use lutin_core::*;

use crate::rig::*;

const BAD: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
const START: Rect = Rect::new(20.0, 20.0, 8.0, 8.0);

#[test]
fn a_body_with_a_bad_velocity_stops_and_can_go_on() {
    for bad in BAD {
        let mut body = moving(START, vec2(bad, 1.0));
        at(1, |tick| body.advance(tick));
        assert_eq!((body.bounds(), body.velocity), (START, Vec2::ZERO), "{bad}");
        body.velocity += Vec2::X;
        at(2, |tick| body.advance(tick));
        assert_eq!(body.bounds(), START.moved(Vec2::X), "{bad}");
    }
}

#[test]
fn a_body_does_not_overflow_to_infinity() {
    let mut body = moving(START, vec2(f32::MAX, 0.0));
    for number in 1..=3 {
        at(number, |tick| body.advance(tick));
    }
    assert_eq!(body.position.get(), vec2(f32::MAX, 20.0));
}

#[test]
fn a_position_ignores_a_place_that_is_not_finite() {
    for bad in BAD {
        let mut body = Body::new(START);
        let place = vec2(1.0, bad);
        at(1, |tick| {
            body.position.move_to(place, tick);
            body.position.move_by(place, tick);
            body.center_on(place, tick);
        });
        body.position.teleport(place);
        assert_eq!(body, Body::new(START), "{bad}");
    }
}

#[test]
fn edge_rules_keep_a_body_finite_in_any_area() {
    for area in odd_areas() {
        let mut bodies = [moving(START, Vec2::ONE); 3];
        bodies[0].wrap(area);
        bodies[1].clamp(area);
        bodies[2].bounce(area);
        for body in bodies {
            assert!(body.position.get().is_finite() && body.velocity.is_finite(), "{area:?}: {body:?}");
        }
    }
}

#[test]
fn a_shaft_with_no_top_or_bottom_clamps_only_sideways() {
    let mut body = Body::new(START);
    body.clamp(Rect::new(30.0, f32::NEG_INFINITY, 50.0, f32::INFINITY));
    assert_eq!(body.position.get(), vec2(30.0, 20.0));
}

#[test]
fn a_route_waits_out_a_bad_speed() {
    for bad in BAD {
        let mut route = Route::new([Vec2::ZERO, vec2(10.0, 0.0)], 2.0);
        route.advance();
        route.speed = bad;
        assert_eq!(route.advance(), vec2(2.0, 0.0), "{bad}");
        route.speed = 2.0;
        assert_eq!(route.advance(), vec2(4.0, 0.0), "{bad}");
    }
    let mut once = Route::once([Vec2::ZERO, vec2(10.0, 0.0)], f32::NAN);
    assert_eq!(once.advance(), Vec2::ZERO);
    once.speed = f32::INFINITY;
    assert_eq!((once.advance(), once.is_finished()), (vec2(10.0, 0.0), true));
}

#[test]
fn a_route_leaves_out_bad_points() {
    for bad in BAD {
        let good = [Vec2::ZERO, vec2(10.0, 0.0), Vec2::ZERO];
        let mixed = [vec2(bad, 0.0), good[0], good[1], vec2(0.0, bad), good[2]];
        assert_eq!(Route::new(mixed, 2.0), Route::new(good, 2.0), "{bad}");
        assert_eq!(Route::once(mixed, 2.0), Route::once(good, 2.0), "{bad}");
    }
}

#[test]
fn a_rider_stays_on_a_platform_with_a_bad_velocity() {
    for bad in BAD {
        for velocity in [vec2(bad, 0.0), vec2(0.0, bad)] {
            let lift = Platform::new(moving(Rect::new(0.0, 40.0, 40.0, 8.0), velocity));
            let mut world = World::new(map("."), vec2(20.0, 40.0)).with(lift);
            world.step(hold(0.0, 0.0));
            world.platforms[0].body.velocity = Vec2::X;
            world.step(hold(0.0, 0.0));
            assert_eq!(world.feet(), vec2(21.0, 40.0), "{velocity}");
        }
    }
}

#[test]
fn a_move_ends_somewhere_whatever_the_size_of_body_or_platform() {
    for area in odd_areas() {
        let mut world = World::new(map("... ./# ###"), vec2(8.0, 32.0)).with(Platform::new(Body::new(area)));
        world.run(2, hold(1.0, 0.0));
        world.body.size = area.size;
        world.run(2, hold(1.0, 0.0));
        assert!(world.body.position.get().is_finite() && world.body.velocity.is_finite(), "{area:?}");
    }
}

#[test]
fn controllers_take_nan_as_no_direction() {
    let mut world = World::new(map("... ###"), vec2(24.0, 16.0));
    assert_eq!(world.step(hold(f32::NAN, f32::NAN)).stance, Stance::Idle);
    assert_eq!(world.feet(), vec2(24.0, 16.0));

    let mut legs = TopDownController::new(2.0);
    at(2, |tick| legs.update(&mut world.body, Vec2::NAN, &world.map, tick));
    assert_eq!((world.feet(), legs.facing), (vec2(24.0, 16.0), Facing::Down));
}

#[test]
fn nan_enters_no_trigger() {
    let nowhere = Rect { min: Vec2::NAN, size: Vec2::ONE };
    for (area, bounds) in [(nowhere, START), (START, nowhere)] {
        assert_eq!(at(1, |tick| Trigger::new(area).check(&Body::new(bounds), tick)), Crossing::Outside);
    }
}

#[test]
fn overlaps_agree_with_rectangles_however_odd() {
    let plain = (0..40).map(|step| START.moved(Vec2::splat(step as f32 * 3.0)));
    let mut crowd = Overlaps::new();
    for area in odd_areas() {
        let boxes: Vec<_> = plain.clone().chain([area]).collect();
        crowd.fill(boxes.iter().copied());
        for asked in [area, START] {
            let mut found = Vec::new();
            crowd.query(asked, |index| found.push(index));
            found.sort_unstable();
            let expected: Vec<_> = (0..boxes.len()).filter(|&index| boxes[index].overlaps(asked)).collect();
            assert_eq!(found, expected, "{asked:?} with {area:?}");
        }
    }
}

#[test]
fn a_ray_to_nowhere_hits_nothing() {
    let map = map("###");
    for bad in BAD {
        assert_eq!(Solids::new(&map).cast(vec2(-8.0, 8.0), vec2(bad, 8.0)), None, "{bad}");
    }
}
