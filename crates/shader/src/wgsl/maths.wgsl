// WGSL's built-in functions for the CPU, on one number each. They use only operations that IEEE 754 defines to the bit,
// so every machine gets the same result. Recordings depend on that result, so it must not change.
//
// `min(a, b)` and `max(a, b)` give `b` if either is NaN.

const PI = 3.14159265358979;
const TAU = 2.0 * PI;
const LN_2 = 0.693147180559945;

fn cpu_saturate(x: f32) -> f32 { return clamp(x, 0.0, 1.0); }
fn cpu_ceil(x: f32) -> f32 { return -floor(-x); }
fn cpu_fract(x: f32) -> f32 { return x - floor(x); }
fn cpu_modulo(x: f32, y: f32) -> f32 { return x - y * trunc(x / y); }
fn cpu_sign(x: f32) -> f32 { return f32(x > 0.0) - f32(x < 0.0); }
fn cpu_step(edge: f32, x: f32) -> f32 { return f32(edge <= x); }
fn cpu_fma(a: f32, b: f32, c: f32) -> f32 { return a * b + c; }
fn cpu_mix(a: f32, b: f32, part: f32) -> f32 { return (b - a) * part + a; }
fn cpu_radians(x: f32) -> f32 { return x * (PI / 180.0); }
fn cpu_degrees(x: f32) -> f32 { return x * (180.0 / PI); }
fn cpu_inversesqrt(x: f32) -> f32 { return 1.0 / sqrt(x); }

fn cpu_smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let part = saturate((x - low) * (1.0 / (high - low)));
    return part * part * (part * -2.0 + 3.0);
}

// Taylor's series, on the angle within a quarter turn of zero that has the same sine.
fn sine_of_turns(turns: f32) -> f32 {
    let near = turns - round(turns);
    let x = max(-0.5 - near, min(0.5 - near, near)) * TAU;
    let square = x * x;
    var sum = square * (-1.0 / 39916800.0) + 1.0 / 362880.0;
    sum = sum * square + -1.0 / 5040.0;
    sum = sum * square + 1.0 / 120.0;
    sum = sum * square + -1.0 / 6.0;
    return (sum * square + 1.0) * x;
}

fn cpu_sin(x: f32) -> f32 { return sine_of_turns(x * (1.0 / TAU)); }
fn cpu_cos(x: f32) -> f32 { return sine_of_turns(x * (1.0 / TAU) + 0.25); }
fn cpu_tan(x: f32) -> f32 { return sin(x) / cos(x); }

// The whole part goes into a float's exponent, and Taylor's series gives the rest.
fn cpu_exp2(power: f32) -> f32 {
    let limited = min(128.0, max(-127.0, power));
    let whole = round(limited);
    let x = (limited - whole) * LN_2;
    var sum = x * (1.0 / 720.0) + 1.0 / 120.0;
    sum = sum * x + 1.0 / 24.0;
    sum = sum * x + 1.0 / 6.0;
    sum = sum * x + 0.5;
    sum = sum * x + 1.0;
    return (sum * x + 1.0) * bitcast<f32>((i32(whole) + 127) << 23u);
}

// The float's exponent, and the series of atanh for what is left, which is from √½ to √2.
fn cpu_log2(x: f32) -> f32 {
    let root_of_half = 0x3f3504f3;
    let whole = (bitcast<i32>(x) - root_of_half) >> 23u;
    let rest = bitcast<f32>(bitcast<i32>(x) - (whole << 23u));
    let ratio = (rest - 1.0) / (rest + 1.0);
    let square = ratio * ratio;
    let sum = ((square * (1.0 / 7.0) + 0.2) * square + 1.0 / 3.0) * square + 1.0;
    let minus_infinity = 0xff800000u;
    let nan = 0x7fc00000u;
    let outside = bitcast<f32>(select(nan, minus_infinity, x == 0.0));
    return select(outside, sum * ratio * (2.0 / LN_2) + f32(whole), x > 0.0);
}

fn cpu_exp(x: f32) -> f32 { return exp2(x * (1.0 / LN_2)); }
fn cpu_log(x: f32) -> f32 { return log2(x) * LN_2; }
fn cpu_pow(x: f32, power: f32) -> f32 { return exp2(log2(x) * power); }
fn cpu_sinh(x: f32) -> f32 { return (exp(x) - exp(-x)) * 0.5; }
fn cpu_cosh(x: f32) -> f32 { return (exp(x) + exp(-x)) * 0.5; }
fn cpu_tanh(x: f32) -> f32 { return 1.0 - 2.0 / (exp(2.0 * x) + 1.0); }

// Gregory's series, on a slope of at most tan(π/8), and then back to the true eighth of a turn.
fn cpu_atan2(y: f32, x: f32) -> f32 {
    let short = min(abs(x), abs(y));
    let long = max(max(abs(x), abs(y)), 1e-37);
    let is_steep = short > long * 0.41421356;
    let slope = select(short, short - long, is_steep) / select(long, short + long, is_steep);
    let square = slope * slope;
    var sum = square * (1.0 / 13.0) + -1.0 / 11.0;
    sum = sum * square + 1.0 / 9.0;
    sum = sum * square + -1.0 / 7.0;
    sum = sum * square + 0.2;
    sum = sum * square + -1.0 / 3.0;
    var angle = (sum * square + 1.0) * slope + select(0.0, PI / 4.0, is_steep);
    angle = select(angle, PI / 2.0 - angle, abs(y) > abs(x));
    angle = select(angle, PI - angle, x < 0.0);
    return select(angle, -angle, y < 0.0);
}

fn cpu_atan(x: f32) -> f32 { return atan2(x, 1.0); }
fn cpu_asin(x: f32) -> f32 { return atan2(x, sqrt((1.0 - x) * (1.0 + x))); }
fn cpu_acos(x: f32) -> f32 { return atan2(sqrt((1.0 - x) * (1.0 + x)), x); }
