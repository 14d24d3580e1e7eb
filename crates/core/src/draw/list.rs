//! A picture that is recorded but not yet drawn.

use super::images::Images;
use super::sort::Sorter;
use crate::render::Quad;
use crate::{Blend, Canvas, Color, IRect, Tile, UVec2, Vec2};

/// When in a game a picture is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub(crate) tick: u64,
    /// How far before that tick, in ticks, from 0 to 1.
    pub(crate) lag: f32,
    pub(crate) millis: u64,
}

impl Moment {
    /// Everything where it is, and animated tiles on their first frame.
    pub const STILL: Self = Self::new(0, 0);

    /// Exactly at a tick, `millis` into the game. The time drives animated tiles.
    pub const fn new(tick: u64, millis: u64) -> Self {
        Self { tick, lag: 0.0, millis }
    }

    /// On the way to the tick from the one before: 0 is there, 1 is here.
    #[must_use]
    pub const fn between(self, progress: f32) -> Self {
        Self { lag: 1.0 - progress.clamp(0.0, 1.0), ..self }
    }
}

/// The quads of one picture, for any renderer. Use one list for all frames: it keeps its memory.
#[derive(Debug, Default)]
pub struct DrawList {
    size: UVec2,
    pub(crate) background: Color,
    /// Each source is moved by its image's shift.
    pub(crate) quads: Vec<Quad>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) images: Images,
    pub(crate) states: Vec<State>,
    /// Whether anything has a z other than 0.
    pub(super) is_layered: bool,
    /// What has been drawn through cameras since the last thing on the screen itself.
    pub(super) world: Option<Group>,
    pub(super) warning: Option<String>,
    pub(super) sorter: Sorter,
    /// Tiles in view, with their order and their feet, for layers that are not stored as they are drawn.
    pub(super) loose_tiles: Vec<([i64; 2], Vec2, Tile)>,
}

/// The quads from some place to the end, which will count as one thing of one z.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    start: usize,
    pub z: i16,
    was_layered: bool,
}

/// What is kept beside each quad.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    pub image: u32,
    pub state: u32,
    /// The row of the canvas that it stands on.
    pub foot: f32,
    pub z: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub blend: Blend,
    pub clip: IRect,
}

impl DrawList {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets the last picture and starts one of this size in pixels.
    pub fn begin(&mut self, size: UVec2, background: Color) {
        (self.size, self.background) = (size, background);
        self.quads.clear();
        self.tags.clear();
        self.images.clear();
        self.states.clear();
        self.world = None;
    }

    /// Adds what `draw` draws, over all that was recorded before, whatever its z.
    pub fn record(&mut self, moment: Moment, draw: impl FnOnce(&mut Canvas)) {
        Canvas::new(self, moment).flattened(draw);
    }

    /// A mistake that was made in drawing since this was last called, such as naming a layer that is not there.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// The size of the picture, which is at least one pixel.
    pub fn size(&self) -> UVec2 {
        self.size.max(UVec2::ONE)
    }

    pub(super) fn open_group(&mut self, z: i16) -> Group {
        Group { start: self.quads.len(), z, was_layered: std::mem::take(&mut self.is_layered) }
    }

    pub(super) fn close_group(&mut self, group: Group) {
        if self.is_layered {
            self.sort(group.start, |tag| tag.z);
            self.tags[group.start..].iter_mut().for_each(|tag| tag.z = group.z);
        }
        self.is_layered = group.was_layered || group.z != 0;
    }

    #[cold]
    pub(super) fn close_world(&mut self) {
        if let Some(world) = self.world.take() {
            self.close_group(world);
        }
    }

    /// Sorts the quads from `start` on, keeping the order of equal ones.
    pub(super) fn sort(&mut self, start: usize, key: impl Fn(&Tag) -> i16) {
        self.sorter.sort(&mut self.quads[start..], &mut self.tags[start..], key);
    }

    pub(super) fn state_slot(&mut self, state: State) -> u32 {
        // Equal states should share a batch, but a search of them all would be quadratic.
        let recent = self.states.iter().enumerate().rev().take(8).find(|(_, known)| **known == state);
        recent.map(|(slot, _)| slot).unwrap_or_else(|| {
            self.states.push(state);
            self.states.len() - 1
        }) as u32
    }
}
