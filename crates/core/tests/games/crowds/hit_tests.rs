//! Circles, boxes and segments against each other, judged by distances between many points of each.

use lutin_core::crowd::*;
use lutin_core::*;

use super::point_in;

fn any_shape(rng: &mut Rng) -> Hitbox {
    let [a, b] = [(); 2].map(|()| point_in(Rect::new(-30.0, -30.0, 60.0, 60.0), rng));
    match rng.range(0..3) {
        0 => Circle::new(a, rng.range(0.0..20.0)).into(),
        1 => Rect::between(a, b).into(),
        _ => Segment::new(a, b).with_width(rng.range(1.0..12.0)).into(),
    }
}

/// How far a point is outside a shape; negative inside.
fn gap(shape: Hitbox, point: Vec2) -> f32 {
    match shape {
        Hitbox::Circle(circle) => circle.center.distance(point) - circle.radius,
        Hitbox::Rect(area) => {
            let outside = (point - area.center()).abs() - area.size * 0.5;
            outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
        }
        Hitbox::Segment(Segment { from, to, width }) => {
            let part = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            from.lerp(to, part).distance(point) - width * 0.5
        }
        _ => unreachable!(),
    }
}

#[test]
fn a_segment_or_a_circle_hits_what_it_comes_near_enough() {
    let mut rng = Rng::new(1);
    let mut hits = 0;
    for _ in 0..4000 {
        let [shape, other] = [(); 2].map(|()| any_shape(&mut rng));
        assert_eq!(shape.hits(other), other.hits(shape), "{shape:?} and {other:?}");
        let segment = match shape {
            Hitbox::Segment(segment) => segment,
            Hitbox::Circle(circle) => {
                Segment::new(circle.center, circle.center).with_width(circle.radius * 2.0)
            }
            _ => continue,
        };
        let clearance = |point| gap(other, point) - segment.width * 0.5;
        let least_up_to = |end: Vec2| {
            (0..=400)
                .map(|step| clearance(segment.from.lerp(end, step as f32 / 400.0)))
                .fold(f32::MAX, f32::min)
        };
        assert_eq!(shape.hits(other), segment.hits(other));
        match segment.first_hit(other) {
            None => assert!(least_up_to(segment.to) > -0.001, "{segment:?} misses {other:?}"),
            Some(point) if point == segment.from => assert!(clearance(point) < 0.001),
            Some(point) => {
                assert!(
                    clearance(point).abs() < 0.001 && least_up_to(point) > -0.001,
                    "{segment:?} hits {other:?}"
                );
                hits += 1;
            }
        }
    }
    assert!(hits > 200, "{hits}");
}

#[test]
fn shapes_that_only_touch_do_not_hit() {
    let area = Rect::new(0.0, 0.0, 10.0, 10.0);
    assert!(!Circle::new(vec2(15.0, 5.0), 5.0).hits(area));
    assert!(!Circle::new(Vec2::ZERO, 2.0).hits(Circle::new(vec2(3.0, 4.0), 3.0)));
    assert!(!Segment::new(vec2(-5.0, 10.0), vec2(20.0, 10.0)).hits(area));
    assert!(!Segment::new(vec2(-5.0, 5.0), vec2(0.0, 5.0)).hits(area));
    assert!(area.hits(vec2(5.0, 5.0)) && area.hits(&Body::new(area)) && !area.hits(vec2(10.0, 5.0)));
}

#[test]
fn thin_segments_hit_where_they_cross_or_lie_on_each_other() {
    let level = |from: f32, to: f32| Segment::new(vec2(from, 0.0), vec2(to, 0.0));
    assert_eq!(
        level(0.0, 10.0).first_hit(Segment::new(vec2(4.0, -1.0), vec2(4.0, 1.0))),
        Some(vec2(4.0, 0.0))
    );
    assert_eq!(level(0.0, 10.0).first_hit(Rect::new(4.0, -1.0, 0.0, 2.0)), Some(vec2(4.0, 0.0)));
    assert_eq!(level(0.0, 10.0).first_hit(level(20.0, 5.0)), Some(vec2(5.0, 0.0)));
    assert_eq!(level(2.0, 3.0).first_hit(level(0.0, 5.0)), Some(vec2(2.0, 0.0)));
    assert!(
        !level(0.0, 10.0).hits(level(11.0, 20.0)) && !level(0.0, 10.0).hits(Segment::new(Vec2::Y, Vec2::ONE))
    );
}

#[test]
fn a_shape_with_a_bad_number_hits_nothing() {
    let area = Rect::new(-9.0, -9.0, 18.0, 18.0);
    let line = Segment::new(Vec2::NEG_ONE, Vec2::ONE);
    let bad: [Hitbox; 6] = [
        Circle::new(Vec2::ZERO, -1.0).into(),
        Circle::new(Vec2::ZERO, f32::NAN).into(),
        Circle::new(vec2(f32::NAN, 0.0), 5.0).into(),
        line.with_width(-1.0).into(),
        Segment::new(Vec2::ZERO, Vec2::INFINITY).into(),
        Rect::new(f32::NAN, -1.0, 2.0, 2.0).into(),
    ];
    for shape in bad {
        assert!(
            !area.hits(shape) && !line.hits(shape) && !Circle::new(Vec2::ZERO, 9.0).hits(shape),
            "{shape:?}"
        );
    }
}

#[test]
fn shapes_are_saved_by_their_fields() {
    let stored = r#"[{"Circle":{"center":[1.0,2.0],"radius":3.0}},{"Segment":{"from":[0.0,0.0],"to":[1.0,1.0],"width":2.0}}]"#;
    let shapes: [Hitbox; 2] =
        [Circle::new(vec2(1.0, 2.0), 3.0).into(), Segment::new(Vec2::ZERO, Vec2::ONE).with_width(2.0).into()];
    assert_eq!(serde_json::to_string(&shapes).unwrap(), stored);
    assert_eq!(serde_json::from_str::<[Hitbox; 2]>(stored).unwrap(), shapes);
}
