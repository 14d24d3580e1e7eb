//! The `Renderer` on miniquad's textures and passes.

use std::fmt;
use std::sync::Arc;

use lutin_core::render::{
    Batch, Capabilities, Masking, Pass, Pixel, Program, Quad, RenderError, Renderer, Shading, TextureId,
    Triangle,
};
use lutin_core::{Blend, IRect, IVec2, UVec2};
use macroquad::miniquad::{self, FilterMode, PassAction, RenderPass, RenderingBackend, TextureParams};

use crate::gl::{self, with_context};
use crate::patches::{Patches, Run};
use crate::pipelines::{Effect, Pipelines, Projection};
use crate::triangles::Triangles;

/// A [`Renderer`] in macroquad's window. Make it, and use it, inside macroquad's main function.
pub struct MacroquadRenderer {
    pub(crate) capabilities: Capabilities,
    /// Whether passes go straight over what the window shows, rather than into the target.
    is_guest: bool,
    pipelines: Pipelines,
    /// `None` if the device cannot run their shader.
    patches: Option<Patches>,
    /// `None` until a mesh or a shader is drawn.
    triangles: Option<Triangles>,
    /// The quads of a shaded batch, cut in two.
    halves: Vec<Triangle>,
    /// Each at its `TextureId`.
    textures: Vec<Option<Stored>>,
    target: Option<Target>,
}

#[derive(Clone, Copy)]
enum Stored {
    Texture(miniquad::TextureId),
    Layer(Target),
}

impl Stored {
    fn texture(self) -> miniquad::TextureId {
        match self {
            Self::Texture(texture) => texture,
            Self::Layer(layer) => layer.texture,
        }
    }

    fn delete(self) {
        with_context(|gl| {
            // miniquad goes on taking a deleted texture for bound, so it would not bind a new one that the driver gives
            // the same name, and that one would draw black. On OpenGL this call only unbinds textures and buffers.
            gl.commit_frame();
            match self {
                Self::Texture(texture) => gl.delete_texture(texture),
                // This deletes its texture too.
                Self::Layer(layer) => gl.delete_render_pass(layer.pass),
            }
        });
    }
}

/// A texture that is drawn into: a layer, or the picture before it is scaled to the window.
#[derive(Clone, Copy)]
struct Target {
    pass: RenderPass,
    texture: miniquad::TextureId,
    /// In pixels.
    size: UVec2,
}

impl MacroquadRenderer {
    /// A renderer with no textures.
    pub fn new() -> Result<Self, RenderError> {
        if !with_context(|gl| gl.info().features.instancing) {
            return Err(RenderError::new("this OpenGL driver has no instancing"));
        }
        let pipelines = with_context(Pipelines::new)?;
        let patches = with_context(Patches::new).ok();
        let mut capabilities = gl::capabilities();
        capabilities.draws_patches = patches.is_some();
        Ok(Self {
            capabilities,
            is_guest: false,
            pipelines,
            patches,
            triangles: None,
            halves: Vec::new(),
            textures: Vec::new(),
            target: None,
        })
    }

    /// A renderer for a guest, which has no target.
    pub(crate) fn over_window() -> Result<Self, RenderError> {
        Ok(Self { is_guest: true, ..Self::new()? })
    }

    /// Tells a guest the size of the canvas that it stretches over the window next. Patches meet with no seam only if
    /// each pixel of that is a whole number of the window's.
    pub(crate) fn expect_canvas(&mut self, size: UVec2) {
        let is_whole_multiple = crate::window_size() % size == UVec2::ZERO;
        self.capabilities.draws_patches = self.patches.is_some() && is_whole_multiple;
    }

    fn new_texture(&self, size: UVec2) -> Result<miniquad::TextureId, RenderError> {
        if size.max_element() > self.capabilities.max_texture_side {
            let cause = format!("{}×{} is larger than this device's textures", size.x, size.y);
            return Err(RenderError::new(cause));
        }
        let params = TextureParams {
            width: size.x,
            height: size.y,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..Default::default()
        };
        Ok(with_context(|gl| gl.new_render_texture(params)))
    }

