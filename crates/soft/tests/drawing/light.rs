//! Lights, their shadows, and things that glow.

use std::f32::consts::{FRAC_PI_2, TAU};

use lutin_core::effects::*;
use lutin_core::map::{Content, Layer, Object, Shape, Tiles, Tileset};
use lutin_core::*;

use crate::rig::*;

const SIZE: UVec2 = uvec2(96, 80);
const CELL: f32 = 8.0;

/// A white floor in the dark.
fn lit(size: UVec2, draw: impl Fn(&mut Canvas)) -> Image {
    picture(size, |canvas| {
        canvas.lit(Color::BLACK, |scene| {
            scene.cover(Color::WHITE);
            draw(scene);
        });
    })
}

fn even(radius: f32) -> Light<'static> {
    Light::point(radius).falloff(0.0)
}

fn is_lit(picture: &Image, x: i32, y: i32) -> bool {
    picture.pixel(ivec2(x, y)) != Some(Color::BLACK)
}

fn walls(mut is_wall: impl FnMut(IVec2) -> bool) -> Map {
    let mut map = Map::new(IRect::new(0, 0, 12, 10), UVec2::splat(CELL as u32));
    map.add_tileset(Tileset::new("kit", [Frame::from(Image::filled(8, 8, RED))]));
    let tiles = Tiles::from_fn(map.cells().size, |cell| is_wall(cell).then_some(Tile::new(0)));
    map.layers.push(Layer::new("solid", Content::Tiles(tiles)));
    map
}

#[test]
fn a_light_dims_with_distance_by_its_falloff() {
    for falloff in [0.0, 0.5, 1.0, 2.0, 6.0] {
        let center = vec2(40.0, 36.0);
        let drawn = lit(SIZE, |scene| scene.light(Light::point(30.0).falloff(falloff), center));
        for pixel in drawn.bounds().points() {
            let nearness = 1.0 - ((pixel.as_vec2() + 0.5 - center) / 30.0).length_squared();
            let expected = if nearness > 0.0 { 255.0 * nearness.powf(falloff) } else { 0.0 };
            let brightness = f32::from(drawn.pixel(pixel).unwrap().r);
            assert!((brightness - expected).abs() <= 1.0, "{pixel} is {brightness} at falloff {falloff}");
        }
    }
}

#[test]
fn lights_add_to_the_ambient_colour_and_multiply_the_scene() {
    let drawn = picture(uvec2(1, 1), |canvas| {
        canvas.lit(Color::rgb(0, 0, 51), |scene| {
            scene.light(even(4.0).color(RED), Vec2::ZERO);
            scene.light(even(4.0).color(RED), Vec2::ZERO);
            scene.light(even(4.0).color(GREEN.faded(0.4)), Vec2::ZERO);
            scene.cover(Color::rgb(200, 200, 200));
        });
    });
    assert_eq!(drawn.pixels(), [Color::rgb(200, 80, 40)]);
}

#[test]
fn a_cone_lights_only_its_angles() {
    let center = vec2(48.0, 40.0);
    for (direction, spread) in [(0.1, 1.0), (FRAC_PI_2, 0.3), (-2.0, 4.0), (9.0, 6.2), (1.0, TAU)] {
        let drawn = lit(SIZE, |scene| scene.light(Light::cone(80.0, direction, spread).falloff(0.0), center));
        for pixel in drawn.bounds().points() {
            let off_axis = Vec2::from_angle(direction).angle_to(pixel.as_vec2() + 0.5 - center).abs();
            let is_on_edge = (off_axis - spread / 2.0).abs() < 0.001;
            assert!(is_on_edge || is_lit(&drawn, pixel.x, pixel.y) == (off_axis < spread / 2.0), "{pixel}");
        }
    }
}

/// Walks the ray in small steps, and says whether it leaves a wall on the way.
fn is_shadowed(map: &Map, light: Vec2, point: Vec2) -> bool {
    const STEPS: u32 = 2000;
    let mut was_in_wall = false;
    for step in 0..=STEPS {
        let cell = map.cell_at(light.lerp(point, step as f32 / STEPS as f32));
        let is_in_wall = map.tile("solid", cell).is_some();
        if was_in_wall && !is_in_wall {
            return true;
        }
        was_in_wall = is_in_wall;
    }
    false
}

