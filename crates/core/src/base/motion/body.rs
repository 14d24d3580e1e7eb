//! A moving box, and the rules for the edge of the world.

use glam::Vec4;

use serde::{Deserialize, Serialize};

use crate::base::{Position, Rect, Sides, Tick, Vec2, is_finite};

/// A box with a velocity.
///
/// ```
/// # use lutin_core::*;
/// # let input = Input::default();
/// # let tick = &Tick::new(1, 60, &input);
/// let mut ball = Body::new(Rect::new(90.0, 0.0, 8.0, 8.0));
/// ball.velocity.x = 4.0;
/// ball.advance(tick);
/// let hit = ball.bounce(Rect::new(0.0, 0.0, 100.0, 100.0));
/// assert!(hit.right && ball.velocity.x == -4.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// Its top-left corner.
    pub position: Position,
    /// Width and height in pixels.
    pub size: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    /// The sides that lay against a solid at the end of its last move.
    pub(crate) touching: Sides,
    /// Whether its next move passes down through one-way solids.
    pub(crate) is_dropping: bool,
}

impl Body {
    /// A body at rest. [`Rect::standing`] puts its feet on a point, such as a map's spawn point.
    pub fn new(bounds: Rect) -> Self {
        Self { position: Position::new(bounds.min), size: bounds.size, ..Self::default() }
    }

    /// The area that it covered when a tick began.
    pub(crate) fn bounds_before(&self, tick: u64) -> Rect {
        Rect { min: self.position.before(tick), size: self.size }
    }

    /// The area that it covers.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect { min: self.position.get(), size: self.size }
    }

    /// The middle of its bottom edge, moving as it does: where to draw a sprite whose pivot is its feet.
    pub fn feet(&self) -> Position {
        self.position.offset(self.size * Vec2::new(0.5, 1.0))
    }

    /// Its middle, moving as it does: where to draw a sprite whose pivot is its centre.
    pub fn center(&self) -> Position {
        self.position.offset(self.size * 0.5)
    }

    /// Moves it, through anything, to have its middle on a point.
    pub fn center_on(&mut self, point: Vec2, tick: &Tick) {
        self.position.move_to(point - self.size * 0.5, tick);
    }

    /// Adds `gravity` (pixels a tick, each tick) to the downward speed, up to `top_speed`.
    pub fn fall(&mut self, gravity: f32, top_speed: f32) {
        self.velocity.y = (self.velocity.y + gravity).min(top_speed);
    }

    /// Moves by the velocity, through anything. A velocity that is NaN or infinite becomes zero instead.
    #[inline]
    pub fn advance(&mut self, tick: &Tick) {
        let to = self.position.get() + self.velocity;
        if is_finite(to) {
            self.position.move_to_finite(to, tick);
        } else {
            std::hint::cold_path();
            self.velocity = Vec2::ZERO;
        }
    }

    /// The sides that lay against a solid when [`move_through`](Self::move_through) last ended.
    pub fn touching(&self) -> Sides {
        self.touching
    }

    /// Whether it stands on a solid.
    pub fn is_on_ground(&self) -> bool {
        self.touching.bottom
    }

    /// Edge rule: once wholly out of `area`, it comes back from the other side. Call it after moving.
    #[inline]
    pub fn wrap(&mut self, area: Rect) {
        let at = self.position.get();
        // Where its top-left corner is when it is just out.
        let low = area.min - self.size;
        let high = area.max();
        let wrapped = Vec2::select(at.cmplt(low), high, Vec2::select(at.cmpgt(high), low, at));
        if wrapped != at {
            self.position.teleport(wrapped);
        }
    }

    /// Edge rule: it is put back on any edge of `area` that it crossed. Returns those. Call it after moving.
    #[inline]
    pub fn clamp(&mut self, area: Rect) -> Sides {
        let at = self.position.get();
        // Where its top-left corner is when it is just in.
        let low = area.min;
        let high = area.max() - self.size;
        let crossed =
            Sides { left: at.x < low.x, right: at.x > high.x, top: at.y < low.y, bottom: at.y > high.y };
        if crossed.any() {
            // An edge that is NaN, as the far one of an endless area is, holds nothing back.
            let low = Vec2::select(low.is_nan_mask(), at, low);
            let high = Vec2::select(high.is_nan_mask(), at, high);
            self.position.correct(at.min(high).max(low));
        }
        crossed
    }

    /// Edge rule: it is reflected, at the same speed, off any edge of `area` that it crossed. Returns those. Call it
    /// after moving.
    #[inline(always)]
    pub fn bounce(&mut self, area: Rect) -> Sides {
        let beyond = self.position.get();
        // Most bodies are inside, so this asks `beyond < low || high < beyond` of both axes in one comparison.
        let low = area.min;
        let high = area.max() - self.size;
        if !Vec4::from((beyond, high)).cmplt(Vec4::from((low, beyond))).any() {
            return Sides::default();
        }
        self.reflect(area.min, area.size)
    }

    /// The rare part of [`bounce`](Self::bounce), kept apart so that the rest is small enough for every loop.
    #[cold]
    fn reflect(&mut self, min: Vec2, size: Vec2) -> Sides {
        // The halves come in registers. A whole `Rect` would be stored for each body, in case it came here.
        let area = Rect { min, size };
        let beyond = self.position.get();
        let crossed = self.clamp(area);
        let back = self.position.get() - beyond;
        self.velocity = Vec2::select(back.cmpne(Vec2::ZERO), self.velocity.copysign(back), self.velocity);
        self.position.correct(self.position.get() + back);
        // A body that is faster than the area is wide has been reflected past the other edge.
        self.clamp(area);
        crossed
    }
}

impl From<&Body> for Position {
    #[inline]
    fn from(body: &Body) -> Self {
        body.position
    }
}

impl From<Rect> for Body {
    fn from(bounds: Rect) -> Self {
        Self::new(bounds)
    }
}

impl From<&Body> for Body {
    fn from(body: &Body) -> Self {
        *body
    }
}
