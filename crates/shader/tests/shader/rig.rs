//! Short ways to make a shader and to draw with it.

use lutin_core::internal::LiveProgram;
use lutin_core::*;

pub const RED: Color = Color::hex(0xff0000);
pub const GREEN: Color = Color::hex(0x00ff00);
pub const BLUE: Color = Color::hex(0x0000ff);

pub fn shader(text: &str) -> Shader {
    Shader::new(LiveProgram::new(lutin_shader::compile("test.wgsl", text).unwrap()))
}

/// A shader whose `fragment` has this body.
pub fn fragment(body: &str) -> Shader {
    shader(&format!("fn fragment(pixel: Pixel) -> vec4f {{ {body} }}"))
}

/// It must give no warning.
pub fn picture(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Image {
    let picture = lutin_soft::bake(uvec2(width, height), draw).unwrap();
    assert_eq!(picture.warnings(), [""; 0]);
    picture
}

/// What `fn number(x: f32) -> f32` gives for each whole `x` up to a count. It is read back to the bit, a byte on each row.
pub fn numbers(text: &str, count: u32) -> Vec<f32> {
    let shader = shader(&format!(
        "{text}
        fn fragment(pixel: Pixel) -> vec4f {{
            let bits = bitcast<u32>(number(floor(pixel.screen.x)));
            return vec4f(f32((bits >> (8u * u32(pixel.screen.y))) & 255u) / 255.0, 0.0, 0.0, 1.0);
        }}"
    ));
    let picture = picture(count, 4, |canvas| canvas.post_process(&shader));
    let number = |x: i32| f32::from_le_bytes([0, 1, 2, 3].map(|y| picture.pixel(ivec2(x, y)).unwrap().r));
    (0..count as i32).map(number).collect()
}

/// Every pixel differs.
pub fn pattern(width: u16, height: u16) -> Image {
    Image::from_fn(width, height, |at| {
        Color::rgb((at.x * 7) as u8, (at.y * 11) as u8, (at.x / 37 + at.y * 3) as u8)
    })
}

/// The most that any channel differs.
pub fn difference(one: &Image, other: &Image) -> u8 {
    assert_eq!(one.size(), other.size());
    one.as_rgba().iter().zip(other.as_rgba()).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}
