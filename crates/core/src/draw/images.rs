//! The images of one picture, each with a slot and a shift.
//!
//! A shift is where the image was in its texture when it was last painted. Quads are recorded with it added, so that
//! in a steady frame they go to the renderer untouched. It is only a guess, which the painter checks.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::{IVec2, Image};

const RECENT: usize = 1024;

#[derive(Debug)]
pub(crate) struct Images {
    all: Vec<(Image, IVec2)>,
    /// The slot of each identity.
    slots: FxHashMap<usize, u32>,
    /// Identities with their slots and shifts, each at a place that its hash picks: one load for most sprites.
    recent: Box<[(usize, u32, IVec2); RECENT]>,
    /// The shift of each identity. Painting only borrows the list.
    expected: RefCell<FxHashMap<usize, IVec2>>,
}

impl Default for Images {
    fn default() -> Self {
        let recent = Box::new([(0, 0, IVec2::ZERO); RECENT]);
        Self { all: Vec::new(), slots: FxHashMap::default(), recent, expected: RefCell::default() }
    }
}

impl Images {
    pub fn clear(&mut self) {
        self.all.clear();
        self.slots.clear();
        self.recent.fill((0, 0, IVec2::ZERO));
    }

    /// Each with its shift, by slot.
    pub fn all(&self) -> &[(Image, IVec2)] {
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

    /// An image's slot and shift.
    #[inline(always)]
    pub fn slot(&mut self, image: &Image) -> (u32, IVec2) {
        let place =
            ((image.identity() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT.ilog2())) as usize;
        if self.recent[place].0 != image.identity() {
            self.look_up(image, place);
        }
        (self.recent[place].1, self.recent[place].2)
    }

    #[cold]
    fn look_up(&mut self, image: &Image, place: usize) {
        let slot = *self.slots.entry(image.identity()).or_insert_with(|| {
            self.all.push((
                image.clone(),
                self.expected.get_mut().get(&image.identity()).copied().unwrap_or_default(),
            ));
            self.all.len() as u32 - 1
        });
        self.recent[place] = (image.identity(), slot, self.all[slot as usize].1);
    }
}
