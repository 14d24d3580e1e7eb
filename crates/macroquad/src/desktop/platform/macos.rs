//! The window on macOS, where sizes are in points.

#![expect(unsafe_code)]

use lutin_core::UVec2;
use lutin_runner::backend::WindowConfig;
use macroquad::miniquad::native::apple::apple_util::str_to_nsstring;
use macroquad::miniquad::native::apple::frameworks::{NSRect, ObjcId, msg_send, sel, sel_impl};
use macroquad::miniquad::window;

use super::Platform;

pub(in crate::desktop) struct Native {
    /// The `NSView` and its `NSWindow`, which live as long as the game and belong to this thread.
    view: ObjcId,
    window: ObjcId,
}

impl Platform for Native {
    fn new(_: &WindowConfig) -> Self {
        let view = window::apple_view();
        // SAFETY: `window` is a method of a view, and returns an object.
        Self { view, window: unsafe { msg_send![view, window] } }
    }

    fn density(&self) -> f32 {
        window::dpi_scale()
    }

    /// miniquad sizes the whole frame, so the title bar is added here.
    fn set_size(&mut self, size: UVec2) {
        // SAFETY: `frame` is a method of a window and of a view, and returns a rectangle.
        let [outer, inner]: [NSRect; 2] =
            unsafe { [msg_send![self.window, frame], msg_send![self.view, frame]] };
        let title_bar = (outer.size.height - inner.size.height).round() as u32;
        window::set_window_size(size.x, size.y + title_bar);
    }

    fn set_title(&mut self, title: &str) {
        // SAFETY: `setTitle:` takes a string, which it copies, and returns nothing.
        let () = unsafe { msg_send![self.window, setTitle: str_to_nsstring(title)] };
    }
}