    /// The target, made anew unless it has this size.
    fn target_of_size(&mut self, size: UVec2) -> Result<Target, RenderError> {
        if let Some(target) = self.target
            && target.size == size
        {
            return Ok(target);
        }
        if let Some(old) = self.target.take() {
            Stored::Layer(old).delete();
        }
        let target = self.new_target(size)?;
        self.target = Some(target);
        Ok(target)
    }

    fn new_target(&self, size: UVec2) -> Result<Target, RenderError> {
        let texture = self.new_texture(size)?;
        let pass = with_context(|gl| gl.new_render_pass(texture, None));
        Ok(Target { pass, texture, size })
    }

    fn layer(&mut self, id: TextureId) -> Result<Target, RenderError> {
        match *id.find(&mut self.textures)? {
            Stored::Layer(layer) => Ok(layer),
            Stored::Texture(_) => Err(RenderError::new(format!("{id:?} is no layer"))),
        }
    }

    fn target(&self) -> Result<Target, RenderError> {
        self.target.ok_or_else(|| RenderError::new("nothing has been drawn yet"))
    }

    fn draw_into(&mut self, target: Target, pass: &Pass) -> Result<(), RenderError> {
        let [r, g, b, a] = pass.clear.map(|channel| f32::from(channel) / 255.0);
        with_context(|gl| {
            gl.begin_pass(Some(target.pass), PassAction::clear_color(r, g, b, a));
            let result = self.draw_batches(gl, pass, false, |clip| clip);
            gl.end_render_pass();
            result
        })
    }

    fn draw_over_window(&mut self, pass: &Pass) -> Result<(), RenderError> {
        let window = crate::window_size();
        with_context(|gl| {
            gl.begin_default_pass(PassAction::Nothing);
            let result = self.draw_batches(gl, pass, true, |clip| on_window(clip, pass.size, window));
            gl.end_render_pass();
            result
        })
    }

    /// Draws in the pass that is open. `to_scissor` turns a batch's clip into the pixels of what is drawn on.
    fn draw_batches(
        &mut self,
        gl: &mut dyn RenderingBackend,
        pass: &Pass,
        is_window: bool,
        to_scissor: impl Fn(IRect) -> IRect,
    ) -> Result<(), RenderError> {
        let onto = Projection { size: pass.size.as_vec2(), is_window };
        let mut batches = pass.batches;
        while let Some(batch) = batches.first() {
            let IRect { min, size } = to_scissor(batch.clip);
            gl.apply_scissor_rect(min.x, min.y, size.x as i32, size.y as i32);
            if let Some((run, patches)) = Run::at_start_of(batches).zip(self.patches.as_mut()) {
                patches.draw(gl, pass, &run, run.texture.find(&mut self.textures)?.texture(), onto);
                batches = &batches[run.batches.len()..];
                continue;
            }
            if batch.shading.is_none() && batch.triangles.is_empty() {
                let texture = batch.texture.find(&mut self.textures)?.texture();
                let quads = &pass.quads[batch.quads.clone()];
                self.pipelines.draw(gl, quads, texture, Effect::Blend(batch.blend), onto);
            } else {
                self.draw_as_triangles(gl, pass, batch, onto)?;
            }
            batches = &batches[1..];
        }
        Ok(())
    }

    fn draw_as_triangles(
        &mut self,
        gl: &mut dyn RenderingBackend,
        pass: &Pass,
        batch: &Batch,
        onto: Projection,
    ) -> Result<(), RenderError> {
        let shading = batch.shading.map(|index| &pass.shadings[index]);
        let mut textures = [batch.texture.find(&mut self.textures)?.texture(); 1 + Shading::TEXTURES];
        for (texture, id) in textures[1..].iter_mut().zip(shading.iter().flat_map(|shading| shading.textures))
        {
            *texture = id.unwrap_or(batch.texture).find(&mut self.textures)?.texture();
        }
        let triangles = made(&mut self.triangles, gl)?;
        match shading {
            Some(shading) => triangles.apply_shading(gl, shading, batch.blend, onto)?,
            None => triangles.apply_plain(gl, textures[0], batch.blend, onto),
        }
        self.halves.clear();
        self.halves.extend(pass.quads[batch.quads.clone()].iter().flat_map(Quad::triangles));
        triangles.draw(gl, &self.halves, &textures);
        triangles.draw(gl, &pass.triangles[batch.triangles.clone()], &textures);
        Ok(())
    }
}

