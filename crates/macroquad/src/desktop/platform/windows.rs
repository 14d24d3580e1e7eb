//! The window and the process on Windows.

#![expect(unsafe_code)]

use std::ffi::c_int;
use std::ptr::null_mut;

use lutin_core::UVec2;
use lutin_runner::Error;
use lutin_runner::backend::WindowConfig;
use macroquad::miniquad::window;
use winapi::shared::minwindef::PROC;
use winapi::shared::windef::{HICON, HWND};
use winapi::um::processenv::GetStdHandle;
use winapi::um::winbase::STD_ERROR_HANDLE;
use winapi::um::wincon::{ATTACH_PARENT_PROCESS, AttachConsole};
use winapi::um::{wingdi, winuser};

use super::{ICON_SIDE, Icon, Platform};

/// Where a window that started in full screen goes on leaving it, in pixels.
const FIRST_POSITION: UVec2 = UVec2::splat(64);

pub(in crate::desktop) struct Native {
    /// It is open for as long as the game runs, and belongs to this thread.
    window: HWND,
    /// The window as it was before full screen. miniquad would leave it as large as the screen.
    size: UVec2,
    position: UVec2,
    /// The last that was set, or null.
    icon: HICON,
    has_mouse: bool,
}

impl Platform for Native {
    fn prepare_process() {
        // SAFETY: neither call takes a pointer.
        unsafe {
            // Or Windows stretches and blurs the picture on a display at 125%.
            winuser::SetProcessDPIAware();
            // A packaged game opens no console, but prints in one that it was started from.
            if !has_standard_error() {
                AttachConsole(ATTACH_PARENT_PROCESS);
            }
        }
    }

    fn show_error(error: &Error) {
        if !has_standard_error() {
            let text = wide(&error.to_string());
            let title = wide("The game cannot go on");
            // SAFETY: both strings end in a zero, and outlive the call.
            unsafe { winuser::MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), winuser::MB_ICONERROR) };
        }
    }

    fn new(config: &WindowConfig) -> Self {
        // SAFETY: miniquad's context is current on this thread, and draws in its window.
        let window = unsafe { winuser::WindowFromDC(wingdi::wglGetCurrentDC()) };
        Self { window, size: config.size, position: FIRST_POSITION, icon: null_mut(), has_mouse: false }
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        if is_on {
            self.size = crate::window_size();
            self.position = window::get_window_position().into();
        }
        window::set_fullscreen(is_on);
        if !is_on {
            window::set_window_size(self.size.x, self.size.y);
            window::set_window_position(self.position.x, self.position.y);
        }
    }

    fn set_title(&mut self, title: &str) {
        // SAFETY: the window is open, and the string ends in a zero.
        unsafe { winuser::SetWindowTextW(self.window, wide(title).as_ptr()) };
    }

    fn set_icon(&mut self, icon: &Icon) {
        let (pixels, _) = icon.as_chunks();
        let colors: Vec<u8> = pixels.iter().flat_map(|&[r, g, b, a]| [b, g, r, a]).collect();
        // A bit for each pixel, which alpha overrides.
        let mask = [0; ICON_SIDE * ICON_SIDE / 8];
        let side = ICON_SIDE as c_int;
        // SAFETY: both arrays are as long as an icon of this size needs. The old icon is ours, and is destroyed only
        // once the window has the new one.
        unsafe {
            let icon = winuser::CreateIcon(null_mut(), side, side, 1, 32, mask.as_ptr(), colors.as_ptr());
            for kind in [winuser::ICON_SMALL, winuser::ICON_BIG] {
                winuser::SendMessageW(self.window, winuser::WM_SETICON, kind as usize, icon as isize);
            }
            let old = std::mem::replace(&mut self.icon, icon);
            if !old.is_null() {
                winuser::DestroyIcon(old);
            }
        }
    }

    fn set_vsync(&mut self, is_on: bool) {
        type SwapInterval = unsafe extern "system" fn(c_int) -> c_int;
        // SAFETY: a context is current, and this is the function's documented signature. Null becomes `None`.
        unsafe {
            let address = wingdi::wglGetProcAddress(c"wglSwapIntervalEXT".as_ptr());
            if let Some(set) = std::mem::transmute::<PROC, Option<SwapInterval>>(address) {
                set(is_on.into());
            }
        }
    }

    fn capture_mouse(&mut self, is_held: bool) {
        if std::mem::replace(&mut self.has_mouse, is_held) == is_held {
            return;
        }
        // SAFETY: the window is open and is this thread's.
        unsafe {
            if is_held {
                winuser::SetCapture(self.window);
            } else {
                winuser::ReleaseCapture();
            }
        }
    }
}

fn has_standard_error() -> bool {
    // SAFETY: it only looks a handle up.
    !unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null()
}

/// UTF-16 that ends in a zero.
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
