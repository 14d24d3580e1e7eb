//! Ready-made shaders. Each is compiled when it is first asked for, so call these in `draw`:
//!
//! ```
//! # use lutin_core::*;
//! # use lutin_shader::ready as shaders;
//! let picture = lutin_soft::bake(uvec2(64, 64), |canvas| {
//!     canvas.set_background(Color::BLACK);
//!     canvas.circle(vec2(32.0, 32.0), 8.0, Color::WHITE);
//!     canvas.post_process(&shaders::bloom().with("strength", 2.0));
//! })?;
//! assert!(picture.pixel(ivec2(32, 20)).is_some_and(|beside| beside.r > 50));
//! # Ok::<(), render::RenderError>(())
//! ```

use std::sync::LazyLock;

use lutin_core::internal::{LiveProgram, ShaderSource};
use lutin_core::{Color, Image, Shader, Vec2};

/// Steps of each channel in a table from [`grade_table`]. 255 is a multiple of the 15 gaps, so each step is a whole byte.
const TABLE_STEPS: i32 = 16;

/// The shader of a file in this folder with some values set, which is made once. Warnings name the function.
macro_rules! built_in {
    ($function:literal, $file:literal $(, $name:ident = $value:expr)*) => {{
        static SHADER: LazyLock<Shader> = LazyLock::new(|| {
            let program = crate::compile(concat!("shaders::", $function), include_str!($file)).expect("a test compiles each ready-made shader");
            let source = ShaderSource::ReadyMade { function: $function.into(), part: $file.into() };
            Shader::new(LiveProgram::new(program)).loaded_from(source)$(.with(stringify!($name), $value))*
        });
        &*SHADER
    }};
}

/// A Gaussian blur that spreads each colour this many pixels. It is for a layer or the whole picture, and a wide one
/// costs less than a narrow one, since it works on a smaller picture.
pub fn blur(radius: f32) -> Shader {
    /// The blur has this many taps on each side, which should be no more than two texels apart.
    const TAPS: f32 = 4.0;
    let copy = built_in!("blur", "copy.wgsl");
    if !(0.0..f32::INFINITY).contains(&radius) {
        return copy.clone().with_warning("a blur's radius must not be negative, NaN or infinite");
    }
    if radius <= TAPS {
        return blur_both_ways(radius);
    }
    // Each halving takes in every texel, so that nothing flickers as it moves.
    let mut shrinking = 2;
    let mut shader = copy.shrunk(shrinking);
    while radius > 1.5 * TAPS * shrinking as f32 && shrinking < 64 {
        shrinking *= 2;
        shader = shader.then(&copy.shrunk(shrinking));
    }
    shader.then(&blur_both_ways(radius).shrunk(shrinking)).then(copy)
}

fn blur_both_ways(radius: f32) -> Shader {
    let across = built_in!("blur", "blur.wgsl", direction = Vec2::X).with("radius", radius);
    across.then(&across.with("direction", Vec2::Y))
}

/// Makes bright things glow. It is for a layer or the whole picture.
///
/// | value | at first | |
/// |---|---|---|
/// | `threshold` | 0.6 | the brightness at which things start to glow, from 0 to 1 |
/// | `strength` | 1.2 | how bright the glow is |
/// | `radius` | 16 | how far it spreads, in pixels; up to about 32 |
pub fn bloom() -> Shader {
    let bright = built_in!("bloom", "bright.wgsl", threshold = 0.6).shrunk(2);
    bright.then(&blur_both_ways(16.0).shrunk(4)).then(built_in!("bloom", "bloom.wgsl", strength = 1.2))
}

/// A ring that bends the picture, and spreads from `center` to `reach` pixels as `progress` goes from 0 to 1. Through a
/// camera, those are in the world. For several at once, join them with [`Shader::then`].
///
/// | value | at first | |
/// |---|---|---|
/// | `strength` | 10 | the most that anything is moved, in pixels |
/// | `width` | 18 | half of the ring's width, in pixels |
/// | `shine` | a faint white | the colour of the light on its crest |
pub fn shock_wave(center: Vec2, reach: f32, progress: f32) -> Shader {
    let usual = built_in!(
        "shock_wave",
        "shock_wave.wgsl",
        strength = 10.0,
        width = 18.0,
        shine = Color::WHITE.faded(0.25)
    );
    let mut wave = usual.with("center", center);
    wave.set("reach", reach);
    wave.set("progress", progress);
    wave
}

