//! Drawing frames and sprites.

use super::Silhouettes;
use super::look::Placement;
use super::recolored::RecoloredFrames;
use crate::base::{Color, Flip, Position, Rect, Vec2};
use crate::draw::{Canvas, OutlineShape, turned_plainly, turns_plainly};
use crate::renderer::Quad;
use crate::sprite::{Frame, Look, Palette, Sprite};

const SLICE_OUTLINE: Color = Color::hex(0xff4fe1);

impl Canvas<'_> {
    /// Draws a frame with its top left at a point, a [`Position`] or a [`Body`](crate::Body).
    #[inline(always)]
    pub fn frame(&mut self, frame: &Frame, at: impl Into<Position>) {
        let at = self.point(at.into());
        let dest =
            if self.is_unzoomed() { frame.content().moved(at) } else { self.sized(at, frame.content()) };
        let foot = at.y + frame.extent().y * self.pen.zoom;
        self.push_tinted(&frame.image, frame.quad(dest, self.tint_for(Color::WHITE)), foot, 0);
        if self.shows_outlines() {
            self.scope().note_slices(frame, at, Look::PLAIN);
        }
    }

    /// Draws a sprite with its pivot at a point, a [`Position`] or a [`Body`](crate::Body).
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Position>) {
        let Some(frame) = sprite.frame() else { return };
        self.styled(frame, at.into(), &sprite.look(), sprite.palette.as_ref());
    }

    /// Draws a frame turned, scaled, tinted or flashed, with the look's pivot at a point, a [`Position`] or a
    /// [`Body`](crate::Body).
    #[inline]
    pub fn frame_with(&mut self, frame: &Frame, at: impl Into<Position>, look: Look) {
        if !look.is_finite() {
            return self.warn("a look's scale, rotation and pivot must not be NaN or infinite");
        }
        self.styled(frame, at.into(), &look, None);
    }

    /// Draws a frame that has no flash or outline, and that stands on its bottom edge whatever its pivot.
    pub(crate) fn particle(&mut self, frame: &Frame, at: Position, look: &Look) {
        let at = self.point(at);
        let Posed { quad, .. } = self.pose(look, frame, frame.content(), at);
        self.push(&frame.image, quad, look.tint, quad.dest.max().y, 0);
    }

    /// Draws a frame's pixels on a rectangle of the canvas.
    #[inline]
    pub(crate) fn stretch(&mut self, frame: &Frame, dest: Rect, flip: Flip, tint: Color, foot: f32) {
        self.push(&frame.image, Quad { flip, ..Quad::new(frame.source, dest) }, tint, foot, 0);
    }

    #[inline(always)]
    fn styled(&mut self, frame: &Frame, at: Position, look: &Look, palette: Option<&Palette>) {
        let at = self.point(at);
        let has_more_images = (look.flash.a | look.outline.a) != 0 || palette.is_some();
        let is_one_quad = !has_more_images && !self.shows_outlines();
        if is_one_quad && look.rotation == 0.0 {
            let Posed { quad, foot, .. } = self.upright_pose(look, frame, frame.content(), at);
            self.push_tinted(&frame.image, Quad { tint: self.tint_for(look.tint), ..quad }, foot, look.z);
        } else if is_one_quad && turns_plainly(look.rotation, at) && self.list.render_scale() == 1 {
            let Posed { quad, foot, axle } = self.upright_pose(look, frame, frame.content(), at);
            let quad = turned_plainly(quad, axle, look.rotation);
            self.push_tinted(&frame.image, Quad { tint: self.tint_for(look.tint), ..quad }, foot, look.z);
        } else {
            self.scope().fully_styled(frame, at, *look, palette);
        }
    }

    /// Draws a frame of any look, in an output of any fineness.
    #[inline(never)]
    fn fully_styled(self, frame: &Frame, at: Vec2, look: Look, palette: Option<&Palette>) {
        let mut canvas = self;
        // A turned sprite keeps to its own grid, which is not the world's if it rides with the camera.
        canvas.pen.origin = -at;
        let faded = |color: Color| color.tinted(Color { a: look.tint.a, ..Color::WHITE });
        let Posed { quad, foot, .. } = canvas.pose(&look, frame, frame.content(), at);

        if look.outline.a > 0 {
            let ring = canvas.list.caches.get::<Silhouettes>().outline(frame);
            let around = canvas.pose(&look, frame, frame.content().grown(Vec2::ONE), at);
            let source = Quad::new(ring.bounds(), around.quad.dest).source;
            canvas.push(&ring, Quad { source, ..around.quad }, faded(look.outline), foot, look.z);
        }
        let is_hidden_by_flash = look.flash.a == 255;
        match palette {
            _ if is_hidden_by_flash => {}
            Some(palette) => {
                let recolored = canvas.list.caches.get::<RecoloredFrames>().get(frame, palette);
                let source = Quad::new(recolored.bounds(), quad.dest).source;
                canvas.push(&recolored, Quad { source, ..quad }, look.tint, foot, look.z);
            }
            None => canvas.push(&frame.image, quad, look.tint, foot, look.z),
        }
        if look.flash.a > 0 {
            let silhouette = canvas.list.caches.get::<Silhouettes>().silhouette(&frame.image);
            canvas.push(&silhouette, quad, faded(look.flash), foot, look.z);
        }
        if canvas.shows_outlines() {
            canvas.note_slices(frame, at, look);
        }
    }

    /// Notes an outline of each slice of a frame that is drawn at the canvas pixel `at`.
    #[cold]
    fn note_slices(mut self, frame: &Frame, at: Vec2, look: Look) {
        self.pen.origin = -at;
        for slice in frame.slices() {
            self.note_outline(OutlineShape::Box(look.box_around(frame, slice.bounds)), SLICE_OUTLINE);
        }
    }

    /// The quad that shows a frame on a part of itself, when it is drawn at the canvas pixel `at`.
    #[inline(always)]
    fn pose(&self, look: &Look, frame: &Frame, part: Rect, at: Vec2) -> Posed {
        let mut posed = self.upright_pose(look, frame, part, at);
        if look.rotation != 0.0 {
            self.turn(&mut posed.quad, posed.axle, look.rotation);
        }
        posed
    }

    /// The same before it turns.
    #[inline(always)]
    fn upright_pose(&self, look: &Look, frame: &Frame, part: Rect, at: Vec2) -> Posed {
        let Placement { area, axle } = look.place(frame, part);
        let quad = Quad { flip: look.total_flip(), ..frame.quad(self.sized(at, area), [255; 4]) };
        // With no pivot the axle is half way down, and with one it is at the position.
        Posed { quad, foot: at.y + axle.y * 2.0 * self.pen.zoom, axle: at + axle * self.pen.zoom }
    }
}

