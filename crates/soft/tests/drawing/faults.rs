//! Faults that are common in 2D libraries.

use lutin_core::map::Tiles;
use lutin_core::render::Moment;
use lutin_core::*;
use lutin_soft::bake;

use crate::rig::*;

/// A map full of the green tile from the middle of a magenta sheet.
fn green_map() -> Map {
    let middle = IRect::new(8, 8, 8, 8);
    let image = Image::from_fn(24, 24, |at| if middle.contains(at) { GREEN } else { Color::hex(0xff00ff) });
    let kit = Sheet::from_grid(&image, Grid::new(8, 8)).unwrap();
    Map::from_tiles(
        &kit,
        Tiles::from_fn(uvec2(80, 60), |at| Some(Tile::new(4).with_flip(Flip::all()[at.x as usize % 8]))),
    )
}

fn is_all(image: &Image, color: Color) -> bool {
    image.pixels().iter().all(|&pixel| pixel == color)
}

#[test]
fn neighbours_do_not_bleed() {
    let (map, mut rig, mut camera) = (green_map(), Rig::new(uvec2(40, 30)), Camera::new(uvec2(40, 30)));
    for step in IRect::new(0, 0, 41, 32).points() {
        camera.set_zoom(1.0 + step.x as f32 * 0.05);
        camera.teleport(Vec2::splat(3.0 + step.y as f32 / 16.0));
        assert!(is_all(&rig.still(|canvas| canvas.through(&camera).map(&map)), GREEN), "step {step}");
    }
}

#[test]
fn a_solid_map_has_no_seams() {
    let map = green_map();
    for size in [uvec2(801, 601), uvec2(1366, 768)] {
        let (mut rig, mut camera) = (Rig::new(size), Camera::new(size));
        camera.set_zoom(size.x as f32 / 320.0);
        for at in [0.0, 0.3, 0.5, 17.77] {
            camera.teleport(Vec2::splat(at));
            assert!(is_all(&rig.still(|canvas| canvas.through(&camera).map(&map)), GREEN), "{size} at {at}");
        }
    }
}

#[test]
fn still_sprites_do_not_wobble() {
    let (red, blue, mut rig) = (art("r"), art("b"), Rig::new(uvec2(64, 64)));
    for (zoom, distance) in [(1.0, 1), (3.0, 2), (1.5, 1)] {
        let mut camera = Camera::new(uvec2(64, 64));
        camera.set_zoom(zoom);
        for frame in 0..100 {
            camera.teleport(Vec2::splat(frame as f32 * -0.1));
            let picture = rig.still(|canvas| {
                let mut world = canvas.through(&camera);
                world.image(&red, Vec2::ZERO);
                world.image(&blue, vec2(0.5, 0.5));
            });
            assert_eq!(find(&picture, BLUE) - find(&picture, RED), IVec2::splat(distance));
        }
    }
}

#[test]
fn a_followed_sprite_does_not_jitter() {
    let (input, hero, post, size) = (Input::default(), art("rrrrr"), art("b"), uvec2(600, 8));
    for (speed, zoom) in [(0.37, 1.0), (1.0, 1.0), (1.3, 2.0), (0.7, 1.5)] {
        let (mut rig, mut camera) = (Rig::new(size), Camera::new(size));
        let mut body = Body::new(Rect::new(0.0, 0.0, 5.0, 1.0));
        body.velocity.x = speed;
        camera.set_zoom(zoom);
        let (mut number, mut seen) = (0, Vec::new());
        for frame in 3..200 {
            while number < frame * 60 / 144 {
                number += 1;
                let tick = Tick::new(number, 60, &input);
                body.advance(&tick);
                camera.follow(&body, &tick);
            }
            let picture =
                rig.at(Moment::new(number, 0).between((frame * 60 % 144) as f32 / 144.0), |canvas| {
                    let mut world = canvas.through(&camera);
                    world.image(&hero, &body);
                    world.image(&post, vec2(40.0, -2.0));
                });
            seen.push((find(&picture, RED), find(&picture, BLUE).x));
        }
        assert!(seen.windows(2).all(|pair| pair[0].0 == pair[1].0 && pair[0].1 >= pair[1].1), "{seen:?}");
        assert!(seen[0].1 - seen[seen.len() - 1].1 > 25);
    }
}

