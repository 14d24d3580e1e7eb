//! Rays that start on a wall.

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::*;

fn with_object(shape: Shape, at: Vec2) -> Map {
    let mut map = map(".");
    let object = Object::new(shape, Rect { min: at, size: Vec2::ZERO });
    map.layers.push(Layer::new("solid", Content::Objects(vec![object].into())));
    map
}

/// Bounces a ray about in a closed room, in which it must always find another wall.
#[track_caller]
fn assert_ricochets(map: &Map, room: Rect) {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let mut from = room.center();
        let mut direction = rng.direction();
        let mut travelled = 0.0;
        for bounce in 0..30 {
            let hit = Solids::new(map).cast(from, from + direction * 1000.0);
            let hit =
                hit.unwrap_or_else(|| panic!("seed {seed} left the room on bounce {bounce}, from {from}"));
            assert!(room.grown(Vec2::splat(0.1)).contains(hit.point), "seed {seed}: {hit:?}");
            travelled += from.distance(hit.point);
            direction = direction.reflect(hit.contact.normal);
            from = hit.point;
        }
        assert!(travelled > 10.0 * room.size.min_element(), "seed {seed} stuck at {from}");
    }
}

#[test]
fn a_ricochet_goes_on_among_tiles_and_slopes() {
    let mut map = map("####### #.....# #.....# #.....# #L.../# #######");
    for offset in [Vec2::ZERO, vec2(-3000.3, 777.7), vec2(20_000.0, 0.1)] {
        map.layers[0].offset = offset;
        assert_ricochets(&map, Rect::new(16.0, 16.0, 80.0, 64.0).moved(offset));
    }
}

#[test]
fn a_ricochet_stays_inside_an_outline_whichever_way_that_runs() {
    let mut outline =
        [[0.0, 0.0], [50.3, 10.0], [100.0, 0.0], [97.0, 80.0], [0.0, 80.0]].map(Vec2::from).to_vec();
    for _ in 0..2 {
        outline.reverse();
        let closed = outline.iter().chain(&outline[..1]).copied().collect();
        for shape in [Shape::Polygon(outline.clone()), Shape::Polyline(closed)] {
            for at in [Vec2::ZERO, vec2(-3000.3, 777.7)] {
                assert_ricochets(&with_object(shape.clone(), at), Rect { min: at, size: vec2(100.0, 80.0) });
            }
        }
    }
}

#[test]
fn from_a_face_a_ray_hits_what_lies_ahead_or_else_that_face() {
    let map = map("#..# #..#");
    let cast =
        |from, by: Vec2| Solids::new(&map).cast(from, from + by).map(|hit| (hit.point, hit.contact.normal));
    // On the face, on a seam between two tiles, and a hair inside.
    for from in [vec2(16.0, 8.0), vec2(16.0, 16.0), vec2(15.999, 8.0)] {
        assert_eq!(cast(from, vec2(64.0, 0.0)), Some((from.with_x(48.0), Vec2::NEG_X)), "{from}");
        assert_eq!(cast(from, vec2(8.0, 3.0)), None, "{from}");
        assert_eq!(cast(from, vec2(-8.0, 0.0)), Some((from, Vec2::X)), "{from}");
    }
}

#[test]
fn a_ray_leaves_the_face_of_a_concave_polygon() {
    let mut notched =
        [[0.0, 0.0], [40.0, 0.0], [40.0, 40.0], [20.0, 30.0], [0.0, 40.0]].map(Vec2::from).to_vec();
    for _ in 0..2 {
        notched.reverse();
        let map = with_object(Shape::Polygon(notched.clone()), vec2(100.0, 100.0));
        let top = vec2(110.0, 100.0);
        assert_eq!(Solids::new(&map).cast(top, top + vec2(5.0, -20.0)), None);
        assert_eq!(Solids::new(&map).cast(top, top + vec2(5.0, 20.0)).map(|hit| hit.point), Some(top));
    }
}

#[test]
fn a_ray_along_a_seam_or_from_just_outside_does_not_slip_through() {
    let map = map("...# ...#");
    for y in [15.998, 16.0, 16.002] {
        for (x, rise) in [
            (0.0, 0.0),
            (0.0, 1e-4),
            (47.999, 0.0),
            (47.999, 1.0),
            (47.999, 1e-4),
            (48.0, -1.0),
            (48.0, 60.0),
        ] {
            let hit = Solids::new(&map).cast(vec2(x, y), vec2(100.0, y + rise));
            let is_at_face = hit.is_some_and(|hit| (48.0..48.005).contains(&hit.point.x));
            assert!(is_at_face, "from ({x}, {y}), rising {rise}: {hit:?}");
        }
    }
}

#[test]
fn a_ricochet_along_the_grid_never_sticks_on_a_seam() {
    let map = map("###### #....# #....# #....# #....# ######");
    let room = Rect::new(16.0, 16.0, 64.0, 64.0);
    for start in IRect::new(3, 3, 7, 7).points() {
        for mut direction in [Vec2::ONE, vec2(1.0, -1.0), vec2(-2.0, 1.0), vec2(-1.0, -2.0)] {
            let mut from = start.as_vec2() * 8.0;
            let mut travelled = 0.0;
            for _ in 0..20 {
                let hit = Solids::new(&map).cast(from, from + direction * 128.0).unwrap();
                let in_front = hit.point + hit.contact.normal;
                assert_eq!(in_front.clamp(room.min, room.max()), in_front, "from {start}: {hit:?}");
                travelled += from.distance(hit.point);
                direction = direction.reflect(hit.contact.normal);
                from = hit.point;
            }
            assert!(travelled > 300.0, "from {start}, it stuck at {from}");
        }
    }
    let along_floor = Solids::new(&map).cast(vec2(32.0, 80.0), vec2(70.0, 80.0));
    assert_eq!(along_floor, None);
}

#[test]
fn a_ricochet_that_is_aimed_at_a_corner_stays_inside_an_outline() {
    let outline = [[0.0, 0.0], [200.0, 60.0], [400.0, 0.0], [370.0, 390.0], [10.0, 400.0]].map(Vec2::from);
    let closed = outline.iter().chain(&outline[..1]).copied().collect();
    for shape in [Shape::Polygon(outline.to_vec()), Shape::Polyline(closed)] {
        for at in [Vec2::ZERO, Vec2::splat(10_000.0)] {
            let map = with_object(shape.clone(), at);
            let mut rng = Rng::new(1);
            for shot in 0..1000 {
                let mut from = at + ivec2(rng.range(100..300), rng.range(150..300)).as_vec2();
                let mut direction = at + outline[shot % 5] - from;
                for _ in 0..5 {
                    let hit = Solids::new(&map).cast(from, from + direction * 8.0);
                    let hit = hit.unwrap_or_else(|| panic!("shot {shot} left from {from}"));
                    direction = direction.reflect(hit.contact.normal);
                    from = hit.point;
                }
            }
        }
    }
}