struct Posed {
    quad: Quad,
    /// The row of the canvas that it stands on.
    foot: f32,
    /// The point of the canvas that it turns about.
    axle: Vec2,
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use super::*;
    use crate::base::{IRect, Image, ivec2, uvec2, vec2};
    use crate::draw::twins::{any_color, assert_same_quads};
    use crate::sprite::Pivot;

    #[test]
    fn the_short_cuts_for_simple_looks_change_nothing() {
        let image = Image::filled(32, 32, Color::WHITE);
        let trimmed = Frame::new(&image, IRect::new(3, 4, 7, 9)).untrimmed(ivec2(2, 1), uvec2(13, 11));
        let frames = [trimmed, Frame::new(&image, IRect::new(0, 0, 0, 4)), image.into()];
        assert_same_quads(|canvas, rng, is_quick| {
            let frame = &frames[rng.range(0..frames.len())];
            let at = vec2(rng.range(-20.0..130.0), rng.range(-20.0..110.0));
            let look = Look {
                flip: Flip::all()[rng.range(0..8_usize)],
                scale: vec2(rng.range(-2.0..2.0), rng.range(-2.0..2.0)),
                rotation: [0.0, PI, rng.range(-9.0..9.0)][rng.range(0..3_usize)],
                tint: any_color(rng),
                ..Look::pivoted([Pivot::TopLeft, Pivot::Center, Pivot::Feet][rng.range(0..3_usize)])
            };
            if is_quick {
                canvas.frame_with(frame, at, look);
            } else {
                let at = canvas.point(at.into());
                canvas.scope().fully_styled(frame, at, look, None);
            }
        });
    }
}
