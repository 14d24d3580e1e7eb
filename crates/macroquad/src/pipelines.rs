//! Instanced quads. macroquad's own meshes are cut short at its draw-call capacity, and are far slower to fill.

use lutin_core::render::{Quad, RenderError};
use lutin_core::{Blend, UVec2, Vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, Pipeline, PipelineParams, RenderingBackend, ShaderId, ShaderMeta, ShaderSource, TextureId,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat, VertexStep,
};

const QUADS_PER_CALL: usize = 8192;
/// Buffers used in turn, so that the driver need not wait for one that it is still drawing from.
const BUFFERS: usize = 16;
pub(crate) const BLENDS: [Blend; 3] = [Blend::Alpha, Blend::Add, Blend::Multiply];

/// The unit square, clockwise from the top left. Each quad is an instance of it.
const CORNERS: [f32; 8] = [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0];
/// Its two triangles, as numbers of its corners.
pub(crate) const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// `Quad::corners` and `Quad::texels`, done on the GPU so that quads go there as they are.
///
/// `corner` is one of [`CORNERS`], and the other attributes are the quad's fields. `part` is how far across the source
/// that corner lies once it is flipped, from 0 to 1, and `nudge` is that of `Quad::texels`.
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
    vec2 nudge = size == source.zw ? vec2(0.0) : 0.25 / size;
    if (rotation != 0.0) {
        vec2 arm = dest.zw * (corner - 0.5);
        point = dest.xy + dest.zw * 0.5 + arm * cos(rotation) + vec2(-arm.y, arm.x) * sin(rotation);
        nudge = (1.0 - 2.0 * part) / 64.0;
    }
    gl_Position = vec4(point * scale.xy + shift, 0.0, 1.0);
    uv = (source.xy + source.zw * part + nudge) * scale.zw;
    color = tint / 255.0;
}";

pub(crate) const FRAGMENT: &str = "#version 100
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
    /// From pixels to clip space in x and y, then from texels to texture coordinates in x and y.
    scale: [f32; 4],
    /// Where the top left pixel is in clip space.
    shift: [f32; 2],
}

/// Where a run of quads goes.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    /// In pixels.
    pub size: Vec2,
    /// A window has its first row at the top of clip space; the target has it at the bottom, so that it reads back
    /// from the top.
    pub is_window: bool,
}

impl Projection {
    /// What a pixel's x and y are multiplied by, and what is then added.
    pub fn to_clip_space(self) -> [f32; 4] {
        // Clip space runs from −1 to 1, upwards.
        let down = if self.is_window { -1.0 } else { 1.0 };
        [2.0 / self.size.x, down * 2.0 / self.size.y, -1.0, -down]
    }
}

/// What quads do to the pixels under them.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Blend(Blend),
    /// Multiplies them by its alpha.
    Mask,
    /// Multiplies them by 1 − its alpha.
    CutOut,
}

impl Effect {
    pub fn params(self) -> PipelineParams {
        let uncovered = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        // The result is the texel times the first, plus the pixel under it times the second.
        let (source, target) = match self {
            Self::Blend(Blend::Add) => (BlendFactor::One, BlendFactor::One),
            Self::Blend(Blend::Multiply) => (BlendFactor::Value(BlendValue::DestinationColor), uncovered),
            Self::Blend(_) => (BlendFactor::One, uncovered),
            Self::Mask => (BlendFactor::Zero, BlendFactor::Value(BlendValue::SourceAlpha)),
            Self::CutOut => (BlendFactor::Zero, uncovered),
        };
        let blend = Some(BlendState::new(Equation::Add, source, target));
        PipelineParams { color_blend: blend, alpha_blend: blend, ..Default::default() }
    }
}

