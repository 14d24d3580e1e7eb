//! Batches that have a shader.

use std::sync::Arc;

use lutin_core::render::{Batch, Pass, Program, Quad, RenderError, Shading, Triangle};
use lutin_core::{IRect, Rect};
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::{FORMAT, Textures};
use crate::ffi;
use crate::shaders::Shaders;

/// It is made for the first shader.
pub(super) struct Shaded<'a> {
    shaders: Shaders,
    /// Binding a texture is the one way to have SDL make its context current.
    handle: Texture<'a>,
    /// The quads of a batch, cut in two.
    halves: Vec<Triangle>,
}

impl<'a> Shaded<'a> {
    fn new(canvas: &WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Result<Self, RenderError> {
        let mut handle = creator.create_texture_static(FORMAT, 1, 1).map_err(RenderError::new)?;
        Ok(Self { shaders: Shaders::new(canvas, &mut handle)?, handle, halves: Vec::new() })
    }
}

impl Textures<'_> {
    pub fn prepare_shader(
        &mut self,
        canvas: &WindowCanvas,
        program: &Arc<dyn Program>,
    ) -> Result<(), RenderError> {
        let shaded = self.shaded.get_or_insert_with(|| Shaded::new(canvas, self.creator));
        let Shaded { shaders, handle, .. } = shaded.as_mut().map_err(|error| error.clone())?;
        shaders.name_of(handle);
        shaders.prepare(program)
    }

    /// The batch's clip and blend are set already.
    pub(super) fn draw_shaded(
        &mut self,
        canvas: &mut WindowCanvas,
        pass: &Pass,
        batch: &Batch,
        shading: &Shading,
    ) -> Result<(), RenderError> {
        let Some(Ok(Shaded { shaders, halves, .. })) = &mut self.shaded else {
            return Err(RenderError::new("a shader was not prepared"));
        };
        let mut names = [None; 1 + Shading::TEXTURES];
        for (name, id) in names.iter_mut().zip([None].into_iter().chain(shading.textures)) {
            *name = shaders.name_of(&mut id.unwrap_or(batch.texture).find(&mut self.table)?.texture);
        }

        // SDL hands its state to OpenGL only when it draws, so it draws a quad with no area.
        let stored = batch.texture.find(&mut self.table)?;
        self.mesh.fill(&[Quad::new(IRect::new(0, 0, 1, 1), Rect::default())], stored.texel_size);
        ffi::draw(canvas, &stored.texture, &self.mesh).map_err(RenderError::new)?;
        ffi::flush(canvas);

        halves.clear();
        halves.extend(pass.quads[batch.quads.clone()].iter().flat_map(Quad::triangles));
        let triangles = if halves.is_empty() { &pass.triangles[batch.triangles.clone()] } else { halves };
        shaders.draw(canvas, pass.size, shading, &names, triangles)
    }
}
