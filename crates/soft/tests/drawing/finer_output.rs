//! An output that is finer than the canvas.

use lutin_core::effects::*;
use lutin_core::map::{Content, Layer, Tiles, Tileset};
use lutin_core::render::Moment;
use lutin_core::*;

use crate::rig::*;

const SIZE: UVec2 = uvec2(32, 18);

fn rig(detail: u32) -> Rig {
    let mut rig = Rig::new(SIZE);
    rig.detail = detail;
    rig
}

/// No tile has black or white in it.
fn ground() -> Map {
    let mut map = Map::new(IRect::new(0, 0, 60, 60), uvec2(2, 2));
    map.add_tileset(Tileset::new("kit", ["rg bb", "gg rb", "br gb"].map(|rows| Frame::from(art(rows)))));
    let mut rng = Rng::new(1);
    let tiles = Tiles::from_fn(uvec2(60, 60), |_| Some(Tile::new(rng.range(0..3))));
    map.layers.push(Layer::new("", Content::Tiles(tiles)));
    map
}

#[test]
fn a_slow_pan_moves_the_whole_grid_on_every_tick() {
    let map = ground();
    let world = picture(uvec2(120, 120), |canvas| canvas.map(&map));
    let input = Input::default();
    for detail in [3, 4, 6] {
        let mut rig = rig(detail);
        let mut camera = Camera::new(SIZE);
        for number in 1..30 {
            camera.scroll(vec2(1.0, 2.0) / detail as f32, &Tick::new(number, 60, &input));
            let drawn = rig.still(|canvas| canvas.through(&camera).map(&map));
            let scrolled = ivec2(1, 2) * number as i32;
            for pixel in drawn.bounds().points() {
                let expected = world.pixel((pixel + scrolled) / detail as i32);
                assert_eq!(drawn.pixel(pixel), expected, "{pixel} on tick {number} at detail {detail}");
            }
        }
    }
}

#[test]
fn the_followed_body_stands_still_on_screen() {
    let hero = sprite(art("www www")).with_pivot(Pivot::Feet);
    let input = Input::default();
    for detail in [2, 3, 4] {
        for speed in [vec2(0.37, 0.0), vec2(0.13, -0.29), vec2(1.5, 0.5), Vec2::ZERO] {
            let mut rig = rig(detail);
            let mut body = Body::new(Rect::new(100.3, 100.6, 3.0, 5.0));
            body.velocity = speed;
            let mut camera = Camera::new(SIZE);
            camera.cut_to(&body);
            let mut places = Vec::new();
            for number in 1..60 {
                // It stops half way.
                body.velocity *= f32::from(number != 30);
                let tick = Tick::new(number, 60, &input);
                body.advance(&tick);
                camera.follow(&body, &tick);
                for progress in [0.3, 0.5, 1.0] {
                    let moment = Moment::new(number, 0).between(progress);
                    let drawn = rig.at(moment, |canvas| canvas.through(&camera).sprite(&hero, body.feet()));
                    places.push(find(&drawn, Color::WHITE));
                }
            }
            places.dedup();
            assert_eq!(places.len(), 1, "{places:?} at speed {speed} and detail {detail}");
        }
    }
}

#[test]
fn turned_sprites_figures_and_light_keep_to_the_grid_of_the_art() {
    let map = ground();
    let mut spinner = sprite(art("wwwwww wrrrrw wwwwww"));
    spinner.rotation = 0.6;
    let draw = |camera: &Camera, canvas: &mut Canvas| {
        canvas.through(camera).lit(Color::hex(0x404040), |world| {
            world.map(&map);
            world.sprite(&spinner, vec2(20.0, 16.0));
            world.glowing().circle(vec2(34.0, 20.0), 4.0, Color::WHITE);
            world.line(vec2(12.0, 12.0), vec2(30.0, 25.0), 1.0, Color::WHITE);
            world.light(Light::point(12.0), vec2(25.0, 18.0));
        });
    };
    let whole = picture(uvec2(60, 40), |canvas| draw(&Camera::new(uvec2(60, 40)), canvas));
    let mut camera = Camera::new(SIZE);
    camera.teleport(vec2(10.25, 10.75));
    let fine = rig(4).still(|canvas| draw(&camera, canvas));
    for pixel in fine.bounds().points() {
        assert_eq!(fine.pixel(pixel), whole.pixel((pixel + ivec2(41, 43)) / 4), "{pixel}");
    }
}

#[test]
fn a_light_that_glides_with_the_followed_body_keeps_its_shape() {
    let beam = Light::cone(7.0, 0.3, 1.5).falloff(0.0).color(Color::hex(0x606060));
    let mut lit_pixels = Vec::new();
    for place in IRect::new(0, 0, 2, 2).points() {
        let body = Body::new(Rect { min: vec2(14.0, 7.0) + place.as_vec2() * 0.5, size: vec2(2.0, 2.0) });
        let mut camera = Camera::new(SIZE);
        camera.set_bounds(IRect::from_size(SIZE).as_rect());
        camera.cut_to(&body);
        let drawn = rig(2).still(|canvas| {
            canvas.through(&camera).lit(Color::BLACK, |scene| {
                scene.cover(Color::WHITE);
                scene.light(beam, body.feet());
            });
        });
        lit_pixels.push(drawn.pixels().iter().filter(|&&color| color == Color::hex(0x606060)).count());
    }
    assert!(lit_pixels[0] > 100 && lit_pixels.iter().all(|&count| count == lit_pixels[0]), "{lit_pixels:?}");
}
