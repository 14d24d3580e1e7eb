//! Shaders on sprites, on layers, on all that lies beneath and on the display.

use lutin_core::effects::{LayerStyle, Light, Mesh, Transition};
use lutin_core::render::{DrawList, Moment, Painter, Renderer};
use lutin_core::*;
use lutin_soft::SoftRenderer;

use crate::rig::*;

fn copy() -> Shader {
    fragment("return sample(source, pixel.uv) * pixel.tint;")
}

/// Turns red to green, green to blue and blue to red.
fn roll() -> Shader {
    fragment("return sample(source, pixel.uv).brga * pixel.tint;")
}

fn dot(canvas: &mut Canvas, x: f32, color: Color) {
    canvas.rect(Rect::new(x, 0.0, 1.0, 1.0), color);
}

fn painted(list: &DrawList) -> (Image, render::Stats) {
    let mut renderer = SoftRenderer::new();
    let stats = Painter::new().paint(list, &mut renderer).unwrap();
    ((&mut renderer as &mut dyn Renderer).read_image().unwrap(), stats)
}

fn recorded(size: UVec2, render_scale: u32, draw: impl FnOnce(&mut Canvas)) -> DrawList {
    let mut list = DrawList::new();
    list.begin(size, Color::BLACK);
    list.set_render_scale(render_scale);
    list.record(Moment::new(90, 1500), draw);
    list
}

#[test]
fn a_shader_that_copies_changes_no_picture() {
    let frame = Frame::from(pattern(150, 140));
    let scene = |canvas: &mut Canvas| {
        for (index, flip) in
            (0..8).map(|bits| Flip { x: bits & 1 > 0, y: bits & 2 > 0, diagonal: bits & 4 > 0 }).enumerate()
        {
            let mut look = Look::PLAIN.scaled(1.0 + (index % 2) as f32);
            look.flip = flip;
            canvas.frame_with(&frame, vec2(index as f32 * 37.0 - 20.0, index as f32 * 9.0 - 30.0), look);
        }
        canvas.text("Hello", vec2(3.0, 3.0), &TextStyle::new());
        canvas.circle(vec2(50.0, 50.0), 20.0, RED);
    };
    let plain = picture(301, 203, scene);
    let on_sprites = picture(301, 203, |canvas| {
        canvas.set_shader(&copy());
        scene(canvas);
    });
    assert!(on_sprites == plain);
    assert!(picture(301, 203, |canvas| canvas.shaded(&copy().then(&copy()), scene)) == plain);
    let after = picture(301, 203, |canvas| {
        scene(canvas);
        canvas.post_process(&fragment("return sample_smooth(source, pixel.uv);"));
    });
    assert!(after == plain);
}

#[test]
fn shaded_sprites_of_any_images_and_tints_are_one_batch() {
    let frames = [pattern(4, 4), pattern(5, 5)].map(Frame::from);
    let shader = lutin_shader::ready::dissolve();
    let list = recorded(uvec2(64, 64), 1, |canvas| {
        for index in 0..50 {
            let mut own = canvas.scope();
            own.set_shader(&shader);
            let look = Look::CENTERED.turned(index as f32).tinted(Color::WHITE.faded(index as f32 / 50.0));
            own.frame_with(&frames[index % 2], Vec2::splat(index as f32), look);
        }
    });
    assert_eq!(painted(&list).1.batches, 1);
}

