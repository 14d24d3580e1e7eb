//! Drawing images, frames and sprites.

use std::f32::consts::FRAC_PI_2;

use crate::geometry::snap;
use crate::render::Quad;
use crate::sprite::Placement;
use crate::{Canvas, Color, Flip, Frame, Image, Position, Rect, Sprite, Vec2};

/// An angle that is this close to a quarter turn is taken for one, in radians.
const QUARTER_TURN_TOLERANCE: f32 = 1e-5;

impl<'a> Canvas<'a> {
    /// Draws a whole image with its top left at a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn image(&mut self, image: &Image, at: impl Into<Position>) {
        let dest = self.sized(self.point(at.into()), image.bounds().as_rect());
        self.push(image, Quad::new(image.bounds(), dest), Color::WHITE, dest.max().y, 0);
    }

    /// Draws a frame with its top left at a point, a [`Position`] or a [`Body`](crate::Body).
    #[inline(always)]
    pub fn frame(&mut self, frame: &Frame, at: impl Into<Position>) {
        let at = self.point(at.into());
        let dest =
            if self.pen.zoom == 1.0 { frame.content().moved(at) } else { self.sized(at, frame.content()) };
        let foot = at.y + frame.size().y as f32 * self.pen.zoom;
        self.push(&frame.image, Quad::new(frame.source, dest), Color::WHITE, foot, 0);
    }

    /// Draws a sprite with its pivot at a point, a [`Position`] or a [`Body`](crate::Body).
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Position>) {
        let Some(frame) = sprite.frame() else { return };
        let at = self.point(at.into());
        let Placement { area, axle } = sprite.place(frame, frame.content());
        let mut quad = Quad { flip: sprite.total_flip(), ..Quad::new(frame.source, self.sized(at, area)) };
        if sprite.rotation != 0.0 {
            turn(&mut quad, at + axle * self.pen.zoom, sprite.rotation);
        }
        // With no pivot the axle is half way down, and with one it is at the position.
        let foot = at.y + axle.y * 2.0 * self.pen.zoom;
        self.push(&frame.image, quad, sprite.tint, foot, sprite.z);
    }
}

/// Turns an upright quad clockwise about a point of the canvas.
pub(super) fn turn(quad: &mut Quad, axle: Vec2, radians: f32) {
    let quarters = (radians / FRAC_PI_2).round();
    if (radians - quarters * FRAC_PI_2).abs() < QUARTER_TURN_TOLERANCE {
        return turn_by_quarters(quad, axle, quarters.rem_euclid(4.0) as u8);
    }
    let center = axle + Vec2::from_angle(radians).rotate(quad.dest.center() - axle);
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
