//! Circles, arcs and polygons, against a test of each pixel's centre.

use std::f32::consts::{PI, TAU};

use lutin_core::effects::*;
use lutin_core::*;

use crate::rig::*;

const SIZE: UVec2 = uvec2(48, 40);
/// Pixels from an edge within which a centre may fall either way.
const DOUBT: f32 = 0.01;
/// Translucent, so that a pixel that is drawn twice shows.
const PAINT: Color = Color::rgba(255, 255, 255, 100);

/// `depth` says how far inside the figure a point is, from the figure's position; it is negative outside.
#[track_caller]
fn assert_covers(at: Vec2, draw: impl Fn(&mut Canvas), depth: impl Fn(Vec2) -> f32) {
    let drawn = picture(SIZE, draw);
    for pixel in drawn.bounds().points() {
        let depth = depth(pixel.as_vec2() + 0.5 - at);
        let expected = if depth > 0.0 { Color::rgb(100, 100, 100) } else { Color::BLACK };
        assert!(depth.abs() < DOUBT || drawn.pixel(pixel) == Some(expected), "{pixel} is {depth} deep");
    }
}

fn somewhere(rng: &mut Rng) -> Vec2 {
    ivec2(rng.range(-5..53), rng.range(-5..45)).as_vec2()
}

fn distance_to_edge(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

#[test]
fn circles_rings_and_arcs_cover_the_pixels_inside_them() {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let at = somewhere(&mut rng);
        let radius: f32 = rng.range(0.0..=30.0);
        let width = rng.chance(0.5).then(|| rng.range(1.0..=8.0));
        let paint = width.map_or(PAINT.into(), |width| Paint::outline(PAINT, width));
        let in_ring = |point: Vec2| {
            let from_rim = radius - point.length();
            from_rim.min(width.map_or(f32::MAX, |width| width - from_rim))
        };
        assert_covers(at, |canvas| canvas.circle(at, radius, paint), in_ring);

        let start: f32 = rng.range(-7.0..=7.0);
        let sweep: f32 = rng.range(0.01..=TAU);
        let in_sector = |point: Vec2| {
            let from_middle = Vec2::from_angle(start + sweep / 2.0).angle_to(point).abs();
            in_ring(point).min((sweep / 2.0 - from_middle) * point.length())
        };
        assert_covers(at, |canvas| canvas.arc(at, radius, start..start + sweep, paint), in_sector);
        assert_covers(at, |canvas| canvas.arc(at, radius, start + sweep..start, paint), in_sector);
    }
}

#[test]
fn polygons_and_their_outlines_cover_the_pixels_inside_them() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let at = somewhere(&mut rng);
        let corners: Vec<Vec2> =
            (0..rng.range(3..9)).map(|_| rng.direction() * rng.range(2.0..=30.0)).collect();
        let edges = || corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
        let to_nearest_edge = |point: Vec2| {
            edges().map(|(from, to)| distance_to_edge(point, from, to)).fold(f32::MAX, f32::min)
        };
        let inside = |point: Vec2| {
            let angle: f32 = edges().map(|(from, to)| (from - point).angle_to(to - point)).sum();
            let is_enclosed_oddly = (angle / TAU).round() % 2.0 != 0.0;
            if is_enclosed_oddly { to_nearest_edge(point) } else { -to_nearest_edge(point) }
        };
        assert_covers(at, |canvas| canvas.polygon(&corners, at, PAINT), inside);

        let width: f32 = rng.range(2.1..=7.0);
        let outline = |canvas: &mut Canvas| canvas.polygon(&corners, at, Paint::outline(PAINT, width));
        assert_covers(at, outline, |point| width / 2.0 - to_nearest_edge(point));
    }
}

#[test]
fn slices_of_a_pie_leave_no_gap_and_do_not_overlap() {
    let middle = vec2(24.0, 20.0);
    let slices = picture(SIZE, |canvas| {
        for slice in 0..8 {
            canvas.arc(middle, 15.0, slice as f32 * PI / 4.0..(slice + 1) as f32 * PI / 4.0, PAINT);
        }
    });
    assert!(slices.pixels() == picture(SIZE, |canvas| canvas.circle(middle, 15.0, PAINT)).pixels());
}

#[test]
fn a_thin_outline_has_whole_corners() {
    let corners = Rect::new(0.5, 0.5, 3.0, 2.0).corners();
    assert_both_draw("rrrr r..r rrrr", |canvas| {
        canvas.polygon(&corners, Vec2::ZERO, Paint::outline(RED, 1.0))
    });
}

#[test]
fn a_figure_is_zoomed_by_its_camera() {
    let mut camera = Camera::new(SIZE);
    camera.set_zoom(3.0);
    camera.teleport(vec2(100.0, 100.0));
    let ring = |canvas: &mut Canvas| {
        canvas.through(&camera).circle(vec2(108.0, 106.0), 5.0, Paint::outline(PAINT, 2.0))
    };
    assert_covers(vec2(24.0, 18.0), ring, |point| 3.0 - (point.length() - 12.0).abs());
}

#[test]
fn a_vast_figure_costs_only_what_is_seen() {
    let mut rig = Rig::new(uvec2(3, 2));
    assert_eq!(letters(&rig.still(|canvas| canvas.circle(Vec2::ZERO, 1e12, RED))), "rrr rrr");
    assert_eq!(rig.stats.quads, 1);
}
