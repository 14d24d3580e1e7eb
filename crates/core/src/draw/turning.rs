//! Rotating a quad.

use std::f32::consts::{FRAC_2_PI, FRAC_PI_2};

use crate::base::{Flip, Rect, Vec2, is_whole, nearest_whole, round, snap};
use crate::draw::Canvas;
use crate::renderer::Quad;

/// An angle that is this close to a quarter turn is taken for one, in radians.
const QUARTER_TURN_TOLERANCE: f32 = 1e-5;

impl Canvas<'_> {
    /// Turns an upright quad clockwise about a point of the canvas.
    pub(crate) fn turn(&self, quad: &mut Quad, axle: Vec2, radians: f32) {
        // A quarter turn snaps, and must do so to the grid of the art, which has a fraction in a finer output.
        let phase =
            if is_whole(self.pen.origin) { Vec2::ZERO } else { self.pen.origin.ceil() - self.pen.origin };
        let (dest, axle) = (quad.dest.moved(-phase), axle - phase);
        match as_quarters(radians) {
            Some(quarters) => (quad.dest, quad.flip) = turned_by_quarters(dest, quad.flip, axle, quarters),
            None => (quad.dest, quad.rotation) = (swung(dest, axle, radians), radians),
        }
        quad.dest = quad.dest.moved(phase);
    }
}

/// Whether [`Canvas::turn`] would do no more than [`turned_plainly`] does, as it is for most angles. `on_grid` is any
/// corner of the grid of the art.
#[inline(always)]
pub(crate) fn turns_plainly(radians: f32, on_grid: Vec2) -> bool {
    is_plainly_oblique(radians) && is_whole(on_grid)
}

/// An upright quad, turned clockwise about a point with no snapping.
#[inline(always)]
pub(crate) fn turned_plainly(quad: Quad, axle: Vec2, radians: f32) -> Quad {
    Quad { dest: swung(quad.dest, axle, radians), rotation: radians, ..quad }
}

/// Whether an angle is so far from a quarter turn that no rounding could make it one.
#[inline(always)]
fn is_plainly_oblique(radians: f32) -> bool {
    let quarters = radians.abs() * FRAC_2_PI;
    (quarters - nearest_whole(quarters)).abs() > 2.0 * QUARTER_TURN_TOLERANCE + quarters * 1e-6
}

/// How many quarter turns an angle is, if it is that near to any.
fn as_quarters(radians: f32) -> Option<u8> {
    let quarters = round(radians / FRAC_PI_2);
    let is_near = (radians - quarters * FRAC_PI_2).abs() < QUARTER_TURN_TOLERANCE;
    is_near.then(|| quarters.rem_euclid(4.0) as u8)
}

/// A rectangle whose middle has gone round an axle.
#[inline(always)]
fn swung(dest: Rect, axle: Vec2, radians: f32) -> Rect {
    // Most things turn about their own middle, which then stays where it is with no sine or cosine.
    let arm = dest.center() - axle;
    let center = if arm == Vec2::ZERO { axle } else { axle + Vec2::from_angle(radians).rotate(arm) };
    Rect::centered(center, dest.size)
}

/// Quarter turns become flips: turned edges could fall on pixel centres, where rounding would tear the picture.
fn turned_by_quarters(dest: Rect, mut flip: Flip, axle: Vec2, quarters: u8) -> (Rect, Flip) {
    let mut corners = [dest.min - axle, dest.max() - axle];
    for _ in 0..quarters {
        corners = corners.map(Vec2::perp);
        flip = Flip { x: !flip.y, y: flip.x, diagonal: !flip.diagonal };
    }
    (Rect::between(snap(axle + corners[0]), snap(axle + corners[1])), flip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Color, Image, vec2};
    use crate::draw::twins::assert_same_quads;

    #[test]
    fn no_quarter_turn_is_taken_for_plainly_oblique() {
        let quarter_turns = (-5000..5000).map(|quarters| quarters as f32 * FRAC_PI_2);
        let beside = quarter_turns.flat_map(|angle| (-12..=12).map(move |step| angle + step as f32 * 1e-6));
        for radians in (0..u32::MAX).step_by(4099).map(f32::from_bits).chain(beside) {
            assert!(!is_plainly_oblique(radians) || as_quarters(radians).is_none(), "{radians}");
        }
        assert!([0.001, -1.0, 1000.0].into_iter().all(is_plainly_oblique));
    }

    #[test]
    fn a_plain_turn_is_the_whole_turn() {
        assert_same_quads(|canvas, rng, is_quick| {
            let axle = vec2(rng.range(0.0..100.0), rng.range(0.0..100.0));
            let radians =
                if rng.chance(0.2) { FRAC_PI_2 * rng.range(-8..8) as f32 } else { rng.range(-9.0..9.0) };
            let image = Image::filled(2, 2, Color::WHITE);
            let mut quad = Quad::new(image.bounds(), Rect::new(40.0, 30.0, 21.0, 8.0));
            if is_quick && turns_plainly(radians, canvas.pen.origin) {
                quad = turned_plainly(quad, axle, radians);
            } else {
                canvas.turn(&mut quad, axle, radians);
            }
            canvas.push(&image, quad, Color::WHITE, 0.0, 0);
        });
    }
}
