//! The boxes that a search has found, while they are put in order.

use arrayvec::ArrayVec;

/// A search that finds no more boxes than this allocates nothing.
const ON_STACK: usize = 512;

/// A list that moves from the stack to the heap when it grows long.
pub(super) struct Found<T> {
    few: ArrayVec<T, ON_STACK>,
    many: Vec<T>,
}

impl<T> Found<T> {
    #[inline]
    pub fn new() -> Self {
        Self { few: ArrayVec::new(), many: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if self.few.is_full() {
            self.many.extend(self.few.drain(..));
        }
        self.few.push(item);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.few.clear();
        self.many.clear();
    }

    #[inline]
    pub fn all(&mut self) -> &mut [T] {
        if self.many.is_empty() {
            return &mut self.few;
        }
        self.many.extend(self.few.drain(..));
        &mut self.many
    }
}

/// Sorts indices by a rank, which is worked out once for each, and equal ranks by index.
pub(super) fn sort_by_rank(indices: &mut [u32], rank: impl Fn(u32) -> u64) {
    let mut keys = Found::new();
    for &index in &*indices {
        keys.push(u128::from(rank(index)) << u64::BITS | u128::from(index));
    }
    let keys = keys.all();
    keys.sort_unstable();
    for (index, &key) in indices.iter_mut().zip(&*keys) {
        *index = key as u32;
    }
}
