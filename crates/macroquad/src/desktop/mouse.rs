//! The cursor's shape, and its confinement or capture.

use lutin_core::Vec2;
use lutin_core::window::{Cursor, CursorMode};
use lutin_runner::backend::WindowEvent;
use macroquad::miniquad::{CursorIcon, window};

/// On macOS miniquad's grab freezes the cursor where it is.
pub(super) const CAN_CONFINE: bool = cfg!(not(target_os = "macos"));

#[derive(Default)]
pub(super) struct Mouse {
    cursor: Cursor,
    mode: CursorMode,
    /// macroquad adds up the motions of a captured mouse, and tells of each sum as a position. This is the last.
    position: Vec2,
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

    pub fn set_mode(&mut self, mode: CursorMode) {
        self.mode = mode;
        self.position = Vec2::from(macroquad::input::mouse_position()) * window::dpi_scale();
        macroquad::input::set_cursor_grab(self.is_captured());
        self.show_or_hide();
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

    /// What a position from macroquad means.
    pub fn moved_to(&mut self, position: Vec2) -> WindowEvent {
        let motion = position - std::mem::replace(&mut self.position, position);
        if self.is_captured() {
            // On macOS a motion is in points.
            WindowEvent::MouseMotion(motion * window::dpi_scale())
        } else {
            WindowEvent::MouseMove(position)
        }
    }

    fn show_or_hide(&self) {
        window::show_mouse(self.cursor != Cursor::Hidden && !self.is_captured());
    }
}
