//! Tile layers that are merged into chunks must look as they do tile by tile, which is how a new list draws them.

use lutin_core::map::{Content, Layer, Tiles, Tileset};
use lutin_core::render::{DrawList, Moment, Painter};
use lutin_core::*;
use lutin_soft::SoftRenderer;

use crate::rig::Rig;

const VIEW: UVec2 = uvec2(640, 420);
/// Enough for every chunk in view to be merged.
const SETTLING_PICTURES: usize = 18;
/// Of the kit: the first four are opaque, the next four have holes, and these are special.
const MISTY: u32 = 8;
const ANIMATED: u32 = 9;
const TALL: u32 = 10;
const UNKNOWN: u32 = 99;

fn kit(side: u16, shade: u8) -> Tileset {
    let picture = |index: u32| {
        let height = if index == TALL { 3 * side } else { side };
        Frame::from(Image::from_fn(side, height, |at| {
            let alpha = match index {
                0..4 => 255,
                MISTY => 100,
                _ if (at.x + 2 * at.y + index as i32) % 5 < 2 => 0,
                _ => 255,
            };
            Color::rgba(at.x as u8 * 9, (at.y * 7) as u8, index as u8 * 20 + shade, alpha)
        }))
    };
    let mut kit = Tileset::new("kit", (0..=TALL).map(picture));
    kit.tiles[ANIMATED as usize].animation = vec![(4, 10), (MISTY as usize, 10)];
    kit
}

/// A ground with a few holes, an infinite layer that reaches past it, and a smaller layer.
fn meadow(side: u16, shade: u8) -> Map {
    let mut rng = Rng::new(1);
    let mut pick = |chance: f32, indices: &[u32]| {
        let tile =
            Tile::new(indices[rng.range(0..indices.len())]).with_flip(Flip::all()[rng.range(0..8_usize)]);
        rng.chance(chance).then_some(tile)
    };
    let size = uvec2(900, 700) / u32::from(side);
    let ground = Tiles::from_fn(size, |_| pick(0.98, &[0, 1, 2, 3]));
    let mut plants = Tiles::infinite();
    for cell in (IRect { min: ivec2(-3, -2), size }).points() {
        plants.set(cell, pick(0.7, &[4, 5, 6, 7, MISTY, ANIMATED, UNKNOWN]));
    }
    let leaves = Tiles::from_fn(size / 2, |_| pick(0.3, &[0, 4, 5, MISTY]));
    let mut map = Map::new(IRect::from_size(size), UVec2::splat(side.into()));
    map.add_tileset(kit(side, shade));
    for (name, tiles) in [("ground", ground), ("plants", plants), ("leaves", leaves)] {
        map.layers.push(Layer::new(name, Content::Tiles(tiles)));
    }
    map
}

fn camera(top_left: Vec2, zoom: f32) -> Camera {
    let mut camera = Camera::new(VIEW);
    camera.set_zoom(zoom);
    camera.teleport(top_left);
    camera
}

/// Checks some pictures in a row, and returns whether the last had fewer quads than it has tile by tile.
#[track_caller]
fn settle(rig: &mut Rig, draw: impl Fn(&mut Canvas)) -> bool {
    let mut plain = Rig::new(VIEW);
    let moments = [Moment::new(0, 0), Moment::new(1, 15)];
    let expected = moments.map(|moment| {
        plain = Rig::new(VIEW);
        plain.at(moment, &draw)
    });
    for picture in 0..SETTLING_PICTURES {
        assert!(rig.at(moments[picture % 2], &draw) == expected[picture % 2], "picture {picture} differs");
    }
    rig.stats.quads < plain.stats.quads
}

#[test]
fn chunks_look_like_their_tiles_at_any_cell_size_place_and_whole_zoom() {
    for (side, top_left, zoom) in
        [(16, vec2(37.0, 21.0), 1.0), (24, vec2(-9.0, 30.5), 1.0), (7, vec2(300.25, 200.0), 3.0)]
    {
        let (map, camera) = (meadow(side, 0), camera(top_left, zoom));
        assert!(settle(&mut Rig::new(VIEW), |canvas| canvas.through(&camera).map(&map)), "{side}");
    }
}

