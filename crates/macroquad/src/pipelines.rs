//! Instanced quads. macroquad's own meshes are cut short at its draw-call capacity, and are far slower to fill.

use lutin_core::render::{Quad, RenderError};
use lutin_core::{Blend, Vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat, VertexStep,
};

const QUADS_PER_CALL: usize = 8192;
/// Buffers used in turn, so that the driver need not wait for one that it is still drawing from.
const BUFFERS: usize = 16;

/// `Quad::corners` and `Quad::texels`, done on the GPU so that quads go there as they are.
const VERTEX: &str = "#version 100
attribute vec2 corner;
attribute vec4 dest;
attribute vec4 source;
attribute vec4 tint;
attribute float rotation;
attribute vec4 flip;
uniform vec4 scale;
uniform vec2 shift;
varying highp vec2 uv;
varying vec4 color;
void main() {
    vec2 point = dest.xy + dest.zw * corner;
    vec2 part = abs(flip.xy - corner);
    vec2 size = dest.zw;
    if (flip.z > 0.5) {
        part = part.yx;
        size = size.yx;
    }
    vec2 nudge = size == source.zw ? vec2(0.0) : min(0.25 / size, 1.0 / 64.0);
    if (rotation != 0.0) {
        vec2 arm = dest.zw * (corner - 0.5);
        point = dest.xy + dest.zw * 0.5 + arm * cos(rotation) + vec2(-arm.y, arm.x) * sin(rotation);
        nudge = (1.0 - 2.0 * part) / 64.0;
    }
    gl_Position = vec4(point * scale.xy + shift, 0.0, 1.0);
    uv = (source.xy + source.zw * part + nudge) * scale.zw;
    color = tint / 255.0;
}";

const FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D image;
varying highp vec2 uv;
varying vec4 color;
void main() {
    gl_FragColor = texture2D(image, uv) * color;
}";

// The attributes below are laid out for this.
const _: () = assert!(size_of::<Quad>() == 36);

#[repr(C)]
struct Uniforms {
    scale: [f32; 4],
    shift: [f32; 2],
}

/// Where a run of quads goes.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub size: Vec2,
    /// A window has its first row at the top of clip space; the target has it at the bottom, so that it reads back
    /// from the top.
    pub is_window: bool,
}

pub(crate) struct Pipelines {
    /// For alpha, add and multiply.
    blends: [Pipeline; 3],
    corners: BufferId,
    indices: BufferId,
    buffers: [BufferId; BUFFERS],
    next_buffer: usize,
}

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, RenderError> {
        let uniforms = vec![
            UniformDesc::new("scale", UniformType::Float4),
            UniformDesc::new("shift", UniformType::Float2),
        ];
        let meta = ShaderMeta { images: vec!["image".into()], uniforms: UniformBlockLayout { uniforms } };
        let shader = gl
            .new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta)
            .map_err(RenderError::new)?;
        let layouts = [
            BufferLayout::default(),
            BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() },
        ];
        let attributes = [
            VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
            VertexAttribute::with_buffer("dest", VertexFormat::Float4, 1),
            VertexAttribute::with_buffer("source", VertexFormat::Short4, 1),
            VertexAttribute::with_buffer("tint", VertexFormat::Byte4, 1),
            VertexAttribute::with_buffer("rotation", VertexFormat::Float1, 1),
            VertexAttribute::with_buffer("flip", VertexFormat::Byte4, 1),
        ];
        let (one, uncovered) = (BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let blends =
            [(one, uncovered), (one, one), (BlendFactor::Value(BlendValue::DestinationColor), uncovered)]
                .map(|(source, target)| {
                    let blend = Some(BlendState::new(Equation::Add, source, target));
                    gl.new_pipeline(
                        &layouts,
                        &attributes,
                        shader,
                        PipelineParams { color_blend: blend, alpha_blend: blend, ..Default::default() },
                    )
                });
        let corners = [0.0_f32, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0];
        Ok(Self {
            blends,
            corners: gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&corners),
            ),
            indices: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&[0_u16, 1, 2, 0, 2, 3]),
            ),
            buffers: std::array::from_fn(|_| {
                gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<Quad>(QUADS_PER_CALL),
                )
            }),
            next_buffer: 0,
        })
    }

    /// Draws quads in the pass that is open.
    pub fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        quads: &[Quad],
        texture: TextureId,
        blend: Blend,
        onto: Projection,
    ) {
        gl.apply_pipeline(
            &self.blends[[Blend::Add, Blend::Multiply]
                .iter()
                .position(|&known| known == blend)
                .map_or(0, |at| at + 1)],
        );
        let ((width, height), down) = (gl.texture_size(texture), if onto.is_window { -1.0 } else { 1.0 });
        let scale = [2.0 / onto.size.x, down * 2.0 / onto.size.y, 1.0 / width as f32, 1.0 / height as f32];
        gl.apply_uniforms(UniformsSource::table(&Uniforms { scale, shift: [-1.0, -down] }));
        for quads in quads.chunks(QUADS_PER_CALL) {
            self.next_buffer = (self.next_buffer + 1) % BUFFERS;
            gl.buffer_update(self.buffers[self.next_buffer], BufferSource::slice(quads));
            gl.apply_bindings_from_slice(
                &[self.corners, self.buffers[self.next_buffer]],
                self.indices,
                &[texture],
            );
            gl.draw(0, 6, quads.len() as i32);
        }
    }
}
