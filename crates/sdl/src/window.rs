//! Opening and changing the window.

use lutin_core::render::{Pixel, RenderError};
use lutin_core::window::{Cursor, CursorMode, WindowCommand};
use lutin_core::{Image, UVec2, Vec2};
use lutin_runner::Error;
use lutin_runner::backend::WindowConfig;
use sdl2::VideoSubsystem;
use sdl2::mouse::SystemCursor;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, Window};

use crate::display::Display;

/// The window is hidden until it is [shown](show).
pub(crate) fn open(sdl: &sdl2::Sdl, config: &WindowConfig) -> Result<WindowCanvas, Error> {
    // Or Windows stretches and blurs the picture on a display at 125%. It is read as the video starts.
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    let video = start_video(sdl)?;
    // lutin makes the mouse of a finger itself.
    sdl2::hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
    sdl2::hint::set("SDL_RENDER_BATCHING", "1");
    // SDL would take Direct3D, which lutin's shaders are not written for.
    if cfg!(all(windows, feature = "shaders")) {
        sdl2::hint::set("SDL_RENDER_DRIVER", "opengl");
    }
    sdl2::hint::set("SDL_RENDER_SCALE_QUALITY", "nearest");
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    // lutin draws neither the text that is being composed nor the candidates, so the input method must.
    sdl2::hint::set("SDL_IME_INTERNAL_EDITING", "1");
    sdl2::hint::set("SDL_IME_SHOW_UI", "1");
    // An input method would swallow held keys to offer accents.
    video.text_input().stop();

    // Hidden until the renderer is made, which may have to make the window again.
    let window = hidden_window(&video, config)?;
    canvas_of(window, config)
}

pub(crate) fn canvas_of(window: Window, config: &WindowConfig) -> Result<WindowCanvas, Error> {
    let mut builder = window.into_canvas().target_texture();
    if config.vsync {
        builder = builder.present_vsync();
    }
    Ok(builder.build().map_err(RenderError::new)?)
}

pub(crate) fn show(window: &mut Window, config: &WindowConfig) -> Result<(), RenderError> {
    if let Some(icon) = &config.icon {
        set_icon(window, icon)?;
    }
    window.show();
    Ok(())
}

/// Fails where there is no display, unless the user has chosen a driver that needs none.
fn start_video(sdl: &sdl2::Sdl) -> Result<VideoSubsystem, Error> {
    let is_driver_chosen = has_variable("SDL_VIDEODRIVER");
    // Wayland's library prints a complaint of its own when SDL tries it on a machine with no display.
    if cfg!(target_os = "linux") && !is_driver_chosen && !has_variable("WAYLAND_DISPLAY") {
        sdl2::hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
    let video = sdl.video().map_err(Error::NoDisplay)?;
    // With no display SDL silently picks a driver whose windows nobody can see.
    let is_invisible = matches!(video.current_video_driver(), "offscreen" | "dummy");
    if is_invisible && !is_driver_chosen {
        return Err(Error::NoDisplay("SDL found none".into()));
    }
    Ok(video)
}

/// Whether an environment variable is set and not empty.
fn has_variable(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

fn hidden_window(video: &VideoSubsystem, config: &WindowConfig) -> Result<Window, Error> {
    let mut builder = video.window(&config.title, config.size.x, config.size.y);
    builder.position_centered().resizable().allow_highdpi().hidden();
    if config.fullscreen {
        builder.fullscreen_desktop();
    }
    builder.build().map_err(|error| Error::NoDisplay(error.to_string()))
}

fn set_icon(window: &mut Window, icon: &Image) -> Result<(), RenderError> {
    let size = icon.size();
    let bytes_per_row = size.x * size_of::<Pixel>() as u32;
    let mut bytes = icon.as_rgba().to_vec();
    let surface = Surface::from_data(&mut bytes, size.x, size.y, bytes_per_row, PixelFormatEnum::RGBA32)
        .map_err(RenderError::new)?;
    window.set_icon(surface);
    Ok(())
}

/// How many physical pixels make one of SDL's window units: more than 1 on a high-density display.
pub(crate) fn pixel_density(window: &Window, size_in_pixels: UVec2) -> Vec2 {
    let size_in_units = UVec2::from(window.size()).max(UVec2::ONE);
    size_in_pixels.as_vec2() / size_in_units.as_vec2()
}

pub(crate) fn is_fullscreen(window: &Window) -> bool {
    window.fullscreen_state() != FullscreenType::Off
}

/// Carries out a game's commands. Any of them may be refused, and the game goes on all the same.
#[derive(Default)]
pub(crate) struct WindowChanger {
    /// SDL goes back to the arrow once this is dropped.
    cursor: Option<sdl2::mouse::Cursor>,
}

impl WindowChanger {
    pub fn apply(&mut self, display: &mut Display, command: &WindowCommand) {
        match command {
            WindowCommand::Fullscreen(is_on) => {
                let mode = if *is_on { FullscreenType::Desktop } else { FullscreenType::Off };
                _ = display.window().set_fullscreen(mode);
            }
            WindowCommand::Size(size) => _ = display.window().set_size(size.x, size.y),
            WindowCommand::Title(title) => _ = display.window().set_title(title),
            WindowCommand::Icon(icon) => _ = set_icon(display.window(), icon),
            WindowCommand::Vsync(is_on) => display.set_vsync(*is_on),
            WindowCommand::CursorMode(mode) => {
                let window = display.window();
                window.set_mouse_grab(*mode == CursorMode::Confined);
                window.subsystem().sdl().mouse().set_relative_mouse_mode(*mode == CursorMode::Captured);
            }
            WindowCommand::Cursor(cursor) => {
                display.window().subsystem().sdl().mouse().show_cursor(*cursor != Cursor::Hidden);
                let shape = match cursor {
                    Cursor::Hand => SystemCursor::Hand,
                    Cursor::Crosshair => SystemCursor::Crosshair,
                    Cursor::Text => SystemCursor::IBeam,
                    _ => SystemCursor::Arrow,
                };
                self.cursor = sdl2::mouse::Cursor::from_system(shape).inspect(|cursor| cursor.set()).ok();
            }
            _ => {}
        }
    }
}
