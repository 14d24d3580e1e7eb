//! Drawing frames and sprites.

use super::Silhouettes;
use super::look::Placement;
use super::recolored::RecoloredFrames;
use crate::base::{Color, Flip, IRect, Position, Rect, Vec2};
use crate::draw::Canvas;
use crate::renderer::Quad;
use crate::sprite::{Frame, Look, Palette, Sprite};

impl Canvas<'_> {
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
    #[inline]
    pub(crate) fn particle(&mut self, frame: &Frame, at: Position, look: &Look) {
        let Posed { quad, .. } = self.pose(look, frame, frame.source, frame.content(), self.point(at));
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
        if has_more_images || look.rotation != 0.0 {
            return self.turned_or_recolored(frame, at, *look, palette);
        }
        let Posed { quad, foot } = self.pose(look, frame, frame.source, frame.content(), at);
        self.push(&frame.image, quad, look.tint, foot, look.z);
    }

    fn turned_or_recolored(&mut self, frame: &Frame, at: Vec2, look: Look, palette: Option<&Palette>) {
        let mut canvas = self.scope();
        // A turned sprite keeps to its own grid, which is not the world's if it rides with the camera.
        canvas.pen.origin = -at;
        let faded = |color: Color| color.tinted(Color { a: look.tint.a, ..Color::WHITE });
        let Posed { quad, foot } = canvas.pose(&look, frame, frame.source, frame.content(), at);

        if look.outline.a > 0 {
            let ring = canvas.list.caches.get::<Silhouettes>().outline(frame);
            let around = canvas.pose(&look, frame, ring.bounds(), frame.content().grown(Vec2::ONE), at);
            canvas.push(&ring, around.quad, faded(look.outline), foot, look.z);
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
    }

    /// The quad that shows `source` on a part of a frame that is drawn at the canvas pixel `at`.
    #[inline(always)]
    fn pose(&self, look: &Look, frame: &Frame, source: IRect, part: Rect, at: Vec2) -> Posed {
        let Placement { area, axle } = look.place(frame, part);
        let mut quad = Quad { flip: look.total_flip(), ..Quad::new(source, self.sized(at, area)) };
        if look.rotation != 0.0 {
            self.turn(&mut quad, at + axle * self.pen.zoom, look.rotation);
        }
        // With no pivot the axle is half way down, and with one it is at the position.
        Posed { quad, foot: at.y + axle.y * 2.0 * self.pen.zoom }
    }
}

struct Posed {
    quad: Quad,
    /// The row of the canvas that it stands on.
    foot: f32,
}
