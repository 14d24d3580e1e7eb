//! Opening and changing the window.

use lutin_core::render::RenderError;
use lutin_core::{UVec2, Vec2};
use lutin_runner::Error;
use lutin_runner::backend::{Requests, WindowConfig};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, Window};

pub(crate) fn open(sdl: &sdl2::Sdl, config: &WindowConfig) -> Result<WindowCanvas, Error> {
    // Wayland's library prints a complaint of its own when SDL tries it on a machine with no display.
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    let is_driver_chosen = !is_unset("SDL_VIDEODRIVER");
    if cfg!(target_os = "linux") && !is_driver_chosen && is_unset("WAYLAND_DISPLAY") {
        sdl2::hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
    let video = sdl.video().map_err(Error::NoDisplay)?;
    // With no display SDL silently picks a driver whose windows nobody can see.
    if matches!(video.current_video_driver(), "offscreen" | "dummy") && !is_driver_chosen {
        return Err(Error::NoDisplay("SDL found none".into()));
    }
    sdl2::hint::set("SDL_RENDER_BATCHING", "1");
    sdl2::hint::set("SDL_RENDER_SCALE_QUALITY", "nearest");
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    // An input method would swallow held keys to offer accents.
    video.text_input().stop();

    let mut builder = video.window(&config.title, config.size.x, config.size.y);
    // Hidden until the renderer is made, which may have to make the window again.
    builder.position_centered().resizable().allow_highdpi().hidden();
    if config.fullscreen {
        builder.fullscreen_desktop();
    }
    let window = builder.build().map_err(|error| Error::NoDisplay(error.to_string()))?;
    let builder = window.into_canvas().target_texture();
    let mut canvas =
        if config.vsync { builder.present_vsync() } else { builder }.build().map_err(RenderError::new)?;
    if let Some(icon) = &config.icon {
        let (mut bytes, UVec2 { x: width, y: height }) = (icon.as_rgba().to_vec(), icon.size());
        let surface = Surface::from_data(&mut bytes, width, height, width * 4, PixelFormatEnum::RGBA32);
        canvas.window_mut().set_icon(surface.map_err(RenderError::new)?);
    }
    canvas.window_mut().show();
    Ok(canvas)
}

/// The size in physical pixels, and how many of those there are to each of SDL's window units.
pub(crate) fn measure(canvas: &WindowCanvas) -> Result<(UVec2, Vec2), Error> {
    let size = UVec2::from(canvas.output_size().map_err(RenderError::new)?);
    Ok((size, size.as_vec2() / UVec2::from(canvas.window().size()).max(UVec2::ONE).as_vec2()))
}

/// A window manager may refuse either request, and the game goes on all the same.
pub(crate) fn obey(window: &mut Window, requests: &Requests) {
    if let Some(fullscreen) = requests.fullscreen {
        let _ = window.set_fullscreen(if fullscreen { FullscreenType::Desktop } else { FullscreenType::Off });
    }
    if let Some(size) = requests.resize {
        let _ = window.set_size(size.x, size.y);
    }
}
