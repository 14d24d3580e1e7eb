//! Triangles: those of meshes, and those that shaded quads are cut into.

use std::sync::Arc;

use lutin_core::render::{Corner, Dialect, Prepared, Program, RenderError, Shading, Triangle};
use lutin_core::{Blend, UVec2};
use lutin_runner::backend::glsl::shaded_vertex;
use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Pipeline, RenderingBackend, ShaderId,
    ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};

use crate::pipelines::{BLENDS, Effect, FRAGMENT, Projection};

const TRIANGLES_PER_CALL: usize = 2048;
/// Buffers used in turn, so that the driver need not wait for one that it is still drawing from.
const BUFFERS: usize = 16;

/// For triangles with no shader. It does `Corner::texel`.
const PLAIN_VERTEX: &str = "#version 100
attribute vec2 point;
attribute vec2 part;
attribute vec4 source;
attribute vec4 tint;
uniform vec4 projection;
uniform vec4 texel_size;
varying highp vec2 uv;
varying vec4 color;
void main() {
    gl_Position = vec4(point * projection.xy + projection.zw, 0.0, 1.0);
    uv = (source.xy + 1.0 / 64.0 + part * (source.zw - 2.0 / 64.0)) * texel_size.xy;
    color = tint / 255.0;
}";

// The attributes below are laid out for this.
const _: () = assert!(size_of::<Corner>() == 28);

#[repr(C)]
struct ShadedUniforms {
    projection: [f32; 4],
    numbers: [[f32; 4]; Shading::ROWS],
}

/// A linked shader, with a pipeline for each of [`BLENDS`].
struct Linked {
    shader: ShaderId,
    pipelines: [Pipeline; 3],
}

pub(crate) struct Triangles {
    plain: Linked,
    shaded: Prepared<Linked>,
    dialect: Dialect,
    /// It counts from 0, as miniquad cannot draw without one.
    indices: BufferId,
    buffers: [BufferId; BUFFERS],
    /// Which of the buffers was filled last.
    last_buffer: usize,
}

impl Triangles {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, RenderError> {
        let uniforms = ["projection", "texel_size"].map(|name| UniformDesc::new(name, UniformType::Float4));
        let source = ShaderSource::Glsl { vertex: PLAIN_VERTEX, fragment: FRAGMENT };
        let indices: Vec<u16> = (0..3 * TRIANGLES_PER_CALL as u16).collect();
        let version = gl.info().gl_version_string;
        let is_embedded = version.contains("OpenGL ES") || version.contains("WebGL");
        Ok(Self {
            plain: Linked::new(gl, source, "part", uniforms.into(), vec!["image".into()])?,
            shaded: Prepared::default(),
            dialect: if is_embedded { Dialect::Embedded } else { Dialect::Desktop },
            indices: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            buffers: std::array::from_fn(|_| {
                let empty = BufferSource::empty::<Triangle>(TRIANGLES_PER_CALL);
                gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty)
            }),
            last_buffer: 0,
        })
    }

    /// Compiles a program if it is new, and deletes those that were dropped.
    pub fn prepare(
        &mut self,
        gl: &mut dyn RenderingBackend,
        program: &Arc<dyn Program>,
    ) -> Result<(), RenderError> {
        for Linked { shader, pipelines } in self.shaded.take_unused() {
            pipelines.into_iter().for_each(|pipeline| gl.delete_pipeline(pipeline));
            gl.delete_shader(shader);
        }
        self.linked(gl, program).map(drop)
    }

    fn linked(
        &mut self,
        gl: &mut dyn RenderingBackend,
        program: &Arc<dyn Program>,
    ) -> Result<&Linked, RenderError> {
        self.shaded.get(program, || {
            let glsl = program.glsl(self.dialect);
            let uniforms = vec![
                UniformDesc::new("projection", UniformType::Float4),
                UniformDesc::new(&glsl.numbers, UniformType::Float4).array(Shading::ROWS),
            ];
            let source = ShaderSource::Glsl { vertex: &shaded_vertex(self.dialect), fragment: &glsl.text };
            Linked::new(gl, source, "uv", uniforms, glsl.samplers.clone())
        })
    }

    /// Has the next triangles show a texture.
    pub fn apply_plain(
        &mut self,
        gl: &mut dyn RenderingBackend,
        texture: TextureId,
        blend: Blend,
        onto: Projection,
    ) {
        let texel_size = UVec2::from(gl.texture_size(texture)).as_vec2().recip();
        self.plain.apply(gl, blend);
        gl.apply_uniforms(UniformsSource::table(&[
            onto.to_clip_space(),
            [texel_size.x, texel_size.y, 0.0, 0.0],
        ]));
    }

    /// Has the next triangles go through a shader.
    pub fn apply_shading(
        &mut self,
        gl: &mut dyn RenderingBackend,
        shading: &Shading,
        blend: Blend,
        onto: Projection,
    ) -> Result<(), RenderError> {
        self.linked(gl, &shading.program)?.apply(gl, blend);
        let uniforms = ShadedUniforms { projection: onto.to_clip_space(), numbers: shading.numbers };
        gl.apply_uniforms(UniformsSource::table(&uniforms));
        Ok(())
    }

    /// Draws in the pass that is open.
    pub fn draw(&mut self, gl: &mut dyn RenderingBackend, triangles: &[Triangle], textures: &[TextureId]) {
        for triangles in triangles.chunks(TRIANGLES_PER_CALL) {
            self.last_buffer = (self.last_buffer + 1) % BUFFERS;
            let buffer = self.buffers[self.last_buffer];
            gl.buffer_update(buffer, BufferSource::slice(triangles));
            gl.apply_bindings_from_slice(&[buffer], self.indices, textures);
            gl.draw(0, 3 * triangles.len() as i32, 1);
        }
    }
}

impl Linked {
    /// `uv` is what the vertex shader calls that attribute.
    fn new(
        gl: &mut dyn RenderingBackend,
        source: ShaderSource,
        uv: &'static str,
        uniforms: Vec<UniformDesc>,
        images: Vec<String>,
    ) -> Result<Self, RenderError> {
        let meta = ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } };
        let shader = gl.new_shader(source, meta).map_err(RenderError::new)?;
        let attributes = [
            VertexAttribute::new("point", VertexFormat::Float2),
            VertexAttribute::new(uv, VertexFormat::Float2),
            VertexAttribute::new("source", VertexFormat::Short4),
            VertexAttribute::new("tint", VertexFormat::Byte4),
        ];
        let pipelines = BLENDS.map(|blend| {
            gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, Effect::Blend(blend).params())
        });
        Ok(Self { shader, pipelines })
    }

    fn apply(&self, gl: &mut dyn RenderingBackend, blend: Blend) {
        gl.apply_pipeline(&self.pipelines[BLENDS.iter().position(|&known| known == blend).unwrap_or(0)]);
    }
}
