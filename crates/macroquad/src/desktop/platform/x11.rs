//! The window on X11. miniquad cannot change its title, icon or vsync, and hides it to go to full screen, which takes
//! the focus away. It also reports each motion of a captured mouse several times, as it listens to every device.

#![expect(unsafe_code)]

use std::cell::OnceCell;
use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::{ptr, slice};

use lutin_core::{IVec2, Vec2};
use lutin_runner::backend::WindowConfig;
use x11_dl::glx::{GLXDrawable, Glx};
use x11_dl::xlib::{self, Atom, Display, Window, Xlib};

use super::{ICON_SIDE, Icon, Platform};

pub(in crate::desktop) struct Native {
    /// Looked for when it is first needed. It holds `None` where miniquad did not use GLX.
    window: OnceCell<Option<Found>>,
    /// Where on the screen a captured mouse was last put.
    mouse_home: Option<IVec2>,
}

/// `display` is miniquad's own connection, which is open for as long as the game runs and is used by this thread alone.
/// `window` is the game's window on it. Every `unsafe` block in this file rests on that.
struct Found {
    xlib: Xlib,
    glx: Glx,
    display: *mut Display,
    root: Window,
    window: Window,
}

impl Native {
    fn found(&self) -> Option<&Found> {
        self.window.get_or_init(Found::search).as_ref()
    }
}

impl Platform for Native {
    fn new(_: &WindowConfig) -> Self {
        Self { window: OnceCell::new(), mouse_home: None }
    }

    fn is_fullscreen(&mut self) -> Option<bool> {
        let found = self.found()?;
        Some(found.states()?.contains(&found.atom(c"_NET_WM_STATE_FULLSCREEN")))
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        match self.found() {
            Some(found) => found.ask_for_state(c"_NET_WM_STATE_FULLSCREEN", is_on),
            None => macroquad::miniquad::window::set_fullscreen(is_on),
        }
    }

    fn set_title(&mut self, title: &str) {
        let Some(found) = self.found() else { return };
        for property in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME", c"WM_NAME"] {
            found.set_text(property, title);
        }
    }

    fn set_icon(&mut self, icon: &Icon) {
        let Some(found) = self.found() else { return };
        let (pixels, _) = icon.as_chunks();
        let mut numbers = vec![ICON_SIDE as c_ulong; 2];
        numbers.extend(pixels.iter().map(|&[r, g, b, a]| c_ulong::from(u32::from_be_bytes([a, r, g, b]))));
        found.set_numbers(c"_NET_WM_ICON", &numbers);
    }

    fn set_vsync(&mut self, is_on: bool) {
        if let Some(found) = self.found() {
            found.set_swap_interval(is_on.into());
        }
    }

    fn recenter_mouse(&mut self) -> Option<Vec2> {
        let found = self.found()?;
        let position = found.mouse_on_screen();
        let motion = position - self.mouse_home.unwrap_or(position);
        if self.mouse_home != Some(position) {
            found.put_mouse_at((crate::window_size() / 2).as_ivec2());
            // It is asked for, since the middle of the window may be off the screen.
            self.mouse_home = Some(found.mouse_on_screen());
        }
        Some(motion.as_vec2())
    }
}

