//! A picture that is recorded but not yet drawn.

use rustc_hash::FxHashMap;

use super::sort::Sorter;
use crate::render::Quad;
use crate::{Blend, Canvas, Color, IRect, Image, Tile, UVec2, Vec2};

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
    pub(crate) items: Vec<Item>,
    pub(crate) images: Vec<Image>,
    pub(crate) states: Vec<State>,
    /// The place in `images` of each identity.
    slots: FxHashMap<usize, u32>,
    recent: Recent,
    /// Whether anything has a z other than 0.
    pub(super) is_layered: bool,
    pub(super) sorter: Sorter,
    /// Tiles in view, with their order and their feet, for layers that are not stored as they are drawn.
    pub(super) loose_tiles: Vec<([i64; 2], Vec2, Tile)>,
}

const RECENT: usize = 2048;

/// Identities and their slots, each at a place that its hash picks: one load and one sure branch for most sprites.
#[derive(Debug)]
struct Recent(Box<[(usize, u32); RECENT]>);

impl Default for Recent {
    fn default() -> Self {
        Self(Box::new([(0, 0); RECENT]))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    /// Its source is in the image, not yet in a texture.
    pub quad: Quad,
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
        self.recent.0.fill((0, 0));
        self.items.clear();
        self.images.clear();
        self.states.clear();
        self.slots.clear();
    }

    /// Adds what `draw` draws, over all that was recorded before, whatever its z.
    pub fn record(&mut self, moment: Moment, draw: impl FnOnce(&mut Canvas)) {
        let start = self.items.len();
        self.is_layered = false;
        draw(&mut Canvas::new(self, moment));
        if self.is_layered {
            self.sorter.sort(&mut self.items[start..], |item| item.z);
        }
    }

    /// The size of the picture, which is at least one pixel.
    pub fn size(&self) -> UVec2 {
        self.size.max(UVec2::ONE)
    }

    #[inline(always)]
    pub(super) fn image_slot(&mut self, image: &Image) -> u32 {
        let identity = image.identity();
        let place = (identity as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT.ilog2());
        match self.recent.0[place as usize] {
            (known, slot) if known == identity => slot,
            _ => self.look_up(image, place as usize),
        }
    }

    #[cold]
    fn look_up(&mut self, image: &Image, place: usize) -> u32 {
        let slot = *self.slots.entry(image.identity()).or_insert_with(|| {
            self.images.push(image.clone());
            self.images.len() as u32 - 1
        });
        self.recent.0[place] = (image.identity(), slot);
        slot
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
