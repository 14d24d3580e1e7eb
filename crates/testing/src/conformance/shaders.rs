//! The cases of a renderer that runs shaders.

use lutin_core::effects::Mesh;
use lutin_core::internal::LiveProgram;
use lutin_core::render::RenderError;
use lutin_core::{Blend, Canvas, Color, Image, Look, Rect, Shader, Vec2, vec2};
use lutin_shader::ready;

use super::bench::{Bench, Drawn, SIZE};
use super::cases::{Case, Tolerance, case};
use super::meshes::frame;
use super::sheet::{LETTER, RAMP};

const fn passes(count: u8) -> Tolerance {
    Tolerance::Rounding { layers: count }
}

/// For a shader that has a threshold, or that works out where it takes the nearest texel.
const fn passes_with_boundaries(count: u8) -> Tolerance {
    Tolerance::Boundaries { layers: count }
}

pub(super) const CASES: &[Case] = &[
    case("shaded sprites, flipped and enlarged", Tolerance::Exact, sprites),
    case("shaded sprites and meshes, turned", Tolerance::Edges, turned),
    case("shaded sprites in each blend, among plain ones", passes(2), blends),
    case("places, time and values", passes(1), inputs),
    case("four images, which repeat", passes(1), images),
    case("functions of floats", passes(1), floats),
    case("integers, branches, loops and arrays", Tolerance::Exact, integers),
    case("NaN, infinity and discard", Tolerance::Exact, not_numbers),
    case("shader dropped and made again", Tolerance::Exact, made_again),
    case("blur", passes(3), |bench| after_scene(bench, &ready::blur(11.0))),
    case("bloom", passes(4), |bench| after_scene(bench, &ready::bloom())),
    case("shock wave", passes_with_boundaries(1), |bench| {
        after_scene(bench, &ready::shock_wave(vec2(90.0, 70.0), 90.0, 0.4))
    }),
    case("water", passes_with_boundaries(1), |bench| after_scene(bench, &ready::water())),
    case("dissolve", passes_with_boundaries(1), dissolve),
    case("grade", passes(1), grade),
    case("CRT", passes_with_boundaries(1), |bench| after_scene(bench, &ready::crt())),
];

/// `globals` go before a `fragment` with this body.
fn shader(globals: &str, body: &str) -> Result<Shader, RenderError> {
    let text = format!("{globals} fn fragment(pixel: Pixel) -> vec4f {{ {body} }}");
    Ok(Shader::new(LiveProgram::new(lutin_shader::compile("a case", &text).map_err(RenderError::new)?)))
}

fn scene(canvas: &mut Canvas) {
    canvas.frame_with(&frame(LETTER), vec2(5.0, 9.0), Look::PLAIN.scaled(4.0));
    canvas.frame_with(&frame(RAMP), vec2(90.0, 20.0), Look::PLAIN.scaled(3.0));
    canvas.rect(Rect::new(120.0, 100.0, 90.0, 20.0), Color::WHITE);
}

fn after_scene(bench: &mut Bench, shader: &Shader) -> Drawn {
    bench.paint(|canvas| {
        scene(canvas);
        canvas.set_time(12_345);
        canvas.post_process(shader);
    })
}

fn sprites(bench: &mut Bench) -> Drawn {
    // It reaches outside the letter, where the sheet is magenta.
    let shifted = shader("", "return sample(source, pixel.uv + vec2f(3.0, -2.0) / pixel.size).gbra;")?;
    bench.paint(|canvas| {
        canvas.set_shader(&shifted);
        for index in 0..8 {
            let mut look = Look::PLAIN.scaled(1.0 + (index / 4) as f32);
            (look.flip.x, look.flip.y, look.flip.diagonal) = (index & 1 > 0, index & 2 > 0, index % 3 == 0);
            canvas.frame_with(
                &frame(LETTER),
                vec2((index % 4 * 55 - 5) as f32, (index / 4 * 70) as f32),
                look,
            );
        }
    })
}

fn turned(bench: &mut Bench) -> Drawn {
    let rolled = shader("", "return sample(source, pixel.uv).gbra;")?;
    bench.paint(|canvas| {
        canvas.set_shader(&rolled);
        canvas.frame_with(&frame(LETTER), vec2(50.0, 70.0), Look::CENTERED.scaled(3.0).turned(0.7));
        let sheared = Mesh::grid(2, 2, |uv| vec2(50.0 * uv.x + 30.0 * uv.y, 120.0 * uv.y));
        canvas.textured_mesh(&sheared, &frame(LETTER), vec2(110.0, 9.0));
    })
}

fn blends(bench: &mut Bench) -> Drawn {
    let smooth = shader("", "return sample_smooth(source, pixel.uv) * pixel.tint;")?;
    let look = Look::PLAIN.scaled(2.5).tinted(Color::rgba(200, 255, 90, 220));
    bench.paint(|canvas| {
        for (row, blend) in [Blend::Alpha, Blend::Add, Blend::Multiply].into_iter().enumerate() {
            let mut shaded = canvas.scope();
            shaded.set_blend(blend);
            shaded.set_shader(&smooth);
            shaded.clip_to(Rect::new(20.0, 3.0, 70.0, 130.0));
            shaded.frame_with(&frame(RAMP), vec2(5.0, 45.0 * row as f32), look);
            canvas.frame(&frame(LETTER), vec2(70.0, 45.0 * row as f32));
        }
    })
}

