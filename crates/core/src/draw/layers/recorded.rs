//! The off-screen layers of a picture.
//!
//! A layer's quads are recorded on the canvas like any others, and then moved here. One quad takes their place, whose
//! tag names the layer rather than an image. They keep their canvas coordinates: the painter moves and scales them.

use std::ops::Range;

use crate::base::{Color, IRect, Pixel, Rect, UVec2, Vec2};
use crate::draw::{Canvas, DrawList, Tag};
use crate::renderer::Quad;

/// The most texels in all layers of a picture (256 MiB), unless that is fewer than [`LEAST_WHOLE_LAYERS`] take.
const MOST_TEXELS: u64 = 1 << 26;
/// Layers as large as the canvas that there is always room for.
const LEAST_WHOLE_LAYERS: u64 = 4;
/// An edge that is this many texels outside a whole number is only rounded badly.
const ROUNDING: f32 = 1.0 / 64.0;

#[derive(Debug, Default)]
pub(crate) struct Layers {
    /// Each comes after those that are laid in it.
    pub all: Vec<Layer>,
    pub quads: Vec<Quad>,
    pub tags: Vec<Tag>,
    texels: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub contents: Contents,
    pub mask: Option<Mask>,
    /// The point of the canvas at its top left.
    pub origin: Vec2,
    /// Texels to a pixel of the canvas.
    pub scale: f32,
    /// In texels.
    pub size: UVec2,
}

#[derive(Clone, Debug)]
pub(crate) struct Contents {
    /// Among the layers' quads.
    pub quads: Range<usize>,
    pub background: Pixel,
    /// 0 if no layer is laid in it, and else one more than the highest of theirs. Lower levels are drawn first.
    pub level: u32,
    /// The row of the canvas that its lowest part stands on.
    pub foot: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Mask {
    pub contents: Contents,
    /// Whether the layer shows where the mask is clear, rather than where it is not.
    pub cuts_out: bool,
}

impl Layer {
    /// The level at which it and its mask are drawn.
    pub fn level(&self) -> u32 {
        self.contents.level.max(self.mask.as_ref().map_or(0, |mask| mask.contents.level))
    }
}

impl Layers {
    pub fn clear(&mut self) {
        self.all.clear();
        self.quads.clear();
        self.tags.clear();
        self.texels = 0;
    }
}

impl DrawList {
    /// Moves the quads from `start` on to the layers.
    pub(crate) fn take_from(&mut self, start: usize, background: Color) -> Contents {
        let mut level = 0;
        let mut foot = f32::MIN;
        for tag in &self.tags[start..] {
            foot = foot.max(tag.foot);
            if let Some(inner) = tag.layer() {
                level = level.max(self.layers.all[inner].level() + 1);
            }
        }
        let first = self.layers.quads.len();
        self.layers.quads.extend(self.quads.drain(start..));
        self.layers.tags.extend(self.tags.drain(start..));
        Contents {
            quads: first..self.layers.quads.len(),
            background: background.premultiplied(),
            level,
            foot,
        }
    }

    /// Adds a layer with a texel for each pixel of the output, and returns its number, unless nothing of it shows.
    pub(crate) fn add_fine_layer(
        &mut self,
        contents: Contents,
        mask: Option<Mask>,
        bounds: Rect,
    ) -> Option<usize> {
        let scale = self.render_scale() as f32;
        let texels = whole_texels(Rect { min: bounds.min * scale, size: bounds.size * scale });
        self.add_layer(Layer {
            contents,
            mask,
            origin: texels.min.as_vec2() / scale,
            scale,
            size: texels.size,
        })
    }

    /// The same with a texel for each pixel of the art. `grid` is a corner of such a pixel.
    pub(crate) fn add_coarse_layer(&mut self, contents: Contents, bounds: Rect, grid: Vec2) -> Option<usize> {
        let phase = grid - grid.floor();
        let texels = whole_texels(bounds.moved(-phase));
        let origin = texels.min.as_vec2() + phase;
        self.add_layer(Layer { contents, mask: None, origin, scale: 1.0, size: texels.size })
    }

    pub(crate) fn add_layer(&mut self, layer: Layer) -> Option<usize> {
        let texels = IRect::from_size(layer.size).count() * if layer.mask.is_some() { 2 } else { 1 };
        if texels == 0 {
            return None;
        }
        let most = MOST_TEXELS.max(LEAST_WHOLE_LAYERS * IRect::from_size(self.output_size()).count());
        if self.layers.texels + texels > most {
            self.warnings
                .add("a picture's layers would take more than 256 MiB, so its last ones are left out");
            return None;
        }
        self.layers.texels += texels;
        self.layers.all.push(layer);
        Some(self.layers.all.len() - 1)
    }
}

impl Canvas<'_> {
    /// Lays a layer down as a quad of its texels.
    pub(crate) fn push_layer(&mut self, number: usize, mut quad: Quad, tint: Color, foot: f32) {
        if !self.can_see(&quad) {
            return self.leave_unseen(foot);
        }
        self.cover_the_world();
        quad.tint = tint.tinted(self.pen.tint).premultiplied();
        if self.pen.z != 0 {
            self.list.groups.note_z();
        }
        self.list.quads.push(quad);
        self.list.tags.push(Tag {
            image: Tag::LAYER | number as u32,
            state: self.pen.state,
            foot,
            z: self.pen.z,
        });
    }
}

impl Layer {
    /// The quad that lays it down where it was drawn.
    pub fn quad(&self) -> Quad {
        Quad::new(
            IRect::from_size(self.size),
            Rect { min: self.origin, size: self.size.as_vec2() / self.scale },
        )
    }
}

/// The texels that an area touches.
pub(crate) fn whole_texels(area: Rect) -> IRect {
    let is_real = area.min.is_finite() && area.size.min_element() > 0.0;
    if is_real { area.grown(Vec2::splat(-ROUNDING)).round_out() } else { IRect::default() }
}
