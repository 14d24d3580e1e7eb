//! Showing the software renderer's picture with no OpenGL in between. Where there is no GPU, OpenGL is emulated, and
//! showing a picture through it costs more than drawing the picture.

use std::sync::Arc;

use lutin_core::render::{Capabilities, Masking, Pass, Pixel, Program, RenderError, Renderer, TextureId};
use lutin_core::{IRect, UVec2};
use lutin_soft::{Screen, SoftRenderer};
use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::video::Window;

/// A [`SoftRenderer`] that presents on a window's own surface. Make one for each frame, since `sdl2` lends a surface only
/// while no events are pumped.
pub struct SurfaceRenderer<'a> {
    soft: &'a mut SoftRenderer,
    window: &'a Window,
    pump: &'a EventPump,
}

impl<'a> SurfaceRenderer<'a> {
    /// For a window that has no canvas.
    pub fn new(soft: &'a mut SoftRenderer, window: &'a Window, pump: &'a EventPump) -> Self {
        Self { soft, window, pump }
    }
}

/// Whether a window that has no canvas has a surface in plain memory that can be drawn on.
pub(crate) fn is_usable(window: &Window, pump: &EventPump) -> bool {
    // Or SDL would make the surface of a texture, in OpenGL.
    sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    window.surface(pump).is_ok_and(|surface| is_blue_first(surface.pixel_format_enum()))
}

/// Whether its bytes are blue, green, red and one more.
fn is_blue_first(format: PixelFormatEnum) -> bool {
    cfg!(target_endian = "little") && matches!(format, PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888)
}

impl Renderer for SurfaceRenderer<'_> {
    fn capabilities(&self) -> Capabilities {
        let mut capabilities = self.soft.capabilities();
        capabilities.is_emulated = true;
        capabilities.is_software = true;
        capabilities
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        let mut surface = self.window.surface(self.pump).map_err(RenderError::new)?;
        if !is_blue_first(surface.pixel_format_enum()) {
            return Err(RenderError::new("the window's pixels have changed their format"));
        }
        let size = UVec2::from(surface.size());
        let stride = surface.pitch() as usize / size_of::<Pixel>();
        surface.with_lock_mut(|bytes| {
            self.soft.show(Screen { pixels: bytes.as_chunks_mut().0, size, stride }, viewport)
        });
        surface.update_window().map_err(RenderError::new)
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.soft.create_texture(size)
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        self.soft.update_texture(texture, area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.soft.free_texture(texture);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.soft.draw(pass)
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        self.soft.read_pixels()
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.soft.write_pixels(size, pixels)
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.soft.create_layer(size)
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        self.soft.draw_layer(layer, pass)
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        self.soft.mask_layer(layer, masking)
    }

    fn prepare_shader(&mut self, program: &Arc<dyn Program>) -> Result<(), RenderError> {
        self.soft.prepare_shader(program)
    }
}

impl std::fmt::Debug for SurfaceRenderer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SurfaceRenderer").finish_non_exhaustive()
    }
}
