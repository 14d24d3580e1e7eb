//! Recordings depend on the bits of each move. These sums come from the plain mover, which makes every sweep in full and has
//! no fast path for open ground.

use lutin_core::map::*;
use lutin_core::*;

use super::point_in;
use crate::rig::{KINDS, at, map_of};

const SIDE: i32 = 20;

/// Tiles of every kind in a solid layer and a plain one, and now and then objects, offsets, a group or another layout.
pub fn any_map(rng: &mut Rng) -> Map {
    let cell = *rng.pick(&[uvec2(16, 16), uvec2(16, 16), uvec2(7, 12), uvec2(33, 33)]).unwrap();
    let first = *rng
        .pick(&[IVec2::ZERO, IVec2::ZERO, ivec2(-9, -7), ivec2(1000, -2040), ivec2(-200_000, 9)])
        .unwrap();
    let mut tiles = |density: f32| {
        let kinds = *rng.pick(&[1, 6, KINDS.len() as u32 + 1]).unwrap();
        let mut tiles = Tiles::infinite();
        for at in IRect::new(0, 0, SIDE as u32, SIDE as u32).points() {
            if at.y == SIDE - 1 || rng.chance(density) {
                let flip = Flip::all()[rng.range(0..8_u32) as usize];
                tiles.set(first + at, Some(Tile::new(rng.range(0..kinds)).with_flip(flip)));
            }
        }
        tiles
    };
    let [solid, scenery] = [0.12, 0.04].map(&mut tiles);
    let mut map = map_of(cell, solid);
    map.set_cells(IRect::new(first.x, first.y, SIDE as u32, SIDE as u32));
    map.layers.push(Layer::new("scenery", Content::Tiles(scenery)));
    if rng.chance(0.3) {
        let room = map.bounds();
        let object = |id| {
            let shapes =
                [Shape::Rectangle, Shape::Ellipse, Shape::Polyline(vec![Vec2::ZERO, vec2(30.0, -9.0)])];
            let shape = rng.pick(&shapes).unwrap().clone();
            let mut object = Object::new(shape, Rect { min: point_in(room, rng), size: vec2(21.5, 9.25) });
            object.id = id;
            object
        };
        map.layers.push(Layer::new("solids", Content::Objects((1..9).map(object).collect())));
    }
    match rng.range(0..10) {
        0 => map.layers[0].offset = vec2(3.3, -20.7),
        1 => {
            let mut group = Layer::new("collision", Content::Group(map.layers.to_vec()));
            group.offset = vec2(-0.1, 5.0);
            map.layers = vec![group].into();
        }
        2 => map.layout = Layout::Isometric { origin_x: 5 },
        3 => map.layers[1].properties.set("ladder", true),
        _ => {}
    }
    map
}

/// A sum of all that comes of many moves in one map.
fn sum_of_moves(seed: u64, is_side_view: bool) -> u64 {
    let mut rng = Rng::new(seed);
    let map = any_map(&mut rng);
    let room = map.bounds();
    let platform = |_| {
        let mut body = Body::new(Rect { min: point_in(room, &mut rng), size: vec2(40.0, 6.0) });
        body.velocity = point_in(Rect::new(-1.0, -1.0, 2.0, 2.0), &mut rng);
        if rng.chance(0.5) { Platform::new(body) } else { Platform::new(body).one_way() }
    };
    let mut platforms: Vec<_> = (0..if seed.is_multiple_of(4) { 5 } else { 0 }).map(platform).collect();

    let mut sum = 0_u64;
    let mut add = |bits: u32| sum = (sum ^ u64::from(bits)).wrapping_mul(0x100_0000_01b3).rotate_left(7);
    let mut body = Body::default();
    let mut wish = Vec2::ZERO;
    for number in 0..1200 {
        if number % 100 == 0 {
            let size = *rng
                .pick(&[vec2(12.0, 22.0), vec2(8.0, 8.0), vec2(9.3, 13.7), vec2(40.0, 40.0), Vec2::ZERO])
                .unwrap();
            body = Body::new(Rect { min: point_in(room, &mut rng).round(), size });
        }
        if number % 20 == 0 {
            let speed = *rng.pick(&[0.001, 1.0, 3.0, 3.0, 9.0, 30.0]).unwrap();
            wish = point_in(Rect::new(-1.0, -1.0, 2.0, 2.0), &mut rng) * speed;
            wish = *rng.pick(&[wish, wish, wish.round(), wish.with_y(0.0)]).unwrap();
            body.velocity = wish;
        }
        if rng.chance(0.02) {
            body.drop_through();
        }
        let contacts = at(number + 1, |tick| {
            platforms.iter_mut().for_each(|platform| platform.advance(tick));
            let solids = Solids::new(&map).with_platforms(&platforms);
            if is_side_view {
                body.velocity.x = wish.x;
                body.fall(0.5, 7.0);
                body.move_through(solids, tick)
            } else {
                body.velocity = wish;
                body.slide_through(solids, tick)
            }
        });
        for vector in [body.position.get(), body.velocity] {
            vector.to_array().map(f32::to_bits).into_iter().for_each(&mut add);
        }
        add(u32::from(contacts.is_crushed)
            + 2 * u32::from(body.is_on_ground())
            + 4 * u32::from(body.touching().any()));
        for contact in [contacts.left, contacts.right, contacts.top, contacts.bottom] {
            add(contact
                .map_or(0, |contact| contact.normal.x.to_bits() ^ contact.normal.y.to_bits().rotate_left(9)));
            add(contact.map_or(0, |contact| match contact.surface {
                Surface::Tile(cell, tile) => (cell.x * 64 + cell.y) as u32 ^ tile.index() << 28,
                Surface::Object(id) => id,
                Surface::Platform(index) => !(index as u32),
                _ => unreachable!(),
            }));
        }
    }
    sum
}

/// A sum for the maps near the origin, and one for those that are so far from it that moves are coarse.
fn sums_of_maps(is_side_view: bool) -> [u64; 2] {
    let mut sums = [0_u64; 2];
    for seed in 0..400 {
        let is_far = any_map(&mut Rng::new(seed)).bounds().min.length() > 131_072.0;
        let sum = &mut sums[usize::from(is_far)];
        *sum = sum.rotate_left(1) ^ sum_of_moves(seed, is_side_view);
    }
    sums
}

#[test]
fn moves_in_a_side_view_keep_their_bits() {
    assert_eq!(sums_of_maps(true), [3_492_593_032_005_205_600, 6_440_125_333_818_167_750]);
}

#[test]
fn moves_seen_from_above_keep_their_bits() {
    assert_eq!(sums_of_maps(false), [11_073_709_592_227_584_411, 199_982_843_629_044_435]);
}