/// Ripples and glints, for water, lava or a heat haze. Shade a whole body of water as one layer, so that the ripples
/// cross from tile to tile.
///
/// | value | at first | |
/// |---|---|---|
/// | `sway` | 1.5 | the most that anything is moved, in pixels |
/// | `wavelength` | 14 | from one ripple down to the next, in pixels |
/// | `speed` | 0.5 | ripples a second |
/// | `shine` | a faint white | the colour of the glints |
pub fn water() -> Shader {
    built_in!(
        "water",
        "water.wgsl",
        sway = 1.5,
        wavelength = 14.0,
        speed = 0.5,
        shine = Color::WHITE.faded(0.3)
    )
    .clone()
}

/// Burns a sprite or a layer away as the alpha of its tint goes from 1 to 0.
///
/// | value | at first | |
/// |---|---|---|
/// | `edge` | orange | the colour of the burning edge |
/// | `grain` | 5 | the size of the holes, in pixels |
pub fn dissolve() -> Shader {
    built_in!("dissolve", "dissolve.wgsl", edge = Color::hex(0xffa030), grain = 5.0).clone()
}

/// Colour grading by a lookup table (a LUT), such as one of 256×16 or 1024×32. That is a row of squares, in each of which
/// red grows to the right and green downwards, while blue grows from square to square. Make one with [`grade_table`], or
/// save a plain one and change its colours in an image editor.
///
/// The value `amount` goes from 0, which changes nothing, to 1, as it is at first.
pub fn grade(table: &Image) -> Shader {
    let grade = built_in!("grade", "grade.wgsl", amount = 1.0);
    let size = table.size();
    if size.y < 2 || size.x != size.y * size.y {
        return grade
            .with("amount", 0.0)
            .with_warning("a grade's table must be a row of squares, such as 256×16 or 1024×32");
    }
    grade.with("table", table)
}

/// A table of 256×16 for [`grade`], which turns each colour into what `change` gives. Make it once, and keep it.
pub fn grade_table(mut change: impl FnMut(Color) -> Color) -> Image {
    let channel = |step: i32| (step * 255 / (TABLE_STEPS - 1)) as u8;
    Image::from_fn((TABLE_STEPS * TABLE_STEPS) as u16, TABLE_STEPS as u16, |at| {
        let plain = Color::rgb(channel(at.x % TABLE_STEPS), channel(at.y), channel(at.x / TABLE_STEPS));
        Color { a: 255, ..change(plain) }
    })
}

/// An old television, for [`Canvas::set_display_shader`](lutin_core::Canvas::set_display_shader). It has a scan line for
/// each row of the canvas, so it looks best in a window that is at least three times as high.
///
/// Its values are `curve` (0.5 at first), `scanlines` (0.7), `stripes` (0.5) and `vignette` (0.6). Each goes from 0, for
/// none, to 1.
pub fn crt() -> Shader {
    built_in!("crt", "crt.wgsl", curve = 0.5, scanlines = 0.7, stripes = 0.5, vignette = 0.6).clone()
}

/// A shader with every program that one of these functions uses, for a shader that is being read back.
#[doc(hidden)]
pub fn with_programs_of(function: &str) -> Option<Shader> {
    Some(match function {
        // A narrow blur has no pass that shrinks.
        "blur" => blur(16.0),
        "bloom" => bloom(),
        "shock_wave" => shock_wave(Vec2::ZERO, 0.0, 0.0),
        "water" => water(),
        "dissolve" => dissolve(),
        "grade" => grade(&Image::filled(0, 0, Color::TRANSPARENT)),
        "crt" => crt(),
        _ => return None,
    })
}