impl Renderer for MacroquadRenderer {
    fn capabilities(&self) -> Capabilities {
        self.capabilities.clone()
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.new_texture(size)?;
        Ok(TextureId::store(&mut self.textures, Stored::Texture(texture)))
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        let texture = texture.find(&mut self.textures)?.texture();
        with_context(|gl| write(gl, texture, area, pixels))
    }

    fn free_texture(&mut self, texture: TextureId) {
        let TextureId(index) = texture;
        if let Some(stored) = self.textures.get_mut(index).and_then(Option::take) {
            stored.delete();
        }
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        if self.is_guest {
            return self.draw_over_window(pass);
        }
        let target = self.target_of_size(pass.size)?;
        self.draw_into(target, pass)
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        let Target { texture, size, .. } = self.target()?;
        let mut pixels = vec![[0; 4]; size.x as usize * size.y as usize];
        with_context(|gl| gl.texture_read_pixels(texture, pixels.as_flattened_mut()));
        Ok((size, pixels))
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        let texture = self.target_of_size(size)?.texture;
        with_context(|gl| write(gl, texture, IRect::from_size(size), pixels))
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        let Target { texture, size, .. } = self.target()?;
        let onto = Projection { size: crate::window_size().as_vec2(), is_window: true };
        let picture = Quad::new(IRect::from_size(size), viewport.as_rect());
        with_context(|gl| {
            gl.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
            self.pipelines.draw(gl, &[picture], texture, Effect::Blend(Blend::Alpha), onto);
            gl.end_render_pass();
        });
        Ok(())
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let layer = self.new_target(size)?;
        Ok(TextureId::store(&mut self.textures, Stored::Layer(layer)))
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        let layer = self.layer(layer)?;
        RenderError::check_layer(layer.size, pass)?;
        self.draw_into(layer, pass)
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        let layer = self.layer(layer)?;
        let mask = self.layer(masking.mask)?.texture;
        let effect = if masking.cuts_out { Effect::CutOut } else { Effect::Mask };
        let onto = Projection { size: layer.size.as_vec2(), is_window: false };
        with_context(|gl| {
            gl.begin_pass(Some(layer.pass), PassAction::Nothing);
            self.pipelines.draw(gl, &[masking.quad()], mask, effect, onto);
            gl.end_render_pass();
        });
        Ok(())
    }

    fn prepare_shader(&mut self, program: &Arc<dyn Program>) -> Result<(), RenderError> {
        with_context(|gl| made(&mut self.triangles, gl)?.prepare(gl, program))
    }
}

fn made<'a>(
    triangles: &'a mut Option<Triangles>,
    gl: &mut dyn RenderingBackend,
) -> Result<&'a mut Triangles, RenderError> {
    match triangles {
        Some(triangles) => Ok(triangles),
        None => Ok(triangles.insert(Triangles::new(gl)?)),
    }
}

/// An area of a canvas that is stretched over the window, in OpenGL's rows, which count from the bottom there.
fn on_window(area: IRect, canvas: UVec2, window: UVec2) -> IRect {
    let stretched =
        |corner: IVec2| (corner.as_vec2() * window.as_vec2() / canvas.as_vec2()).round().as_ivec2();
    let min = stretched(area.min);
    let max = stretched(area.max());
    IRect { min: min.with_y(window.y as i32 - max.y), size: (max - min).as_uvec2() }
}

/// Fills an area of a texture.
fn write(
    gl: &mut dyn RenderingBackend,
    texture: miniquad::TextureId,
    area: IRect,
    pixels: &[Pixel],
) -> Result<(), RenderError> {
    RenderError::check_write(gl.texture_size(texture).into(), area, pixels)?;
    let IRect { min, size } = area;
    gl.texture_update_part(texture, min.x, min.y, size.x as i32, size.y as i32, pixels.as_flattened());
    Ok(())
}

impl fmt::Debug for MacroquadRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MacroquadRenderer").field("capabilities", &self.capabilities).finish_non_exhaustive()
    }
}
