//! Asking the X server which keys are down, since miniquad does not say which dead key was pressed.

#![expect(unsafe_code)]

use std::ffi::{c_char, c_uint};

use x11_dl::xlib::{Display, Xlib};

/// The symbols of the keys that are down now, with Shift, AltGr and the layout applied. Empty if X cannot be asked.
///
/// It connects afresh each time, and so always has the present layout. Only a key that types nothing leads here.
pub(super) fn held_keysyms() -> Vec<u32> {
    let Ok(xlib) = Xlib::open() else { return Vec::new() };
    // SAFETY: a null name means the display of the environment, which is the window's.
    let display = unsafe { (xlib.XOpenDisplay)(std::ptr::null()) };
    if display.is_null() {
        return Vec::new();
    }
    let connection = Connection { xlib, display };
    let modifiers = connection.modifiers();
    connection.held_keys().map(|key| connection.keysym(key, modifiers)).collect()
}

/// `display` is open until this is dropped, and no other thread has it.
struct Connection {
    xlib: Xlib,
    display: *mut Display,
}

impl Connection {
    /// The codes of the keys that are down.
    fn held_keys(&self) -> impl Iterator<Item = u8> {
        let mut bits: [c_char; 32] = [0; 32];
        // SAFETY: the display is open, and X writes 32 bytes: a bit for each key.
        unsafe { (self.xlib.XQueryKeymap)(self.display, bits.as_mut_ptr()) };
        (0..=u8::MAX).filter(move |key| bits[usize::from(key / 8)] >> (key % 8) & 1 != 0)
    }

    /// The modifiers and the layout that are in force. X gives them along with the pointer's position.
    fn modifiers(&self) -> c_uint {
        let mut modifiers = 0;
        let [root, child] = &mut [0; 2];
        let [root_x, root_y, x, y] = &mut [0; 4];
        // SAFETY: the display is open, the window is its root, and each pointer is to a local of the right type.
        unsafe {
            let window = (self.xlib.XDefaultRootWindow)(self.display);
            (self.xlib.XQueryPointer)(
                self.display,
                window,
                root,
                child,
                root_x,
                root_y,
                x,
                y,
                &mut modifiers,
            );
        }
        modifiers
    }

    /// 0 if the key has none.
    fn keysym(&self, key: u8, modifiers: c_uint) -> u32 {
        let mut keysym = 0;
        let mut used_modifiers = 0;
        // SAFETY: the display is open, any key code is allowed, and each pointer is to a local of the right type.
        unsafe {
            (self.xlib.XkbLookupKeySym)(self.display, key, modifiers, &mut used_modifiers, &mut keysym)
        };
        u32::try_from(keysym).unwrap_or(0)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
