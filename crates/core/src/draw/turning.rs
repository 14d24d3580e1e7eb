//! Rotating a quad.

use std::f32::consts::FRAC_PI_2;

use crate::base::{Flip, Rect, Vec2, snap};
use crate::draw::Canvas;
use crate::renderer::Quad;

/// An angle that is this close to a quarter turn is taken for one, in radians.
const QUARTER_TURN_TOLERANCE: f32 = 1e-5;

impl Canvas<'_> {
    /// Turns an upright quad clockwise about a point of the canvas.
    pub(crate) fn turn(&self, quad: &mut Quad, axle: Vec2, radians: f32) {
        // A quarter turn snaps, and must do so to the grid of the art, which has a fraction in a finer output.
        let phase = self.pen.origin.ceil() - self.pen.origin;
        if phase == Vec2::ZERO {
            return turn(quad, axle, radians);
        }
        quad.dest = quad.dest.moved(-phase);
        turn(quad, axle - phase, radians);
        quad.dest = quad.dest.moved(phase);
    }
}

fn turn(quad: &mut Quad, axle: Vec2, radians: f32) {
    let quarters = (radians / FRAC_PI_2).round();
    if (radians - quarters * FRAC_PI_2).abs() < QUARTER_TURN_TOLERANCE {
        return turn_by_quarters(quad, axle, quarters.rem_euclid(4.0) as u8);
    }
    // Most things turn about their own middle, which then stays where it is with no sine or cosine.
    let arm = quad.dest.center() - axle;
    let center = if arm == Vec2::ZERO { axle } else { axle + Vec2::from_angle(radians).rotate(arm) };
    quad.dest.min = center - quad.dest.size * 0.5;
    quad.rotation = radians;
}

/// Quarter turns become flips: turned edges could fall on pixel centres, where rounding would tear the picture.
fn turn_by_quarters(quad: &mut Quad, axle: Vec2, quarters: u8) {
    let mut corners = [quad.dest.min - axle, quad.dest.max() - axle];
    for _ in 0..quarters {
        corners = corners.map(Vec2::perp);
        quad.flip = Flip { x: !quad.flip.y, y: quad.flip.x, diagonal: !quad.flip.diagonal };
    }
    quad.dest = Rect::between(snap(axle + corners[0]), snap(axle + corners[1]));
}
