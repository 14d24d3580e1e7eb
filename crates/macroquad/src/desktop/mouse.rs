//! The cursor's shape, and its confinement or capture.

use lutin_core::Vec2;
use lutin_core::window::{Cursor, CursorMode};
use lutin_runner::backend::WindowEvent;
use macroquad::miniquad::{CursorIcon, window};

use super::platform::Platform;

/// On macOS miniquad's grab freezes the cursor where it is.
pub(super) const CAN_CONFINE: bool = cfg!(not(target_os = "macos"));

#[derive(Default)]
pub(super) struct Mouse {
    cursor: Cursor,
    mode: CursorMode,
    /// macroquad adds up the motions of a captured mouse, and tells of each sum as a position. This is the last.
    position: Vec2,
    /// Whether it is captured, and the platform measures its motion in place of macroquad.
    is_measured: bool,
}

impl Mouse {
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        self.show_or_hide();
        window::set_mouse_cursor(match cursor {
            Cursor::Hand => CursorIcon::Pointer,
            Cursor::Crosshair => CursorIcon::Crosshair,
            Cursor::Text => CursorIcon::Text,
            _ => CursorIcon::Default,
        });
    }

    pub fn set_mode(&mut self, mode: CursorMode, platform: &mut impl Platform) {
        self.mode = mode;
        self.position = Vec2::from(macroquad::input::mouse_position()) * window::dpi_scale();
        macroquad::input::set_cursor_grab(self.is_captured());
        self.show_or_hide();
        // The way that it came while it was free is no motion.
        self.is_measured = self.is_captured() && platform.recenter_mouse().is_some();
    }

    /// The motion since the last frame, where the platform measures it.
    pub fn measured_motion(&self, platform: &mut impl Platform) -> Option<WindowEvent> {
        if self.is_measured { platform.recenter_mouse().map(WindowEvent::MouseMotion) } else { None }
    }

    /// Call it on every frame. macroquad lets go of the cursor before each, unless it is to hide its position too.
    pub fn keep_confined(&self) {
        if self.mode == CursorMode::Confined {
            window::set_cursor_grab(true);
        }
    }

    pub fn is_captured(&self) -> bool {
        self.mode == CursorMode::Captured
    }

    /// What a position from macroquad means, if anything.
    pub fn moved_to(&mut self, position: Vec2) -> Option<WindowEvent> {
        let motion = position - std::mem::replace(&mut self.position, position);
        if !self.is_captured() {
            return Some(WindowEvent::MouseMove(position));
        }
        // On macOS a motion is in points. Linux has a scale too, but its motions are in pixels already.
        let scale = if cfg!(target_os = "macos") { window::dpi_scale() } else { 1.0 };
        (!self.is_measured).then_some(WindowEvent::MouseMotion(motion * scale))
    }

    fn show_or_hide(&self) {
        window::show_mouse(self.cursor != Cursor::Hidden && !self.is_captured());
    }
}
