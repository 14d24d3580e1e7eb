//! The way to miniquad's context, and what it does not tell.

#![expect(unsafe_code)]

use std::cell::Cell;
use std::ffi::CStr;

use lutin_core::render::Capabilities;
use lutin_runner::backend::is_software_driver;
use macroquad::miniquad::{RenderingBackend, gl};

thread_local! {
    /// The context of a page that lutin runs. On a desktop and in a user's own loop there is none,
    /// and macroquad's serves.
    static OWN_CONTEXT: Cell<Option<Box<dyn RenderingBackend>>> = const { Cell::new(None) };
}

/// Call it again when a browser has given the graphics back, since a context remembers what it has bound.
#[cfg(target_family = "wasm")]
pub(crate) fn make_own_context() {
    OWN_CONTEXT.set(Some(macroquad::miniquad::window::new_rendering_backend()));
}

/// Runs `work` with the context. `work` must not call macroquad, nor this function.
pub(crate) fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    let mut own = OWN_CONTEXT.take();
    let result = work(match &mut own {
        Some(own) => own.as_mut(),
        // SAFETY: macroquad panics unless this is its own thread with its window open. The borrow ends with `work`, and
        // no caller in this crate calls macroquad from there, so nothing else reaches the context meanwhile.
        None => unsafe { macroquad::window::get_internal_gl() }.quad_context,
    });
    OWN_CONTEXT.set(own);
    result
}

/// Has macroquad draw what it has batched.
pub(crate) fn flush() {
    // SAFETY: as above, and the borrow ends with the call.
    unsafe { macroquad::window::get_internal_gl() }.flush();
}

pub(crate) fn capabilities() -> Capabilities {
    let mut capabilities = Capabilities::default();
    capabilities.max_texture_side = max_texture_side();
    capabilities.is_emulated = driver_name().is_some_and(|name| is_software_driver(&name));
    capabilities.draws_triangles = true;
    capabilities
}

/// In texels.
fn max_texture_side() -> u32 {
    const GL_MAX_TEXTURE_SIZE: u32 = 0x0d33;
    /// What any device is taken to allow, should the query give nothing.
    const LEAST_SIDE: i32 = 2048;

    let mut side = 0;
    // SAFETY: inside `with_context` an OpenGL context is current, and the call writes one integer.
    with_context(|_| unsafe { gl::glGetIntegerv(GL_MAX_TEXTURE_SIZE, &raw mut side) });
    side.max(LEAST_SIDE) as u32
}

fn driver_name() -> Option<String> {
    const GL_RENDERER: u32 = 0x1f01;

    // SAFETY: inside `with_context` an OpenGL context is current.
    let name = with_context(|_| unsafe { gl::glGetString(GL_RENDERER) });
    if name.is_null() {
        return None;
    }
    // SAFETY: unless it returns null, glGetString returns a static string that ends in a zero.
    let name = unsafe { CStr::from_ptr(name.cast()) };
    Some(name.to_string_lossy().into_owned())
}
