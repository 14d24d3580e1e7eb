//! Running a shader's passes over a layer. Each pass but the last is drawn into a layer of its own, which the next
//! samples. The last is drawn straight where the result goes.

use super::Shader;
use super::recorded::RecordedShading;
use crate::base::{Color, IRect, Rect, Vec2};
use crate::draw::layers::recorded::{Layer, whole_texels};
use crate::draw::list::Form;
use crate::draw::{Canvas, DrawList, State, Tag};
use crate::renderer::{Blend, Quad};

/// The passes of a shader, with their values.
#[derive(Clone, Debug)]
pub(crate) struct Chain(Vec<Link>);

#[derive(Clone, Debug)]
struct Link {
    shading: RecordedShading,
    shrinking: Option<u32>,
}

/// What is left to do of a chain: lay this layer down, with this shading.
pub(super) struct LastPass {
    pub layer: usize,
    /// Its slot in the list.
    pub shading: Option<u32>,
    pub quad: Quad,
}

impl Chain {
    /// Whether what it was given may show through its result.
    pub(super) fn may_discard(&self) -> bool {
        self.0.last().is_some_and(|link| link.shading.program.may_discard())
    }
}

impl LastPass {
    pub fn tag(&self, state: u32) -> Tag {
        Tag { image: Tag::LAYER | self.layer as u32, state, foot: f32::MIN, z: 0 }
    }
}

impl Canvas<'_> {
    pub(super) fn record_chain(&mut self, shader: &Shader) -> Chain {
        let links = shader
            .passes
            .iter()
            .map(|pass| Link { shading: self.record_pass(shader, pass), shrinking: pass.shrinking });
        Chain(links.collect())
    }
}

impl DrawList {
    /// Runs a chain over a layer whose result goes to `dest`, on the canvas. `None` if there is no room for its layers.
    pub(super) fn run_chain(&mut self, Chain(links): Chain, original: usize, dest: Rect) -> Option<LastPass> {
        let size = self.layers.all[original].quad().dest.size;
        let count = links.len();
        let mut source = original;
        let mut last_shading = None;
        for (index, Link { shading, shrinking }) in links.into_iter().enumerate() {
            let shading = self.shading_slot(shading.on_layer(original, size));
            if index + 1 == count && shrinking.is_none() {
                last_shading = Some(shading);
            } else {
                let scale =
                    shrinking.map_or(self.render_scale() as f32, |times| size.x / dest.size.x / times as f32);
                source = self.shade_into_layer(source, shading, dest, scale)?;
            }
        }
        let quad = Quad::new(IRect::from_size(self.layers.all[source].size), dest);
        Some(LastPass { layer: source, shading: last_shading, quad })
    }

    /// `scale` is the new layer's texels to a pixel of `dest`.
    fn shade_into_layer(&mut self, source: usize, shading: u32, dest: Rect, scale: f32) -> Option<usize> {
        let texels =
            whole_texels(Rect { min: Vec2::ZERO, size: dest.size * scale }).size.as_vec2().max(Vec2::ONE);
        let whole = Rect { min: dest.min, size: texels / scale };
        let state = State {
            blend: Blend::Alpha,
            clip: whole,
            glows: false,
            shading: Some(shading),
            form: Form::Quads,
        };
        let state = self.state_slot(state);

        let start = self.quads.len();
        self.quads.push(Quad::new(IRect::from_size(self.layers.all[source].size), whole));
        self.tags.push(Tag { image: Tag::LAYER | source as u32, state, foot: f32::MIN, z: 0 });
        let contents = self.take_from(start, Color::TRANSPARENT);
        self.add_layer(Layer { contents, mask: None, origin: dest.min, scale, size: texels.as_uvec2() })
    }
}
