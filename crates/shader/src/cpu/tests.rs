use fearless_simd::Level;
use lutin_core::render::{Ramp, ShadeJob, Shading, Texels};
use lutin_core::{IRect, IVec2, Rng};

use super::Plans;
use super::kernels::evaluate_on;
use crate::graph::Op;
use crate::read::read;

/// Every instruction set that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    lower.into_iter().flatten().chain([best]).collect()
}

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
fn every_instruction_set_samples_the_same() {
    let text = "fn fragment(pixel: Pixel) -> vec4f {
        let bent = pixel.uv + 0.1 * sin(pixel.uv.yx * 9.0);
        return sample_smooth(source, bent) * 0.5 + sample(source, pixel.uv) * 0.25 + sample(source, 1.0 - pixel.uv) * 0.25;
    }";
    let plans = Plans::new(&read(text).unwrap().0).unwrap();
    let mut rng = Rng::new(2);
    let pixels: Vec<_> = (0..200 * 40).map(|_| rng.range(0..=u32::MAX).to_le_bytes()).collect();
    for round in 0..40 {
        let slant = if round % 2 == 0 { 0.0 } else { rng.range(-0.01..0.01) };
        let across = if round % 4 == 0 { 1.0 / 200.0 } else { rng.range(-0.02..0.02) };
        let job = ShadeJob {
            area: IRect::new(3, 5, rng.range(1..300), rng.range(1..140)),
            numbers: &[[0.0; 4]; Shading::ROWS],
            textures: [Texels { pixels: &pixels, stride: 200 }; _],
            source: [0, 0, 200, 40],
            origin: IVec2::ZERO,
            uv: [
                Ramp { start: 0.1025, across, down: slant },
                Ramp { start: 0.0, across: -slant, down: 0.01 },
            ],
            tint: Default::default(),
        };
        let shaded = |level: Level| {
            let mut all = Vec::new();
            plans.run(level, &job, &mut Vec::new(), &mut |_, row| all.extend_from_slice(row));
            all
        };
        let expected = shaded(Level::new());
        assert_eq!(expected.len() as u64, job.area.count());
        for level in levels() {
            assert!(shaded(level) == expected, "round {round} on {level:?}");
        }
    }
}
