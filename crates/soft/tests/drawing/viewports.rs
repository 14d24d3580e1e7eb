//! Cameras in parts of the canvas.

use lutin_core::map::{Content, Layer, Tiles, Tileset};
use lutin_core::*;

use crate::rig::*;

#[test]
fn a_viewport_covers_the_world_before_it_whatever_its_z() {
    let whole = Camera::new(uvec2(4, 1));
    let minimap = Camera::in_viewport(IRect::new(2, 0, 1, 1));
    assert_both_draw("rrgr", |canvas| {
        let mut world = canvas.through(&whole);
        world.set_z(1);
        world.cover(RED);
        canvas.through(&minimap).rect(Rect::new(-9.0, -9.0, 20.0, 20.0), GREEN);
    });
}

#[test]
fn a_viewport_shows_what_a_canvas_of_its_size_would() {
    let mut map = Map::new(IRect::new(0, 0, 40, 40), uvec2(2, 2));
    map.add_tileset(Tileset::new("kit", ["rg bw", "gg rr", "bw wb"].map(|rows| Frame::from(art(rows)))));
    let mut rng = Rng::new(1);
    for parallax in [0.5, 1.0] {
        let tiles = Tiles::from_fn(uvec2(40, 40), |_| rng.chance(0.6).then(|| Tile::new(rng.range(0..3))));
        let mut layer = Layer::new("", Content::Tiles(tiles));
        layer.parallax = Vec2::splat(parallax);
        map.layers.push(layer);
    }
    let area = IRect::new(7, 5, 20, 14);
    let input = Input::default();
    for target in [vec2(0.0, 0.0), vec2(33.0, 41.5), vec2(79.0, 79.0)] {
        let [alone, in_part] = [Camera::new(area.size), Camera::in_viewport(area)].map(|mut camera| {
            camera.set_zoom(2.0);
            camera.set_bounds(map.bounds());
            camera.follow(&Body::new(Rect::centered(target, Vec2::ONE)), &Tick::new(1, 60, &input));
            camera
        });
        let expected = picture(area.size, |canvas| canvas.through(&alone).map(&map));
        let drawn = picture(uvec2(40, 30), |canvas| canvas.through(&in_part).map(&map));
        for pixel in drawn.bounds().points() {
            assert_eq!(
                drawn.pixel(pixel),
                expected.pixel(pixel - area.min).or(Some(Color::BLACK)),
                "{pixel}"
            );
        }
        let mouse = vec2(3.0, 4.0);
        assert_eq!(in_part.to_world(mouse + area.min.as_vec2()), alone.to_world(mouse));
        assert_eq!(in_part.to_canvas(target), alone.to_canvas(target) + area.min.as_vec2());
    }
}

#[test]
fn each_viewport_has_its_own_light() {
    assert_both_draw("rrbb", |canvas| {
        for (x, ambient) in [(0, RED), (2, BLUE)] {
            let camera = Camera::in_viewport(IRect::new(x, 0, 2, 1));
            canvas.through(&camera).lit(ambient, |world| world.cover(Color::WHITE));
        }
    });
}
