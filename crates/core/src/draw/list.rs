//! A picture that is recorded but not yet drawn.

use std::ops::Range;
use std::sync::Arc;

use super::caches::Caches;
use super::groups::Groups;
use super::images::Images;
use super::layers::recorded::Layers;
use super::outlines::Outlines;
use super::shading::{Chain, RecordedShading};
use super::shapes::Figures;
use super::sort::Sorter;
use super::triangles::Meshes;
use crate::base::{Color, Moment, Rect, UVec2, Warnings, vec2};
use crate::draw::Canvas;
use crate::renderer::{Blend, Program, Quad};

/// How many of the latest states a new one is compared with. Equal states should share a batch, but a search of them
/// all would be quadratic.
const STATES_SEARCHED: usize = 8;

/// The quads of one picture, for any renderer. Use one list for all frames: it keeps its memory.
#[derive(Debug, Default)]
pub struct DrawList {
    size: UVec2,
    /// Pixels of the output to a pixel of the canvas, on each side.
    render_scale: u32,
    pub(crate) background: Color,
    /// Each source is moved by its image's shift.
    pub(crate) quads: Vec<Quad>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) images: Images,
    pub(crate) states: Vec<State>,
    pub(crate) layers: Layers,
    pub(super) meshes: Meshes,
    pub(super) figures: Figures,
    pub(super) shadings: Vec<RecordedShading>,
    /// Each is taken out when it is carried out.
    pub(super) post_processes: Vec<Option<Chain>>,
    pub(super) display_shader: Option<Chain>,
    /// Where the game's own quads end. What is recorded later lies over its picture.
    pub(super) first_record_end: Option<usize>,
    /// The pixels that [`surround`](Self::surround) has put on each side.
    pub(super) margin: UVec2,
    /// Counts the pictures that were begun.
    pub(super) picture_number: u64,
    pub(crate) caches: Caches,
    pub(crate) groups: Groups,
    /// Only while outlines are shown for debugging.
    pub(crate) outlines: Option<Box<Outlines>>,
    pub(super) warnings: Warnings,
    sorter: Sorter,
}

/// What is kept beside each quad.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    /// Its slot in the list's images, or [`LAYER`](Self::LAYER) plus the number of a layer.
    pub image: u32,
    /// Its slot in the list's states.
    pub state: u32,
    /// The row of the canvas that it stands on.
    pub foot: f32,
    pub z: i16,
}

impl Tag {
    pub const LAYER: u32 = 1 << 31;

    /// The number of the layer that the quad shows, if it shows no image.
    pub fn layer(&self) -> Option<usize> {
        self.image.checked_sub(Self::LAYER).map(|number| number as usize)
    }
}

/// What the quads of a batch have in common, apart from their texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct State {
    pub blend: Blend,
    /// In pixels of the canvas. Its edges are on those of the output.
    pub clip: Rect,
    /// Whether they stay bright in a lit scene.
    pub glows: bool,
    /// The slot of their shader in the list.
    pub shading: Option<u32>,
    pub form: Form,
}

/// What a quad stands for. Each is ordered and clipped as a quad is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    /// Itself.
    Quads,
    /// The list's mesh of this number, which it is the box around.
    Mesh(u32),
    /// The list's circle, arc or polygon that its source names, which it is the box around.
    Figures,
    /// The list's post-process of this number, until that is carried out.
    PostProcess(u32),
}

impl State {
    /// Alpha blended quads with no shader.
    pub fn plain(clip: Rect) -> Self {
        Self { blend: Blend::Alpha, clip, glows: false, shading: None, form: Form::Quads }
    }
}

impl DrawList {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets the last picture and starts one of this size in pixels.
    pub fn begin(&mut self, size: UVec2, background: Color) {
        self.resize_output(size);
        self.background = background;
        self.quads.clear();
        self.tags.clear();
        self.images.clear();
        self.states.clear();
        self.groups.clear();
        self.layers.clear();
        self.meshes.clear();
        self.figures.clear();
        self.shadings.clear();
        self.post_processes.clear();
        self.display_shader = None;
        self.first_record_end = None;
        self.margin = UVec2::ZERO;
        self.picture_number += 1;
        self.caches.begin_picture();
        if let Some(outlines) = &mut self.outlines {
            outlines.clear();
        }
    }

    pub(super) fn resize_output(&mut self, size: UVec2) {
        self.size = size;
        self.render_scale = 1;
    }

    /// Has the picture that was just begun painted this many times as large, for a stage with a finer output.
    #[doc(hidden)]
    pub fn set_render_scale(&mut self, render_scale: u32) {
        self.render_scale = render_scale;
    }

