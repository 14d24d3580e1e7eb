//! A point that is drawn between where it was and where it is.

use serde::{Deserialize, Serialize};

use crate::base::{Moment, Tick, Vec2, is_finite};

/// A point that moves smoothly on screen. If it did not move during the last tick, it is drawn still.
///
/// It ignores a move or a teleport to a place that is NaN or infinite, since no later move could bring it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    now: Vec2,
    before: Vec2,
    /// The low bits of the tick at whose start it was at `before`.
    moved_at: u32,
}

impl Position {
    /// A position at rest.
    #[inline]
    pub const fn new(at: Vec2) -> Self {
        Self { now: at, before: at, moved_at: 0 }
    }

    /// Where it is, in pixels.
    #[inline]
    pub fn get(&self) -> Vec2 {
        self.now
    }

    /// Moves it, to be drawn gliding there.
    #[inline]
    pub fn move_to(&mut self, to: Vec2, tick: &Tick) {
        if is_finite(to) {
            self.move_to_finite(to, tick);
        }
    }

    /// For a caller that has checked `to` itself.
    #[inline]
    pub(crate) fn move_to_finite(&mut self, to: Vec2, tick: &Tick) {
        // Only the first move of a tick starts a glide.
        if self.moved_at != tick.number() as u32 {
            self.before = self.now;
            self.moved_at = tick.number() as u32;
        }
        self.now = to;
    }

    /// Moves it by some pixels, to be drawn gliding there.
    #[inline]
    pub fn move_by(&mut self, by: Vec2, tick: &Tick) {
        self.move_to(self.now + by, tick);
    }

    /// Puts it somewhere with no glide, so that it does not streak across the screen.
    #[inline]
    pub fn teleport(&mut self, to: Vec2) {
        if to.is_finite() {
            self.now = to;
            self.before = to;
        }
    }

    /// The same motion, some pixels away: for a shadow, a label or a sprite that is larger than its body.
    #[must_use]
    #[inline]
    pub fn offset(self, by: Vec2) -> Self {
        Self { now: self.now + by, before: self.before + by, ..self }
    }

    /// Where it was when a tick began.
    pub(crate) fn before(&self, tick: u64) -> Vec2 {
        if self.moved_at == tick as u32 { self.before } else { self.now }
    }

    /// How far it went on the last tick on which it moved.
    pub(crate) fn last_move(&self) -> Vec2 {
        self.now - self.before
    }

    /// Whether it last moved on the same tick as another, and by as much, give or take some pixels.
    pub(crate) fn moves_with(&self, other: &Self, tolerance: f32) -> bool {
        self.moved_at == other.moved_at && self.last_move().abs_diff_eq(other.last_move(), tolerance)
    }

    /// Changes where this tick's move ends.
    #[inline]
    pub(crate) fn correct(&mut self, to: Vec2) {
        if to.is_finite() {
            self.now = to;
        }
    }

    /// How far behind its last move it is drawn at a moment, in ticks.
    #[inline]
    pub(crate) fn lag(&self, moment: &Moment) -> f32 {
        if self.moved_at == moment.tick as u32 { moment.lag } else { 0.0 }
    }

    /// Where it is drawn at a moment between two ticks.
    #[inline]
    pub(crate) fn shown(&self, moment: &Moment) -> Vec2 {
        if self.moved_at == moment.tick as u32 {
            self.now - (self.now - self.before) * moment.lag
        } else {
            self.now
        }
    }
}

impl From<Vec2> for Position {
    #[inline]
    fn from(at: Vec2) -> Self {
        Self::new(at)
    }
}
