//! Guessing whether a pass is worth waking other threads for. A wrong guess costs time, and never changes a pixel.
//!
//! Work is counted in plain pixels: the time that one pixel of a sprite takes with no tint, scale or turn.

use lutin_core::Blend;
use lutin_core::render::{Batch, Pass, Quad};

use crate::blend::NO_TINT;
use crate::triangle;

/// Some tenths of a millisecond on a fast core, where waking a thread and waiting for it take some hundredths.
const HEAVY: f32 = 4_000_000.0;
/// What it takes to find and clip a quad, whatever its size.
const EACH_QUAD: f32 = 100.0;
/// For each pixel of the box around a triangle.
const TRIANGLE_PIXEL: f32 = 16.0;

pub(crate) fn is_heavy(pass: &Pass) -> bool {
    let clear = pass.size.as_vec2().element_product();
    let mut work = clear;
    for batch in pass.batches {
        let clip = batch.clip.size.as_vec2();
        let shader_cost = batch.shading.map_or(0.0, |index| pass.shadings[index].program.cost() as f32);
        for corners in &pass.triangles[batch.triangles.clone()] {
            let pixels = triangle::bounds(corners).size.min(clip).element_product();
            work += EACH_QUAD + pixels * (TRIANGLE_PIXEL + shader_cost);
        }
        for quad in &pass.quads[batch.quads.clone()] {
            work += EACH_QUAD
                + quad.dest.size.min(clip).element_product() * (pixel_cost(quad, batch) + shader_cost);
            if work >= HEAVY {
                return true;
            }
        }
    }
    work >= HEAVY
}

/// How many plain pixels one pixel of this quad is worth.
#[inline]
fn pixel_cost(quad: &Quad, batch: &Batch) -> f32 {
    if quad.rotation != 0.0 {
        8.0
    } else if quad.tint != NO_TINT || batch.blend != Blend::Alpha {
        2.0
    } else {
        1.0
    }
}