fn inputs(bench: &mut Bench) -> Drawn {
    let globals = "struct Settings { shift: vec2f, item: i32 } var<uniform> settings: Settings; var<uniform> list: array<vec4f, 30>;";
    let body = "let place = (pixel.world + settings.shift) / pixel.size * 0.25;
        return vec4f(place.x, pixel.screen.y / 200.0, list[settings.item].z * pixel.time, 1.0);";
    let list: Vec<[f32; 4]> = (0..30).map(|item| [item as f32 / 100.0; 4]).collect();
    let shader =
        shader(globals, body)?.with("shift", vec2(40.0, 0.0)).with("item", 29).with("list", &list[..]);
    let mut camera = lutin_core::Camera::new(SIZE);
    camera.set_zoom(2.0);
    camera.teleport(vec2(70.0, 30.0));
    bench.paint(|canvas| {
        canvas.set_time(2500);
        let mut world = canvas.through(&camera);
        world.clip_to(Rect::new(80.0, 40.0, 70.0, 50.0));
        world.shaded(&shader, |_| {});
    })
}

fn images(bench: &mut Bench) -> Drawn {
    let globals =
        "var<uniform> a: Picture; var<uniform> b: Picture; var<uniform> c: Picture; var<uniform> d: Picture;";
    let body = "let at = pixel.screen - 50.0;
        let blue = sample_smooth(c, at * 0.25 / c.size).b * sample(d, at / d.size).r;
        return vec4f(sample(a, at / a.size).r, sample(b, at / b.size).g, blue, 1.0);";
    let mut shader = shader(globals, body)?;
    // The last is too large for the atlas.
    for (name, width) in [("a", 7), ("b", 12), ("c", 5), ("d", 1100)] {
        shader.set(
            name,
            &Image::from_fn(width, 6, |at| {
                Color::rgb((at.x * 37) as u8, (at.y * 50) as u8, (at.x * at.y * 12) as u8)
            }),
        );
    }
    after_scene(bench, &shader)
}

fn floats(bench: &mut Bench) -> Drawn {
    let body = "let x = pixel.uv.x * 2.0 - 1.0;
        let y = pixel.uv.y;
        let turned = mat2x2f(0.8, 0.6, -0.6, 0.8) * vec2f(x, y);
        let red = sin(x * 20.0) * cos(y * 9.0) + tan(x) * 0.2 + tanh(turned.x) * 0.3;
        let green = pow(y, 2.2) * exp(-x * x) + log(y + 1.0) * 0.2 + smooth_noise(pixel.screen / 9.0) * 0.2;
        let blue = atan2(y, x) * 0.2 + asin(x) * 0.1 + length(normalize(turned) - turned) * smoothstep(0.2, 0.8, y) * 0.3;
        return vec4f(red * 0.3 + 0.5, green, blue, 1.0);";
    after_scene(bench, &shader("", body)?)
}

fn integers(bench: &mut Bench) -> Drawn {
    let body = "let at = vec2i(pixel.screen);
        var counts = array<i32, 3>();
        for (var round = 0; round < 12; round++) {
            if round * 13 > at.y { break; }
            if (at.x >> u32(round % 4) & 1) == 0 { continue; }
            counts[(at.x + round) % 3] += round;
        }
        switch at.x / 50 {
            case 0, 2: { counts[0] = i32(cell_noise(pixel.screen - 40.0) * 64.0); }
            case 1: { return vec4f(f32(u32(f32(u32(pixel.screen.x - 70.0)) - 5.0) % 2u), vec2f(vec2u(pixel.screen - 80.0) % 2u), 1.0); }
            default: {}
        }
        return vec4f(vec3f(vec3i(counts[0], counts[1], counts[2])) * (3.0 / 255.0), 1.0);";
    after_scene(bench, &shader("", body)?)
}

fn not_numbers(bench: &mut Bench) -> Drawn {
    let body =
        "if pixel.uv.x > 0.7 { discard; } return vec4f(zero / (zero + zero), 1.0 / zero, -1.0 / zero, 1.0);";
    let shader = shader("var<uniform> zero: f32;", body)?;
    bench.paint(|canvas| canvas.shaded(&shader, |_| {}))
}

fn made_again(bench: &mut Bench) -> Drawn {
    for swizzle in ["gbra", "brga", "rrba"] {
        after_scene(
            bench,
            &shader("", &format!("return step(vec4f(0.5), sample(source, pixel.uv).{swizzle});"))?,
        )?;
    }
    Ok(())
}

fn dissolve(bench: &mut Bench) -> Drawn {
    bench.paint(|canvas| {
        canvas.set_shader(&ready::dissolve());
        for step in 0..4 {
            let look = Look::PLAIN.scaled(3.0).tinted(Color::WHITE.faded(1.0 - step as f32 / 4.0));
            canvas.frame_with(&frame(LETTER), Vec2::splat(step as f32) * vec2(50.0, 9.0), look);
        }
    })
}

fn grade(bench: &mut Bench) -> Drawn {
    let table = ready::grade_table(|color| Color::rgb(color.g / 2 + 60, 255 - color.b, color.r));
    after_scene(bench, &ready::grade(&table))
}
