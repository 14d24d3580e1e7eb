//! A frame on a mesh.

use super::Frame;
use crate::base::{IRect, IVec2, Position, UVec2};
use crate::draw::{Allowance, Cache, Canvas, MadeImages, Mesh};

/// Frames with the transparent margins that their packer trimmed off, which a mesh's uvs count in.
#[derive(Debug, Default)]
struct Untrimmed(MadeImages<Recipe>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Recipe {
    identity: usize,
    source: IRect,
    offset: IVec2,
    size: UVec2,
}

impl Cache for Untrimmed {
    fn begin_picture(&mut self) {
        self.0.begin_picture(Allowance::USUAL);
    }
}

impl Canvas<'_> {
    /// Draws a [`mesh`](Self::mesh) that shows a frame, times the colours of its vertices. The frame does not repeat.
    pub fn textured_mesh(&mut self, mesh: &Mesh, frame: &Frame, at: impl Into<Position>) {
        let (source, size) = (frame.source, frame.size());
        let offset = frame.content().min.as_ivec2();
        if source.size == size && offset == IVec2::ZERO {
            return self.push_mesh(mesh, &frame.image, source, at.into());
        }
        let recipe = Recipe { identity: frame.image.identity(), source, offset, size };
        let whole =
            self.list.caches.get::<Untrimmed>().0.get(recipe, Some(&frame.image), || frame.to_image());
        self.push_mesh(mesh, &whole, whole.bounds(), at.into());
    }
}
