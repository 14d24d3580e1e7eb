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

const VERTEX: &str = "#version 100
attribute vec2 corner;
attribute vec4 origins;
attribute vec4 across;
attribute vec4 down;
attribute vec4 tint;
uniform vec4 scale;
uniform vec2 shift;
varying highp vec2 uv;
varying vec4 color;
void main() {
    vec4 point = (origins + across * corner.x + down * corner.y) * scale;
    gl_Position = vec4(point.xy + shift, 0.0, 1.0);
    uv = point.zw;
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

/// A corner and two edges, each as pixels of the target and then texels.
#[repr(C)]
struct Instance {
    origins: [f32; 4],
    across: [f32; 4],
    down: [f32; 4],
    tint: [u8; 4],
}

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
    instances: Vec<Instance>,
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
            VertexAttribute::with_buffer("origins", VertexFormat::Float4, 1),
            VertexAttribute::with_buffer("across", VertexFormat::Float4, 1),
            VertexAttribute::with_buffer("down", VertexFormat::Float4, 1),
            VertexAttribute::with_buffer("tint", VertexFormat::Byte4, 1),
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
                    BufferSource::empty::<Instance>(QUADS_PER_CALL),
                )
            }),
            next_buffer: 0,
            instances: Vec::new(),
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
            self.instances.clear();
            self.instances.extend(quads.iter().map(Instance::new));
            self.next_buffer = (self.next_buffer + 1) % BUFFERS;
            gl.buffer_update(self.buffers[self.next_buffer], BufferSource::slice(&self.instances));
            gl.apply_bindings_from_slice(
                &[self.corners, self.buffers[self.next_buffer]],
                self.indices,
                &[texture],
            );
            gl.draw(0, 6, quads.len() as i32);
        }
    }
}

impl Instance {
    #[inline]
    fn new(quad: &Quad) -> Self {
        let (corners, texels) = (quad.corners(), quad.texels());
        let join = |pixel: Vec2, texel: Vec2| [pixel.x, pixel.y, texel.x, texel.y];
        let edge = |to: usize| join(corners[to] - corners[0], texels[to] - texels[0]);
        Self { origins: join(corners[0], texels[0]), across: edge(1), down: edge(3), tint: quad.tint }
    }
}
