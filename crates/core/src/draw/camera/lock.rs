//! Keeping a followed target steady on screen.
//!
//! If the view and its target were each rounded to pixels, they would cross pixel edges on different frames, and the
//! target would jitter by a pixel. So while the two move together, the view takes its pixel from the target's.

use serde::{Deserialize, Serialize};

use super::{Camera, Chase};
use crate::base::{Body, Moment, Position, Tick, Vec2, snap};

/// The view moves with its target while their speeds differ by less than this part of the target's.
const SPEED_TOLERANCE: f32 = 0.1;
/// An easing view is paced by its target while its speed is under this many times the target's.
const FASTEST_PACE: f32 = 1.1;
/// Canvas pixels. Round speeds leave the view on half pixels, which this rounds the same way every time.
const NUDGE: f32 = 1.0 / 64.0;

/// How the view's pixel comes from its target's, on one axis.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Lock {
    /// The view keeps its distance from the target.
    Offset {
        target: Position,
        /// From the target to the view's top left, in pixels of the world.
        offset: Position,
    },
    /// The view moves only when the target does.
    Paced {
        target: Position,
        /// Where the view ends the tick, in zoomed pixels.
        origin: f32,
        /// Pixels that the view moves for each of the target's.
        ratio: f32,
    },
}

impl Lock {
    /// The view's near edge on an axis, in whole zoomed pixels.
    pub fn origin(&self, axis: usize, zoom: f32, moment: &Moment) -> f32 {
        let pixel = |point: Vec2| snap(point * zoom)[axis];
        match *self {
            Self::Offset { target, offset } => pixel(target.shown(moment)) + pixel(offset.shown(moment)),
            Self::Paced { target, origin, ratio } => {
                let still_to_go = pixel(target.get()) - pixel(target.shown(moment));
                origin - (still_to_go * ratio).round()
            }
        }
    }

    /// A lock whose offset glides from one value to another during this tick.
    fn gliding(target: Position, from: Vec2, to: Vec2, tick: &Tick) -> Self {
        let mut offset = Position::new(from);
        offset.move_to(to, tick);
        Self::Offset { target, offset }
    }
}

/// A camera as it was before it followed its target for a tick.
pub(super) struct Before {
    /// The view's top left, in pixels of the world.
    pub position: Vec2,
    /// The same in whole zoomed pixels, as it was shown.
    pub origin: Vec2,
    /// How far ahead it looked, in pixels of the world.
    pub lead: Vec2,
}

impl Camera {
    /// A lock is worked out for one zoom, so none holds while the zoom glides.
    pub(super) fn shown_lock(&self, axis: usize, moment: &Moment) -> Option<&Lock> {
        self.locks[axis].as_ref().filter(|_| self.shown_zoom(moment) == self.zoom)
    }

    /// The lock that suits the move that the camera has just made on an axis, if any does.
    pub(super) fn choose_lock(
        &self,
        axis: usize,
        is_leashed: bool,
        before: &Before,
        target: &Body,
        tick: &Tick,
    ) -> Option<Lock> {
        let chase = [self.chase_x, self.chase_y][axis];
        let zone = self.zone();
        let is_pinned = chase == Chase::Instant && zone.size[axis] == 0.0 && !is_leashed;
        if is_pinned {
            let offset = target.size * 0.5 - zone.min;
            return Some(Lock::gliding(target.position, offset + before.lead, offset + self.lead, tick));
        }

        let target_before = target.position.before(tick.number());
        let target_moved = target.position.get()[axis] - target_before[axis];
        let view_moved = self.position.get()[axis] - before.position[axis];
        let pace = view_moved / target_moved;
        if matches!(chase, Chase::Ease(_)) && pace > 0.0 && pace < FASTEST_PACE {
            return Some(self.paced_lock(axis, before.origin[axis], target.position, target_before));
        }

        let keeps_pace = (view_moved - target_moved).abs() < target_moved.abs() * SPEED_TOLERANCE;
        if keeps_pace {
            let old_offset = before.position - target_before;
            let new_offset = self.position.get() - target.position.get();
            return Some(Lock::gliding(target.position, old_offset, new_offset, tick));
        }
        None
    }

    /// Keeps the view within a pixel of its exact position. As far as that allows, the view never goes further than the
    /// target did, and never goes backwards.
    fn paced_lock(&self, axis: usize, old_origin: f32, target: Position, target_before: Vec2) -> Lock {
        let heading = (target.get() - target_before).signum();
        let ideal = snap(self.position.get() * self.zoom - heading * NUDGE)[axis];
        let stride = snap(target.get() * self.zoom)[axis] - snap(target_before * self.zoom)[axis];
        let abreast = old_origin + stride;

        let in_step = ideal.min(old_origin.max(abreast)).max(old_origin.min(abreast));
        let origin = in_step.min(ideal + 1.0).max(ideal - 1.0);
        let ratio = if stride == 0.0 { 0.0 } else { (origin - old_origin) / stride };
        Lock::Paced { target, origin, ratio }
    }
}
