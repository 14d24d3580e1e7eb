//! A canvas's textures, and their quads and triangles through `render_geometry`, a thousand to a call.

#[cfg(feature = "shaders")]
mod shaded;
#[cfg(not(feature = "shaders"))]
mod unshaded;

use lutin_core::render::{Capabilities, Masking, Pass, Pixel, RenderError, TextureId};
use lutin_core::{IRect, UVec2, Vec2};
use lutin_runner::backend::is_software_driver;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::{ClippingRect, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use crate::ffi;
use crate::mesh::{Mesh, QUADS_PER_CALL};

pub(crate) const FORMAT: PixelFormatEnum = PixelFormatEnum::RGBA32;

/// Texels on a side that any device is taken to allow. SDL reports 0 where it knows no limit.
const LEAST_TEXTURE_SIDE: u32 = 2048;

/// What a renderer with its own canvas and a guest on someone else's have in common.
pub(crate) struct Textures<'a> {
    pub creator: &'a TextureCreator<WindowContext>,
    pub capabilities: Capabilities,
    /// Each at its `TextureId`.
    table: Vec<Option<Stored<'a>>>,
    mesh: Mesh,
    #[cfg(feature = "shaders")]
    shaded: Option<Result<shaded::Shaded<'a>, RenderError>>,
}

struct Stored<'a> {
    texture: Texture<'a>,
    /// In SDL's texture coordinates, which run from 0 to 1.
    texel_size: Vec2,
}

impl<'a> Textures<'a> {
    pub fn new(canvas: &WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Self {
        Self {
            creator,
            capabilities: capabilities(canvas),
            table: Vec::new(),
            mesh: Mesh::new(),
            #[cfg(feature = "shaders")]
            shaded: None,
        }
    }

    pub fn create(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.creator.create_texture_static(FORMAT, size.x, size.y).map_err(RenderError::new)?;
        let stored = Stored { texture, texel_size: size.as_vec2().recip() };
        Ok(TextureId::store(&mut self.table, stored))
    }

    pub fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.creator.create_texture_target(FORMAT, size.x, size.y).map_err(RenderError::new)?;
        let stored = Stored { texture, texel_size: size.as_vec2().recip() };
        Ok(TextureId::store(&mut self.table, stored))
    }

    pub fn draw_layer(
        &mut self,
        canvas: &mut WindowCanvas,
        id: TextureId,
        pass: &Pass,
    ) -> Result<(), RenderError> {
        let size = id.find(&mut self.table)?.texture.query();
        RenderError::check_layer(UVec2::new(size.width, size.height), pass)?;
        self.on_layer(canvas, id, |textures, canvas| textures.clear_and_draw(canvas, pass))
    }

    pub fn mask_layer(
        &mut self,
        canvas: &mut WindowCanvas,
        id: TextureId,
        masking: &Masking,
    ) -> Result<(), RenderError> {
        self.on_layer(canvas, id, |textures, canvas| {
            let mask = masking.mask.find(&mut textures.table)?;
            ffi::set_masking(&mut mask.texture, masking.cuts_out).map_err(RenderError::new)?;
            textures.mesh.fill(&[masking.quad()], mask.texel_size);
            ffi::draw(canvas, &mask.texture, &textures.mesh).map_err(RenderError::new)
        })
    }

    /// Runs `work` with the canvas turned to a layer. SDL keeps the window's viewport and clip meanwhile, but not those
    /// of a host's own target, so they are put back here.
    fn on_layer(
        &mut self,
        canvas: &mut WindowCanvas,
        id: TextureId,
        work: impl FnOnce(&mut Self, &mut WindowCanvas) -> Result<(), RenderError>,
    ) -> Result<(), RenderError> {
        id.find(&mut self.table)?;
        let TextureId(slot) = id;
        let Some(mut layer) = self.table[slot].take() else { return Ok(()) };
        let viewport = canvas.viewport();
        let clip = canvas.clip_rect();
        let mut result = Ok(());
        let turned = canvas.with_texture_canvas(&mut layer.texture, |canvas| result = work(self, canvas));
        self.table[slot] = Some(layer);
        if canvas.viewport() != viewport {
            canvas.set_viewport(viewport);
        }
        canvas.set_clip_rect(clip);
        turned.map_err(RenderError::new).and(result)
    }

