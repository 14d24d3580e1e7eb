//! The calls that the `sdl2` crate does not wrap.

#![expect(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};

use lutin_core::Blend;
use sdl2::VideoSubsystem;
use sdl2::render::{RenderGeometryTextureParams, Texture, WindowCanvas};
use sdl2::sys::{SDL_BlendFactor as Factor, SDL_BlendOperation as Operation, SDL_Texture};

use crate::mesh::Mesh;

// `sdl2-sys` types a blend mode and a kind of device as Rust enums, which not all that SDL gives is a valid value of.
unsafe extern "C" {
    safe fn SDL_ComposeCustomBlendMode(
        source_color: Factor,
        target_color: Factor,
        color: Operation,
        source_alpha: Factor,
        target_alpha: Factor,
        alpha: Operation,
    ) -> u32;
    safe fn SDL_GetTouchDeviceType(device: i64) -> c_int;
    fn SDL_SetTextureBlendMode(texture: *mut SDL_Texture, mode: u32) -> c_int;
}

/// Gives a texture a premultiplied blend, which SDL2's own modes are not.
pub(crate) fn set_blend(texture: &mut Texture, blend: Blend) -> Result<(), String> {
    // The result is the texel times `source`, plus the pixel under it times `target`.
    let source = match blend {
        Blend::Multiply => Factor::SDL_BLENDFACTOR_DST_COLOR,
        _ => Factor::SDL_BLENDFACTOR_ONE,
    };
    let target = match blend {
        Blend::Add => Factor::SDL_BLENDFACTOR_ONE,
        _ => Factor::SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
    };
    // Direct3D 11 takes no colour factor for alpha.
    let source_alpha = if blend == Blend::Multiply { Factor::SDL_BLENDFACTOR_DST_ALPHA } else { source };
    set_factors(texture, source, source_alpha, target)
}

/// Has a texture multiply what it is drawn on by its alpha, or by 1 − its alpha.
pub(crate) fn set_masking(texture: &mut Texture, cuts_out: bool) -> Result<(), String> {
    let target = if cuts_out {
        Factor::SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA
    } else {
        Factor::SDL_BLENDFACTOR_SRC_ALPHA
    };
    set_factors(texture, Factor::SDL_BLENDFACTOR_ZERO, Factor::SDL_BLENDFACTOR_ZERO, target)
}

fn set_factors(
    texture: &mut Texture,
    source: Factor,
    source_alpha: Factor,
    target: Factor,
) -> Result<(), String> {
    let add = Operation::SDL_BLENDOPERATION_ADD;
    let mode = SDL_ComposeCustomBlendMode(source, target, add, source_alpha, target, add);
    // SAFETY: the pointer is to a live texture, borrowed for the call, and SDL checks the mode.
    let status = unsafe { SDL_SetTextureBlendMode(texture.raw(), mode) };
    if status == 0 { Ok(()) } else { Err(sdl2::get_error()) }
}

/// The name of the OpenGL driver under a canvas, if there is one.
pub(crate) fn gl_renderer(canvas: &WindowCanvas) -> Option<String> {
    const GL_RENDERER: u32 = 0x1f01;
    type GetString = extern "system" fn(u32) -> *const c_char;

    let address = canvas.window().subsystem().gl_get_proc_address("glGetString");
    if !canvas.info().name.starts_with("opengl") || address.is_null() {
        return None;
    }
    // SAFETY: this is glGetString's signature, and SDL's OpenGL renderer has made a context current on this thread.
    let get_string = unsafe { std::mem::transmute::<*const c_void, GetString>(address.cast()) };
    let name = get_string(GL_RENDERER);
    if name.is_null() {
        return None;
    }
    // SAFETY: unless it returns null, glGetString returns a static string that ends in a zero.
    let name = unsafe { CStr::from_ptr(name) };
    Some(name.to_string_lossy().into_owned())
}

/// Whether a device's fingers are on a pad of their own, as a laptop's are, rather than on the screen.
pub(crate) fn is_trackpad(device: i64) -> bool {
    const DIRECT: c_int = 0;
    SDL_GetTouchDeviceType(device) > DIRECT
}

/// A driver may refuse, and the game goes on all the same.
pub(crate) fn set_vsync(canvas: &mut WindowCanvas, is_on: bool) {
    // SAFETY: the renderer is live and borrowed for the call.
    unsafe { sdl2::sys::SDL_RenderSetVSync(canvas.raw(), is_on.into()) };
}

/// Hands what SDL has queued to the driver. Otherwise it gathers the whole frame's vertices, which outgrow the cache.
pub(crate) fn flush(canvas: &mut WindowCanvas) {
    // SAFETY: the renderer is live and borrowed for the call.
    unsafe { sdl2::sys::SDL_RenderFlush(canvas.raw()) };
}

/// Draws a mesh's triangles with one call of `SDL_RenderGeometryRaw`.
pub(crate) fn draw(canvas: &mut WindowCanvas, texture: &Texture, mesh: &Mesh) -> Result<(), String> {
    let texture = RenderGeometryTextureParams { texture, tex_coords: mesh.uvs(), tex_coord_offset: 0 };
    // SAFETY: at offset 0 each point is two floats, and each tint the four bytes of a colour.
    unsafe { canvas.render_geometry_raw(mesh.corners(), 0, mesh.tints(), 0, Some(texture), mesh.indices()) }
}

/// The clipboard's text. The `sdl2` crate's own call panics on bytes that are not UTF-8, which another program may give.
pub(crate) fn clipboard_text(_running: &VideoSubsystem) -> String {
    // SAFETY: SDL's video is running, as the argument shows.
    let bytes = unsafe { sdl2::sys::SDL_GetClipboardText() };
    if bytes.is_null() {
        return String::new();
    }
    // SAFETY: unless it returns null, SDL returns a string that ends in a zero.
    let text = unsafe { CStr::from_ptr(bytes) }.to_string_lossy().into_owned();
    // SAFETY: that string is ours to free, and has been copied.
    unsafe { sdl2::sys::SDL_free(bytes.cast()) };
    text
}
