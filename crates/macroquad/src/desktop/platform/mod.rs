//! What miniquad does not do to a window, or does wrongly, on each system.

use lutin_core::{UVec2, Vec2};
use lutin_runner::Error;
use lutin_runner::backend::WindowConfig;
use macroquad::miniquad::window;

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

cfg_select! {
    target_os = "linux" => {
        pub(super) use x11::Native;
    }
    windows => {
        pub(super) use windows::Native;
    }
    target_os = "macos" => {
        pub(super) use macos::Native;
    }
    _ => {
        pub(super) struct Native;

        impl Platform for Native {
            fn new(_: &WindowConfig) -> Self {
                Self
            }
        }
    }
}

/// What miniquad reports for one notch of a wheel. macOS reports points, of which a notch is a few lines' worth.
pub(super) const NOTCH: f32 = cfg_select! {
    windows => { 120.0 }
    target_os = "macos" => { 60.0 }
    _ => { 1.0 }
};

/// In pixels.
pub(super) const ICON_SIDE: usize = 64;
/// RGBA, in rows from the top.
pub(super) type Icon = [u8; ICON_SIDE * ICON_SIDE * 4];

/// miniquad's window. Each default is what miniquad does by itself, which may be nothing.
pub(super) trait Platform {
    /// Is called before all else.
    fn prepare_process() {}

    /// Tells of the error that ends the game, where nobody would see it printed.
    fn show_error(_: &Error) {}

    /// Is called once the window is open.
    fn new(config: &WindowConfig) -> Self;

    /// How many physical pixels make one of the units in which the window is sized.
    fn density(&self) -> f32 {
        1.0
    }

    /// `None` where only the game can change it.
    fn is_fullscreen(&mut self) -> Option<bool> {
        None
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        window::set_fullscreen(is_on);
    }

    fn set_size(&mut self, size: UVec2) {
        window::set_window_size(size.x, size.y);
    }

    fn set_title(&mut self, _: &str) {}

    fn set_icon(&mut self, _: &Icon) {}

    fn set_vsync(&mut self, _is_on: bool) {}

    /// Puts a captured mouse back in the middle of the window, and returns how many physical pixels it had moved since the
    /// last call. It is `None` where miniquad's own reports of motion serve.
    fn recenter_mouse(&mut self) -> Option<Vec2> {
        None
    }

    /// Keeps the mouse's events coming from outside the window, so that a button is not left down.
    fn capture_mouse(&mut self, _is_held: bool) {}
}