/// A pipeline for each effect, and the buffers that they all draw from.
pub(crate) struct Pipelines {
    alpha: Pipeline,
    add: Pipeline,
    multiply: Pipeline,
    mask: Pipeline,
    cut_out: Pipeline,
    corners: BufferId,
    indices: BufferId,
    quad_buffers: [BufferId; BUFFERS],
    /// Which of `quad_buffers` was filled last.
    last_buffer: usize,
}

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, RenderError> {
        let shader = new_shader(gl)?;
        let corners = BufferSource::slice(&CORNERS);
        let indices = BufferSource::slice(&TRIANGLES);
        Ok(Self {
            alpha: new_pipeline(gl, shader, Effect::Blend(Blend::Alpha)),
            add: new_pipeline(gl, shader, Effect::Blend(Blend::Add)),
            multiply: new_pipeline(gl, shader, Effect::Blend(Blend::Multiply)),
            mask: new_pipeline(gl, shader, Effect::Mask),
            cut_out: new_pipeline(gl, shader, Effect::CutOut),
            corners: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, corners),
            indices: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            quad_buffers: std::array::from_fn(|_| new_quad_buffer(gl)),
            last_buffer: 0,
        })
    }

    /// Draws quads in the pass that is open.
    pub fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        quads: &[Quad],
        texture: TextureId,
        effect: Effect,
        onto: Projection,
    ) {
        gl.apply_pipeline(match effect {
            Effect::Blend(Blend::Add) => &self.add,
            Effect::Blend(Blend::Multiply) => &self.multiply,
            Effect::Blend(_) => &self.alpha,
            Effect::Mask => &self.mask,
            Effect::CutOut => &self.cut_out,
        });
        let uniforms = Uniforms::new(onto, gl.texture_size(texture).into());
        gl.apply_uniforms(UniformsSource::table(&uniforms));
        for quads in quads.chunks(QUADS_PER_CALL) {
            self.last_buffer = (self.last_buffer + 1) % BUFFERS;
            let buffer = self.quad_buffers[self.last_buffer];
            gl.buffer_update(buffer, BufferSource::slice(quads));
            gl.apply_bindings_from_slice(&[self.corners, buffer], self.indices, &[texture]);
            gl.draw(0, TRIANGLES.len() as i32, quads.len() as i32);
        }
    }
}

impl Uniforms {
    fn new(onto: Projection, texture_size: UVec2) -> Self {
        let [across, down, left, top] = onto.to_clip_space();
        let texel_size = texture_size.as_vec2().recip();
        Self { scale: [across, down, texel_size.x, texel_size.y], shift: [left, top] }
    }
}

fn new_shader(gl: &mut dyn RenderingBackend) -> Result<ShaderId, RenderError> {
    let uniforms =
        vec![UniformDesc::new("scale", UniformType::Float4), UniformDesc::new("shift", UniformType::Float2)];
    let meta = ShaderMeta { images: vec!["image".into()], uniforms: UniformBlockLayout { uniforms } };
    gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta).map_err(RenderError::new)
}

fn new_pipeline(gl: &mut dyn RenderingBackend, shader: ShaderId, effect: Effect) -> Pipeline {
    const CORNER_BUFFER: usize = 0;
    const QUAD_BUFFER: usize = 1;

    let per_corner = BufferLayout::default();
    let per_quad = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, CORNER_BUFFER),
        VertexAttribute::with_buffer("dest", VertexFormat::Float4, QUAD_BUFFER),
        VertexAttribute::with_buffer("source", VertexFormat::Short4, QUAD_BUFFER),
        VertexAttribute::with_buffer("tint", VertexFormat::Byte4, QUAD_BUFFER),
        VertexAttribute::with_buffer("rotation", VertexFormat::Float1, QUAD_BUFFER),
        VertexAttribute::with_buffer("flip", VertexFormat::Byte4, QUAD_BUFFER),
    ];
    gl.new_pipeline(&[per_corner, per_quad], &attributes, shader, effect.params())
}

fn new_quad_buffer(gl: &mut dyn RenderingBackend) -> BufferId {
    gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<Quad>(QUADS_PER_CALL))
}
