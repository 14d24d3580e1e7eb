//! Bodies that keep apart.

use lutin_core::crowd::*;
use lutin_core::*;

use super::moves::any_map;
use super::{forest, open_cells, point_in, saved_and_loaded};
use crate::far_away::warnings_of;
use crate::rig::{at, map, moving, warnings_at};

fn body_at(center: Vec2, side: f32) -> Body {
    Body::new(Rect::centered(center, Vec2::splat(side)))
}

fn nowhere() -> Map {
    Map::new(IRect::default(), uvec2(16, 16))
}

/// The deepest overlap of two bodies, as a part of the distance that they keep.
fn deepest_overlap(bodies: &[Body]) -> f32 {
    let mut index = Overlaps::new();
    index.fill(bodies.iter().map(Body::bounds));
    let mut deepest = 0.0_f32;
    index.pairs(|a, b| {
        let [a, b] = [bodies[a].bounds(), bodies[b].bounds()];
        deepest = deepest.max(1.0 - a.center().distance(b.center()) * 2.0 / (a.size.x + b.size.x));
    });
    deepest
}

#[test]
fn a_horde_that_presses_on_one_point_comes_to_rest_uncrushed() {
    for (speed, largest) in [(0.5, 14.0), (1.5, 40.0), (1.5, 14.0), (3.0, 14.0)] {
        let mut rng = Rng::new(1);
        let mut body = |number: u32| {
            let side = if number.is_multiple_of(100) { largest } else { rng.range(8.0..=14.0) };
            body_at(point_in(Rect::new(-250.0, -250.0, 500.0, 500.0), &mut rng), side)
        };
        let mut bodies: Vec<_> = (0..1000).map(&mut body).collect();
        let (mut crowd, map) = (Crowd::new(), nowhere());
        let mut last_moves = vec![Vec2::ZERO; bodies.len()];
        let (mut travel, mut shiver) = (0.0, 0.0);
        for number in 1..=600 {
            let before = bodies.clone();
            for body in &mut bodies {
                body.velocity = -body.bounds().center().normalize_or_zero() * speed;
            }
            at(number, |tick| crowd.slide_through(&mut bodies, &map, tick));
            (travel, shiver) = (0.0, 0.0);
            for ((body, before), last) in bodies.iter().zip(before).zip(&mut last_moves) {
                let moved = body.position.get() - before.position.get();
                assert!(moved.length() < speed + largest);
                travel += moved.length() / 1000.0;
                shiver += moved.distance(*last) / 1000.0;
                *last = moved;
            }
        }
        let overlap = deepest_overlap(&bodies);
        assert!(
            travel < 0.1 * speed && shiver < 0.02,
            "at {speed}, they move by {travel} and shiver by {shiver}"
        );
        assert!(overlap < 0.7, "at {speed}, they overlap by {overlap}");
    }
}

#[test]
fn bodies_on_the_very_same_point_part() {
    for (count, spot) in [(2, 0.0), (2, 100_000.0), (7, -33.3), (300, 500.0)] {
        let mut bodies = vec![body_at(Vec2::splat(spot), 10.0); count];
        let (mut crowd, map) = (Crowd::new(), nowhere());
        for number in 1..=600 {
            at(number, |tick| crowd.slide_through(&mut bodies, &map, tick));
        }
        assert!(deepest_overlap(&bodies) < 0.1, "{count} at {spot}: {}", deepest_overlap(&bodies));
        assert!(bodies.iter().all(|body| body.bounds().center().distance(Vec2::splat(spot)) < 150.0));
    }
}

#[test]
fn ten_thousand_on_one_spot_spread_with_no_leap() {
    let mut bodies = vec![body_at(Vec2::ZERO, 10.0); 10_000];
    let (mut crowd, map) = (Crowd::new(), nowhere());
    for number in 1..=20 {
        at(number, |tick| crowd.slide_through(&mut bodies, &map, tick));
    }
    let spread = Rect::around(bodies.iter().map(|body| body.position.get())).size;
    assert!(spread.min_element() > 30.0 && spread.max_element() < 200.0, "{spread}");
}