#[test]
fn all_eight_flips_are_right_for_sprites_and_tiles() {
    let is_ink = |at: IVec2| at.x < 4 || at.y < 4 || (12..16).contains(&at.y) && at.x < 10;
    let letter = Image::from_fn(16, 32, |at| if is_ink(at) { RED } else { BLUE });
    for flip in Flip::all() {
        let size = if flip.diagonal { ivec2(32, 16) } else { ivec2(16, 32) };
        let expected = Image::from_fn(size.x as u16, size.y as u16, |at| {
            let x = if flip.x { size.x - 1 - at.x } else { at.x };
            let y = if flip.y { size.y - 1 - at.y } else { at.y };
            letter.pixel(if flip.diagonal { ivec2(y, x) } else { ivec2(x, y) }).unwrap()
        });
        let mut flipped = sprite(letter.clone());
        flipped.flip = flip;
        assert_draws(&letters(&expected), |canvas| canvas.sprite(&flipped, Vec2::ZERO));
        // The least turn takes the other path through the rasteriser.
        flipped.rotation = 1e-4;
        assert_draws(&letters(&expected), |canvas| canvas.sprite(&flipped, Vec2::ZERO));

        let map =
            Map::from_tiles(&flipped.sheet, Tiles::from_rows(1, vec![Some(Tile::new(0).with_flip(flip))]));
        let mut camera = Camera::new(expected.size());
        camera.teleport(vec2(0.0, 32.0 - size.y as f32));
        assert_draws(&letters(&expected), |canvas| canvas.through(&camera).map(&map));
    }
}

#[test]
fn the_picture_is_not_upside_down() {
    assert_draws("rg. b.. ...", |canvas| canvas.image(&art("rg b."), Vec2::ZERO));
    let mut camera = Camera::new(uvec2(4, 4));
    camera.set_zoom(2.0);
    camera.teleport(vec2(10.0, 20.0));
    assert_draws("..rr ..rr .... ....", |canvas| {
        canvas.through(&camera).image(&art("r"), camera.to_world(vec2(2.0, 0.0)));
    });
}

#[test]
fn a_rotated_disc_has_no_dark_fringe() {
    let alpha = |at: IVec2| ((7.0 - at.as_vec2().distance(Vec2::splat(7.5))) * 128.0) as u8;
    let color = |alpha| if alpha == 0 { Color::TRANSPARENT } else { Color::rgba(255, 255, 255, alpha) };
    let (mut disc, mut rig) =
        (sprite(Image::from_fn(16, 16, |at| color(alpha(at)))), Rig::new(uvec2(32, 32)));
    for step in 1..20 {
        disc.rotation = step as f32 * 0.3;
        let [on_white, on_black] = [Color::WHITE, Color::BLACK].map(|background| {
            rig.still(|canvas| {
                canvas.set_background(background);
                canvas.sprite(&disc, vec2(8.0, 8.0));
            })
        });
        assert!(is_all(&on_white, Color::WHITE) && on_black.pixels().contains(&Color::WHITE));
    }
}

#[test]
fn translucency_is_not_applied_twice() {
    let (veil, expected) = (Color::rgba(255, 255, 255, 128), Color::rgb(128, 128, 255));
    let baked = bake(UVec2::ONE, |canvas| canvas.cover(veil)).unwrap();
    assert_eq!(baked.pixels(), [veil]);
    let mut scaled = sprite(baked);
    scaled.scale = vec2(3.0, 3.0);
    let picture = Rig::new(uvec2(6, 3)).still(|canvas| {
        canvas.cover(BLUE);
        canvas.sprite(&scaled, Vec2::ZERO);
        canvas.rect(Rect::new(3.0, 0.0, 3.0, 3.0), veil);
    });
    assert!(is_all(&picture, expected), "{:?}", picture.pixels());
}

#[test]
fn textures_do_not_pile_up() {
    for (side, created) in [(20, 1), (40, 1000)] {
        let mut rig = Rig::limited(UVec2::ONE, 64);
        for round in 0..1000 {
            let color = Color::hex(round);
            let picture = rig.still(|canvas| canvas.image(&Image::filled(side, side, color), Vec2::ZERO));
            assert_eq!((picture.pixels(), rig.device.live), (&[color][..], 1));
        }
        assert_eq!(rig.device.created, created);
    }
}

#[test]
fn sprites_do_not_vanish() {
    // Each image is too large to share a texture. A sprite is two pixels, and the next covers its second.
    let frames =
        [RED, GREEN, BLUE].map(|color| Frame::new(&Image::filled(9, 9, color), IRect::new(0, 0, 2, 1)));
    let mut rig = Rig::limited(uvec2(500, 400), 16);
    let picture = rig.still(|canvas| {
        for (at, frame) in IRect::from_size(canvas.size()).points().zip(frames.iter().cycle()) {
            canvas.frame(frame, at.as_vec2());
        }
    });
    assert!(picture.pixels().iter().eq([RED, GREEN, BLUE].iter().cycle().take(200_000)));
    assert_eq!((rig.stats.quads, rig.stats.batches, rig.device.created), (200_000, 200_000, 3));
}
