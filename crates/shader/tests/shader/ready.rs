//! The ready-made shaders do what their names say.

use lutin_core::*;
use lutin_shader::ready as shaders;

use crate::rig::*;

fn processed(image: &Image, shader: &Shader) -> Image {
    picture(image.size().x, image.size().y, |canvas| {
        canvas.image(image, Vec2::ZERO);
        canvas.post_process(shader);
    })
}

fn square_on_black(color: Color) -> Image {
    Image::from_fn(
        256,
        256,
        |at| if IRect::new(112, 112, 32, 32).contains(at) { color } else { Color::BLACK },
    )
}

#[test]
fn each_changes_nothing_at_rest() {
    let image = pattern(70, 50);
    let flat =
        shaders::crt().with("curve", 0.0).with("scanlines", 0.0).with("stripes", 0.0).with("vignette", 0.0);
    let at_rest = [
        shaders::blur(0.0),
        shaders::bloom().with("strength", 0.0),
        shaders::shock_wave(vec2(30.5, 20.5), 40.0, 0.0),
        shaders::shock_wave(vec2(30.5, 20.5), 40.0, 1.0),
        shaders::water().with("sway", 0.0).with("shine", Color::TRANSPARENT),
        shaders::dissolve(),
        shaders::grade(&shaders::grade_table(|color| color)),
        flat,
    ];
    for (index, shader) in at_rest.iter().enumerate() {
        assert!(difference(&processed(&image, shader), &image) <= 1, "{index}");
    }
}

#[test]
fn a_blur_spreads_as_far_as_its_radius_and_keeps_the_light() {
    let image = square_on_black(Color::WHITE);
    for radius in [3, 5, 12, 13, 30, 64] {
        let blurred = processed(&image, &shaders::blur(radius as f32));
        let red_at = |away: i32| blurred.pixel(ivec2(143 + away, 128)).unwrap().r;
        assert!(red_at(radius / 2) > 10 && red_at(radius * 3 / 2 + 2) < 2, "{radius}");
        let light: u32 = blurred.pixels().iter().map(|color| u32::from(color.r)).sum();
        assert!((light as f32 / (32.0 * 32.0 * 255.0) - 1.0).abs() < 0.04, "{radius}: {light}");
    }
}

#[test]
fn only_what_is_bright_blooms() {
    let dim = square_on_black(Color::hex(0x808080));
    assert!(processed(&dim, &shaders::bloom()) == dim);
    let beside = processed(&square_on_black(RED), &shaders::bloom()).pixel(ivec2(148, 128)).unwrap();
    assert!(beside.r > 50 && beside.g == 0);
}

#[test]
fn a_shock_wave_moves_only_its_ring() {
    let image = pattern(128, 128);
    let bent = processed(&image, &shaders::shock_wave(vec2(64.0, 64.0), 48.0, 0.5).with("width", 8.0));
    let changed = image.bounds().points().filter(|&at| bent.pixel(at) != image.pixel(at));
    let distances: Vec<f32> = changed.map(|at| (at.as_vec2() + 0.5).distance(vec2(64.0, 64.0))).collect();
    assert!(distances.len() > 2000 && distances.iter().all(|distance| (28.0..44.0).contains(distance)));
}

#[test]
fn water_moves_with_time_and_keeps_its_outline() {
    let at = |millis: u64| {
        picture(40, 40, |canvas| {
            canvas.set_time(millis);
            canvas.shaded(&shaders::water(), |layer| layer.image(&pattern(20, 20), vec2(10.0, 10.0)));
        })
    };
    assert!(at(0) != at(400));
    let picture = at(400);
    for point in picture.bounds().points() {
        assert_eq!(
            picture.pixel(point).unwrap().a,
            if IRect::new(10, 10, 20, 20).contains(point) { 255 } else { 0 }
        );
    }
}

#[test]
fn a_dissolve_eats_more_as_the_tint_fades_and_all_in_the_end() {
    let left = [1.0, 0.7, 0.4, 0.0].map(|alpha| {
        let drawn = picture(40, 40, |canvas| {
            canvas.set_shader(&shaders::dissolve());
            canvas.set_tint(Color::WHITE.faded(alpha));
            canvas.image(&pattern(40, 40), Vec2::ZERO);
        });
        assert!(drawn.pixels().iter().all(|color| color.a == 0 || color.a == 255));
        drawn.pixels().iter().filter(|color| color.a > 0).count()
    });
    assert!(left[0] == 1600 && left[3] == 0 && left.is_sorted_by(|more, less| more > less), "{left:?}");
}

#[test]
fn a_grade_gives_what_its_table_says() {
    let invert = |color: Color| Color::rgb(255 - color.b, 255 - color.r, 255 - color.g);
    let image = pattern(200, 100);
    let expected = Image::from_fn(200, 100, |at| invert(image.pixel(at).unwrap()));
    assert!(difference(&processed(&image, &shaders::grade(&shaders::grade_table(invert))), &expected) <= 1);
}

#[test]
fn a_dissolve_makes_holes_in_a_shape_too() {
    let drawn = picture(40, 40, |canvas| {
        canvas.set_shader(&shaders::dissolve());
        canvas.cover(RED.faded(0.5));
    });
    assert!((300..1300).contains(&drawn.pixels().iter().filter(|color| color.a == 0).count()));
}

#[test]
fn an_impossible_one_changes_nothing_and_is_a_warning() {
    let image = pattern(20, 20);
    let misspelt = shaders::bloom().with("strength", 0.0).with("strenght", 2.0);
    for (shader, warning) in [
        (shaders::blur(-3.0), "radius"),
        (shaders::grade(&image), "row of squares"),
        (misspelt, "shaders::bloom: "),
    ] {
        let drawn = lutin_soft::bake(image.size(), |canvas| {
            canvas.shaded(&shader, |layer| layer.image(&image, Vec2::ZERO))
        })
        .unwrap();
        assert!(drawn == image && drawn.warnings()[0].contains(warning), "{:?}", drawn.warnings());
    }
}
