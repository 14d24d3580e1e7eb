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
    let (min, max) = (job.area.min, job.area.max());
    let vectors_in_row = (job.area.size.x as usize).clamp(1, SIDE).div_ceil(LANES);
    // A narrow sprite has several rows in a register, or finding each operation would take most of the time.
    let rows_at_once = VECTORS / vectors_in_row;
    let mut inputs = Inputs { uniforms, textures: &job.textures, corner: min, row: 0, vectors_in_row };
    execute(level, &plan.once, registers, VECTORS, &inputs);

    let mut texels = [[0; LANES]; VECTORS];
    for top in (min.y..max.y).step_by(SIDE) {
        let height = SIDE.min((max.y - top) as usize);
        inputs.corner.y = top;
        execute(level, &plan.for_rows, registers, height.div_ceil(LANES), &inputs);
        for left in (min.x..max.x).step_by(SIDE) {
            let width = SIDE.min((max.x - left) as usize);
            inputs.corner.x = left;
            execute(level, &plan.for_columns, registers, VECTORS, &inputs);
            for row in (0..height).step_by(rows_at_once) {
                let rows = rows_at_once.min(height - row);
                let vectors = (rows - 1) * vectors_in_row + width.div_ceil(LANES);
                inputs.row = row;
                execute(level, &plan.for_each_pixel, registers, vectors, &inputs);
                for (texels, vector) in texels.iter_mut().zip(&registers[usize::from(plan.texel)][..vectors])
                {
                    *texels = vector.get().0.map(u32::to_le);
                }
                for (y, line) in (top + row as i32..).zip(texels.chunks(vectors_in_row).take(rows)) {
                    take(ivec2(left, y), bytemuck::cast_slice(&line.as_flattened()[..width]));
                }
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
