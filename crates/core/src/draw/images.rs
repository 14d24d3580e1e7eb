//! The images of one picture, each with a slot and a shift.
//!
//! A shift is where the image was in its texture when it was last painted. Quads are recorded with it added, so that
//! in a steady frame they go to the renderer untouched. It is only a guess, which the painter checks. The plain way is
//! to record each quad as it is, and have the painter copy them all with their shifts added.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::base::{IVec2, Image};
use crate::renderer::Shift;

/// Entries in the cache of recent images. A power of two.
const RECENT: usize = 1024;
/// 2⁶⁴ ÷ the golden ratio. The top bits of an address times this are well spread (Fibonacci hashing).
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Debug)]
pub(crate) struct Images {
    /// By slot.
    all: Vec<ShiftedImage>,
    /// The slot of each identity.
    slots: FxHashMap<usize, u32>,
    /// A cache in front of `slots`, at places that each identity's hash picks: one load for most sprites.
    recent: Box<[Placed; RECENT]>,
    /// The shift of each identity. Painting only borrows the list.
    expected: RefCell<FxHashMap<usize, IVec2>>,
}

#[derive(Debug)]
pub(crate) struct ShiftedImage {
    pub image: Image,
    /// In texels.
    pub shift: IVec2,
}

/// What a quad needs to know of its image.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    identity: usize,
    pub slot: u32,
    pub shift: Shift,
}

impl Placed {
    /// No image has this identity.
    const NOTHING: Self = Self { identity: 0, slot: 0, shift: Shift::NONE };
}

impl Default for Images {
    fn default() -> Self {
        let recent = Box::new([Placed::NOTHING; RECENT]);
        Self { all: Vec::new(), slots: FxHashMap::default(), recent, expected: RefCell::default() }
    }
}

impl Images {
    pub fn clear(&mut self) {
        self.all.clear();
        self.slots.clear();
        self.recent.fill(Placed::NOTHING);
    }

    /// Each with its shift, by slot.
    pub fn all(&self) -> &[ShiftedImage] {
        &self.all
    }

    /// Notes the shifts to record with from the next picture on.
    pub fn expect<'a>(&self, shifts: impl Iterator<Item = (&'a Image, IVec2)>) {
        let mut expected = self.expected.borrow_mut();
        // Those of dropped images would pile up.
        if expected.len() > RECENT.max(4 * self.all.len()) {
            expected.clear();
        }
        expected.extend(shifts.map(|(image, shift)| (image.identity(), shift)));
    }

    /// An image's slot and shift. It gets a slot if it has none.
    #[inline(always)]
    pub(crate) fn place(&mut self, image: &Image) -> Placed {
        let hash = (image.identity() as u64).wrapping_mul(SPREAD);
        let entry = (hash >> (u64::BITS - RECENT.ilog2())) as usize;
        if self.recent[entry].identity != image.identity() {
            self.look_up(image, entry);
        }
        self.recent[entry]
    }

    #[cold]
    fn look_up(&mut self, image: &Image, entry: usize) {
        let identity = image.identity();
        let new_slot = self.all.len() as u32;
        let slot = *self.slots.entry(identity).or_insert(new_slot);
        if slot == new_slot {
            let shift = self.expected.get_mut().get(&identity).copied().unwrap_or_default();
            self.all.push(ShiftedImage { image: image.clone(), shift });
        }
        self.recent[entry] = Placed { identity, slot, shift: self.all[slot as usize].shift.into() };
    }
}
