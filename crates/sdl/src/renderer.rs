//! The `Renderer` on a canvas of its own.

use std::fmt;
use std::sync::Arc;

use lutin_core::render::{Capabilities, Masking, Pass, Pixel, Program, RenderError, Renderer, TextureId};
use lutin_core::{IRect, UVec2};
use sdl2::pixels::Color;
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use crate::textures::{FORMAT, Textures, sdl_rect, write};

/// A [`Renderer`] on an SDL canvas, for a [`Runner`](lutin_runner::backend::Runner) in a window of your own.
pub struct SdlRenderer<'a> {
    canvas: WindowCanvas,
    target: Option<Target<'a>>,
    textures: Textures<'a>,
}

/// The texture that a picture is drawn into, before it is scaled to the window.
struct Target<'a> {
    texture: Texture<'a>,
    /// In pixels.
    size: UVec2,
}

impl<'a> SdlRenderer<'a> {
    /// A renderer for a canvas that was built with `target_texture`; `creator` must be that canvas's.
    pub fn new(canvas: WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Self {
        Self { textures: Textures::new(&canvas, creator), canvas, target: None }
    }

    /// The canvas.
    pub fn canvas_mut(&mut self) -> &mut WindowCanvas {
        &mut self.canvas
    }

    /// Drops every texture. Call it on SDL's `RenderDeviceReset`, and give the runner
    /// [`TexturesLost`](lutin_runner::backend::WindowEvent::TexturesLost).
    pub fn forget_textures(&mut self) {
        self.target = None;
        self.textures.free_all();
    }

    /// Makes a new target, unless there is one of this size.
    fn resize_target(&mut self, size: UVec2) -> Result<(), RenderError> {
        if self.target.as_ref().is_some_and(|target| target.size == size) {
            return Ok(());
        }
        let creator = self.textures.creator;
        let mut texture = creator.create_texture_target(FORMAT, size.x, size.y).map_err(RenderError::new)?;
        texture.set_blend_mode(BlendMode::None);
        self.target = Some(Target { texture, size });
        Ok(())
    }

    /// Runs `work` with the canvas turned to the target.
    fn on_target<T>(
        &mut self,
        work: impl FnOnce(&mut WindowCanvas, &mut Textures) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        let target = self.target.as_mut().ok_or_else(nothing_drawn)?;
        // The closure that `sdl2` takes can return nothing.
        let mut result = None;
        self.canvas
            .with_texture_canvas(&mut target.texture, |canvas| {
                result = Some(work(canvas, &mut self.textures))
            })
            .map_err(RenderError::new)?;
        result.ok_or_else(nothing_drawn)?
    }
}

impl Renderer for SdlRenderer<'_> {
    fn capabilities(&self) -> Capabilities {
        self.textures.capabilities.clone()
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.textures.create(size)
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        self.textures.update(texture, area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.textures.free(texture);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.resize_target(pass.size)?;
        self.on_target(|canvas, textures| textures.clear_and_draw(canvas, pass))
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        let size = self.target.as_ref().ok_or_else(nothing_drawn)?.size;
        let bytes = self.on_target(|canvas, _| canvas.read_pixels(None, FORMAT).map_err(RenderError::new))?;
        let (pixels, _) = bytes.as_chunks();
        Ok((size, pixels.to_vec()))
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.resize_target(size)?;
        let target = self.target.as_mut().ok_or_else(nothing_drawn)?;
        write(&mut target.texture, IRect::from_size(size), pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        let target = self.target.as_ref().ok_or_else(nothing_drawn)?;
        self.canvas.copy(&target.texture, None, sdl_rect(viewport)).map_err(RenderError::new)?;
        self.canvas.present();
        Ok(())
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.textures.create_layer(size)
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        self.textures.draw_layer(&mut self.canvas, layer, pass)
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        self.textures.mask_layer(&mut self.canvas, layer, masking)
    }

    fn prepare_shader(&mut self, program: &Arc<dyn Program>) -> Result<(), RenderError> {
        self.textures.prepare_shader(&self.canvas, program)
    }
}

fn nothing_drawn() -> RenderError {
    RenderError::new("nothing has been drawn yet")
}

impl fmt::Debug for SdlRenderer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SdlRenderer")
            .field("capabilities", &self.textures.capabilities)
            .finish_non_exhaustive()
    }
}
