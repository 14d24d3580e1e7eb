//! The view at a render scale above 1, where the output has more pixels than the canvas.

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
    /// Like `origin`, but rounded to pixels of the output. There are `render_scale` of those to a pixel of the canvas.
    pub(crate) fn fine_origin(&self, moment: &Moment, render_scale: f32) -> Vec2 {
        let zoom = self.shown_zoom(moment) * render_scale;
        let shake = self.shakes.offset(moment.real_tick).unwrap_or_default();
        let origin = snap(self.position.shown(moment) * zoom) + shake * render_scale;
        let range = self.range(self.shown_zoom(moment));
        origin.min(snap(range.high * zoom)).max(snap(range.low * zoom)) / render_scale
    }

    /// Where the followed body is shown. On an axis where the view moves with it, their distance is rounded, so that it
    /// does not jitter on screen. Otherwise its world position is rounded, so that it does not jitter on the ground.
    pub(crate) fn followed(&self, moment: &Moment, render_scale: f32) -> Option<Followed> {
        let Followed { position, size, .. } = self.followed?;
        let zoom = self.shown_zoom(moment) * render_scale;
        let body = position.shown(moment);
        let view = self.position.shown(moment);
        let mut in_world = snap(body * zoom);
        for axis in 0..2 {
            if self.locks[axis].is_some() {
                in_world[axis] = (snap(view * zoom) + snap((body - view) * zoom + NUDGE))[axis];
            }
        }
        let on_canvas = in_world / render_scale - self.fine_origin(moment, render_scale) + self.corner();
        Some(Followed { position, size, on_canvas })
    }
}
