//! Circles, arcs and polygons, as instanced patches whose pixels the fragment shader tests.

use lutin_core::render::{Batch, Pass, Patch, Quad, RenderError};
use lutin_core::{Blend, UVec2};
use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Pipeline, RenderingBackend, ShaderId,
    ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat, VertexStep,
};

use crate::pipelines::{BLENDS, Effect, Projection, TRIANGLES};

const PATCHES_PER_CALL: usize = 2048;
/// Buffers used in turn, so that the driver need not wait for one that it is still drawing from.
const BUFFERS: usize = 16;
/// The most quads in a row that are cheaper to make patches of than to draw in a call of their own.
const FEW_QUADS: usize = 64;
/// Picks each corner of a hull in turn.
const CORNERS: [[f32; 4]; 4] =
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

// The attributes below are laid out for this.
const _: () = assert!(size_of::<Patch>() == 160);

pub(crate) struct Patches {
    /// One for each of [`BLENDS`].
    pipelines: [Pipeline; 3],
    corners: BufferId,
    indices: BufferId,
    /// Each is made when it is first needed.
    buffers: [Option<BufferId>; BUFFERS],
    /// Which of the buffers was filled last.
    last_buffer: usize,
    /// The patches and the quads of several batches, in order.
    mixed: Vec<Patch>,
}

/// Batches that one call can draw: patches, and a few quads between them. Else a shadow under each sprite would make
/// two calls for each.
pub(crate) struct Run<'a> {
    pub batches: &'a [Batch],
    /// That of the quads, if there are any.
    pub texture: lutin_core::render::TextureId,
}

impl<'a> Run<'a> {
    /// As many batches as can go with the first, if that one has patches.
    pub fn at_start_of(batches: &'a [Batch]) -> Option<Self> {
        let first = batches.first().filter(|first| !first.patches.is_empty())?;
        let mut texture = None;
        let fits = |batch: &&Batch| {
            let is_alike = (batch.blend, batch.clip, batch.shading) == (first.blend, first.clip, None);
            let has_few_quads = (1..=FEW_QUADS).contains(&batch.quads.len());
            is_alike
                && (!batch.patches.is_empty()
                    || (has_few_quads && *texture.get_or_insert(batch.texture) == batch.texture))
        };
        let count = 1 + batches[1..].iter().take_while(fits).count();
        Some(Self { batches: &batches[..count], texture: texture.unwrap_or(first.texture) })
    }
}

impl Patches {
    /// It fails on a device that has only the fewest attributes and varyings that OpenGL ES 2 allows.
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, RenderError> {
        let uniforms = ["projection", "texel_size"].map(|name| UniformDesc::new(name, UniformType::Float4));
        let meta = ShaderMeta {
            images: vec!["image".into()],
            uniforms: UniformBlockLayout { uniforms: uniforms.into() },
        };
        let source = ShaderSource::Glsl {
            vertex: include_str!("vertex.glsl"),
            fragment: include_str!("fragment.glsl"),
        };
        let shader = gl.new_shader(source, meta).map_err(RenderError::new)?;
        let corners = BufferSource::slice(&CORNERS);
        let indices = BufferSource::slice(&TRIANGLES);
        Ok(Self {
            pipelines: BLENDS.map(|blend| new_pipeline(gl, shader, blend)),
            corners: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, corners),
            indices: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            buffers: [None; BUFFERS],
            last_buffer: 0,
            mixed: Vec::new(),
        })
    }

    /// Draws a run in the pass that is open. `texture` is the run's.
    pub fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        pass: &Pass,
        run: &Run,
        texture: TextureId,
        onto: Projection,
    ) {
        let first = &run.batches[0];
        gl.apply_pipeline(
            &self.pipelines[BLENDS.iter().position(|&known| known == first.blend).unwrap_or(0)],
        );
        let texel_size = UVec2::from(gl.texture_size(texture)).as_vec2().recip();
        gl.apply_uniforms(UniformsSource::table(&[
            onto.to_clip_space(),
            [texel_size.x, texel_size.y, 0.0, 0.0],
        ]));
        if run.batches.len() == 1 {
            return self.draw_patches(gl, &pass.patches[first.patches.clone()], texture);
        }

        let mut mixed = std::mem::take(&mut self.mixed);
        for batch in run.batches {
            // Sent a part at a time, they stay in the processor's cache.
            if mixed.len() + batch.patches.len() + batch.quads.len() > PATCHES_PER_CALL {
                self.draw_patches(gl, &mixed, texture);
                mixed.clear();
            }
            mixed.extend_from_slice(&pass.patches[batch.patches.clone()]);
            mixed.extend(pass.quads[batch.quads.clone()].iter().map(Quad::patch));
        }
        self.draw_patches(gl, &mixed, texture);
        mixed.clear();
        self.mixed = mixed;
    }

    fn draw_patches(&mut self, gl: &mut dyn RenderingBackend, patches: &[Patch], texture: TextureId) {
        for patches in patches.chunks(PATCHES_PER_CALL) {
            self.last_buffer = (self.last_buffer + 1) % BUFFERS;
            let buffer = *self.buffers[self.last_buffer].get_or_insert_with(|| {
                let empty = BufferSource::empty::<Patch>(PATCHES_PER_CALL);
                gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty)
            });
            gl.buffer_update(buffer, BufferSource::slice(patches));
            gl.apply_bindings_from_slice(&[self.corners, buffer], self.indices, &[texture]);
            gl.draw(0, TRIANGLES.len() as i32, patches.len() as i32);
        }
    }
}

fn new_pipeline(gl: &mut dyn RenderingBackend, shader: ShaderId, blend: Blend) -> Pipeline {
    const CORNER_BUFFER: usize = 0;
    const PATCH_BUFFER: usize = 1;

    let per_corner = BufferLayout::default();
    let per_patch = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
    let field = |name, format| VertexAttribute::with_buffer(name, format, PATCH_BUFFER);
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float4, CORNER_BUFFER),
        field("hull_0_1", VertexFormat::Float4),
        field("hull_2_3", VertexFormat::Float4),
        field("in_points_0_1", VertexFormat::Float4),
        field("in_points_2_3", VertexFormat::Float4),
        field("in_points_4_5", VertexFormat::Float4),
        field("in_points_6_7", VertexFormat::Float4),
        field("in_points_8_9", VertexFormat::Float4),
        field("in_points_10_11", VertexFormat::Float4),
        field("origin_and_scale", VertexFormat::Float3),
        field("in_sizes", VertexFormat::Float3),
        field("kind_and_count", VertexFormat::Byte4),
        field("tint", VertexFormat::Byte4),
    ];
    gl.new_pipeline(&[per_corner, per_patch], &attributes, shader, Effect::Blend(blend).params())
}
