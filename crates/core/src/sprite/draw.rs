//! Drawing frames and sprites.

use super::looks::Looks;
use super::recolored::RecoloredFrames;
use super::sprite::Placement;
use crate::base::{Color, Flip, IRect, Position, Rect, Vec2};
use crate::draw::Canvas;
use crate::renderer::Quad;
use crate::sprite::{Frame, Sprite};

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
        let at = self.point(at.into());
        let has_look = (sprite.flash.a | sprite.outline.a) != 0 || sprite.palette.is_some();
        if has_look || sprite.rotation != 0.0 {
            return self.sprite_with_looks(sprite, frame, at);
        }
        let Posed { quad, foot } = self.pose(sprite, frame, frame.source, frame.content(), at);
        self.push(&frame.image, quad, sprite.tint, foot, sprite.z);
    }

    /// Draws a frame's pixels on a rectangle of the canvas.
    #[inline]
    pub(crate) fn stretch(&mut self, frame: &Frame, dest: Rect, flip: Flip, tint: Color, foot: f32) {
        self.push(&frame.image, Quad { flip, ..Quad::new(frame.source, dest) }, tint, foot, 0);
    }

    fn sprite_with_looks(&mut self, sprite: &Sprite, frame: &Frame, at: Vec2) {
        let mut canvas = self.scope();
        // A turned sprite keeps to its own grid, which is not the world's if it rides with the camera.
        canvas.pen.origin = -at;
        let faded = |color: Color| color.tinted(Color { a: sprite.tint.a, ..Color::WHITE });
        let Posed { quad, foot } = canvas.pose(sprite, frame, frame.source, frame.content(), at);

        if sprite.outline.a > 0 {
            let ring = canvas.list.caches.get::<Looks>().outline(frame);
            let around = canvas.pose(sprite, frame, ring.bounds(), frame.content().grown(Vec2::ONE), at);
            canvas.push(&ring, around.quad, faded(sprite.outline), foot, sprite.z);
        }
        let is_hidden_by_flash = sprite.flash.a == 255;
        match &sprite.palette {
            _ if is_hidden_by_flash => {}
            Some(palette) => {
                let recolored = canvas.list.caches.get::<RecoloredFrames>().get(frame, palette);
                let source = Quad::new(recolored.bounds(), quad.dest).source;
                canvas.push(&recolored, Quad { source, ..quad }, sprite.tint, foot, sprite.z);
            }
            None => canvas.push(&frame.image, quad, sprite.tint, foot, sprite.z),
        }
        if sprite.flash.a > 0 {
            let silhouette = canvas.list.caches.get::<Looks>().silhouette(&frame.image);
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
}

struct Posed {
    quad: Quad,
    /// The row of the canvas that it stands on.
    foot: f32,
}