#[test]
fn an_edit_or_a_new_tileset_shows_at_once() {
    let (mut map, mut rig) = (meadow(16, 0), Rig::new(VIEW));
    assert!(settle(&mut rig, |canvas| canvas.map(&map)));
    for layer in ["ground", "plants", "leaves"] {
        map.set_tile(layer, ivec2(20, 10), Some(Tile::new(5).with_flip(Flip::X)));
        map.set_tile(layer, ivec2(3, 3), None);
        assert!(settle(&mut rig, |canvas| canvas.map(&map)));
    }
    map = meadow(16, 7);
    assert!(settle(&mut rig, |canvas| canvas.map(&map)));
    map.layers[1].visible = false;
    settle(&mut rig, |canvas| canvas.map(&map));
}

#[test]
fn chunks_take_a_tint_a_clip_and_light_as_their_tiles_do() {
    let map = meadow(16, 0);
    assert!(settle(&mut Rig::new(VIEW), |canvas| {
        canvas.set_tint(Color::rgb(200, 90, 33));
        canvas.clip_to(Rect::new(3.0, 1.0, 636.0, 417.0));
        canvas.map(&map);
    }));
    settle(&mut Rig::new(VIEW), |canvas| {
        canvas.lit(Color::rgb(60, 60, 90), |scene| {
            scene.glowing().rect(Rect::new(0.0, 0.0, 300.0, 300.0), Color::WHITE);
            scene.map(&map);
        });
    });
}

#[test]
fn what_chunks_would_change_is_drawn_tile_by_tile() {
    let map = meadow(16, 0);
    let mut wood = map.clone();
    wood.set_tile("ground", ivec2(5, 27), Some(Tile::new(TALL)));
    let uneven_zoom = camera(Vec2::ZERO, 1.3);
    let drawings: [&dyn Fn(&mut Canvas); 5] = [
        &|canvas| canvas.map(&wood),
        &|canvas| canvas.through(&uneven_zoom).map(&map),
        &|canvas| {
            canvas.set_tint(Color::WHITE.faded(0.5));
            canvas.map(&map);
        },
        &|canvas| {
            canvas.set_blend(Blend::Add);
            canvas.map(&map);
        },
        &|canvas| {
            canvas.y_sorted(|sorted| {
                sorted.map(&map);
                sorted.rect(Rect::new(90.0, 90.0, 50.0, 50.0), Color::WHITE);
            });
        },
    ];
    for (number, draw) in drawings.into_iter().enumerate() {
        let mut rig = Rig::new(VIEW);
        assert!(settle(&mut rig, |canvas| canvas.map(&map)));
        assert!(!settle(&mut rig, draw), "drawing {number}");
    }
}

#[test]
fn a_long_journey_takes_bounded_memory_and_standing_still_allocates_nothing() {
    let mut rng = Rng::new(2);
    let mut map = Map::new(IRect::new(0, 0, 2000, 30), uvec2(16, 16));
    map.add_tileset(kit(16, 0));
    for indices in [0..4, 4..8] {
        let tiles = Tiles::from_fn(map.cells().size, |_| Some(Tile::new(rng.range(indices.clone()))));
        map.layers.push(Layer::new("", Content::Tiles(tiles)));
    }
    let (mut list, mut painter, mut renderer) = (DrawList::new(), Painter::new(), SoftRenderer::new());
    let mut quads_at = |x: u32| {
        let camera = camera(vec2(x as f32, 0.0), 1.0);
        list.begin(VIEW, Color::BLACK);
        list.record(Moment::STILL, |canvas| canvas.through(&camera).map(&map));
        painter.paint(&list, &mut renderer).unwrap().quads
    };
    // The 240 chunks on the way would take 60 MB, and as much in textures.
    let journey = allocation_counter::measure(|| (0..480).for_each(|step| _ = quads_at(step * 64)));
    assert!(journey.bytes_max < 50_000_000, "{}", journey.bytes_max);

    (0..SETTLING_PICTURES).for_each(|_| _ = quads_at(0));
    assert_eq!(allocation_counter::measure(|| assert_eq!(quads_at(0), 6)).count_total, 0);
}
