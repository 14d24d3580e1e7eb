//! Quads through `render_geometry`, thousands to a call.

use std::fmt;

use lutin_core::render::{Capabilities, Pass, Pixel, RenderError, Renderer, TextureId};
use lutin_core::{IRect, UVec2, Vec2};
use lutin_runner::backend::is_software_driver;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use crate::ffi;
use crate::mesh::{Mesh, QUADS_PER_CALL};

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGBA32;

/// A [`Renderer`] on an SDL canvas.
pub struct SdlRenderer<'a> {
    canvas: WindowCanvas,
    creator: &'a TextureCreator<WindowContext>,
    capabilities: Capabilities,
    target: Option<(Texture<'a>, UVec2)>,
    geometry: Geometry<'a>,
}

struct Geometry<'a> {
    /// Each with the size of a texel in SDL's texture coordinates.
    textures: Vec<Option<(Texture<'a>, Vec2)>>,
    mesh: Mesh,
}

impl<'a> SdlRenderer<'a> {
    /// A renderer for a canvas that was built with `target_texture`; `creator` must be that canvas's.
    pub fn new(canvas: WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Self {
        let (info, mut capabilities) = (canvas.info(), Capabilities::default());
        capabilities.max_texture_side = info.max_texture_width.min(info.max_texture_height).max(2048);
        // SDL's own rasteriser has no premultiplied blend, and draws diagonal flips wrongly.
        capabilities.shows_only = info.name == "software";
        capabilities.is_emulated = capabilities.shows_only
            || ffi::gl_renderer(&canvas).is_some_and(|name| is_software_driver(&name));

        let geometry = Geometry { textures: Vec::new(), mesh: Mesh::new() };
        Self { canvas, creator, capabilities, target: None, geometry }
    }

    /// The canvas.
    pub fn canvas(&mut self) -> &mut WindowCanvas {
        &mut self.canvas
    }

    fn size_target(&mut self, size: UVec2) -> Result<(), RenderError> {
        if self.target.as_ref().is_none_or(|(_, old)| *old != size) {
            let mut texture =
                self.creator.create_texture_target(FORMAT, size.x, size.y).map_err(RenderError::new)?;
            texture.set_blend_mode(BlendMode::None);
            self.target = Some((texture, size));
        }
        Ok(())
    }

    /// Runs `work` with the canvas turned to the target.
    fn on_target<T>(
        &mut self,
        work: impl FnOnce(&mut WindowCanvas, &mut Geometry) -> Result<T, String>,
    ) -> Result<(UVec2, T), RenderError> {
        let ((target, size), mut result) =
            (self.target.as_mut().ok_or_else(nothing_drawn)?, Err(String::new()));
        self.canvas
            .with_texture_canvas(target, |canvas| result = work(canvas, &mut self.geometry))
            .map_err(RenderError::new)?;
        Ok((*size, result.map_err(RenderError::new)?))
    }
}

impl Renderer for SdlRenderer<'_> {
    fn capabilities(&self) -> Capabilities {
        self.capabilities.clone()
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.creator.create_texture_static(FORMAT, size.x, size.y).map_err(RenderError::new)?;
        Ok(TextureId::store(&mut self.geometry.textures, (texture, size.as_vec2().recip())))
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        write(&mut texture.find(&mut self.geometry.textures)?.0, area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.geometry.textures.get_mut(texture.0).map(Option::take);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.size_target(pass.size)?;
        let [r, g, b, a] = pass.clear;
        self.on_target(|canvas, geometry| {
            canvas.set_draw_color(Color::RGBA(r, g, b, a));
            canvas.clear();
            geometry.draw(canvas, pass)
        })?;
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        self.on_target(|canvas, _| Ok(canvas.read_pixels(None, FORMAT)?.as_chunks().0.to_vec()))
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

impl Geometry<'_> {
    fn draw(&mut self, canvas: &mut WindowCanvas, pass: &Pass) -> Result<(), String> {
        for batch in pass.batches {
            let (texture, texel) =
                batch.texture.find(&mut self.textures).map_err(|error| error.to_string())?;
            ffi::set_blend(texture, batch.blend)?;
            canvas.set_clip_rect(sdl_rect(batch.clip));
            for quads in pass.quads[batch.quads.clone()].chunks(QUADS_PER_CALL) {
                self.mesh.fill(quads, *texel);
                ffi::draw(canvas, texture, &self.mesh)?;
                if quads.len() == QUADS_PER_CALL {
                    ffi::flush(canvas);
                }
            }
        }
        canvas.set_clip_rect(None);
        Ok(())
    }
}

fn write(texture: &mut Texture, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
    // `update` trusts the length, and would read past a short slice.
    let size = texture.query();
    RenderError::check_write(UVec2::new(size.width, size.height), area, pixels)?;
    texture.update(sdl_rect(area), pixels.as_flattened(), area.size.x as usize * 4).map_err(RenderError::new)
}

fn sdl_rect(area: IRect) -> Rect {
    Rect::new(area.min.x, area.min.y, area.size.x, area.size.y)
}

fn nothing_drawn() -> RenderError {
    RenderError::new("nothing has been drawn yet")
}

impl fmt::Debug for SdlRenderer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SdlRenderer").field("capabilities", &self.capabilities).finish_non_exhaustive()
    }
}
