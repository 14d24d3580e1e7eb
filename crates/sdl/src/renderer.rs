//! The `Renderer` on a canvas of its own.

use std::fmt;

use lutin_core::render::{Capabilities, Pass, Pixel, RenderError, Renderer, TextureId};
use lutin_core::{IRect, UVec2};
use sdl2::pixels::Color;
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use crate::textures::{FORMAT, Textures, sdl_rect, write};

/// A [`Renderer`] on an SDL canvas, for a [`Runner`](lutin_runner::backend::Runner) in a window of your own.
pub struct SdlRenderer<'a> {
    canvas: WindowCanvas,
    target: Option<(Texture<'a>, UVec2)>,
    textures: Textures<'a>,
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

    fn size_target(&mut self, size: UVec2) -> Result<(), RenderError> {
        if self.target.as_ref().is_none_or(|(_, old)| *old != size) {
            let mut texture = self
                .textures
                .creator
                .create_texture_target(FORMAT, size.x, size.y)
                .map_err(RenderError::new)?;
            texture.set_blend_mode(BlendMode::None);
            self.target = Some((texture, size));
        }
        Ok(())
    }

    /// Runs `work` with the canvas turned to the target.
    fn on_target<T>(
        &mut self,
        work: impl FnOnce(&mut WindowCanvas, &mut Textures) -> Result<T, RenderError>,
    ) -> Result<(UVec2, T), RenderError> {
        let ((target, size), mut result) = (self.target.as_mut().ok_or_else(nothing_drawn)?, None);
        self.canvas
            .with_texture_canvas(target, |canvas| result = Some(work(canvas, &mut self.textures)))
            .map_err(RenderError::new)?;
        Ok((*size, result.ok_or_else(nothing_drawn)??))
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
        self.size_target(pass.size)?;
        let [r, g, b, a] = pass.clear;
        self.on_target(|canvas, textures| {
            canvas.set_draw_color(Color::RGBA(r, g, b, a));
            canvas.clear();
            textures.draw(canvas, pass)
        })?;
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        self.on_target(|canvas, _| {
            Ok(canvas.read_pixels(None, FORMAT).map_err(RenderError::new)?.as_chunks().0.to_vec())
        })
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.size_target(size)?;
        write(&mut self.target.as_mut().ok_or_else(nothing_drawn)?.0, IRect::from_size(size), pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        let (target, _) = self.target.as_ref().ok_or_else(nothing_drawn)?;
        self.canvas.copy(target, None, sdl_rect(viewport)).map_err(RenderError::new)?;
        self.canvas.present();
        Ok(())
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
