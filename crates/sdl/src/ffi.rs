//! The calls that the `sdl2` crate does not wrap.

#![expect(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};

use crate::mesh::Mesh;
use lutin_core::Blend;
use sdl2::render::{RenderGeometryTextureParams, Texture, WindowCanvas};
use sdl2::sys::{SDL_BlendFactor as Factor, SDL_BlendOperation as Operation, SDL_Texture};

// `sdl2-sys` types a blend mode as a Rust enum, which a custom mode is no valid value of.
unsafe extern "C" {
    safe fn SDL_ComposeCustomBlendMode(
        source_color: Factor,
        target_color: Factor,
        color: Operation,
        source_alpha: Factor,
        target_alpha: Factor,
        alpha: Operation,
    ) -> u32;
    fn SDL_SetTextureBlendMode(texture: *mut SDL_Texture, mode: u32) -> c_int;
}

/// Gives a texture a premultiplied blend, which SDL2's own modes are not.
pub(crate) fn set_blend(texture: &mut Texture, blend: Blend) -> Result<(), String> {
    let (source, target) = match blend {
        Blend::Add => (Factor::SDL_BLENDFACTOR_ONE, Factor::SDL_BLENDFACTOR_ONE),
        Blend::Multiply => (Factor::SDL_BLENDFACTOR_DST_COLOR, Factor::SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA),
        _ => (Factor::SDL_BLENDFACTOR_ONE, Factor::SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA),
    };
    // Direct3D 11 takes no colour factor for alpha.
    let source_alpha = if blend == Blend::Multiply { Factor::SDL_BLENDFACTOR_DST_ALPHA } else { source };
    let add = Operation::SDL_BLENDOPERATION_ADD;
    let mode = SDL_ComposeCustomBlendMode(source, target, add, source_alpha, target, add);
    // SAFETY: the pointer is to a live texture, borrowed for the call, and SDL checks the mode.
    if unsafe { SDL_SetTextureBlendMode(texture.raw(), mode) } == 0 { Ok(()) } else { Err(sdl2::get_error()) }
}

/// The name of the OpenGL driver under a canvas, if there is one.
pub(crate) fn gl_renderer(canvas: &WindowCanvas) -> Option<String> {
    const GL_RENDERER: u32 = 0x1f01;
    let address = canvas.window().subsystem().gl_get_proc_address("glGetString");
    if !canvas.info().name.starts_with("opengl") || address.is_null() {
        return None;
    }
    // SAFETY: SDL's OpenGL renderer has made a context current on this thread, and this is glGetString's signature.
    // It returns null or a static string that ends in a zero.
    unsafe {
        let get_string =
            std::mem::transmute::<*const c_void, extern "system" fn(u32) -> *const c_char>(address.cast());
        let name = get_string(GL_RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}

/// Hands what SDL has queued to the driver. Otherwise it gathers the whole frame's vertices, which outgrow the cache.
pub(crate) fn flush(canvas: &mut WindowCanvas) {
    // SAFETY: the renderer is live and borrowed for the call.
    unsafe { sdl2::sys::SDL_RenderFlush(canvas.raw()) };
}

pub(crate) fn draw(canvas: &mut WindowCanvas, texture: &Texture, mesh: &Mesh) -> Result<(), String> {
    let [corners, tex_coords] = [&mesh.corners, &mesh.uvs]
        .map(|points| points[..mesh.quads].as_flattened().as_flattened().as_chunks::<2>().0);
    let (tints, indices) =
        (mesh.tints[..mesh.quads].as_flattened(), mesh.indices[..mesh.quads].as_flattened());
    let texture = RenderGeometryTextureParams { texture, tex_coords, tex_coord_offset: 0 };
    // SAFETY: at offset 0 each point is two floats, and each tint the four bytes of a colour.
    unsafe { canvas.render_geometry_raw(corners, 0, tints, 0, Some(texture), indices) }
}
