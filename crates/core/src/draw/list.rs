//! A picture that is recorded but not yet drawn.

use std::ops::Range;

use super::groups::Groups;
use super::images::Images;
use super::map::LooseTile;
use super::sort::Sorter;
use crate::render::Quad;
use crate::warnings::Warnings;
use crate::{Blend, Canvas, Color, IRect, UVec2};

/// How many of the latest states a new one is compared with. Equal states should share a batch, but a search of them
/// all would be quadratic.
const STATES_SEARCHED: usize = 8;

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
    pub(super) groups: Groups,
    pub(super) warnings: Warnings,
    sorter: Sorter,
    /// Room for the tiles in view, for layers that are not stored in the order in which they are drawn.
    pub(super) loose_tiles: Vec<LooseTile>,
}

/// What is kept beside each quad.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    /// Its slot in the list's images.
    pub image: u32,
    /// Its slot in the list's states.
    pub state: u32,
    /// The row of the canvas that it stands on.
    pub foot: f32,
    pub z: i16,
}

/// What the quads of a batch have in common, apart from their texture.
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
        self.size = size;
        self.background = background;
        self.quads.clear();
        self.tags.clear();
        self.images.clear();
        self.states.clear();
        self.groups.clear();
    }

    /// Adds what `draw` draws, over all that was recorded before, whatever its z.
    pub fn record(&mut self, moment: Moment, draw: impl FnOnce(&mut Canvas)) {
        Canvas::new(self, moment).flattened(draw);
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

    pub(super) fn state_slot(&mut self, state: State) -> u32 {
        let latest = self.states.len().saturating_sub(STATES_SEARCHED)..self.states.len();
        if let Some(slot) = latest.rev().find(|&slot| self.states[slot] == state) {
            return slot as u32;
        }
        self.states.push(state);
        self.states.len() as u32 - 1
    }
}
