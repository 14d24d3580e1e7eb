//! Drawing images, frames and sprites.

use std::f32::consts::FRAC_PI_2;

use crate::geometry::snap;
use crate::render::Quad;
use crate::sprite::Placement;
use crate::{Canvas, Color, Flip, Frame, IRect, Image, Position, Rect, Sprite, Vec2};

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
        let has_look = (sprite.flash.a | sprite.outline.a) != 0 || sprite.palette.is_some();
        if has_look || sprite.rotation != 0.0 {
            return self.sprite_with_looks(sprite, frame, at);
        }
        let Posed { quad, foot } = self.pose(sprite, frame, frame.source, frame.content(), at);
        self.push(&frame.image, quad, sprite.tint, foot, sprite.z);
    }

    fn sprite_with_looks(&mut self, sprite: &Sprite, frame: &Frame, at: Vec2) {
        let mut canvas = self.scope();
        // A turned sprite keeps to its own grid, which is not the world's if it rides with the camera.
        canvas.pen.origin = -at;
        let faded = |color: Color| color.tinted(Color { a: sprite.tint.a, ..Color::WHITE });
        let Posed { quad, foot } = canvas.pose(sprite, frame, frame.source, frame.content(), at);

        if sprite.outline.a > 0 {
            let ring = canvas.list.workshop.variants.outline(frame);
            let around = canvas.pose(sprite, frame, ring.bounds(), frame.content().grown(Vec2::ONE), at);
            canvas.push(&ring, around.quad, faded(sprite.outline), foot, sprite.z);
        }
        if sprite.flash.a < 255 {
            let variants = &mut canvas.list.workshop.variants;
            let recolored = sprite.palette.as_ref().map(|palette| variants.recolored(&frame.image, palette));
            canvas.push(recolored.as_ref().unwrap_or(&frame.image), quad, sprite.tint, foot, sprite.z);
        }
        if sprite.flash.a > 0 {
            let silhouette = canvas.list.workshop.variants.silhouette(&frame.image);
            canvas.push(&silhouette, quad, faded(sprite.flash), foot, sprite.z);
        }
    }

    /// The quad that shows `source` on a part of a sprite's frame, for a sprite at the canvas pixel `at`.
    #[inline(always)]
    fn pose(&self, sprite: &Sprite, frame: &Frame, source: IRect, part: Rect, at: Vec2) -> Posed {
        let Placement { area, axle } = sprite.place(frame, part);
        let mut quad = Quad { flip: sprite.total_flip(), ..Quad::new(source, self.sized(at, area)) };
        if sprite.rotation != 0.0 {
            self.turn(&mut quad, at + axle * self.pen.zoom, sprite.rotation);
        }
        // With no pivot the axle is half way down, and with one it is at the position.
        Posed { quad, foot: at.y + axle.y * 2.0 * self.pen.zoom }
    }

    /// Turns an upright quad clockwise about a point of the canvas.
    pub(super) fn turn(&self, quad: &mut Quad, axle: Vec2, radians: f32) {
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

struct Posed {
    quad: Quad,
    /// The row of the canvas that it stands on.
    foot: f32,
}

fn turn(quad: &mut Quad, axle: Vec2, radians: f32) {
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