#[test]
fn a_chase_through_a_forest_pushes_none_into_a_wall_and_is_the_same_after_loading() {
    let mut rng = Rng::new(3);
    let map = forest(24, 0.15, &mut rng);
    let open = open_cells(&map);
    let mut spot = || map.cell_bounds(*rng.pick(&open).unwrap()).center();
    let goal = spot();
    let mut state = (
        FlowField::new(),
        Crowd::new(),
        Vec::from_iter((0..400).map(|n| body_at(spot(), 8.0 + (n % 7) as f32))),
    );
    let chase = |(field, crowd, bodies): &mut (FlowField, Crowd, Vec<Body>), number| {
        field.update(&map, [goal]);
        for body in &mut *bodies {
            body.velocity = field.direction(body.bounds().center()) * 1.5;
        }
        at(number, |tick| crowd.slide_through(bodies, &map, tick));
    };
    for number in 1..=200 {
        let mut loaded = (number % 50 == 0).then(|| saved_and_loaded(&state));
        chase(&mut state, number);
        assert!(state.2.iter().all(|body| !Solids::new(&map).overlaps(body.bounds())), "tick {number}");
        if let Some(loaded) = &mut loaded {
            chase(loaded, number);
            assert_eq!(loaded.2, state.2);
        }
    }
    assert!(state.2.iter().filter(|body| body.bounds().center().distance(goal) < 40.0).count() > 25);
    let bits = state.2.iter().flat_map(|body| body.position.get().to_array().map(f32::to_bits));
    assert_eq!(
        bits.fold(0_u32, |sum, bits| sum.wrapping_mul(31).wrapping_add(bits)),
        2_320_937_078,
        "recordings depend on this"
    );
}

#[test]
fn large_and_heavy_bodies_give_way_less() {
    let moves = |side: f32, weight: f32| {
        let before = [body_at(Vec2::ZERO, side), body_at(Vec2::X * side * 0.5, 10.0)];
        let [mut first, mut second] = before;
        at(1, |tick| {
            Crowd::new().slide_through([(&mut first, weight), (&mut second, 1.0)], &nowhere(), tick)
        });
        (before[0].position.get().x - first.position.get().x)
            / (second.position.get().x - before[1].position.get().x)
    };
    for (side, weight, part) in
        [(10.0, 1.0, 1.0), (40.0, 1.0, 1.0 / 16.0), (10.0, 4.0, 0.25), (10.0, f32::INFINITY, 0.0)]
    {
        assert!((moves(side, weight) - part).abs() < 0.001, "{side} and {weight}: {}", moves(side, weight));
    }
}

#[test]
fn a_body_on_its_own_moves_as_it_would_outside_a_crowd() {
    let map = map("...# ...# ####");
    let mut alone = moving(Rect::new(1.0, 1.0, 9.0, 9.0), vec2(2.3, 1.7));
    let mut member = alone;
    for number in 1..30 {
        at(number, |tick| alone.slide_through(&map, tick));
        at(number, |tick| Crowd::new().slide_through([&mut member], &map, tick));
        assert_eq!(member, alone);
    }
}

