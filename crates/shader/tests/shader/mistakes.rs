//! What is refused, and how that is said.

use lutin_shader::compile;

const GOOD: &str = "fn fragment(pixel: Pixel) -> vec4f { return vec4f(1.0); }";

/// The mistake must be on the line that has `// here`, if one has.
#[track_caller]
fn refused(text: &str, cause: &str) {
    let mistake = compile("bad.wgsl", text).unwrap_err();
    assert!(mistake.cause.contains(cause), "{mistake:?}");
    if text.contains("// here") {
        let rest_of_line = text[mistake.offset.expect(&mistake.cause)..].lines().next().unwrap();
        assert!(rest_of_line.contains("// here"), "{mistake:?} is at {rest_of_line:?}");
    }
}

#[track_caller]
fn refused_in_body(line: &str, cause: &str) {
    refused(
        &format!(
            "fn fragment(pixel: Pixel) -> vec4f {{\nvar a = pixel.time;\n{line} // here\nreturn vec4f(a);\n}}"
        ),
        cause,
    );
}

#[test]
fn a_slip_is_found_on_its_line() {
    refused_in_body("a = colour;", "no definition in scope for identifier: `colour`");
    refused_in_body("a = 1.0 let", "expected `;`");
    refused_in_body("a = pixel.position.x;", "`position`");
    refused_in_body("a = pixel.uv;", "");
    refused_in_body("a = sample(pixel.uv).r;", "");
    refused_in_body("a = sample(source, a).r;", "");
    refused_in_body("a = sin(1u + u32(a));", "");
    refused("fn fragment(pixel: Pixel) -> vec4f {\nreturn vec3f(pixel.time); // here\n}", "");
    refused(
        "var<uniform> a: f32;\nfn fragment(pixel: Pixel) -> vec4f {\na = 1.0; // here\nreturn vec4f(a);\n}",
        "",
    );
    refused(&format!("fn sample() {{}} // here\n{GOOD}"), "which every shader has already");
    refused(&format!("{GOOD}\nvar<uniform> mix: f32; // here"), "`mix` is WGSL's own");
    refused(&format!("{GOOD}\nfn min() {{}} // here"), "`min` is WGSL's own");
}

#[test]
fn the_habits_of_glsl_are_met_with_what_to_write() {
    refused_in_body("a = iTime;", "write `pixel.time`");
    refused_in_body("float b = a;", "declares with `let");
    refused_in_body("a = mod(a, 2.0);", "`x - y * floor(x / y)`");
    refused_in_body("a = a > 0.0 ? 1.0 : 0.0;", "`select(if_false, if_true, condition)`");
    refused_in_body("a = textureSample(source, samp, pixel.uv).r;", "`sample(source, uv)`");
    refused_in_body("for (var i = 0; i < 3; i++) { a += i * 0.5; }", "`f32(i)`");
    refused_in_body("pixel = pixel;", "a parameter");
    refused("#define PI 3.14 // here", "looks like GLSL");
    refused("vec4 effect(vec4 color) {} // here", "looks like GLSL");
    refused("fn fragment(pixel: Pixel) -> vec4f { if true { return vec4f(); }", "the file ends too soon");
    refused(
        "fn fragment(pixel: Pixel) -> vec4f { if pixel.time > 0.0 { return vec4f(); } }",
        "with no `return`",
    );
}

#[test]
fn the_fragment_function_must_be_there_and_fit() {
    refused("", "there is no `fn fragment(pixel: Pixel) -> vec4f`");
    refused(
        "fn fragment(uv: vec2f) -> vec4f { return uv.xyxy; } // here",
        "this must be `fn fragment(pixel: Pixel)",
    );
    refused("@fragment fn main() -> @location(0) vec4f { return vec4f(1.0); } // here", "in place of `main`");
    refused("@fragment fn fragment(pixel: Pixel) -> vec4f { return vec4f(1.0); }", "in place of `fragment`");
}