#[test]
fn outside_a_sprite_is_clear_a_layer_is_stretched_and_an_image_repeats() {
    let image = Image::from_fn(2, 1, |at| [RED, GREEN][at.x as usize]);
    let shifted = fragment("return sample(source, pixel.uv + vec2f(0.5, 0.0));");
    let sprite = picture(2, 1, |canvas| {
        canvas.set_shader(&shifted);
        canvas.image(&image, Vec2::ZERO);
    });
    assert_eq!(sprite.pixels(), [GREEN, Color::TRANSPARENT]);
    let layer = picture(2, 1, |canvas| canvas.shaded(&shifted, |layer| layer.image(&image, Vec2::ZERO)));
    assert_eq!(layer.pixels(), [GREEN, GREEN]);

    let tiled = shader(
        "var<uniform> tile: Picture;
        fn fragment(pixel: Pixel) -> vec4f { return sample(tile, (pixel.screen - 3.0) / tile.size); }",
    );
    assert_eq!(
        picture(4, 1, |canvas| canvas.post_process(&tiled.with("tile", &image))).pixels(),
        [GREEN, RED, GREEN, RED]
    );
    assert_eq!(picture(1, 1, |canvas| canvas.post_process(&tiled)).pixels(), [Color::TRANSPARENT]);
}

#[test]
fn a_pixel_knows_its_time_and_its_place_at_any_render_scale() {
    let places = fragment(
        "return vec4f(floor(pixel.screen.x), floor(pixel.world.x), pixel.time * 10.0 + pixel.size.x, 255.0) / 255.0;",
    );
    let mut camera = Camera::new(uvec2(40, 20));
    camera.set_zoom(2.0);
    camera.teleport(vec2(100.0, 0.0));
    for render_scale in [1, 3] {
        let list = recorded(uvec2(40, 20), render_scale, |canvas| {
            canvas.set_shader(&places);
            let mut world = canvas.through(&camera);
            world.clip_to(Rect::new(105.0, 0.0, 10.0, 10.0));
            world.layer(LayerStyle::new(), |layer| layer.cover(RED));
        });
        let at = ivec2(13, 5) * render_scale as i32;
        assert_eq!(painted(&list).0.pixel(at), Some(Color::rgb(13, 106, 15 + 20)));
    }
}

#[test]
fn time_runs_between_ticks_unless_the_game_sets_it() {
    let clock = fragment("return vec4f(pixel.time * 1000.0 / 255.0, 0.0, 0.0, 1.0);");
    let millis = |set: Option<u64>| {
        let mut list = DrawList::new();
        list.begin(UVec2::ONE, Color::BLACK);
        list.record(Moment::new(5, 100).between(0.25), |canvas| {
            canvas.set_shader(&clock);
            set.inspect(|&millis| canvas.set_time(millis));
            canvas.cover(RED);
        });
        painted(&list).0.pixels()[0].r
    };
    assert_eq!([millis(None), millis(Some(200))], [85, 200]);
}