#[test]
fn shadows_fall_where_a_ray_has_passed_through_a_wall() {
    let mut rng = Rng::new(3);
    let mut shadowed = 0;
    for round in 0..8 {
        let light =
            ivec2(rng.range(0..12) * 8 + rng.range(1..8), rng.range(0..10) * 8 + rng.range(1..8)).as_vec2();
        let map = walls(|cell| rng.chance(0.12) && cell != (light / CELL).as_ivec2());
        let drawn = lit(SIZE, |scene| scene.light(even(130.0).shadows(&map), light));
        for pixel in drawn.bounds().points() {
            let center = pixel.as_vec2() + 0.5;
            let expected = is_shadowed(&map, light, center);
            shadowed += u32::from(expected);
            if is_lit(&drawn, pixel.x, pixel.y) == expected {
                // Only a ray that grazes a corner may go either way.
                let aside = (center - light).normalize().perp() * 0.2;
                let is_as_drawn = |part: i32| {
                    let shift = aside * part as f32 / 8.0;
                    is_shadowed(&map, light + shift, center + shift) != expected
                };
                assert!((-8..=8).any(is_as_drawn), "{pixel} in round {round}");
            }
        }
    }
    assert!(shadowed > 10_000, "only {shadowed} pixels were in shadow");
}

#[test]
fn a_torch_in_a_wall_shines_as_far_as_the_next() {
    let map = walls(|cell| cell.x == 1 || cell.x == 6);
    let drawn = lit(SIZE, |scene| scene.light(even(90.0).shadows(&map), vec2(12.0, 40.0)));
    assert_eq!([2, 30, 70].map(|x| is_lit(&drawn, x, 40)), [true, true, false]);
}

#[test]
fn objects_cast_shadows_and_one_way_solids_do_not() {
    let shaded_by = |is_one_way: bool| {
        let mut pillar = Object::new(Shape::Ellipse, Rect::new(40.0, 32.0, 16.0, 16.0));
        pillar.properties.set("one_way", is_one_way);
        let mut map = walls(|_| false);
        map.layers.push(Layer::new("solid", Content::Objects(vec![pillar].into())));
        let drawn = lit(SIZE, |scene| scene.light(even(90.0).shadows(&map), vec2(12.0, 40.0)));
        [ivec2(48, 40), ivec2(80, 40), ivec2(80, 10)].map(|at| is_lit(&drawn, at.x, at.y))
    };
    assert_eq!(shaded_by(false), [true, false, true]);
    assert_eq!(shaded_by(true), [true, true, true]);
}

#[test]
fn a_camera_shows_a_part_of_the_same_light() {
    let mut rng = Rng::new(4);
    let map = walls(|_| rng.chance(0.15));
    let lamps = |world: &mut Canvas| {
        world.light(Light::point(60.0).shadows(&map), vec2(20.0, 21.0));
        world.light(Light::point(50.0).shadows(&map), vec2(83.0, 70.0));
    };
    let whole = lit(SIZE, lamps);
    for zoom in [1, 3] {
        let size = uvec2(24, 20) * zoom;
        let mut camera = Camera::new(size);
        camera.set_zoom(zoom as f32);
        camera.teleport(vec2(40.0, 33.0));
        let part = lit(size, |scene| lamps(&mut scene.through(&camera)));
        for pixel in part.bounds().points() {
            assert_eq!(part.pixel(pixel), whole.pixel(pixel / zoom as i32 + ivec2(40, 33)), "{pixel}");
        }
    }
}

#[test]
fn what_glows_stays_bright_unless_something_covers_it() {
    assert_both_draw(".r.b", |canvas| {
        canvas.lit(Color::BLACK, |scene| {
            scene.cover(Color::WHITE);
            scene.glowing().image(&art("rgb"), vec2(1.0, 0.0));
            scene.rect(Rect::new(2.0, 0.0, 1.0, 1.0), Color::WHITE);
        });
    });
    assert_both_draw(".g", |canvas| {
        canvas.lit(Color::BLACK, |scene| {
            scene.layer(LayerStyle::new(), |layer| {
                layer.cover(Color::WHITE);
                layer.glowing().rect(Rect::new(1.0, 0.0, 1.0, 1.0), GREEN);
            });
        });
    });
}