    /// Fills what the canvas is turned to with the pass's colour, and draws its quads.
    pub fn clear_and_draw(&mut self, canvas: &mut WindowCanvas, pass: &Pass) -> Result<(), RenderError> {
        let hosts_color = canvas.draw_color();
        let [r, g, b, a] = pass.clear;
        canvas.set_draw_color(Color::RGBA(r, g, b, a));
        canvas.clear();
        canvas.set_draw_color(hosts_color);
        self.draw(canvas, pass)
    }

    pub fn update(&mut self, id: TextureId, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
        let stored = id.find(&mut self.table)?;
        write(&mut stored.texture, area, pixels)
    }

    pub fn free_all(&mut self) {
        self.table.clear();
        #[cfg(feature = "shaders")]
        self.shaded.take();
    }

    pub fn free(&mut self, TextureId(index): TextureId) {
        if let Some(slot) = self.table.get_mut(index) {
            *slot = None;
        }
    }

    /// Draws a pass's quads over what is there, within the canvas's own clip, and leaves that as it was.
    pub fn draw(&mut self, canvas: &mut WindowCanvas, pass: &Pass) -> Result<(), RenderError> {
        let outer_clip = canvas.clip_rect();
        let result = self.draw_batches(canvas, pass, outer_clip);
        canvas.set_clip_rect(outer_clip);
        result
    }

    fn draw_batches(
        &mut self,
        canvas: &mut WindowCanvas,
        pass: &Pass,
        outer_clip: ClippingRect,
    ) -> Result<(), RenderError> {
        for batch in pass.batches {
            let stored = batch.texture.find(&mut self.table)?;
            let clip = outer_clip.intersection(sdl_rect(batch.clip).into());
            if clip == ClippingRect::Zero {
                continue;
            }
            ffi::set_blend(&mut stored.texture, batch.blend).map_err(RenderError::new)?;
            canvas.set_clip_rect(clip);
            if let Some(shading) = batch.shading {
                self.draw_shaded(canvas, pass, batch, &pass.shadings[shading])?;
                continue;
            }
            for triangles in pass.triangles[batch.triangles.clone()].chunks(QUADS_PER_CALL) {
                self.mesh.fill_with_triangles(triangles, stored.texel_size);
                ffi::draw(canvas, &stored.texture, &self.mesh).map_err(RenderError::new)?;
            }
            for quads in pass.quads[batch.quads.clone()].chunks(QUADS_PER_CALL) {
                self.mesh.fill(quads, stored.texel_size);
                ffi::draw(canvas, &stored.texture, &self.mesh).map_err(RenderError::new)?;
                if quads.len() == QUADS_PER_CALL {
                    ffi::flush(canvas);
                }
            }
        }
        Ok(())
    }
}

pub(crate) fn capabilities(canvas: &WindowCanvas) -> Capabilities {
    let info = canvas.info();
    let is_sdl_rasteriser = info.name == "software";
    let has_software_gl = ffi::gl_renderer(canvas).is_some_and(|name| is_software_driver(&name));

    let mut capabilities = Capabilities::default();
    capabilities.max_texture_side =
        info.max_texture_width.min(info.max_texture_height).max(LEAST_TEXTURE_SIDE);
    // SDL's own rasteriser has no premultiplied blend, and draws diagonal flips wrongly.
    capabilities.shows_only = is_sdl_rasteriser;
    capabilities.draws_triangles = true;
    capabilities.is_emulated = is_sdl_rasteriser || has_software_gl;
    capabilities
}

/// Fills an area of a texture.
pub(crate) fn write(texture: &mut Texture, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
    // `update` trusts the length, and would read past a short slice.
    let size = texture.query();
    RenderError::check_write(UVec2::new(size.width, size.height), area, pixels)?;
    let bytes_per_row = area.size.x as usize * size_of::<Pixel>();
    texture.update(sdl_rect(area), pixels.as_flattened(), bytes_per_row).map_err(RenderError::new)
}

pub(crate) fn sdl_rect(area: IRect) -> Rect {
    Rect::new(area.min.x, area.min.y, area.size.x, area.size.y)
}
