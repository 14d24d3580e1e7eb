//! The `Renderer` on miniquad's textures and passes.

use std::fmt;

use lutin_core::render::{Capabilities, Pass, Pixel, Quad, RenderError, Renderer, TextureId};
use lutin_core::{Blend, IRect, UVec2};
use macroquad::miniquad::{self, FilterMode, PassAction, RenderPass, RenderingBackend, TextureParams};

use crate::gl::{self, with_context};
use crate::pipelines::{Pipelines, Projection};

/// A [`Renderer`] in macroquad's window. Make it, and use it, inside macroquad's main function.
pub struct MacroquadRenderer {
    pub(crate) capabilities: Capabilities,
    /// Whether passes go straight over what the window shows, rather than into the target.
    is_guest: bool,
    pipelines: Pipelines,
    textures: Vec<Option<miniquad::TextureId>>,
    target: Option<Target>,
}

#[derive(Clone, Copy)]
struct Target {
    pass: RenderPass,
    texture: miniquad::TextureId,
    size: UVec2,
}

impl MacroquadRenderer {
    /// A renderer with no textures.
    pub fn new() -> Result<Self, RenderError> {
        if !with_context(|gl| gl.info().features.instancing) {
            return Err(RenderError::new("this OpenGL driver has no instancing"));
        }
        let pipelines = with_context(Pipelines::new)?;
        Ok(Self {
            capabilities: gl::capabilities(),
            is_guest: false,
            pipelines,
            textures: Vec::new(),
            target: None,
        })
    }

    pub(crate) fn over_window() -> Result<Self, RenderError> {
        Self::new().map(|renderer| Self { is_guest: true, ..renderer })
    }

    fn new_texture(&self, size: UVec2) -> Result<miniquad::TextureId, RenderError> {
        if size.max_element() > self.capabilities.max_texture_side {
            return Err(RenderError::new(format!(
                "{}×{} is larger than this device's textures",
                size.x, size.y
            )));
        }
        let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
        let params =
            TextureParams { width: size.x, height: size.y, min_filter, mag_filter, ..Default::default() };
        Ok(with_context(|gl| gl.new_render_texture(params)))
    }

    fn sized_target(&mut self, size: UVec2) -> Result<Target, RenderError> {
        if let Some(old) = self.target.take_if(|target| target.size != size) {
            with_context(|gl| gl.delete_render_pass(old.pass));
        }
        if self.target.is_none() {
            let texture = self.new_texture(size)?;
            self.target =
                Some(Target { pass: with_context(|gl| gl.new_render_pass(texture, None)), texture, size });
        }
        self.target()
    }

    fn target(&self) -> Result<Target, RenderError> {
        self.target.ok_or_else(|| RenderError::new("nothing has been drawn yet"))
    }
}

impl Renderer for MacroquadRenderer {
    fn capabilities(&self) -> Capabilities {
        self.capabilities.clone()
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.new_texture(size)?;
        Ok(TextureId::store(&mut self.textures, texture))
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        let texture = *texture.find(&mut self.textures)?;
        with_context(|gl| write(gl, texture, area, pixels))
    }

    fn free_texture(&mut self, texture: TextureId) {
        if let Some(texture) = self.textures.get_mut(texture.0).and_then(Option::take) {
            with_context(|gl| gl.delete_texture(texture));
        }
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        let target = if self.is_guest { None } else { Some(self.sized_target(pass.size)?.pass) };
        let [r, g, b, a] = pass.clear.map(|channel| f32::from(channel) / 255.0);
        let onto = Projection { size: pass.size.as_vec2(), is_window: self.is_guest };
        let window = self.is_guest.then(crate::window_size);
        with_context(|gl| {
            gl.begin_pass(
                target,
                target.map_or(PassAction::Nothing, |_| PassAction::clear_color(r, g, b, a)),
            );
            let drawn = pass.batches.iter().try_for_each(|batch| {
                let texture = *batch.texture.find(&mut self.textures)?;
                let IRect { min, size } =
                    window.map_or(batch.clip, |window| on_window(batch.clip, pass.size, window));
                gl.apply_scissor_rect(min.x, min.y, size.x as i32, size.y as i32);
                self.pipelines.draw(gl, &pass.quads[batch.quads.clone()], texture, batch.blend, onto);
                Ok(())
            });
            gl.end_render_pass();
            drawn
        })
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        let Target { texture, size, .. } = self.target()?;
        let mut pixels = vec![[0; 4]; size.x as usize * size.y as usize];
        with_context(|gl| gl.texture_read_pixels(texture, pixels.as_flattened_mut()));
        Ok((size, pixels))
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        let texture = self.sized_target(size)?.texture;
        with_context(|gl| write(gl, texture, IRect::from_size(size), pixels))
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        let Target { texture, size, .. } = self.target()?;
        let onto = Projection { size: crate::window_size().as_vec2(), is_window: true };
        with_context(|gl| {
            gl.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
            self.pipelines.draw(
                gl,
                &[Quad::new(IRect::from_size(size), viewport.as_rect())],
                texture,
                Blend::Alpha,
                onto,
            );
            gl.end_render_pass();
        });
        Ok(())
    }
}

/// An area of a canvas that is stretched over the window, in OpenGL's rows, which count from the bottom there.
fn on_window(area: IRect, canvas: UVec2, window: UVec2) -> IRect {
    let [min, max] = [area.min, area.max()]
        .map(|edge| (edge.as_vec2() * window.as_vec2() / canvas.as_vec2()).round().as_ivec2());
    IRect { min: min.with_y(window.y as i32 - max.y), size: (max - min).as_uvec2() }
}

fn write(
    gl: &mut dyn RenderingBackend,
    texture: miniquad::TextureId,
    area: IRect,
    pixels: &[Pixel],
) -> Result<(), RenderError> {
    RenderError::check_write(gl.texture_size(texture).into(), area, pixels)?;
    gl.texture_update_part(
        texture,
        area.min.x,
        area.min.y,
        area.size.x as i32,
        area.size.y as i32,
        pixels.as_flattened(),
    );
    Ok(())
}

impl fmt::Debug for MacroquadRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MacroquadRenderer").field("capabilities", &self.capabilities).finish_non_exhaustive()
    }
}