#[test]
fn values_are_set_by_name_and_a_wrong_one_is_warned_of() {
    let shader = shader("struct Settings { count: u32, glow: vec3f }
        @group(3) @binding(7) var<uniform> settings: Settings;
        var<uniform> list: array<vec4f, 3>;
        var<uniform> at: vec2f;
        fn fragment(pixel: Pixel) -> vec4f { return vec4f(settings.glow.r, list[settings.count].y, at.y, 1.0); }");
    let list = [[0.0; 4], [0.0, 0.2, 0.0, 0.0]];
    let set = shader
        .with("glow", Color::hex(0x800000))
        .with("count", 1)
        .with("list", &list[..])
        .with("at", Vec2::Y);
    assert_eq!(picture(1, 1, |canvas| canvas.post_process(&set)).pixels(), [Color::hex(0x8033ff)]);

    let warning = |shader: Shader| {
        lutin_soft::bake(UVec2::ONE, |canvas| canvas.post_process(&shader)).unwrap().warnings().join("\n")
    };
    assert_eq!(
        warning(shader.with("glwo", 1.0)),
        "test.wgsl: there is no value named \"glwo\"; it has at, count, glow, list"
    );
    assert_eq!(warning(shader.with("at", 1.0)), "test.wgsl: \"at\" takes a Vec2");
    assert_eq!(warning(shader.with("at", Vec2::NAN)), "test.wgsl: \"at\" must not be NaN or infinite");
    assert!(warning(shader.with("list", &[[0.0; 4]; 4][..])).contains("at most 3"));
    let chained = lutin_soft::bake(UVec2::ONE, |canvas| canvas.set_shader(&shader.then(&shader))).unwrap();
    assert!(chained.warnings()[0].contains("needs a layer"));
}

#[test]
fn nan_is_zero_and_a_discarded_pixel_is_left_alone() {
    let shader = fragment(
        "if pixel.uv.x > 0.5 { discard; } return vec4f(sqrt(-pixel.uv.x), 1.0 / pixel.time, -5.0, 1.0);",
    );
    let drawn = picture(2, 1, |canvas| {
        canvas.cover(BLUE);
        canvas.set_shader(&shader);
        canvas.cover(Color::WHITE);
    });
    assert_eq!(drawn.pixels(), [GREEN, BLUE]);

    let mut list = recorded(uvec2(2, 1), 1, |canvas| {
        canvas.cover(BLUE);
        canvas.post_process(&shader);
        canvas.set_display_shader(&fragment("discard; return vec4f(1.0);"));
    });
    list.fit_to_display(uvec2(4, 1));
    assert_eq!(painted(&list).0.pixels()[1..], [Color::rgb(0, 170, 0), BLUE, BLUE]);
}

#[test]
fn a_shader_that_is_set_applies_to_the_result_of_a_shaded_layer() {
    let drawn = picture(1, 1, |canvas| {
        canvas.set_shader(&roll());
        canvas.shaded(&roll(), |layer| layer.cover(RED));
    });
    assert_eq!(drawn.pixels(), [BLUE]);
}

#[test]
fn a_post_process_takes_what_is_beneath_it_in_the_order_of_drawing() {
    let drawn = picture(5, 1, |canvas| {
        canvas.set_background(BLUE);
        dot(canvas, 0.0, RED);
        canvas.set_z(1);
        dot(canvas, 1.0, RED);
        canvas.set_z(0);
        canvas.flattened(|screen| screen.y_sorted(|sorted| sorted.post_process(&roll())));
        dot(canvas, 2.0, RED);
        canvas.set_z(-1);
        dot(canvas, 3.0, RED);
    });
    assert_eq!(drawn.pixels(), [GREEN, RED, RED, GREEN, RED]);
}

#[test]
fn post_processes_follow_each_other_and_keep_to_their_clips_and_layers() {
    let drawn = picture(5, 1, |canvas| {
        canvas.cover(RED);
        canvas.layer(LayerStyle::new(), |layer| {
            dot(layer, 0.0, RED);
            layer.post_process(&roll());
        });
        for area in
            [Rect::new(2.0, 0.0, 2.0, 1.0), Rect::new(3.0, 0.0, 9.0, 1.0), Rect::new(50.0, 0.0, 1.0, 1.0)]
        {
            let mut part = canvas.scope();
            part.clip_to(area);
            part.post_process(&roll());
        }
    });
    assert_eq!(drawn.pixels(), [GREEN, RED, GREEN, BLUE, GREEN]);
}

#[test]
fn a_post_process_lays_nothing_translucent_twice() {
    let scene = |canvas: &mut Canvas| {
        canvas.set_background(BLUE.faded(0.5));
        canvas.cover(RED.faded(0.5));
    };
    let processed = picture(3, 3, |canvas| {
        scene(canvas);
        canvas.clip_to(Rect::new(1.0, 1.0, 1.0, 1.0));
        canvas.post_process(&copy());
    });
    assert!(processed == picture(3, 3, scene));
}

#[test]
fn a_post_process_in_a_transition_takes_only_its_own_picture() {
    let old = |canvas: &mut Canvas| canvas.set_background(RED);
    let new = |canvas: &mut Canvas| {
        canvas.set_background(GREEN);
        canvas.post_process(&fragment("return sample(source, vec2f(1.0 - pixel.uv.x, 0.5)).brga;"));
    };
    let drawn = picture(4, 1, |canvas| canvas.transition(&Transition::wipe(Facing::Right), 0.25, old, new));
    assert_eq!(drawn.pixels(), [BLUE, RED, RED, RED]);
}

#[test]
fn light_is_not_shaded_with_the_sprites_that_it_falls_on() {
    let scene = |color: Color| {
        move |scene: &mut Canvas| {
            scene.cover(color);
            scene.light(Light::point(9.0), vec2(4.0, 4.0));
        }
    };
    let ambient = Color::hex(0x204060);
    let shaded = picture(20, 8, |canvas| {
        canvas.set_shader(&roll());
        canvas.lit(ambient, |lit| {
            lit.image(&Image::filled(20, 8, RED), Vec2::ZERO);
            lit.light(Light::point(9.0), vec2(4.0, 4.0));
        });
    });
    assert!(shaded == picture(20, 8, |canvas| canvas.lit(ambient, scene(GREEN))));
}

#[test]
fn a_later_pass_sees_the_last_result_and_the_original() {
    let both = fragment(
        "return vec4f(sample(source, pixel.uv).rg, sample(original, pixel.uv).r, 1.0) * f32(source.size.x == 3.0);",
    );
    let drawn =
        picture(9, 5, |canvas| canvas.shaded(&roll().shrunk(4).then(&both), |layer| layer.cover(RED)));
    assert_eq!(drawn.pixels(), [Color::hex(0x00ffff); 45]);
}

#[test]
fn a_mesh_is_shaded_with_its_own_uvs_and_colours() {
    let frame = Frame::from(pattern(8, 8));
    let mesh = Mesh::grid(2, 2, |uv| uv * 32.0).colored(|uv| Color::WHITE.lerp(RED, uv.x));
    let shaded = picture(32, 32, |canvas| {
        canvas.set_shader(&copy());
        canvas.textured_mesh(&mesh, &frame, Vec2::ZERO);
    });
    assert!(
        difference(&shaded, &picture(32, 32, |canvas| canvas.textured_mesh(&mesh, &frame, Vec2::ZERO))) <= 1
    );
}

#[test]
fn a_display_shader_runs_at_the_size_of_the_window_and_under_the_overlay() {
    let stripes = fragment(
        "return sample(source, pixel.uv) * vec4f(vec3f(floor(pixel.screen.x) % 2.0 * pixel.size.x / 2.0), 1.0);",
    );
    let mut list = recorded(uvec2(2, 1), 1, |canvas| {
        canvas.set_display_shader(&stripes);
        canvas.set_background(RED);
    });
    list.record(Moment::STILL, |overlay| dot(overlay, 1.0, BLUE));
    assert_eq!(painted(&list).0.pixels(), [RED, BLUE]);

    list.surround(uvec2(1, 0));
    list.fit_to_display(uvec2(8, 1));
    let black = Color::BLACK;
    assert_eq!(painted(&list).0.pixels(), [black, black, black, RED, BLUE, BLUE, black, black]);
}

#[test]
fn threads_change_no_byte() {
    let list = recorded(uvec2(640, 360), 1, |canvas| {
        canvas.image(&pattern(640, 360), Vec2::ZERO);
        canvas.post_process(&lutin_shader::ready::bloom().then(&lutin_shader::ready::crt()));
    });
    let [one, three] = [1, 3].map(|threads| {
        let mut renderer = SoftRenderer::new();
        renderer.set_most_threads(threads);
        Painter::new().paint(&list, &mut renderer).unwrap();
        renderer.pixels().1.to_vec()
    });
    assert!(one == three);
}

#[test]
fn a_steady_frame_of_shaded_sprites_allocates_nothing() {
    let (shader, image) = (roll(), pattern(16, 16));
    let (mut list, mut painter, mut renderer) = (DrawList::new(), Painter::new(), SoftRenderer::new());
    let mut frame = || {
        list.begin(uvec2(64, 64), Color::BLACK);
        list.record(Moment::STILL, |canvas| {
            canvas.set_shader(&shader);
            (0..20).for_each(|index| canvas.image(&image, Vec2::splat(index as f32)));
        });
        painter.paint(&list, &mut renderer).unwrap();
    };
    frame();
    frame();
    assert_eq!(allocation_counter::measure(frame).count_total, 0);
}
