//! Plain images and shapes. Rectangles and lines are stretched copies of one white pixel, and every other shape is
//! a [figure](recorded).

mod fan;
mod figures;
mod patches;
mod recorded;
mod region;
mod rows;
mod runs;
mod tiles;

use std::sync::LazyLock;

pub use self::figures::Paint;
pub(super) use self::patches::{Brush, Patcher};
pub(super) use self::recorded::Figures;
pub(crate) use self::region::{Region, pixels_in};
pub(crate) use self::rows::half_chord;
pub(crate) use self::runs::Runs;
use crate::base::{Body, Color, IRect, Image, Position, Rect, Vec2, round, vec2};
use crate::draw::culling::surely_shows;
use crate::draw::{Canvas, turned_plainly, turns_plainly};
use crate::renderer::Quad;

pub(super) static WHITE: LazyLock<Image> = LazyLock::new(|| Image::filled(1, 1, Color::WHITE));
const WHITE_TEXEL: IRect = IRect::new(0, 0, 1, 1);

impl Canvas<'_> {
    /// Draws a whole image with its top left at a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn image(&mut self, image: &Image, at: impl Into<Position>) {
        let dest = self.sized(self.point(at.into()), image.bounds().as_rect());
        self.push(image, Quad::new(image.bounds(), dest), Color::WHITE, dest.max().y, 0);
    }

    /// Fills a [`Rect`], or the box of a [`Body`] as it moves.
    pub fn rect(&mut self, area: impl Into<Body>, color: Color) {
        let dest = self.box_of(area.into());
        self.fill(dest, color, dest.max().y);
    }

    /// Fills all of the canvas that is not clipped, wherever the camera is.
    pub fn cover(&mut self, color: Color) {
        self.fill(self.pen.clip, color, f32::MIN);
    }

    /// Outlines a [`Rect`] or a [`Body`]. The line is inside the box and one canvas pixel wide at any zoom.
    pub fn outline(&mut self, area: impl Into<Body>, color: Color) {
        let outer = self.box_of(area.into());
        let foot = outer.max().y;
        let Vec2 { x, y } = outer.min;
        let Vec2 { x: width, y: height } = outer.size;
        let is_hollow = width > 2.0 && height > 2.0;
        if !is_hollow {
            return self.fill(outer, color, foot);
        }
        self.fill(Rect::new(x, y, width, 1.0), color, foot);
        self.fill(Rect::new(x, y + height - 1.0, width, 1.0), color, foot);
        self.fill(Rect::new(x, y + 1.0, 1.0, height - 2.0), color, foot);
        self.fill(Rect::new(x + width - 1.0, y + 1.0, 1.0, height - 2.0), color, foot);
    }

    /// Draws a line that is `width` pixels wide. Level and upright lines look the same on every renderer.
    pub fn line(&mut self, from: impl Into<Position>, to: impl Into<Position>, width: f32, color: Color) {
        let from = self.point(from.into());
        let to = self.point(to.into());
        let along = to - from;
        let width = round(width * self.pen.zoom).max(1.0);
        let foot = from.y.max(to.y);
        if along.x == 0.0 || along.y == 0.0 {
            let across = if along.y == 0.0 { Vec2::Y } else { Vec2::X };
            let dest = Rect {
                min: from.min(to) - across * (width * 0.5).floor(),
                size: along.abs() + across * width,
            };
            return self.fill(dest, color, foot);
        }
        // `Vec2::length` would call a library for the root.
        let length = along.length_squared().sqrt();
        let dest = Rect { min: from - vec2(0.0, width * 0.5), size: vec2(length, width) };
        let quad = Quad { tint: self.tint_for(color), ..Quad::new(WHITE_TEXEL, dest) };
        let angle = along.to_angle();
        if surely_shows(from, dest.size, self.pen.clip) && turns_plainly(angle, self.pen.origin) {
            // The sine and cosine only round the middle as the software renderer expects. A GPU's own rounding is coarser.
            let turned = if self.list.figures.are_wanted_whole.get() {
                Quad { dest: Rect::centered(from + along * 0.5, dest.size), rotation: angle, ..quad }
            } else {
                turned_plainly(quad, from, angle)
            };
            return self.push_seen(&WHITE, turned, foot, 0);
        }
        let mut turned = quad;
        self.turn(&mut turned, from, angle);
        self.push_tinted(&WHITE, turned, foot, 0);
    }

    fn box_of(&self, body: Body) -> Rect {
        if let Some(followed) = self.pen.followed
            && let Some(at) = followed.riding_point(body.position, self.pen.zoom)
        {
            return self.sized(at, Rect { min: Vec2::ZERO, size: body.size });
        }
        self.edges(Rect { min: body.position.shown(&self.pen.moment), size: body.size })
    }

    pub(crate) fn fill(&mut self, dest: Rect, color: Color, foot: f32) {
        // `min` and `max` pass over a NaN, so the clip's own edge would take its place.
        if dest.max().is_nan() {
            return self.cover_the_world();
        }
        // Cut to the clip here, since GPUs lose precision on huge triangles.
        let min = dest.min.max(self.pen.clip.min);
        let dest = Rect { min, size: dest.max().min(self.pen.clip.max()) - min };
        self.push(&WHITE, Quad::new(WHITE_TEXEL, dest), color, foot, 0);
    }
}
