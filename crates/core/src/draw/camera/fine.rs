//! The view for an output that is finer than the canvas.

use serde::{Deserialize, Serialize};

use super::Camera;
use crate::base::{Moment, Position, Vec2, snap};

/// Pixels of the output. A centred body is often on a half, which this rounds the same way every time.
const NUDGE: f32 = 1.0 / 64.0;

/// The body that a camera followed last.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Followed {
    pub position: Position,
    pub size: Vec2,
    /// Where its position is shown, in pixels of the canvas.
    #[serde(skip)]
    pub on_canvas: Vec2,
}

impl Camera {
    /// As `origin`, but in steps of one pixel of the output, which has `detail` of them to each of the canvas's.
    pub(crate) fn fine_origin(&self, moment: &Moment, detail: f32) -> Vec2 {
        let zoom = self.shown_zoom(moment) * detail;
        let shake = self.shakes.offset(moment.tick).unwrap_or_default();
        let origin = snap(self.position.shown(moment) * zoom) + shake * detail;
        let range = self.range(self.shown_zoom(moment));
        origin.min(snap(range.high * zoom)).max(snap(range.low * zoom)) / detail
    }

    /// The followed body. Where the view moves with it, it is their distance that is rounded, so that it does not
    /// jitter on screen. Elsewhere it is its place in the world, so that it does not jitter on the ground.
    pub(crate) fn followed(&self, moment: &Moment, detail: f32) -> Option<Followed> {
        let Followed { position, size, .. } = self.followed?;
        let zoom = self.shown_zoom(moment) * detail;
        let body = position.shown(moment);
        let view = self.position.shown(moment);
        let mut in_world = snap(body * zoom);
        for axis in 0..2 {
            if self.locks[axis].is_some() {
                in_world[axis] = (snap(view * zoom) + snap((body - view) * zoom + NUDGE))[axis];
            }
        }
        let on_canvas = in_world / detail - self.fine_origin(moment, detail) + self.corner();
        Some(Followed { position, size, on_canvas })
    }
}
