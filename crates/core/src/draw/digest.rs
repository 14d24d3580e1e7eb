//! A quick hash of a recorded picture, which tells whether two runs drew the same without painting either.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::list::{DrawList, Form, Tag};
use crate::base::{Rect, Vec2};
use crate::renderer::Quad;

impl DrawList {
    /// A hash of what was recorded, which is equal in two processes that drew the same. Images count by their size and by
    /// the order of their first use, and not by their pixels.
    ///
    /// Compare lists that were used alike, such as new ones: a list that has been drawn in or painted before may record a
    /// large map as chunks, and a circle whole.
    #[doc(hidden)]
    pub fn digest(&self) -> u64 {
        let mut hasher = FxHasher::default();
        (self.output_size(), self.background, self.quads.len()).hash(&mut hasher);
        for drawn in self.images.all() {
            drawn.image.size().hash(&mut hasher);
        }
        for layer in &self.layers.all {
            (&layer.contents.quads, layer.contents.background, layer.size).hash(&mut hasher);
        }
        let in_layers = self.layers.quads.iter().zip(&self.layers.tags);
        for (quad, tag) in self.quads.iter().zip(&self.tags).chain(in_layers) {
            self.hash_quad(*quad, tag, &mut hasher);
        }
        for shading in &self.shadings {
            shading.program.name().hash(&mut hasher);
            shading.numbers.as_flattened().iter().for_each(|number| hasher.write_u32(number.to_bits()));
        }
        hasher.finish()
    }

    fn hash_quad(&self, quad: Quad, tag: &Tag, hasher: &mut FxHasher) {
        // A shift says only where the image lay in a texture when it was last painted.
        let quad = match tag.layer() {
            Some(_) => quad,
            None => quad.shifted(-self.images.all()[tag.image as usize].shift),
        };
        let state = self.states[tag.state as usize];
        (tag.image, quad.source, quad.tint, quad.flip, quad.rotation.to_bits()).hash(hasher);
        (state.blend, state.shading).hash(hasher);
        hash_rect(quad.dest, hasher);
        hash_rect(state.clip, hasher);
        if let Form::Mesh(number) = state.form {
            for corner in self.meshes.placed(number, quad).flatten() {
                hash_point(corner.point, hasher);
                hash_point(corner.uv, hasher);
                corner.tint.hash(hasher);
            }
        }
    }
}

fn hash_rect(area: Rect, hasher: &mut FxHasher) {
    hash_point(area.min, hasher);
    hash_point(area.size, hasher);
}

fn hash_point(point: Vec2, hasher: &mut FxHasher) {
    point.to_array().map(f32::to_bits).hash(hasher);
}
