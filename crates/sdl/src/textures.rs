//! A canvas's textures, and their quads through `render_geometry`, a thousand to a call.

use lutin_core::render::{Capabilities, Pass, Pixel, RenderError, TextureId};
use lutin_core::{IRect, UVec2, Vec2};
use lutin_runner::internal::is_software_driver;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{ClippingRect, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use crate::ffi;
use crate::mesh::{Mesh, QUADS_PER_CALL};

pub(crate) const FORMAT: PixelFormatEnum = PixelFormatEnum::RGBA32;

pub(crate) struct Textures<'a> {
    pub creator: &'a TextureCreator<WindowContext>,
    pub capabilities: Capabilities,
    /// Each with the size of a texel in SDL's texture coordinates.
    table: Vec<Option<(Texture<'a>, Vec2)>>,
    mesh: Mesh,
}

impl<'a> Textures<'a> {
    pub fn new(canvas: &WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Self {
        let (info, mut capabilities) = (canvas.info(), Capabilities::default());
        capabilities.max_texture_side = info.max_texture_width.min(info.max_texture_height).max(2048);
        // SDL's own rasteriser has no premultiplied blend, and draws diagonal flips wrongly.
        capabilities.shows_only = info.name == "software";
        capabilities.is_emulated =
            capabilities.shows_only || ffi::gl_renderer(canvas).is_some_and(|name| is_software_driver(&name));
        Self { creator, capabilities, table: Vec::new(), mesh: Mesh::new() }
    }

    pub fn create(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.creator.create_texture_static(FORMAT, size.x, size.y).map_err(RenderError::new)?;
        Ok(TextureId::store(&mut self.table, (texture, size.as_vec2().recip())))
    }

    pub fn update(&mut self, texture: TextureId, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
        write(&mut texture.find(&mut self.table)?.0, area, pixels)
    }

    pub fn free(&mut self, texture: TextureId) {
        self.table.get_mut(texture.0).map(Option::take);
    }

    /// Draws a pass's quads over what is there, within the canvas's own clip, and leaves that as it was.
    pub fn draw(&mut self, canvas: &mut WindowCanvas, pass: &Pass) -> Result<(), RenderError> {
        let outer = canvas.clip_rect();
        let drawn = pass.batches.iter().try_for_each(|batch| {
            let (texture, texel) = batch.texture.find(&mut self.table)?;
            let clip = outer.intersection(sdl_rect(batch.clip).into());
            if clip == ClippingRect::Zero {
                return Ok(());
            }
            ffi::set_blend(texture, batch.blend).map_err(RenderError::new)?;
            canvas.set_clip_rect(clip);
            for quads in pass.quads[batch.quads.clone()].chunks(QUADS_PER_CALL) {
                self.mesh.fill(quads, *texel);
                ffi::draw(canvas, texture, &self.mesh).map_err(RenderError::new)?;
                if quads.len() == QUADS_PER_CALL {
                    ffi::flush(canvas);
                }
            }
            Ok(())
        });
        canvas.set_clip_rect(outer);
        drawn
    }
}

pub(crate) fn write(texture: &mut Texture, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
    // `update` trusts the length, and would read past a short slice.
    let size = texture.query();
    RenderError::check_write(UVec2::new(size.width, size.height), area, pixels)?;
    texture.update(sdl_rect(area), pixels.as_flattened(), area.size.x as usize * 4).map_err(RenderError::new)
}

pub(crate) fn sdl_rect(area: IRect) -> Rect {
    Rect::new(area.min.x, area.min.y, area.size.x, area.size.y)
}
