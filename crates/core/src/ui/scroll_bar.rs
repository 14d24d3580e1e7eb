//! Where the thumb of a scroll bar is. Forms and layouts share this.

use crate::base::{Rect, Vec2};

/// In canvas pixels.
#[derive(Clone, Copy)]
pub(super) struct ScrollBar {
    /// What the thumb runs along.
    pub track: Rect,
    /// 0 if it runs sideways, and 1 if it runs up and down.
    axis: usize,
    thumb_length: f32,
}

impl ScrollBar {
    /// `share` is the part of the whole that is in sight, from 0 to 1.
    pub fn new(track: Rect, axis: usize, share: f32, shortest_thumb: f32) -> Self {
        Self { track, axis, thumb_length: (track.size[axis] * share).round().max(shortest_thumb) }
    }

    /// The part of the track that stands for what is in sight. `scrolled` is from 0 to 1.
    pub fn thumb(&self, scrolled: f32) -> Rect {
        let mut thumb = self.track;
        thumb.min[self.axis] += (self.travel() * scrolled).round();
        thumb.size[self.axis] = self.thumb_length;
        thumb
    }

    /// How far it has scrolled, from 0 to 1, once the middle of the thumb is level with a point.
    pub fn scrolled_at(&self, point: Vec2) -> f32 {
        let along = point[self.axis] - self.track.min[self.axis] - self.thumb_length / 2.0;
        (along / self.travel().max(1.0)).clamp(0.0, 1.0)
    }

    fn travel(&self) -> f32 {
        self.track.size[self.axis] - self.thumb_length
    }
}