    /// The size at which the picture is painted.
    #[doc(hidden)]
    pub fn output_size(&self) -> UVec2 {
        self.size() * self.render_scale()
    }

    /// Whether the picture has an off-screen layer.
    #[doc(hidden)]
    pub fn has_layers(&self) -> bool {
        !self.layers.all.is_empty()
    }

    /// Whether the picture has a mesh.
    #[doc(hidden)]
    pub fn has_meshes(&self) -> bool {
        !self.meshes.is_empty()
    }

    /// The most pixels on a side of the output or of any layer. One is larger than the output only under a display's shader.
    #[doc(hidden)]
    pub fn largest_layer_side(&self) -> u32 {
        self.layers.all.iter().map(|layer| layer.size).fold(self.output_size(), UVec2::max).max_element()
    }

    /// The most pixels on a side of any image in the picture.
    #[doc(hidden)]
    pub fn largest_image_side(&self) -> u32 {
        self.images.all().iter().map(|drawn| drawn.image.size().max_element()).max().unwrap_or(0)
    }

    /// The programs of the picture's shaders. Some may come more than once.
    #[doc(hidden)]
    pub fn programs(&self) -> impl Iterator<Item = &Arc<dyn Program>> {
        self.shadings.iter().map(|shading| &shading.program)
    }

    #[inline]
    pub(crate) fn render_scale(&self) -> u32 {
        self.render_scale.max(1)
    }

    /// Adds what `draw` draws, over all that was recorded before, whatever its z.
    pub fn record(&mut self, moment: Moment, draw: impl FnOnce(&mut Canvas)) {
        Canvas::new(self, moment).flattened(draw);
        self.carry_out_post_processes(self.first_record_end.unwrap_or(0), self.bounds());
        if let Some(outlines) = &self.outlines
            && self.first_record_end.is_none()
        {
            (outlines.lay)(self);
        }
        self.first_record_end.get_or_insert(self.quads.len());
        for warning in self.images.all().iter().flat_map(|drawn| drawn.image.warnings()) {
            self.warnings.add(warning);
        }
    }

    /// Puts a black margin of this many pixels on each side of what was recorded, for more to be drawn on.
    #[doc(hidden)]
    pub fn surround(&mut self, margin: UVec2) {
        let offset = margin.as_vec2();
        // The quads in layers share these states and stay where they are, so the moved ones get copies.
        let state_count = self.states.len();
        self.states.extend_from_within(..);
        let shading_count = self.shadings.len();
        self.shadings.extend_from_within(..);
        for shading in &mut self.shadings[shading_count..] {
            shading.margin += margin.as_ivec2();
        }
        for state in &mut self.states[state_count..] {
            state.clip = state.clip.moved(offset);
            state.shading = state.shading.map(|slot| slot + shading_count as u32);
        }
        for (quad, tag) in self.quads.iter_mut().zip(&mut self.tags) {
            quad.dest = quad.dest.moved(offset);
            tag.state += state_count as u32;
        }

        let far_corner = offset + self.size().as_vec2();
        self.size = self.size() + 2 * margin;
        self.margin += margin;
        let whole = self.size.as_vec2();
        self.record(Moment::STILL, |canvas| {
            for x in [0.0, far_corner.x] {
                canvas.rect(Rect { min: vec2(x, 0.0), size: whole.with_x(offset.x) }, Color::BLACK);
            }
            for y in [0.0, far_corner.y] {
                canvas.rect(Rect { min: vec2(0.0, y), size: whole.with_y(offset.y) }, Color::BLACK);
            }
        });
    }

    /// The oldest mistake in drawing that has not been taken yet, such as naming a layer that is not there.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warnings.take_oldest()
    }

    /// The size of the picture, which is at least one pixel.
    pub fn size(&self) -> UVec2 {
        self.size.max(UVec2::ONE)
    }

    /// Sorts some of the quads, keeping the order of equal ones.
    pub(super) fn sort(&mut self, range: Range<usize>, key: impl Fn(&Tag) -> i16) {
        self.sorter.sort(&mut self.quads[range.clone()], &mut self.tags[range], key);
    }

    pub(crate) fn state_slot(&mut self, state: State) -> u32 {
        let latest = self.states.len().saturating_sub(STATES_SEARCHED)..self.states.len();
        if let Some(slot) = latest.rev().find(|&slot| self.states[slot] == state) {
            return slot as u32;
        }
        self.states.push(state);
        self.states.len() as u32 - 1
    }
}
