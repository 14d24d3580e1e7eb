//! Each question to `Overlaps`, against a test of every box.

use lutin_core::crowd::*;
use lutin_core::*;

use super::{point_in, saved_and_loaded};
use crate::rig::{at, odd_areas};

const WORLD: Rect = Rect::new(-300.0, -200.0, 700.0, 500.0);

/// Calls `check` with boxes of mixed sizes and their index.
fn for_many_scenes(mut check: impl FnMut(&Overlaps, &[Rect], &mut Rng)) {
    let mut index = Overlaps::new();
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut area = |_| {
            let side = if rng.chance(0.03) { 150.0 } else { 14.0 };
            Rect {
                min: point_in(WORLD, &mut rng).round(),
                size: point_in(Rect::new(0.0, 0.0, side, side), &mut rng).round(),
            }
        };
        let boxes: Vec<_> = (0..seed * 8).map(&mut area).collect();
        index.fill(boxes.iter().copied());
        for _ in 0..20 {
            check(&index, &boxes, &mut rng);
        }
    }
}

#[test]
fn a_circle_finds_the_boxes_that_it_hits() {
    let mut total = 0;
    for_many_scenes(|index, boxes, rng| {
        let radius = *rng.pick(&[0.0, 5.0, 40.0, 400.0, f32::INFINITY]).unwrap();
        let circle = Circle::new(point_in(WORLD, rng).round(), radius);
        let mut found = Vec::new();
        index.query_circle(circle, |number| found.push(number));
        assert_eq!(found, Vec::from_iter((0..boxes.len()).filter(|&number| circle.hits(boxes[number]))));
        total += found.len();
    });
    assert!(total > 10_000);
}

#[test]
fn a_segment_finds_the_boxes_that_it_hits_in_order_along_it() {
    let mut total = 0;
    for_many_scenes(|index, boxes, rng| {
        let from = point_in(WORLD, rng).round();
        let anywhere = point_in(WORLD, rng);
        let to = *rng.pick(&[anywhere, anywhere * 30.0, from + Vec2::X * 256.0, from]).unwrap();
        let segment = Segment::new(from, to).with_width(*rng.pick(&[0.0, 12.0]).unwrap());
        let mut found = Vec::new();
        index.query_segment(segment, |number, point| found.push((number, point)));
        assert!(found.is_sorted_by(|a, b| a.1.distance(from) <= b.1.distance(from) + 0.001));
        let is_wanted = |number: usize| number.is_multiple_of(3);
        assert_eq!(index.first_hit(segment, is_wanted), found.iter().copied().find(|hit| is_wanted(hit.0)));

        found.sort_by_key(|hit| hit.0);
        let hit = |number: usize| Some((number, segment.first_hit(boxes[number])?));
        assert_eq!(found, Vec::from_iter((0..boxes.len()).filter_map(hit)));
        total += found.len();
    });
    assert!(total > 2_000, "{total}");
}

#[test]
fn the_nearest_is_the_nearest_that_is_wanted_and_in_range() {
    for_many_scenes(|index, boxes, rng| {
        let point = point_in(WORLD, rng).round() * *rng.pick(&[1.0, 1.0, 8.0]).unwrap();
        let range = *rng.pick(&[0.0, 20.0, 100.0, f32::INFINITY]).unwrap();
        let step = rng.range(1..20_u32) as usize;
        let gap = |number: usize| point.clamp(boxes[number].min, boxes[number].max()).distance_squared(point);
        let rank = |&number: &usize| {
            (gap(number).to_bits(), boxes[number].center().distance_squared(point).to_bits())
        };
        let expected =
            (0..boxes.len()).step_by(step).filter(|&number| gap(number) <= range * range).min_by_key(rank);
        assert_eq!(index.nearest(point, range, |number| number.is_multiple_of(step)), expected);
    });
}

#[test]
fn questions_allocate_nothing() {
    for_many_scenes(|index, boxes, rng| {
        let point = point_in(WORLD, rng);
        let mut again = index.clone();
        let allocations = allocation_counter::measure(|| {
            again.fill(boxes.iter().copied());
            again.pairs(|_, _| {});
            again.query(WORLD, |_| {});
            again.query_circle(Circle::new(point, 200.0), |_| {});
            again.query_segment(Segment::new(point, -point), |_, _| {});
            again.nearest(point, f32::INFINITY, |_| false);
        });
        assert_eq!(allocations.count_total, 0);
    });
}

#[test]
fn a_bad_question_finds_nothing_and_is_named() {
    let mut index = Overlaps::new();
    index.fill(odd_areas());
    let warnings = crate::rig::warnings_at(1, |tick| index.warn_of_mistakes(tick));
    assert!(matches!(&warnings[..], [only] if only.contains("fill was given a box with NaN")));
    for bad in [-1.0, f32::NAN] {
        index.query_circle(Circle::new(Vec2::ZERO, bad), |_| panic!());
        index.query_segment(Segment::new(Vec2::ZERO, Vec2::ONE).with_width(bad), |_, _| panic!());
        assert_eq!(index.nearest(Vec2::ZERO, bad, |_| true), None);
        let input = Input::default();
        let mut tick = Tick::new(1, 60, &input);
        index.warn_of_mistakes(&mut tick);
        let warnings = tick.finish().warnings;
        assert_eq!(warnings.len(), 3);
        assert!(
            warnings.iter().zip(["radius", "width", "range"]).all(|(warning, name)| warning.contains(name))
        );
    }
    assert_eq!(index.first_hit(Segment::new(Vec2::NAN, Vec2::ONE), |_| true), None);
    assert!(index.first_hit(Segment::new(Vec2::MIN, Vec2::MAX), |_| true).is_some());
    at(1, |tick| index.warn_of_mistakes(tick));
}

#[test]
fn an_index_is_saved_as_its_boxes() {
    let mut index = Overlaps::new();
    index.fill([Rect::new(1.0, 2.0, 3.0, 4.0)]);
    assert_eq!(serde_json::to_string(&index).unwrap(), r#"[{"min":[1.0,2.0],"size":[3.0,4.0]}]"#);
    assert_eq!(saved_and_loaded(&index).nearest(Vec2::ZERO, 9.0, |_| true), Some(0));
}
