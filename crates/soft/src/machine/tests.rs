use lutin_core::render::{Pixel, ShadeJob, Shading, Texels};
use lutin_core::{IRect, IVec2, Rng};

use super::kernels::evaluate_on;
use super::{Op, Plan, Step, run};
use crate::vector::tests::levels;

/// What an operation gives, in plain Rust. `None` stands for any NaN.
fn plainly(op: Op, [a, b, c]: [u32; 3]) -> Option<u32> {
    let [x, y, z] = [a, b, c].map(f32::from_bits);
    let float = |number: f32| (!number.is_nan()).then_some(number.to_bits());
    let truth = |is_true: bool| Some(if is_true { u32::MAX } else { 0 });
    match op {
        Op::Divide => float(x / y),
        Op::MultiplyAdd => float(x * y + z),
        Op::Min => float(if x < y { x } else { y }),
        Op::Max => float(if x > y { x } else { y }),
        Op::Floor => float(x.floor()),
        Op::Round => float(x.round_ties_even()),
        Op::Truncate => float(x.trunc()),
        Op::SquareRoot => float(x.sqrt()),
        Op::LessOrEqual => truth(x <= y),
        Op::Equal => truth(x == y),
        Op::UnsignedLess => truth(a < b),
        Op::ShiftLeft => Some(a.wrapping_shl(b)),
        Op::SignedShiftRight => Some(a.cast_signed().wrapping_shr(b).cast_unsigned()),
        Op::UnsignedShiftRight => Some(a.wrapping_shr(b)),
        Op::ToSigned => Some((x as i32).cast_unsigned()),
        Op::ToUnsigned => Some(x as u32),
        Op::FromSigned => float(a.cast_signed() as f32),
        Op::FromUnsigned => float(a as f32),
        Op::WithChannel(0) => Some(a | u32::from((y.clamp(0.0, 1.0) * 255.0 + 0.5) as u8)),
        _ => unreachable!("{op:?}"),
    }
}

#[test]
fn every_instruction_set_gives_the_bits_of_plain_rust() {
    use Op::*;
    let awkward = [
        0.0,
        0.5,
        1.5,
        2.5,
        0.499_999_97,
        1e-42,
        8_388_607.5,
        2_147_483_648.0,
        4_294_967_296.0,
        f32::INFINITY,
        f32::NAN,
    ];
    let mut rng = Rng::new(1);
    let mut number = || match rng.range(0..3) {
        0 => rng.pick(&awkward).unwrap().to_bits() | rng.range(0..2_u32) << 31,
        1 => rng.range(-300.0..300.0_f32).to_bits(),
        _ => rng.range(0..=u32::MAX),
    };
    let of_floats = [
        Divide,
        MultiplyAdd,
        Min,
        Max,
        Floor,
        Round,
        Truncate,
        SquareRoot,
        LessOrEqual,
        Equal,
        WithChannel(0),
    ];
    let of_integers = [
        UnsignedLess,
        ShiftLeft,
        SignedShiftRight,
        UnsignedShiftRight,
        ToSigned,
        ToUnsigned,
        FromSigned,
        FromUnsigned,
    ];
    for op in of_floats.into_iter().chain(of_integers) {
        for _ in 0..2000 {
            let operands = [number(), number(), number()];
            for level in levels() {
                let found = evaluate_on(level, op, operands);
                let is_right =
                    plainly(op, operands).map_or(f32::from_bits(found).is_nan(), |bits| bits == found);
                assert!(is_right, "{op:?} of {operands:x?} on {level:?} gave {found:x}");
            }
        }
    }
}

#[test]
fn every_instruction_set_fetches_the_texel_that_each_lane_names() {
    let mut rng = Rng::new(2);
    let pixels: Vec<Pixel> = (0..200 * 40).map(|_| rng.range(0..=u32::MAX).to_le_bytes()).collect();
    let step = |op: Op, result: u16, operands: [u16; 3]| Step { op, result, operands };
    // The column and the row of the texel are each `x × slope + start`, with the uniforms in the registers 0 to 3.
    let plan = Plan {
        once: (0..4).map(|index| step(Op::Uniform(index), index, [0; 3])).collect(),
        for_each_pixel: vec![
            step(Op::Column, 4, [0; 3]),
            step(Op::MultiplyAdd, 5, [4, 0, 1]),
            step(Op::MultiplyAdd, 6, [4, 2, 3]),
            step(Op::ToSigned, 5, [5; 3]),
            step(Op::ToSigned, 6, [6; 3]),
            step(Op::Texel(0), 5, [5, 6, 0]),
        ],
        texel: 5,
        registers: 7,
        ..Plan::default()
    };
    for _ in 0..300 {
        let across = *rng.pick(&[1.0, 1.0, -1.0, 0.3, 1.1, 4.0]).unwrap();
        let down = *rng.pick(&[0.0, 0.0, 0.02, -0.1, 1.0]).unwrap();
        let uniforms = [across, rng.range(-30.0..190.0), down, rng.range(-2.0..41.0)];
        let job = ShadeJob {
            area: IRect::new(3, 5, rng.range(1..300), 1),
            numbers: &[[0.0; 4]; Shading::ROWS],
            textures: [Texels { pixels: &pixels, stride: 200 }; _],
            source: [0; 4],
            origin: IVec2::ZERO,
            uv: Default::default(),
            tint: Default::default(),
        };
        let plain = |at: IVec2| {
            let [column, row] =
                [0, 2].map(|first| (at.x as f32 * uniforms[first] + uniforms[first + 1]) as i32);
            let texel = pixels.get((row * 200 + column) as usize).filter(|_| column.min(row) >= 0);
            texel.copied().unwrap_or_default()
        };
        let expected: Vec<Pixel> = job.area.points().map(plain).collect();
        for level in levels() {
            let mut fetched = Vec::new();
            run(level, &plan, &job, &uniforms, &mut Vec::new(), &mut |_, row| fetched.extend_from_slice(row));
            assert!(fetched == expected, "{uniforms:?} on {level:?}");
        }
    }
}
