//! Joining quads into batches.

use crate::base::IRect;
use crate::renderer::{Batch, Blend, TextureId};

#[derive(Default)]
pub(super) struct Batcher {
    pub batches: Vec<Batch>,
    /// What the quads of the last batch share.
    open: Option<BatchKey>,
}

/// What quads must share to be drawn in one batch.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BatchKey {
    pub texture: TextureId,
    /// The slot of their blend and clip in the list.
    pub state: u32,
}

impl Batcher {
    pub fn clear(&mut self) {
        self.batches.clear();
        self.open = None;
    }

    /// Lets no more quads into the last batch.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// Takes the next quads into the last batch, or into a new one if that will not do.
    #[inline]
    pub fn add(&mut self, count: usize, key: BatchKey, blend: Blend, clip: IRect) {
        if self.open == Some(key)
            && let Some(last) = self.batches.last_mut()
        {
            last.quads.end += count;
            return;
        }
        let start = self.batches.last().map_or(0, |last| last.quads.end);
        self.batches.push(Batch { quads: start..start + count, texture: key.texture, blend, clip });
        self.open = Some(key);
    }
}
