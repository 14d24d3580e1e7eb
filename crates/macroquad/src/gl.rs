//! The way to miniquad's context, and what it does not tell.

#![expect(unsafe_code)]

use std::ffi::CStr;

use lutin_core::render::Capabilities;
use lutin_runner::internal::is_software_driver;
use macroquad::miniquad::{RenderingBackend, gl};

/// Runs `work` with the context. `work` must not call macroquad.
pub(crate) fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad panics unless this is its own thread with its window open. The borrow ends with `work`, and no
    // caller in this crate calls macroquad from there, so nothing else reaches the context meanwhile.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// Has macroquad draw what it has batched.
pub(crate) fn flush() {
    // SAFETY: as above, and the borrow ends with the call.
    unsafe { macroquad::window::get_internal_gl() }.flush();
}

pub(crate) fn capabilities() -> Capabilities {
    const GL_RENDERER: u32 = 0x1f01;
    const GL_MAX_TEXTURE_SIZE: u32 = 0x0d33;
    let (mut side, mut capabilities) = (0, Capabilities::default());
    // SAFETY: inside `with_context` an OpenGL context is current. The first call writes one integer, and the second
    // returns null or a static string that ends in a zero.
    let driver = with_context(|_| unsafe {
        gl::glGetIntegerv(GL_MAX_TEXTURE_SIZE, &raw mut side);
        let name = gl::glGetString(GL_RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name.cast()).to_string_lossy().into_owned())
    });
    capabilities.max_texture_side = side.max(2048) as u32;
    capabilities.is_emulated = driver.is_some_and(|name| is_software_driver(&name));
    capabilities
}
