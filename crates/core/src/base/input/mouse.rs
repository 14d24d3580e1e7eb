//! Where the mouse is, and how it moved.

use serde::{Deserialize, Serialize};

use super::{Device, Input};
use crate::base::{IVec2, Vec2};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mouse {
    /// In canvas pixels.
    pub position: IVec2,
    pub has_moved: bool,
    /// In canvas pixels since the tick before.
    pub motion: Vec2,
    /// Notches since the tick before.
    pub wheel: i32,
    /// Whether a real mouse has ever said where it is.
    pub is_known: bool,
    /// Whether it was last moved or pressed by the finger that stands for it.
    pub is_finger: bool,
    /// Whether `motion` was reported on this tick, as it is for a captured mouse.
    is_motion_reported: bool,
}

impl Mouse {
    /// Forgets what happened since the tick before.
    pub fn begin_tick(&mut self) {
        self.has_moved = false;
        self.motion = Vec2::ZERO;
        self.wheel = 0;
        self.is_motion_reported = false;
    }

    pub fn end_tick(&mut self, before: Self) {
        self.has_moved = self.position != before.position;
        // The jump to where the mouse is first seen, or to or from a finger, is no motion.
        if !self.is_motion_reported && before.is_real() && self.is_real() {
            self.motion = self.position.as_vec2() - before.position.as_vec2();
        }
    }

    /// Whether `position` is that of a real mouse.
    pub fn is_real(&self) -> bool {
        self.is_known && !self.is_finger
    }
}

impl Input {
    /// The steps of an [`Event::MouseMotion`](super::Event::MouseMotion) in one pixel of the canvas.
    #[doc(hidden)]
    pub const MOTION_STEPS: f32 = 256.0;

    /// The canvas pixel under the mouse, which may lie outside the canvas.
    pub fn mouse(&self) -> Vec2 {
        self.mouse.position.as_vec2()
    }

    /// Whether the mouse moved since the tick before.
    pub fn mouse_moved(&self) -> bool {
        self.mouse.has_moved
    }

    /// Notches that the wheel turned since the tick before; away from the player is positive.
    pub fn wheel(&self) -> i32 {
        self.mouse.wheel
    }

    /// How far the mouse moved since the tick before, in pixels of the canvas. While the cursor is
    /// [captured](crate::window::CursorMode::Captured) this has fractions of a pixel, and no edge stops it.
    pub fn mouse_motion(&self) -> Vec2 {
        self.mouse.motion
    }

    pub(super) fn move_mouse(&mut self, to: IVec2) {
        if self.mouse.is_known && to != self.mouse.position {
            self.device = Device::Keyboard;
        }
        self.mouse.position = to;
        self.mouse.is_known = true;
        self.mouse.is_finger = false;
    }

    pub(super) fn push_mouse(&mut self, steps: IVec2) {
        self.mouse.motion += steps.as_vec2() / Self::MOTION_STEPS;
        self.mouse.is_motion_reported = true;
        self.mouse.is_finger = false;
        self.device = Device::Keyboard;
    }
}
