//! Numbers that make no sense, given to effects; and what a steady frame of effects costs.

use lutin_core::effects::*;
use lutin_core::map::{Content, Layer, Tiles, Tileset};
use lutin_core::render::{DrawList, Moment, Painter};
use lutin_core::*;
use lutin_soft::SoftRenderer;

use crate::rig::*;

#[track_caller]
fn assert_warns_of(argument: &str, draw: impl FnOnce(&mut Canvas)) {
    let mut rig = Rig::new(uvec2(2, 1));
    assert_eq!(letters(&rig.still(draw)), "..");
    let warnings = rig.take_warnings();
    assert!(warnings.len() == 1 && warnings[0].contains(argument), "{warnings:?}");
}

fn shine(canvas: &mut Canvas, light: Light) {
    canvas.lit(Color::BLACK, |scene| {
        scene.cover(RED);
        scene.light(light, Vec2::ZERO);
    });
}

#[test]
fn a_bad_number_draws_nothing_and_is_named() {
    let red = |canvas: &mut Canvas| canvas.cover(RED);
    for bad in [-1.0, f32::NAN, f32::INFINITY] {
        assert_warns_of("radius", |canvas| canvas.circle(Vec2::ZERO, bad, RED));
        assert_warns_of("width", |canvas| canvas.circle(Vec2::ZERO, 3.0, Paint::outline(RED, bad)));
        assert_warns_of("radius", |canvas| shine(canvas, Light::point(bad)));
        assert_warns_of("falloff", |canvas| shine(canvas, Light::point(9.0).falloff(bad)));
        assert_warns_of("spread", |canvas| shine(canvas, Light::cone(9.0, 0.0, bad)));
    }
    for bad in [f32::NAN, f32::INFINITY] {
        assert_warns_of("angles", |canvas| canvas.arc(Vec2::ZERO, 3.0, 0.0..bad, RED));
        assert_warns_of("corners", |canvas| canvas.polygon(&[Vec2::X * bad; 3], Vec2::ZERO, RED));
        assert_warns_of("direction", |canvas| shine(canvas, Light::cone(9.0, bad, 1.0)));
        assert_warns_of("offset", |canvas| canvas.layer(LayerStyle::new().offset(Vec2::splat(bad)), red));
    }
    assert_warns_of("radius", |canvas| shine(canvas, Light::point(1e9)));
    assert_warns_of("opacity", |canvas| canvas.layer(LayerStyle::new().opacity(f32::NAN), red));
    assert_warns_of("progress", |canvas| {
        canvas.transition(&Transition::cross_fade(), f32::NAN, |_| {}, |_| {})
    });
    assert_warns_of("Canvas::lit", |canvas| canvas.light(Light::point(9.0), Vec2::ZERO));
}

fn pillars() -> Map {
    let mut map = Map::new(IRect::new(0, 0, 20, 12), uvec2(8, 8));
    map.add_tileset(Tileset::new("kit", [Frame::from(Image::filled(8, 8, RED))]));
    let tiles = Tiles::from_fn(map.cells().size, |cell| (cell % 3 == IVec2::ZERO).then_some(Tile::new(0)));
    map.layers.push(Layer::new("solid", Content::Tiles(tiles)));
    map
}

