use lutin_core::map::Tiles;
use lutin_core::*;

use crate::in_tick;

const AREA: Rect = Rect::new(0.0, 0.0, 100.0, 50.0);

/// A 10×10 body after one move.
fn moved(from: Vec2, velocity: Vec2) -> Body {
    let mut body = Body::new(Rect { min: from, size: vec2(10.0, 10.0) });
    body.velocity = velocity;
    in_tick(|tick| body.advance(tick));
    body
}

#[test]
fn wrap_waits_until_the_body_is_wholly_out() {
    for (from, velocity, expected) in [
        (vec2(95.0, 5.0), vec2(4.0, 0.0), vec2(99.0, 5.0)),
        (vec2(99.0, 5.0), vec2(4.0, 0.0), vec2(-10.0, 5.0)),
        (vec2(-9.0, 5.0), vec2(-4.0, 0.0), vec2(100.0, 5.0)),
        (vec2(5.0, 49.0), vec2(0.0, 4.0), vec2(5.0, -10.0)),
        (vec2(5.0, -9.0), vec2(0.0, -4.0), vec2(5.0, 50.0)),
    ] {
        let mut body = moved(from, velocity);
        body.wrap(AREA);
        assert_eq!((body.position.get(), body.velocity), (expected, velocity));
    }
}

#[test]
fn clamp_stops_on_the_edges_that_were_crossed() {
    let mut body = moved(vec2(88.0, 1.0), vec2(5.0, -5.0));
    assert_eq!(body.clamp(AREA), Sides { right: true, top: true, ..Sides::default() });
    assert_eq!(body.position.get(), vec2(90.0, 0.0));
    assert!(!body.clamp(AREA).any());
}

#[test]
fn bounce_reflects_only_the_axis_that_crossed() {
    let mut body = moved(vec2(88.0, 10.0), vec2(5.0, 3.0));
    assert_eq!(body.bounce(AREA), Sides { right: true, ..Sides::default() });
    assert_eq!((body.position.get(), body.velocity), (vec2(87.0, 13.0), vec2(-5.0, 3.0)));
}

#[test]
fn a_bounce_faster_than_the_area_is_wide_stays_inside() {
    let mut body = moved(vec2(5.0, 5.0), vec2(-500.0, 0.0));
    body.bounce(AREA);
    assert_eq!((body.position.get(), body.velocity.x), (vec2(90.0, 5.0), 500.0));
}

#[test]
fn a_falling_body_stops_on_the_floor() {
    let kit = Sheet::new([Image::filled(16, 16, Color::WHITE)]);
    let mut map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(4, 6), |at| (at.y == 5).then(|| Tile::new(0))));
    map.layers[0].name = "solid".into();
    let input = Input::default();
    let mut body = Body::new(Rect::new(20.0, 0.0, 10.0, 10.0));
    for number in 1..=60 {
        body.fall(0.5, 8.0);
        body.move_through(&map, &Tick::new(number, 60, &input));
    }
    assert_eq!((body.position.get(), body.is_on_ground()), (vec2(20.0, 70.0), true));
}
