//! Each operation, on 16 pixels at a time, in whatever vector instructions the machine has.
//!
//! They give the same bits on every instruction set: each is one that IEEE 754 defines exactly, no product is fused with
//! a sum, and whatever meets a NaN is a comparison.

use std::cell::Cell;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16, mask32x16, u8x64, u16x32, u32x16};
use lutin_core::IVec2;
use lutin_core::render::{Pixel, Texels};

use super::{Op, Step};

pub(super) const LANES: usize = 16;
/// In a register: enough that finding the next operation takes little of the time, and few enough for a shader's
/// registers to stay in the first-level cache.
pub(super) const VECTORS: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Vector(pub [u32; LANES]);

pub(super) type Register = [Cell<Vector>; VECTORS];

pub(super) struct Inputs<'a> {
    pub uniforms: &'a [f32],
    pub textures: &'a [Texels<'a>],
    /// The block's top left, on the target.
    pub corner: IVec2,
    /// The first row of the block that is being worked out.
    pub row: usize,
    /// After this many vectors, a register goes on with the next row.
    pub vectors_in_row: usize,
}

/// An operation on constants, by the same code that would do it for a pixel.
pub fn evaluate(op: Op, operands: [u32; 3]) -> u32 {
    evaluate_on(Level::new(), op, operands)
}

pub(super) fn evaluate_on(level: Level, op: Op, operands: [u32; 3]) -> u32 {
    let registers: [Register; 3] =
        operands.map(|bits| std::array::from_fn(|_| Cell::new(Vector([bits; LANES]))));
    let inputs = Inputs { uniforms: &[], textures: &[], corner: IVec2::ZERO, row: 0, vectors_in_row: 1 };
    execute(level, &[Step { op, result: 0, operands: [0, 1, 2] }], &registers, 1, &inputs);
    registers[0][0].get().0[0]
}

/// Does some steps on the first `vectors` of each register.
#[inline(never)]
pub(super) fn execute(level: Level, steps: &[Step], registers: &[Register], vectors: usize, inputs: &Inputs) {
    dispatch!(level, simd => {
        for step in steps {
            execute_one(simd, step, registers, vectors.min(VECTORS), inputs);
        }
    });
}

