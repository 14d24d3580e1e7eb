//! WGSL means on the CPU what it means in its specification.

use crate::rig::numbers;

#[track_caller]
fn check(helpers: &str, body: &str, expected: &[f32]) {
    let text = format!("{helpers} fn number(x: f32) -> f32 {{ let i = i32(x); {body} }}");
    assert_eq!(numbers(&text, expected.len() as u32), expected, "{body}");
}

#[test]
fn each_pixel_takes_its_own_branch() {
    check("", "if i == 0 { return 5.0; } else if i < 2 { return 6.0; } return 7.0;", &[5.0, 6.0, 7.0]);
    check(
        "",
        "var a = 1.0; if i > 0 { a = 2.0; if i > 1 { return 9.0; } a += 1.0; } return a;",
        &[1.0, 3.0, 9.0],
    );
    check("", "return f32(i > 0 && i < 3 || i == 4);", &[0.0, 1.0, 1.0, 0.0, 1.0]);
    let switch = "var a = 0.0;
        switch i { case 1, 3: { a = 1.0; } default: { if i == 4 { break; } a = 2.0; } case 2: { return 3.0; } }
        return a + 10.0;";
    check("", switch, &[12.0, 11.0, 3.0, 11.0, 10.0]);
}

#[test]
fn each_pixel_leaves_a_loop_when_it_will() {
    let sum = "var sum = 0; for (var k = 0; k < 8; k++) { if k > i { break; } if k == 1 { continue; } sum += k; } return f32(sum);";
    check("", sum, &[0.0, 0.0, 2.0, 5.0, 9.0]);
    let nested = "for (var a = 0; a < 3; a++) { for (var b = 0; b < 3; b++) { if a * b == i { return f32(10 * a + b); } } } return -1.0;";
    check("", nested, &[0.0, 11.0, 12.0, -1.0, 22.0]);
    check(
        "",
        "var k = 0; loop { continuing { k += 2; break if k > i || k > 5; } } return f32(k);",
        &[2.0, 2.0, 4.0, 4.0, 6.0, 6.0, 6.0],
    );
    check("", "var k = 0; while k < 3 && k < i { k++; } return f32(k);", &[0.0, 1.0, 2.0, 3.0, 3.0]);
    check(
        "",
        "var sum = 0.0; for (var k = 0; k < 256; k++) { var fresh: f32; fresh += x; sum += fresh; } return sum;",
        &[0.0, 256.0],
    );
    let in_switch = "var sum = 0; for (var k = 0; k < 3; k++) { switch k - i { case 0: { continue; } default: {} } sum += 1; } return f32(sum);";
    check("", in_switch, &[2.0, 2.0, 2.0, 3.0]);
}

#[test]
fn arrays_structs_and_pointers_work_with_indices_that_vary() {
    check("const STEPS = array(4.0, 5.0, 6.0);", "return STEPS[i];", &[4.0, 5.0, 6.0, 6.0]);
    check(
        "",
        "var a = array<vec2f, 2>(); a[i / 2][i % 2] = 1.0; return dot(a[0], vec2(1.0, 2.0)) + dot(a[1], vec2(3.0, 4.0));",
        &[1.0, 2.0, 3.0, 4.0],
    );
    let helpers = "struct Pair { first: vec3f, second: f32 }
        var<private> calls = 10.0;
        fn bump(pair: ptr<function, Pair>, by: f32) { calls += 1.0; if by == 0.0 { return; } (*pair).second += by; }";
    check(
        helpers,
        "var pair = Pair(vec3f(7.0), 1.0); bump(&pair, x); if i == 2 { bump(&pair, 0.5); } return pair.second + calls;",
        &[12.0, 13.0, 15.5],
    );
}

#[test]
fn vectors_and_matrices_multiply_as_they_should() {
    let matrix = "let m = mat2x3f(1.0, 2.0, 3.0, 4.0, 5.0, x * 0.0 + 6.0);";
    check("", &format!("{matrix} return (m * vec2f(1.0, 10.0))[i];"), &[41.0, 52.0, 63.0]);
    check("", &format!("{matrix} return (vec3f(1.0, 10.0, 100.0) * m)[i];"), &[321.0, 654.0]);
    check(
        "",
        &format!("{matrix} return (transpose(m) * m * 2.0)[i / 2][i % 2];"),
        &[28.0, 64.0, 64.0, 154.0],
    );
    check("", "return cross(vec3f(1.0, 2.0, 3.0 + x * 0.0), vec3f(4.0, 5.0, 7.0))[i];", &[-1.0, 5.0, -3.0]);
    check("", "return reflect(vec2f(1.0, -2.0 + x * 0.0), vec2f(0.0, 1.0)).yx[i];", &[2.0, 1.0]);
    check(
        "",
        "return distance(vec2f(x), vec2f(x + 3.0, x - 4.0)) + normalize(vec2f(0.0, x + 1.0)).y;",
        &[6.0, 6.0],
    );
    check("", "return f32(any(vec2(i) > vec2(0, 1))) + f32(all(vec2(i) > vec2(0, 1)));", &[0.0, 1.0, 2.0]);
}

#[test]
fn integers_wrap_and_survive_a_division_by_zero() {
    check("", "return f32(-7 / (i - 1));", &[7.0, -7.0, -7.0, -3.0]);
    check("", "return f32(-7 % (i * 2));", &[0.0, -1.0, -3.0]);
    check("", "return f32((u32(i) - 1u) >> 28u);", &[15.0, 0.0]);
    check("", "return f32(abs(i - 1) * 10 + sign(i - 1) + clamp(i, 1, 1) * 100);", &[109.0, 100.0, 111.0]);
    check("", "return (x - 3.5) % 2.0;", &[-1.5, -0.5]);
}

#[test]
fn every_nan_has_the_same_bits() {
    for number in
        numbers("fn number(x: f32) -> f32 { return select(sqrt(-1.0 - x), -(x / x), x == 0.0); }", 2)
    {
        assert_eq!(number.to_bits(), 0x7fc0_0000);
    }
}
