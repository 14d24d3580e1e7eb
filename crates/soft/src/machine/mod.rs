//! The machine that runs shaders. It takes a plan from `lutin-shader` over an area, in blocks that are a register wide
//! and a register high. It is in this crate, which every game's profile builds for speed.

mod kernels;
mod plan;
#[cfg(test)]
mod tests;

use std::cell::Cell;

pub use fearless_simd::Level;
use lutin_core::render::{Pixel, ShadeJob};
use lutin_core::{IVec2, ivec2};

pub use self::kernels::evaluate;
use self::kernels::{Inputs, LANES, Register, VECTORS, Vector, execute};
pub use self::plan::{Op, Plan, Step};

/// Pixels in a register.
const SIDE: usize = LANES * VECTORS;

/// Gives `take` each part of a row, with where it starts.
pub fn run(
    level: Level,
    plan: &Plan,
    job: &ShadeJob,
    uniforms: &[f32],
    scratch: &mut Vec<u32>,
    take: &mut dyn FnMut(IVec2, &[Pixel]),
) {
    let registers = registers_in(scratch, plan.registers);
    let vectors_for = |pixels: i32| (pixels as usize).min(SIDE).div_ceil(LANES);
    let (min, max) = (job.area.min, job.area.max());
    let mut inputs = Inputs { uniforms, textures: &job.textures, corner: min, row: 0 };
    execute(level, &plan.once, registers, vectors_for((max - min).max_element()), &inputs);

    let mut texels = [[0; LANES]; VECTORS];
    for top in (min.y..max.y).step_by(SIDE) {
        inputs.corner.y = top;
        execute(level, &plan.for_rows, registers, vectors_for(max.y - top), &inputs);
        for left in (min.x..max.x).step_by(SIDE) {
            let width = SIDE.min((max.x - left) as usize);
            let vectors = vectors_for(max.x - left);
            inputs.corner.x = left;
            execute(level, &plan.for_columns, registers, vectors, &inputs);
            for (row, y) in (top..max.y).take(SIDE).enumerate() {
                inputs.row = row;
                execute(level, &plan.for_each_pixel, registers, vectors, &inputs);
                for (texels, vector) in texels.iter_mut().zip(&registers[usize::from(plan.texel)][..vectors])
                {
                    *texels = vector.get().0.map(u32::to_le);
                }
                take(ivec2(left, y), bytemuck::cast_slice(&texels.as_flattened()[..width]));
            }
        }
    }
}

/// They are cells, since an operation may write the register that it reads.
fn registers_in(scratch: &mut Vec<u32>, count: usize) -> &[Register] {
    // One vector more, so that the first can start on a cache line.
    let length = count * SIDE + LANES;
    if scratch.len() < length {
        scratch.resize(length, 0);
    }
    let (_, vectors, _) = bytemuck::pod_align_to_mut::<u32, Vector>(scratch);
    Cell::from_mut(vectors).as_slice_of_cells().as_chunks().0
}