/// A dense crowd looks its solids up in a table, which a body on its own never does.
#[test]
fn with_no_spacing_a_crowd_moves_as_each_body_would_alone() {
    let mut crowd = Crowd::new();
    crowd.spacing = 0.0;
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let map = any_map(&mut rng);
        let body = |_| {
            Body::new(Rect { min: point_in(map.bounds(), &mut rng), size: Vec2::splat(rng.range(0.0..20.0)) })
        };
        let mut members: Vec<_> = (0..200).map(body).collect();
        for number in 1..=10 {
            for body in &mut members {
                body.velocity = rng.direction() * rng.range(0.1..5.0);
            }
            let mut alone = members.clone();
            at(number, |tick| crowd.slide_through(&mut members, &map, tick));
            for (alone, member) in alone.iter_mut().zip(&members) {
                at(number, |tick| alone.slide_through(&map, tick));
                assert_eq!(
                    (member.position, member.touching()),
                    (alone.position, alone.touching()),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn spacing_sets_the_distance_and_is_all_that_is_saved() {
    let mut crowd: Crowd = serde_json::from_str(r#"{"spacing":2.0}"#).unwrap();
    let mut bodies = [body_at(Vec2::ZERO, 10.0), body_at(Vec2::X, 10.0)];
    for number in 1..20 {
        at(number, |tick| crowd.slide_through(&mut bodies, &nowhere(), tick));
    }
    assert!((bodies[0].position.get().distance(bodies[1].position.get()) - 20.0).abs() < 0.1);
    assert_eq!(serde_json::to_string(&crowd).unwrap(), r#"{"spacing":2.0}"#);
}

#[test]
fn bad_arguments_are_named_and_spoil_no_other_body() {
    let map = map("...");
    let mut crowd = Crowd::new();
    crowd.spacing = f32::NAN;
    let mut bodies =
        [10.0, 10.0, 10.0, -4.0, f32::NAN, f32::INFINITY, 10.0].map(|side| body_at(Vec2::ZERO, side));
    bodies[6].velocity = Vec2::NAN;
    let weights = [1.0, 1.0, f32::NAN, 1.0, 1.0, 1.0, -1.0];
    for number in 1..20 {
        at(number, |tick| crowd.slide_through(bodies.iter_mut().zip(weights), &map, tick));
    }
    assert!((9.9..12.0).contains(&bodies[0].position.get().distance(bodies[1].position.get())));
    let warnings = warnings_of(&map);
    assert!(
        warnings.len() == 2 && warnings[0].contains("spacing") && warnings[1].contains("weight"),
        "{warnings:?}"
    );
}

#[test]
fn with_no_map_a_crowd_moves_as_it_would_on_open_ground() {
    let mut rng = Rng::new(4);
    let mut body = |_| {
        let center = point_in(Rect::new(0.0, 0.0, 90.0, 90.0), &mut rng);
        moving(Rect::centered(center, Vec2::splat(10.0)), (45.0 - center) / 30.0)
    };
    let start: Vec<_> = (0..100).map(&mut body).collect();
    let [mut fliers, mut walkers] = [start.clone(), start.clone()];
    for number in 1..30 {
        at(number, |tick| Crowd::new().advance(&mut fliers, tick));
        at(number, |tick| Crowd::new().slide_through(&mut walkers, &nowhere(), tick));
        assert_eq!(fliers, walkers);
    }
    assert!(fliers.iter().zip(&start).all(|(now, before)| now.velocity == before.velocity));
    assert!(deepest_overlap(&fliers) < deepest_overlap(&start));
}

#[test]
fn with_no_map_a_bad_argument_is_a_warning_on_the_tick() {
    let mut bodies = [body_at(Vec2::ZERO, 10.0); 3];
    let warnings = warnings_at(1, |tick| Crowd::new().advance(bodies.iter_mut().zip([1.0, -1.0]), tick));
    assert!(warnings.len() == 1 && warnings[0].contains("weight"), "{warnings:?}");
}

#[test]
fn huge_numbers_leave_every_body_at_a_real_place() {
    let map = forest(12, 0.2, &mut Rng::new(5));
    for huge in [1e6, 1e19, f32::MAX] {
        for spacing in [1.0, huge] {
            let mut crowd = Crowd::new();
            crowd.spacing = spacing;
            let mut bodies = [body_at(Vec2::splat(90.0), 10.0); 6];
            bodies[0].size = Vec2::splat(huge);
            bodies[1].velocity = vec2(huge, -huge);
            bodies[2].position.teleport(Vec2::splat(-huge));
            for number in 1..4 {
                at(number, |tick| crowd.slide_through(bodies.iter_mut().zip([huge; 6]), &map, tick));
                at(number, |tick| crowd.advance(&mut bodies, tick));
            }
            assert!(bodies.iter().all(|body| body.position.get().is_finite() && body.velocity.is_finite()));
        }
    }
    let warnings = warnings_of(&map).join("\n");
    assert!(warnings.contains("spacing") && warnings.contains("size"), "{warnings}");
}
