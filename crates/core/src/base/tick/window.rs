//! What a game asks of its window during a tick.

use super::Tick;
use crate::base::window::{Cursor, CursorMode, WindowCommand};
use crate::base::{Image, Key, UVec2};

/// Pixels on a side of a window.
const LONGEST_SIDE: u32 = 16384;

impl Tick<'_> {
    /// Goes to or from full screen. A browser allows this only just after a key, a click or a touch.
    pub fn set_fullscreen(&mut self, is_on: bool) {
        self.outcome.window.push(WindowCommand::Fullscreen(is_on));
    }

    /// Sizes the window, in pixels (in points on macOS). In full screen it takes effect on leaving. A web page keeps
    /// its size.
    pub fn set_window_size(&mut self, size: UVec2) {
        if size.min_element() == 0 || size.max_element() > LONGEST_SIDE {
            return self.warn(format!(
                "a window of {}×{}: each side must be from 1 to {LONGEST_SIDE}",
                size.x, size.y
            ));
        }
        self.outcome.window.push(WindowCommand::Size(size));
    }

    /// Sets the title of the window, or of the web page.
    pub fn set_title(&mut self, title: &str) {
        self.outcome.window.push(WindowCommand::Title(title.replace(char::is_control, " ")));
    }

    /// Sets the icon of the window, or of the web page.
    pub fn set_icon(&mut self, icon: &Image) {
        if icon.size().min_element() == 0 {
            return self.warn("an icon needs at least one pixel");
        }
        self.outcome.window.push(WindowCommand::Icon(icon.clone()));
    }

    /// Sets the mouse's pointer.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.outcome.window.push(WindowCommand::Cursor(cursor));
    }

    /// Confines the mouse to the window, captures it, or frees it. It is let go while the window does not have the
    /// focus, and taken again afterwards. A browser gives it only after a click or a key, and takes it back on Escape.
    pub fn set_cursor_mode(&mut self, mode: CursorMode) {
        self.outcome.window.push(WindowCommand::CursorMode(mode));
    }

    /// Sets whether each frame waits for the display, as it does at first. A browser always waits.
    pub fn set_vsync(&mut self, is_on: bool) {
        self.outcome.window.push(WindowCommand::Vsync(is_on));
    }

    /// Scales the canvas by whole numbers only, so that all pixels are alike, or else as large as fits.
    pub fn set_whole_scale(&mut self, is_on: bool) {
        self.outcome.window.push(WindowCommand::WholeScale(is_on));
    }

    /// Has the game hear a key that lutin or a browser would keep: F11, the debug keys F5 to F8, and in a browser F12
    /// and Tab. Call it on every tick for as long as the game wants the key.
    pub fn take_key(&mut self, key: Key) {
        self.outcome.taken_keys.insert(key);
    }
}
