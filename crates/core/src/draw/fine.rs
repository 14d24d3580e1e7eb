//! Drawing for an output that is finer than the canvas.
//!
//! Everything is still recorded in pixels of the canvas, and the painter scales it. Only a camera's origin has a
//! fraction, a whole number of output pixels, so all the art seen through it moves as one grid.
//!
//! The body that the camera follows is the exception. On that grid it would cross the screen in steps, against a view
//! that glides, and so jitter. It glides too, with all that is drawn from its position.

use super::list::{Form, State, Tag};
use crate::base::{Color, Position, Rect, Vec2, snap};
use crate::draw::{Canvas, Followed};
use crate::renderer::Blend;

/// Pixels. An offset from a body is often a half, which this rounds the same way every time.
const NUDGE: f32 = 1.0 / 64.0;
/// Pixels by which two positions that were worked out from each other may disagree.
const TOLERANCE: f32 = 1.0 / 128.0;

impl Followed {
    /// The point of the canvas of a position that rides with the body, if it does.
    ///
    /// It takes copies: given the canvas itself, it would make every loop of sprites load the pen again for each one.
    #[cold]
    pub(super) fn riding_point(self, at: Position, zoom: f32) -> Option<Vec2> {
        let offset = at.get() - self.position.get();
        self.carries(at).then(|| self.on_canvas + snap(offset * zoom + NUDGE))
    }

    /// Whether a position is the body's own, or an offset of it.
    fn carries(&self, at: Position) -> bool {
        if !at.moves_with(&self.position, TOLERANCE) {
            return false;
        }
        if self.position.last_move().abs().max_element() > TOLERANCE {
            return true;
        }
        // At rest every body moves alike. So it must also be near, by whole or half pixels, as feet and middles are.
        let offset = at.get() - self.position.get();
        let is_near = Rect { min: Vec2::ZERO, size: self.size }.grown(self.size).contains(offset);
        is_near && (offset * 2.0).abs_diff_eq(snap(offset * 2.0), TOLERANCE)
    }
}

impl Canvas<'_> {
    /// Rounds pixels of the canvas to those of the output.
    pub(crate) fn snap_finely(&self, point: Vec2) -> Vec2 {
        let render_scale = self.list.render_scale() as f32;
        snap(point * render_scale) / render_scale
    }

    /// Draws the last quad, which is rotated or a mesh, in pixels of the art rather than of the output.
    #[cold]
    pub(super) fn keep_last_on_grid(&mut self) {
        let last = self.list.quads.len() - 1;
        let tag = self.list.tags[last];
        let bounds = self.list.quads[last].reach().intersection(self.pen.clip);
        let unclipped = self.pen.clip.grown(Vec2::ONE);
        let state = self.state();
        self.list.tags[last].state =
            self.list.state_slot(State { blend: Blend::Alpha, clip: unclipped, ..state });
        let contents = self.list.take_from(last, Color::TRANSPARENT);
        if let Some(layer) = self.list.add_coarse_layer(contents, bounds, -self.pen.origin) {
            let state = self.list.state_slot(State { shading: None, form: Form::Quads, ..state });
            self.list.quads.push(self.list.layers.all[layer].quad());
            self.list.tags.push(Tag { image: Tag::LAYER | layer as u32, state, ..tag });
        }
    }
}
