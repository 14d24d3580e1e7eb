//! Drawing into an SDL loop that is not lutin's.

use std::fmt;
use std::sync::Arc;

use lutin_core::render::{
    Capabilities, DrawList, Masking, Moment, Painter, Pass, Pixel, Program, RenderError, Renderer, TextureId,
};
use lutin_core::{Canvas, Color, IRect, UVec2};
use lutin_runner::backend::print_warning;
use sdl2::render::{TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use crate::textures::Textures;

/// Draws maps and sprites among your own SDL drawing. It never clears or presents. The example `in_sdl` is a whole
/// program.
pub struct Guest<'a> {
    textures: Textures<'a>,
    list: DrawList,
    painter: Painter,
}

impl<'a> Guest<'a> {
    /// A guest on this canvas, whose `creator` is given. It fails on SDL's own software renderer, which cannot blend as
    /// lutin does.
    pub fn new(
        canvas: &WindowCanvas,
        creator: &'a TextureCreator<WindowContext>,
    ) -> Result<Self, RenderError> {
        let textures = Textures::new(canvas, creator);
        if textures.capabilities.shows_only {
            return Err(RenderError::new(
                "SDL's software renderer cannot draw lutin's quads; use an accelerated canvas",
            ));
        }
        Ok(Self { textures, list: DrawList::new(), painter: Painter::new() })
    }

    /// Draws over what you have drawn so far, as `copy` would: the canvas's target, logical size, viewport and clip
    /// all apply, and stay as they are.
    ///
    /// A mistake in drawing, such as naming a layer that the map lacks, is printed to standard error once.
    pub fn draw(
        &mut self,
        canvas: &mut WindowCanvas,
        moment: Moment,
        draw: impl FnOnce(&mut Canvas),
    ) -> Result<(), RenderError> {
        self.list.begin(canvas.viewport().size().into(), Color::TRANSPARENT);
        self.list.record(moment, draw);
        while let Some(warning) = self.list.take_warning() {
            print_warning(&warning);
        }
        let mut renderer = HostRenderer { canvas, textures: &mut self.textures };
        self.painter.paint(&self.list, &mut renderer)?;
        Ok(())
    }
}

/// As much of a renderer as painting takes. The target is the host's.
struct HostRenderer<'b, 'a> {
    canvas: &'b mut WindowCanvas,
    textures: &'b mut Textures<'a>,
}

impl Renderer for HostRenderer<'_, '_> {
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
        self.textures.draw(self.canvas, pass)
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        Err(no_target())
    }

    fn write_pixels(&mut self, _: UVec2, _: &[Pixel]) -> Result<(), RenderError> {
        Err(no_target())
    }

    fn present(&mut self, _: IRect) -> Result<(), RenderError> {
        Err(no_target())
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.textures.create_layer(size)
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        self.textures.draw_layer(self.canvas, layer, pass)
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        self.textures.mask_layer(self.canvas, layer, masking)
    }

    fn prepare_shader(&mut self, program: &Arc<dyn Program>) -> Result<(), RenderError> {
        self.textures.prepare_shader(self.canvas, program)
    }
}

fn no_target() -> RenderError {
    RenderError::new("a guest has no target of its own")
}

impl fmt::Debug for Guest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Guest").finish_non_exhaustive()
    }
}