#[test]
fn what_is_drawn_after_a_scene_or_outside_its_clip_is_not_darkened() {
    assert_both_draw("w.r", |canvas| {
        canvas.cover(Color::WHITE);
        let mut right = canvas.scope();
        right.clip_to(Rect::new(1.0, 0.0, 2.0, 1.0));
        right.lit(Color::BLACK, |scene| {
            scene.set_z(9);
            scene.cover(GREEN);
        });
        canvas.rect(Rect::new(2.0, 0.0, 1.0, 1.0), RED);
    });
}

#[test]
fn a_large_flickering_light_uploads_each_radius_once() {
    let mut rig = Rig::new(UVec2::ONE);
    let mut uploads_after_a_flicker = || {
        for radius in 200..=256 {
            let torch = Light::point(radius as f32);
            rig.still(|canvas| canvas.lit(Color::BLACK, |scene| scene.light(torch, Vec2::ZERO)));
        }
        rig.device.uploads.len()
    };
    assert_eq!(uploads_after_a_flicker(), uploads_after_a_flicker());
}

fn boxes(areas: &[Rect]) -> Map {
    let objects = areas.iter().map(|&area| Object::new(Shape::Rectangle, area)).collect();
    let mut map = Map::new(IRect::new(0, 0, 9, 9), uvec2(16, 16));
    map.layers.push(Layer::new("solid", Content::Objects(objects)));
    map
}

#[test]
fn a_wall_of_several_rectangles_is_lit_as_one() {
    let whole = Rect::new(8.0, 24.0, 128.0, 24.0);
    let overlapping = [Rect::new(8.0, 24.0, 70.0, 24.0), Rect::new(60.0, 24.0, 76.0, 24.0)];
    let nested = [whole, Rect::new(70.0, 30.0, 20.0, 10.0)];
    let touching = [
        Rect::new(8.0, 24.0, 70.0, 24.0),
        Rect::new(78.0, 24.0, 58.0, 9.0),
        Rect::new(78.0, 33.0, 58.0, 15.0),
    ];
    // The last light is inside the wall.
    for light in [vec2(40.0, 100.0), vec2(130.0, 5.0), vec2(20.0, 30.0)] {
        let shaded_by = |areas: &[Rect]| {
            let map = boxes(areas);
            lit(uvec2(144, 144), |scene| scene.light(even(200.0).shadows(&map), light))
        };
        let expected = shaded_by(&[whole]);
        for parts in [&overlapping[..], &nested, &touching] {
            let drawn = shaded_by(parts);
            let wrong = drawn.bounds().points().find(|&at| drawn.pixel(at) != expected.pixel(at));
            assert_eq!(wrong, None, "{parts:?} from {light}");
        }
    }
}

#[test]
fn shadows_start_where_a_ray_leaves_all_overlapping_solids() {
    let mut rng = Rng::new(5);
    let light = vec2(48.0, 40.0);
    for round in 0..8 {
        let mut random = |range: std::ops::Range<i32>| rng.range(range) as f32;
        let mut areas: Vec<Rect> =
            (0..14).map(|_| Rect::new(random(0..80), random(0..70), random(4..30), random(4..30))).collect();
        areas.retain(|area| !area.grown(Vec2::ONE).contains(light));
        let has_left_a_solid = |point: Vec2| {
            let on_ray = (0..=2000).map(|step| light.lerp(point, step as f32 / 2000.0));
            let are_inside = on_ray.map(|at| areas.iter().any(|area| area.contains(at)));
            are_inside.skip_while(|is_inside| !is_inside).any(|is_inside| !is_inside)
        };
        let map = boxes(&areas);
        let drawn = lit(SIZE, |scene| scene.light(even(130.0).shadows(&map), light));
        for pixel in drawn.bounds().points() {
            let center = pixel.as_vec2() + 0.5;
            // Only a ray that grazes a corner may go either way.
            let aside = (center - light).normalize().perp() / 16.0;
            let is_as_drawn = |part: i32| {
                has_left_a_solid(center + aside * part as f32) != is_lit(&drawn, pixel.x, pixel.y)
            };
            assert!(is_as_drawn(0) || (-8..=8).any(is_as_drawn), "{pixel} in round {round}");
        }
    }
}
