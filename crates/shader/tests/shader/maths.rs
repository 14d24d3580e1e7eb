//! The CPU's own sine, exponent and the rest.

use crate::rig::numbers;

struct Case {
    /// Of `x`.
    wgsl: &'static str,
    truth: fn(f64) -> f64,
    from: f32,
    to: f32,
}

const fn case(wgsl: &'static str, truth: fn(f64) -> f64, from: f32, to: f32) -> Case {
    Case { wgsl, truth, from, to }
}

const CASES: &[Case] = &[
    case("sin(x)", f64::sin, -8.0, 8.0),
    case("cos(x)", f64::cos, -8.0, 8.0),
    case("tan(x)", f64::tan, -1.25, 1.25),
    case("exp(x)", f64::exp, -16.0, 16.0),
    case("exp2(x)", f64::exp2, -100.0, 100.0),
    case("log(x)", f64::ln, 0.125, 1000.0),
    case("log2(x)", f64::log2, 0.125, 4.0),
    case("pow(x, 2.2)", |x| x.powf(2.2), 0.0, 4.0),
    case("atan(x)", f64::atan, -16.0, 16.0),
    case("atan2(x, -1.5)", |x| x.atan2(-1.5), -4.0, 4.0),
    case("asin(x)", f64::asin, -1.0, 1.0),
    case("acos(x)", f64::acos, -1.0, 1.0),
    case("sinh(x)", f64::sinh, -4.0, 4.0),
    case("cosh(x)", f64::cosh, -4.0, 4.0),
    case("tanh(x)", f64::tanh, -128.0, 128.0),
    case("inverseSqrt(x)", |x| x.sqrt().recip(), 0.5, 64.0),
    case(
        "fract(x) + ceil(x) + sign(x + 0.001)",
        |x| x - x.floor() + x.ceil() + (x + 0.001).signum(),
        -4.0,
        4.0,
    ),
    case("smoothstep(0.0, 2.0, x)", |x| 0.75 * x * x - 0.25 * x * x * x, 0.0, 2.0),
    case(
        "degrees(x) + radians(x) + step(1.0, x)",
        |x| x.to_degrees() + x.to_radians() + f64::from(x >= 1.0),
        0.0,
        2.0,
    ),
];
const STEPS: u32 = 512;

impl Case {
    fn step(&self) -> f32 {
        (self.to - self.from) / STEPS as f32
    }

    fn results(&self) -> Vec<f32> {
        let x = format!("count * {:?}f + {:?}f", self.step(), self.from);
        numbers(&format!("fn number(count: f32) -> f32 {{ let x = {x}; return {}; }}", self.wgsl), STEPS + 1)
    }
}

#[test]
fn each_function_is_within_two_millionths() {
    for case in CASES {
        for (count, found) in case.results().into_iter().enumerate() {
            let x = count as f32 * case.step() + case.from;
            let truth = (case.truth)(x.into());
            let error = (f64::from(found) - truth).abs() / truth.abs().max(1.0);
            assert!(error < 2e-6, "{} at {x} is {found}, not {truth}", case.wgsl);
        }
    }
}

/// Recordings depend on these bits.
#[test]
fn the_results_are_those_of_every_other_machine() {
    let all = CASES.iter().flat_map(Case::results);
    let sum = all.fold(0_u32, |sum, number| sum.wrapping_mul(31).wrapping_add(number.to_bits()));
    assert_eq!(sum, 3_693_293_291);
}

#[test]
fn the_edges_of_their_ranges_are_defined() {
    let at_zero = |wgsl: &str| numbers(&format!("fn number(x: f32) -> f32 {{ return {wgsl}; }}"), 1)[0];
    assert_eq!(at_zero("log(x)"), f32::NEG_INFINITY);
    assert_eq!(at_zero("exp(x + 1000.0)"), f32::INFINITY);
    assert_eq!(at_zero("exp(x - 1000.0) + pow(x, 0.5) + atan2(x, x)"), 0.0);
    assert!(at_zero("pow(x - 1.0, 0.5)").is_nan());
    assert_eq!(at_zero("saturate(x / x)"), 0.0);
}
