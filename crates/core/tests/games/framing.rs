//! A camera that keeps several targets in view.

use lutin_core::*;

use crate::rig::{at, moving, warnings_at};

const FRAMING: Framing = Framing::margin(30.0);

fn hero(x: f32, y: f32) -> Body {
    Body::new(Rect::new(x, y, 10.0, 10.0))
}

#[test]
fn targets_that_part_stay_in_view_and_the_zoom_comes_back_to_rest() {
    let mut heroes = [hero(0.0, 0.0), hero(0.0, 0.0), hero(0.0, 0.0)];
    let mut camera = Camera::new(uvec2(320, 180));
    camera.chase_x = Chase::Ease(0.15);
    camera.chase_y = Chase::Ease(0.15);
    camera.cut_to(&heroes[0]);
    for number in 1..=600 {
        let heading = [1.0, -1.0].get((number as usize - 1) / 120).unwrap_or(&0.0);
        heroes[0].velocity = vec2(-2.0, 0.0) * heading;
        heroes[1].velocity = vec2(2.0, 2.0) * heading;
        let zoom_before = camera.zoom();
        at(number, |tick| {
            heroes.iter_mut().for_each(|hero| hero.advance(tick));
            camera.frame(heroes, FRAMING, tick);
        });
        for hero in &heroes {
            assert_eq!(
                camera.view().union(hero.bounds()).size.round(),
                camera.view().size.round(),
                "{number}"
            );
        }
        assert!((camera.zoom() - zoom_before).abs() < 0.02);
        assert!(number != 120 || camera.zoom() < 0.62);
    }
    assert_eq!(camera.zoom(), 1.0);
}

#[test]
fn one_target_is_followed_and_none_leaves_the_view_alone() {
    let mut target = moving(Rect::new(0.0, 0.0, 9.0, 9.0), vec2(1.3, 0.4));
    let mut following = Camera::new(uvec2(320, 180));
    let mut framing = following.clone();
    at(1, |tick| {
        target.advance(tick);
        following.follow(&target, tick);
        framing.frame([&target], FRAMING, tick);
    });
    assert_eq!(serde_json::to_string(&framing).unwrap(), serde_json::to_string(&following).unwrap());
    at(2, |tick| framing.frame([] as [Body; 0], FRAMING, tick));
    assert_eq!(framing.view(), following.view());
}

#[test]
fn the_zoom_keeps_to_its_limits() {
    for (distance, zoom) in [(0.0, 3.0), (9000.0, 0.75)] {
        let mut camera = Camera::new(uvec2(320, 180));
        let heroes = [hero(0.0, 0.0), hero(distance, 0.0)];
        for number in 1..400 {
            at(number, |tick| camera.frame(heroes, Framing::margin(0.0).zoom(0.75, 3.0), tick));
        }
        assert_eq!(camera.zoom(), zoom);
    }
}

#[test]
fn bad_numbers_are_named_and_move_nothing() {
    let good = hero(155.0, 85.0);
    let cases = [
        (Framing::margin(f32::NAN), good, "margin"),
        (Framing::margin(-1.0), good, "margin"),
        (FRAMING.zoom(2.0, 1.0), good, "zooms"),
        (FRAMING.zoom(0.0, f32::NAN), good, "zooms"),
        (FRAMING, hero(f32::NAN, 0.0), "target"),
    ];
    for (framing, other, word) in cases {
        let mut camera = Camera::new(uvec2(320, 180));
        let warnings = warnings_at(1, |tick| camera.frame([good, other], framing, tick));
        assert!(matches!(&warnings[..], [warning] if warning.contains(word)), "{warnings:?}");
        assert_eq!(camera.view(), Rect::new(0.0, 0.0, 320.0, 180.0));
    }
}
