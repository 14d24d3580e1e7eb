//! The picture behind an LDtk level.

use lutin_core::map::Content;
use lutin_core::*;
use lutin_formats::{Assets, encode_png};
use serde_json::{Value, json};

use crate::ldtk_project::{level, project, with};

/// Each texel has a colour of its own.
fn numbered(size: UVec2) -> Image {
    Image::from_fn(size.x as u16, size.y as u16, |at| Color::rgb(at.x as u8, at.y as u8, (at.x / 256) as u8))
}

/// A level of this many pixels with nothing but a backdrop, which `fields` place.
fn load(image: &Image, size: UVec2, fields: Value) -> Map {
    let head = json!({ "pxWid": size.x, "pxHei": size.y, "layerInstances": [], "bgRelPath": "sky.png" });
    let project = project(&[], &[with(with(level("A", 0, &["0"], &[]), head), fields)]);
    let files = [
        ("a.ldtk", project.to_string().into_bytes()),
        ("sky.png", encode_png(image).unwrap()),
        ("kit.png", encode_png(&numbered(uvec2(32, 2))).unwrap()),
    ];
    let mut world = Assets::memory(files).world("a.ldtk").unwrap();
    world.enter(0).unwrap().clone()
}

fn placed(top_left: [f64; 2], scale: [f64; 2], crop: [f64; 4]) -> Value {
    json!({ "__bgPos": { "topLeftPx": top_left, "scale": scale, "cropRect": crop } })
}

/// Checks each pixel of a view against the texel that `texel_at` gives for it.
#[track_caller]
fn assert_shows(map: &Map, view: IRect, image: &Image, texel_at: impl Fn(IVec2) -> Option<IVec2>) {
    let mut camera = Camera::new(view.size);
    camera.teleport(view.min.as_vec2());
    let drawn = lutin_soft::bake(view.size, |canvas| canvas.through(&camera).map(map)).unwrap();
    for pixel in view.points() {
        let expected = texel_at(pixel).and_then(|texel| image.pixel(texel)).unwrap_or(Color::TRANSPARENT);
        assert_eq!(drawn.pixel(pixel - view.min), Some(expected), "{pixel}");
    }
}

#[test]
fn each_pixel_of_the_level_shows_the_texel_under_its_middle() {
    let mut rng = Rng::new(7);
    let level = IRect::new(0, 0, 150, 90);
    for _ in 0..60 {
        let image = numbered(uvec2(rng.range(1..600), rng.range(1..60)));
        let mut random = |range: std::ops::Range<f32>| f64::from(rng.range(range));
        let top_left = [random(-20.0..20.0), random(-20.0..20.0)];
        let scale = [random(0.1..3.0), random(0.5..9.0)];
        let crop = [random(0.0..9.0), random(0.0..3.0), random(50.0..600.0), random(5.0..60.0)];
        let map = load(&image, level.size, placed(top_left, scale, crop));

        let along = |axis: usize, pixel: i32| {
            let into_crop = (f64::from(pixel) + 0.5 - top_left[axis]) / scale[axis];
            (0.0..crop[axis + 2]).contains(&into_crop).then(|| (crop[axis] + into_crop) as i32)
        };
        assert_shows(&map, IRect::new(-3, -3, 156, 96), &image, |pixel| {
            level.contains(pixel).then_some(ivec2(along(0, pixel.x)?, along(1, pixel.y)?))
        });
    }
}

#[test]
fn a_repeating_backdrop_starts_from_its_pivot_and_ends_with_the_level() {
    let image = numbered(uvec2(7, 130));
    let level = IRect::new(0, 0, 300, 280);
    let repeating = json!({ "bgPos": "Repeat", "bgPivotX": 0.5, "bgPivotY": 1 });
    let map = load(&image, level.size, with(placed([0.0; 2], [1.0; 2], [0.0; 4]), repeating));
    assert_shows(&map, IRect::new(-3, -3, 306, 286), &image, |pixel| {
        level.contains(pixel).then(|| (pixel - ivec2(146, 150)).rem_euclid(ivec2(7, 130)))
    });
}

#[test]
fn a_huge_level_keeps_its_backdrop_small() {
    let image = numbered(uvec2(480, 240));
    let size = UVec2::splat(900 * 16);
    let map = load(&image, size, placed([0.0; 2], [30.0, 60.0], [0.0, 0.0, 480.0, 240.0]));
    let Content::Picture(picture) = &map.layers[0].content else { panic!("not a picture") };
    assert_eq!((picture.image.size(), picture.size()), (image.size(), size));
    assert_shows(&map, IRect::new(14_000, 14_000, 200, 200), &image, |pixel| Some(pixel / ivec2(30, 60)));
}