#[inline(always)]
fn execute_one<S: Simd>(simd: S, step: &Step, registers: &[Register], vectors: usize, inputs: &Inputs) {
    let result = &registers[usize::from(step.result)];
    let operands = [
        &registers[usize::from(step.operands[0])],
        &registers[usize::from(step.operands[1])],
        &registers[usize::from(step.operands[2])],
    ];
    /// Sets each vector of the result to an expression of the operands' vectors, which are seen as a type.
    macro_rules! each {
        ($type:ident, |$($name:ident),*| $value:expr) => {
            for index in 0..vectors {
                let [$($name,)* ..] = operands;
                $(let $name: $type<S> = u32x16::load_array(simd, $name[index].get().0).bitcast();)*
                result[index].set(Vector($value.bitcast::<u32x16<S>>().to_array()));
            }
        };
    }

    match step.op {
        Op::Constant(bits) => fill(result, vectors, bits),
        Op::Uniform(index) => fill(result, vectors, inputs.uniforms[usize::from(index)].to_bits()),
        Op::Column | Op::Row => {
            let (first, period) = if step.op == Op::Column {
                (inputs.corner.x, inputs.vectors_in_row)
            } else {
                (inputs.corner.y, VECTORS)
            };
            let lanes = f32x16::from_fn(simd, |lane| lane as f32);
            for (index, vector) in result.iter().enumerate() {
                let start = first + (index % period * LANES) as i32;
                vector.set(Vector((lanes + start as f32).bitcast::<u32x16<S>>().to_array()));
            }
        }
        Op::OnThisRow => {
            for (row, line) in (inputs.row..).zip(result[..vectors].chunks(inputs.vectors_in_row)) {
                fill(line, line.len(), operands[0][row / LANES].get().0[row % LANES]);
            }
        }

        Op::Add => each!(f32x16, |a, b| a + b),
        Op::Subtract => each!(f32x16, |a, b| a - b),
        Op::Multiply => each!(f32x16, |a, b| a * b),
        Op::Divide => each!(f32x16, |a, b| a / b),
        Op::MultiplyAdd => each!(f32x16, |a, b, c| a * b + c),
        Op::Min => each!(f32x16, |a, b| a.simd_lt(b).select(a, b)),
        Op::Max => each!(f32x16, |a, b| a.simd_gt(b).select(a, b)),
        Op::Floor => each!(f32x16, |a| a.floor()),
        Op::Round => each!(f32x16, |a| a.round_ties_even()),
        Op::Truncate => each!(f32x16, |a| a.trunc()),
        Op::SquareRoot => each!(f32x16, |a| a.sqrt()),
        Op::Less => each!(f32x16, |a, b| truth(simd, a.simd_lt(b))),
        Op::LessOrEqual => each!(f32x16, |a, b| truth(simd, a.simd_le(b))),
        Op::Equal => each!(f32x16, |a, b| truth(simd, a.simd_eq(b))),

        Op::IntAdd => each!(u32x16, |a, b| a + b),
        Op::IntSubtract => each!(u32x16, |a, b| a - b),
        Op::IntMultiply => each!(u32x16, |a, b| a * b),
        // WGSL gives back the dividend where there is no quotient.
        Op::SignedDivide => each!(u32x16, |a, b| lane_by_lane(a, b, |a, b| {
            a.cast_signed().checked_div(b.cast_signed()).map_or(a, i32::cast_unsigned)
        })),
        Op::UnsignedDivide => each!(u32x16, |a, b| lane_by_lane(a, b, |a, b| a.checked_div(b).unwrap_or(a))),
        Op::SignedLess => each!(i32x16, |a, b| truth(simd, a.simd_lt(b))),
        Op::UnsignedLess => each!(u32x16, |a, b| truth(simd, a.simd_lt(b))),
        Op::IntEqual => each!(u32x16, |a, b| truth(simd, a.simd_eq(b))),
        Op::And => each!(u32x16, |a, b| a & b),
        Op::Or => each!(u32x16, |a, b| a | b),
        Op::Xor => each!(u32x16, |a, b| a ^ b),
        Op::ShiftLeft => each!(u32x16, |a, b| a << (b & 31)),
        Op::SignedShiftRight => each!(i32x16, |a, b| a >> (b & 31)),
        Op::UnsignedShiftRight => each!(u32x16, |a, b| a >> (b & 31)),
        Op::Choose => each!(u32x16, |a, b, c| (a & b) | (!a & c)),

        Op::ToSigned => each!(f32x16, |a| i32x16::truncate_from_precise(a)),
        Op::ToUnsigned => each!(f32x16, |a| u32x16::truncate_from_precise(a)),
        Op::FromSigned => each!(i32x16, |a| f32x16::float_from(a)),
        Op::FromUnsigned => each!(u32x16, |a| f32x16::float_from(a)),

        Op::Texel(texture) => {
            let texels = inputs.textures[usize::from(texture)];
            each!(i32x16, |a, b| fetch(simd, texels, a, b))
        }
        Op::BlendTexels => each!(u32x16, |a, b, c| blend_texels(a, b, c)),
        Op::Channel(byte) => {
            each!(i32x16, |a| f32x16::float_from((a >> (8 * u32::from(byte))) & 0xff) * (1.0 / 255.0))
        }
        Op::WithChannel(byte) => {
            each!(u32x16, |a, b| a | (to_byte(simd, b.bitcast()) << (8 * u32::from(byte))))
        }
    }
}

#[inline(always)]
fn fill(register: &[Cell<Vector>], vectors: usize, bits: u32) {
    for vector in &register[..vectors] {
        vector.set(Vector([bits; LANES]));
    }
}

#[inline(always)]
fn truth<S: Simd>(simd: S, mask: mask32x16<S>) -> u32x16<S> {
    mask.select(u32x16::splat(simd, u32::MAX), u32x16::splat(simd, 0))
}