impl Found {
    fn search() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        let glx = Glx::open().ok()?;
        // SAFETY: it takes nothing, and gives null unless this thread has a context.
        let display = unsafe { (glx.glXGetCurrentDisplay)() };
        if display.is_null() {
            return None;
        }
        // SAFETY: the display is open.
        let root = unsafe { (xlib.XDefaultRootWindow)(display) };
        let mut found = Self { xlib, glx, display, root, window: root };
        // SAFETY: as above. While the server is held, no other program's window can vanish under the search.
        unsafe { (found.xlib.XGrabServer)(display) };
        let window = found.listening_window_under(root);
        // SAFETY: as above.
        unsafe {
            (found.xlib.XUngrabServer)(display);
            (found.xlib.XFlush)(display);
        }
        found.window = window?;
        Some(found)
    }

    /// miniquad does not say which window is its own. It is the only one whose keys this connection listens to.
    fn listening_window_under(&self, parent: Window) -> Option<Window> {
        // The topmost come last, and the game's is likely to be among them.
        self.children(parent).into_iter().rev().find_map(|child| {
            // SAFETY: the attributes are plain numbers and pointers, which X fills in for a window that exists.
            let attributes = unsafe {
                let mut attributes: xlib::XWindowAttributes = std::mem::zeroed();
                (self.xlib.XGetWindowAttributes)(self.display, child, &mut attributes);
                attributes
            };
            let is_ours = attributes.your_event_mask & xlib::KeyPressMask != 0;
            if is_ours { Some(child) } else { self.listening_window_under(child) }
        })
    }

    fn children(&self, window: Window) -> Vec<Window> {
        let [root, parent] = &mut [0; 2];
        let mut list = ptr::null_mut();
        let mut count = 0;
        // SAFETY: each pointer is to a local of the right type, and X leaves `list` null or with `count` windows.
        unsafe {
            (self.xlib.XQueryTree)(self.display, window, root, parent, &mut list, &mut count);
            self.take_list(list, count as usize)
        }
    }

    /// The window's `_NET_WM_STATE`, if a window manager has set it.
    fn states(&self) -> Option<Vec<Atom>> {
        const MOST_STATES: c_long = 64;
        let property = self.atom(c"_NET_WM_STATE");
        let [kind, count, bytes_left] = &mut [0; 3];
        let mut format = 0;
        let mut list = ptr::null_mut();
        // SAFETY: each pointer is to a local of the right type. X leaves `list` null or with `count` items, which are
        // as long as an `Atom` where the format is 32.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                self.window,
                property,
                0,
                MOST_STATES,
                xlib::False,
                xlib::XA_ATOM,
                kind,
                &mut format,
                count,
                bytes_left,
                &mut list,
            );
            let has_atoms = format == 32;
            let states = self.take_list(list.cast(), if has_atoms { *count as usize } else { 0 });
            has_atoms.then_some(states)
        }
    }

    /// Copies and frees a list.
    ///
    /// # Safety
    /// It must be null, or come from Xlib and hold `count` items.
    unsafe fn take_list(&self, list: *mut c_ulong, count: usize) -> Vec<c_ulong> {
        if list.is_null() {
            return Vec::new();
        }
        // SAFETY: the caller promises it.
        unsafe {
            let copy = slice::from_raw_parts(list, count).to_vec();
            (self.xlib.XFree)(list.cast());
            copy
        }
    }

    fn mouse_on_screen(&self) -> IVec2 {
        let [root, child] = &mut [0; 2];
        let [x, y, window_x, window_y] = &mut [0; 4];
        let buttons = &mut 0;
        // SAFETY: each pointer is to a local of the right type.
        unsafe {
            (self.xlib.XQueryPointer)(self.display, self.root, root, child, x, y, window_x, window_y, buttons)
        };
        IVec2::new(*x, *y)
    }

    fn put_mouse_at(&self, in_window: IVec2) {
        const FROM_ANYWHERE: Window = 0;
        let IVec2 { x, y } = in_window;
        // SAFETY: the display is open, and the window exists.
        unsafe { (self.xlib.XWarpPointer)(self.display, FROM_ANYWHERE, self.window, 0, 0, 0, 0, x, y) };
    }

    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Asks the window manager to add a state to the window, or to remove it.
    fn ask_for_state(&self, state: &CStr, is_on: bool) {
        let mut data = xlib::ClientMessageData::new();
        data.set_long(0, is_on.into());
        data.set_long(1, self.atom(state) as c_long);
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: self.window,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data,
        });
        let listeners = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the event is whole, and is only read.
        unsafe { (self.xlib.XSendEvent)(self.display, self.root, xlib::False, listeners, &mut event) };
    }

    fn set_text(&self, property: &CStr, text: &str) {
        let kind = self.atom(c"UTF8_STRING");
        // SAFETY: in format 8 each item is a byte.
        unsafe { self.set_property(property, kind, 8, text.as_bytes()) };
    }

    fn set_numbers(&self, property: &CStr, numbers: &[c_ulong]) {
        // SAFETY: in format 32 each item is a C `long`.
        unsafe { self.set_property(property, xlib::XA_CARDINAL, 32, numbers) };
    }

    /// # Safety
    /// `T` must be what Xlib takes for an item of this format.
    unsafe fn set_property<T>(&self, property: &CStr, kind: Atom, format: c_int, items: &[T]) {
        /// X refuses a request of more than 256 KiB, and ends the program.
        const MOST_ITEMS: usize = 1 << 15;
        let property = self.atom(property);
        let count = items.len().min(MOST_ITEMS) as c_int;
        // SAFETY: X reads no more than `count` items.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                property,
                kind,
                format,
                xlib::PropModeReplace,
                items.as_ptr().cast(),
                count,
            );
        }
    }

    fn set_swap_interval(&self, frames: c_int) {
        type SwapInterval = unsafe extern "C" fn(*mut Display, GLXDrawable, c_int);
        // SAFETY: GLX gives null or a static string that ends in a zero. The function is called only where the driver
        // lists it, with its documented signature, on the drawable that is current.
        unsafe {
            let names =
                (self.glx.glXQueryExtensionsString)(self.display, (self.xlib.XDefaultScreen)(self.display));
            if names.is_null() || !CStr::from_ptr(names).to_string_lossy().contains("GLX_EXT_swap_control") {
                return;
            }
            if let Some(function) = (self.glx.glXGetProcAddress)(c"glXSwapIntervalEXT".as_ptr().cast()) {
                let set = std::mem::transmute::<unsafe extern "C" fn(), SwapInterval>(function);
                set(self.display, (self.glx.glXGetCurrentDrawable)(), frames);
            }
        }
    }
}