#[test]
fn what_is_not_supported_is_named() {
    let beside = |line: &str, cause: &str| refused(&format!("{GOOD}\n{line} // here"), cause);
    beside("@group(1) @binding(0) var noise: texture_2d<f32>;", "var<uniform> name: Picture");
    beside("@group(1) @binding(0) var<storage> all: array<f32>;", "`var<storage>`");
    beside("var<workgroup> all: f32;", "`var<workgroup>`");
    beside("override speed = 1.0;", "`override`");
    beside("var<uniform> turn: mat2x2f;", "the type of `turn`");
    refused_in_body("a = dpdx(a);", "`dpdx`");
    refused_in_body("a = f32(countOneBits(u32(a)));", "`countOneBits`");
    refused_in_body("a = modf(a).fract;", "`modf`");
    refused_in_body(
        "var p = source; if a > 0.0 { p = original; } a = sample(p, pixel.uv).r;",
        "choosing a picture",
    );
}

#[test]
fn no_shader_can_hang_a_frame() {
    refused_in_body("loop { a += 1.0; }", "a loop must end within 256 rounds");
    refused_in_body("for (var i = 0.0; i < pixel.time; i += 1.0) { a += i; }", "give it a constant bound");
    refused_in_body("for (var i = 0; i < 257; i++) { a += 1.0; }", "256 rounds");
    refused_in_body(
        "for (var i = 0; i < 200; i++) { for (var j = 0; j < 200; j++) { for (var k = 0; k < 200; k++) {} } }",
        "far too large",
    );
    refused(
        "fn fragment(pixel: Pixel) -> vec4f { var a = pixel.uv.xyxy; for (var i = 0; i < 250; i++) { a = sin(a); } return a; }",
        "may take 8192",
    );
    refused("fn fragment(pixel: Pixel) -> vec4f { return fragment(pixel); } // here", "recursive");
}

#[test]
fn a_huge_shader_is_refused_before_it_takes_the_stack_or_the_memory() {
    refused(&format!("{GOOD}{}", " ".repeat(40_000)), "32768 bytes");
    refused_in_body(&format!("a = a{};", "+a".repeat(9000)), "more than 100 deep");
    refused_in_body(&format!("a = {}a;", "- /* c */".repeat(3000)), "more than 100 deep");
    refused_in_body(&format!("a = {}a{};", "(".repeat(9000), ")".repeat(9000)), "more than 100 deep");
    refused_in_body(&format!("a = pixel.uv{}.x;", ".xy".repeat(9000)), "more than 100 deep");
    refused_in_body(&format!("if a > 0.0 {{}}{}", " else if true {}".repeat(1500)), "more than 100 deep");
    refused_in_body("var big: array<f32, 100000000>; a = big[1];", "4096 numbers");
    refused(&format!("const Z = array<f32, 400000000>(); const ONE = Z[1]; {GOOD}"), "4096 numbers");
    refused(&format!("const N = 400000000; fn unused() {{ var z: array<f32, N>; }} {GOOD}"), "4096 numbers");
    refused(&format!("{GOOD} var<uniform> all: array<vec4f, 33>; // here"), "32 values");
    let pictures: String = (0..5).map(|number| format!("var<uniform> p{number}: Picture;")).collect();
    refused(&format!("{GOOD}{pictures}"), "4 pictures");
    let calls: String = (0..500).map(|number| format!("fn g{number}() {{ g{}(); }}", number + 1)).collect();
    refused(
        &format!("{calls} fn g500() {{}} fn fragment(pixel: Pixel) -> vec4f {{ g0(); return vec4f(); }}"),
        "too deeply",
    );
}

#[test]
fn the_deepest_shader_that_is_allowed_fits_the_stack_of_a_browser() {
    let sums = format!("a{}", "+a".repeat(90));
    let brackets = format!("{}a{}", "abs(".repeat(90), ")".repeat(90));
    let chain = " else if a > 1.0 {}".repeat(40);
    let text = format!(
        "fn fragment(pixel: Pixel) -> vec4f {{ let a = pixel.time; if a > 0.0 {{}}{chain} return vec4f({sums}, {brackets}, 0.0, 1.0); }}"
    );
    let thread =
        std::thread::Builder::new().stack_size(1 << 20).spawn(move || compile("deep.wgsl", &text).map(drop));
    assert_eq!(thread.unwrap().join().unwrap(), Ok(()));
}