#[inline(always)]
fn lane_by_lane<S: Simd>(mut a: u32x16<S>, b: u32x16<S>, work: fn(u32, u32) -> u32) -> u32x16<S> {
    #[inline(never)]
    fn apply(a: &mut [u32], b: &[u32], work: fn(u32, u32) -> u32) {
        a.iter_mut().zip(b).for_each(|(a, &b)| *a = work(*a, b));
    }
    apply(a.as_mut_slice(), b.as_slice(), work);
    a
}

/// From 0 to 255, to the nearest. NaN gives 0.
#[inline(always)]
fn to_byte<S: Simd>(simd: S, channel: f32x16<S>) -> u32x16<S> {
    let raised = channel.simd_gt(0.0).select(channel, f32x16::splat(simd, 0.0));
    i32x16::truncate_from(raised.min(1.0) * 255.0 + 0.5).bitcast()
}

/// Plainly, each byte is `(a × (256 − weight) + b × weight + 128) ÷ 256`. The even and the odd bytes are worked on apart,
/// in 16 bits each.
#[inline(always)]
fn blend_texels<S: Simd>(a: u32x16<S>, b: u32x16<S>, weight: u32x16<S>) -> u32x16<S> {
    let of_b: u16x32<S> = (weight | (weight << 16)).bitcast();
    let of_a = 256 - of_b;
    let (a, b): (u16x32<S>, u16x32<S>) = (a.bitcast(), b.bitcast());
    let even = (a & 0xff) * of_a + (b & 0xff) * of_b + 128;
    let odd = (a >> 8) * of_a + (b >> 8) * of_b + 128;
    ((even >> 8) | (odd & 0xff00)).bitcast()
}

/// Plainly, each lane reads its own texel. But neighbouring pixels mostly sample neighbouring texels, from one row or
/// two, and then a load and a shuffle for each row do.
#[inline(always)]
fn fetch<S: Simd>(simd: S, texels: Texels, columns: i32x16<S>, rows: i32x16<S>) -> u32x16<S> {
    let is_outside = (columns | rows).simd_lt(0);
    let indices: u32x16<S> = (rows * texels.stride as i32 + columns).bitcast();
    let (mut fetched, is_near_first) = near(simd, texels.pixels, indices, indices[0]);
    if (is_near_first | is_outside).any_false() {
        let (second, is_near_last) =
            near(simd, texels.pixels, indices, indices[LANES - 1].saturating_sub(LANES as u32 - 1));
        fetched = is_near_first.select(fetched, second);
        if (is_near_first | is_near_last | is_outside).any_false() {
            gather(texels.pixels, indices.as_array(), fetched.as_mut_array());
        }
    }
    is_outside.select(u32x16::splat(simd, 0), fetched)
}

/// The texels of the lanes whose indices are among the 16 from `start` on, and which lanes those are.
#[inline(always)]
fn near<S: Simd>(simd: S, pixels: &[Pixel], indices: u32x16<S>, start: u32) -> (u32x16<S>, mask32x16<S>) {
    let window = pixels.get(start as usize..).and_then(|rest| rest.first_chunk::<LANES>());
    let Some(window) = window.filter(|_| cfg!(target_endian = "little")) else {
        return (indices, mask32x16::splat(simd, false));
    };
    let offsets = indices - start;
    let loaded = u8x64::from_slice(simd, window.as_flattened());
    #[cfg(target_arch = "x86_64")]
    if simd.level().as_avx512().is_some() {
        let shuffle: u8x64<S> = (offsets * 0x0404_0404 + 0x0302_0100).bitcast();
        return (loaded.swizzle_dyn(shuffle).bitcast(), offsets.simd_lt(LANES as u32));
    }
    // Narrower vectors take many instructions for such a shuffle, so only lanes that are in place count.
    (loaded.bitcast(), offsets.simd_eq(u32x16::from_fn(simd, |lane| lane as u32)))
}

#[inline(always)]
fn gather(pixels: &[Pixel], indices: &[u32; LANES], fetched: &mut [u32; LANES]) {
    for (texel, &index) in fetched.iter_mut().zip(indices) {
        *texel = pixels.get(index as usize).map_or(0, |&pixel| u32::from_le_bytes(pixel));
    }
}
