//! Joining quads, triangles and patches into batches.

use crate::base::{IRect, Pixel, UVec2};
use crate::renderer::{Batch, Blend, Pass, Patch, Quad, Shading, TextureId, Triangle};

/// The pass that is being made.
#[derive(Default)]
pub(super) struct Batcher {
    pub batches: Vec<Batch>,
    /// Empty if the list's own can go as they are.
    pub quads: Vec<Quad>,
    pub triangles: Vec<Triangle>,
    pub patches: Vec<Patch>,
    pub shadings: Vec<Shading>,
    /// How many of the pass's quads are in batches, or were skipped.
    quads_passed: usize,
}

/// What quads, triangles or patches must share to be drawn in one batch.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BatchKey {
    pub texture: TextureId,
    pub blend: Blend,
    pub clip: IRect,
    /// Its index in the pass.
    pub shading: Option<usize>,
}

impl Batcher {
    pub fn clear(&mut self) {
        self.batches.clear();
        self.quads.clear();
        self.triangles.clear();
        self.patches.clear();
        self.shadings.clear();
        self.quads_passed = 0;
    }

    pub fn pass(&self, size: UVec2, clear: Pixel) -> Pass<'_> {
        let Self { batches, quads, triangles, patches, shadings, .. } = self;
        Pass { size, clear, batches, quads, triangles, patches, shadings }
    }

    #[inline]
    pub fn add_quads(&mut self, key: BatchKey, quads: impl Iterator<Item = Quad>) {
        let before = self.quads.len();
        self.quads.extend(quads);
        self.count_quads(key, self.quads.len() - before);
    }

    /// Takes the pass's next quads into the last batch, or into a new one if that will not do.
    #[inline]
    pub fn count_quads(&mut self, key: BatchKey, count: usize) {
        if count > 0 {
            let first = self.quads_passed;
            self.batch_for(key, |last| !last.quads.is_empty() && last.quads.end == first).quads.end += count;
            self.quads_passed += count;
        }
    }

    /// Leaves the pass's next quads out of every batch.
    pub fn skip_quads(&mut self, count: usize) {
        self.quads_passed += count;
    }

    /// Takes the patches that `add` adds to the pass's.
    #[inline]
    pub fn add_patches(&mut self, key: BatchKey, add: impl FnOnce(&mut Vec<Patch>)) {
        let before = self.patches.len();
        add(&mut self.patches);
        let count = self.patches.len() - before;
        if count > 0 {
            self.batch_for(key, |last| !last.patches.is_empty()).patches.end += count;
        }
    }

    pub fn add_triangles(&mut self, key: BatchKey, triangles: impl Iterator<Item = Triangle>) {
        let before = self.triangles.len();
        self.triangles.extend(triangles);
        let count = self.triangles.len() - before;
        if count > 0 {
            self.batch_for(key, |last| !last.triangles.is_empty()).triangles.end += count;
        }
    }

    #[inline]
    fn batch_for(&mut self, key: BatchKey, is_of_kind: impl Fn(&Batch) -> bool) -> &mut Batch {
        let BatchKey { texture, blend, clip, shading } = key;
        let last = self.batches.last();
        let fits = last.is_some_and(|last| {
            is_of_kind(last)
                && (last.texture, last.blend, last.clip, last.shading) == (texture, blend, clip, shading)
        });
        if !fits {
            let (triangles, patches) = last.map_or((0, 0), |last| (last.triangles.end, last.patches.end));
            self.batches.push(Batch {
                quads: self.quads_passed..self.quads_passed,
                triangles: triangles..triangles,
                patches: patches..patches,
                texture,
                blend,
                clip,
                shading,
            });
        }
        let last = self.batches.len() - 1;
        &mut self.batches[last]
    }
}