#[test]
fn no_extreme_number_panics_or_hangs() {
    const EXTREMES: [f32; 10] = [0.0, 1e-30, 0.4, 3.0, 16384.0, -1e9, 3e9, f32::MAX, f32::INFINITY, f32::NAN];
    let map = pillars();
    let mut rng = Rng::new(1);
    let mut rig = Rig::new(uvec2(16, 12));
    for round in 0..1000 {
        let [a, b, c, d, e] = [(); 5].map(|()| EXTREMES[rng.range(0..10_u32) as usize]);
        let mut camera = Camera::in_viewport(IRect::new(a as i32, 1, (b + 9.0) as u32, 9));
        if round % 4 != 0 {
            camera = Camera::new(uvec2(16, 12));
        }
        camera.set_zoom([1.0, 1.0, 0.001, 200.0, 1.5][round % 5]);
        rig.detail = 1 + round as u32 % 3;
        let drawn = rig.still(|canvas| {
            canvas.through(&camera).lit(Color::WHITE, |world| {
                world.arc(vec2(a, b), c, d..e, Paint::outline(RED, a));
                world.circle(vec2(c, d), e, RED);
                world.polygon(&[vec2(a, b), vec2(c, d), vec2(e, a)], vec2(d, 0.0), RED);
                world.polygon(&[vec2(a, b), vec2(c, d)], Vec2::ZERO, Paint::outline(RED, e));
                world.light(Light::cone(a, b, c).shadows(&map), vec2(d, e));
                world.layer(LayerStyle::new().offset(vec2(a, b)), |layer| {
                    layer.rect(Rect::new(c, d, e, a), RED)
                });
                world.transition(&Transition::iris(vec2(a, b), vec2(c, d)), e, |_| {}, |_| {});
            });
            canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), GREEN);
        });
        assert_eq!(drawn.pixel(IVec2::ZERO), Some(GREEN), "round {round}");
    }
}

#[test]
fn a_layer_that_is_too_large_for_the_device_is_an_error() {
    let mut list = DrawList::new();
    list.begin(uvec2(40, 8), Color::BLACK);
    list.record(Moment::STILL, |canvas| canvas.layer(LayerStyle::new(), |layer| layer.cover(RED)));
    let error = Painter::new().paint(&list, &mut Rig::limited(uvec2(40, 8), 32).device).unwrap_err();
    assert!(error.to_string().contains("a layer of 40×8 is larger than this device's textures"), "{error}");
}

#[test]
fn endless_layers_are_cut_off_with_a_warning() {
    let mut list = DrawList::new();
    list.begin(uvec2(1024, 1024), Color::BLACK);
    list.record(Moment::STILL, |canvas| {
        for _ in 0..10_000 {
            canvas.layer(LayerStyle::new(), |layer| layer.cover(RED));
        }
    });
    assert!(list.take_warning().is_some_and(|warning| warning.contains("256 MiB")));
}

#[test]
fn a_steady_frame_of_effects_allocates_nothing() {
    let map = pillars();
    let mut hero = sprite(art("rg bw"));
    hero.outline = BLUE;
    hero.flash = RED.faded(0.5);
    hero.palette = Some(Palette::new([(RED, GREEN)]));
    hero.rotation = 0.5;
    let minimap = Camera::in_viewport(IRect::new(100, 4, 40, 30));
    let transitions = [Transition::cross_fade(), Transition::iris(Vec2::ZERO, Vec2::ONE)];

    let mut list = DrawList::new();
    let mut painter = Painter::new();
    let mut renderer = SoftRenderer::new();
    let mut frame = |number: u32| {
        let at = vec2(20.0 + (number % 60) as f32, 37.0);
        let scene = |canvas: &mut Canvas| {
            canvas.lit(BLUE, |scene| {
                scene.map(&map);
                scene.glowing().sprite(&hero, at);
                scene.light(Light::cone(40.0, at.x, 2.0).shadows(&map), at);
                scene.masked_layer(
                    LayerStyle::new(),
                    |mask| mask.circle(at, 9.0, RED),
                    |layer| layer.cover(RED),
                );
                scene.polygon(&[Vec2::ZERO, at, Vec2::Y], at, Paint::outline(RED, 3.0));
            });
            canvas.through(&minimap).map(&map);
        };
        list.begin(uvec2(160, 96), Color::BLACK);
        list.set_render_scale(2);
        list.record(Moment::STILL, |canvas| {
            canvas.transition(&transitions[number as usize % 2], 0.3, scene, scene)
        });
        painter.paint(&list, &mut renderer).unwrap();
    };
    assert!(allocation_counter::measure(|| (0..120).for_each(&mut frame)).count_total > 0);
    assert_eq!(allocation_counter::measure(|| (120..180).for_each(&mut frame)).count_total, 0);
}
