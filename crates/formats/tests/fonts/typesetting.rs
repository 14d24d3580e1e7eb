//! Kerning, sharp text and fallbacks, in outline fonts.

use lutin_core::render::{DrawList, Moment, Painter, Renderer};
use lutin_core::*;
use lutin_formats::Assets;
use lutin_soft::SoftRenderer;

use crate::{JAPANESE, LATIN, baked, examples_fonts, ink};

fn style(file: &str, pixels: f32) -> TextStyle {
    TextStyle::new().font(&examples_fonts().font(file, pixels).unwrap())
}

/// What [`baked`] gives, from a canvas that is this many times as coarse.
fn baked_finely(text: &str, at: Vec2, style: &TextStyle, detail: u32) -> Image {
    let mut list = DrawList::new();
    list.begin(uvec2(200, 80) / detail, Color::TRANSPARENT);
    list.set_render_scale(detail);
    list.record(Moment::STILL, |canvas| canvas.text(text, at, style));
    let mut renderer = SoftRenderer::new();
    Painter::new().paint(&list, &mut renderer).unwrap();
    <dyn Renderer>::read_image(&mut renderer).unwrap()
}

#[test]
fn gpos_kerning_is_harfbuzzs() {
    let kerned = style(LATIN, 1000.0);
    for (pair, units) in
        [("AV", -148.0), ("To", -75.0), ("r,", -43.0), ("f?", 34.0), ("HH", 0.0), ("7.", -54.0)]
    {
        let apart: f32 = pair.chars().map(|letter| kerned.measure(&letter.to_string()).x).sum();
        // The second time it is remembered.
        assert_eq!([kerned.measure(pair).x, kerned.measure(pair).x], [apart + units; 2], "{pair}");
    }
}

#[test]
fn a_sharp_glyph_is_that_of_a_font_of_the_outputs_size() {
    let large = baked("g", Vec2::ZERO, &style(LATIN, 40.0));
    let glyph_of = |picture: &Image| {
        let [left, top, right, bottom] = ink(picture).map(|edge| edge as i32);
        picture.crop(IRect::new(left, top, (right - left) as u32, (bottom - top) as u32))
    };
    let sharp = style(LATIN, 10.0).sharp();
    let mut camera = Camera::new(uvec2(200, 80));
    camera.set_zoom(4.0);
    let zoomed = lutin_soft::bake(uvec2(200, 80), |canvas| {
        canvas.through(&camera).text("g", camera.to_world(Vec2::ZERO), &sharp);
    });
    for picture in [
        baked_finely("g", Vec2::ZERO, &sharp, 4),
        baked_finely("g", Vec2::ZERO, &sharp.clone().scale(2), 2),
        baked("g", Vec2::ZERO, &sharp.clone().scale(4)),
        zoomed.unwrap(),
    ] {
        assert!(glyph_of(&picture) == glyph_of(&large));
    }
}

#[test]
fn text_that_is_not_sharp_keeps_its_pixels_in_a_finer_output() {
    let coarse = style(LATIN, 10.0).outline(Color::BLACK);
    assert!(baked_finely("Wag", Vec2::ONE, &coarse, 4) == baked("Wag", Vec2::splat(4.0), &coarse.scale(4)));
}

#[test]
fn sharp_text_is_spaced_as_a_large_font_is() {
    let text = "AVATAR, illicitly";
    let exact = style(LATIN, 1000.0).measure(text).x / 100.0;
    assert_eq!(style(LATIN, 10.0).sharp().measure(text).x, exact.ceil());
}

#[test]
fn a_sharp_outline_is_one_font_pixel_wide() {
    let sharp = style(LATIN, 10.0).sharp();
    let [left, top, right, bottom] = ink(&baked_finely("H", Vec2::ONE, &sharp, 4));
    let outlined = ink(&baked_finely("H", Vec2::ONE, &sharp.outline(Color::BLACK), 4));
    assert_eq!(outlined, [left - 4, top - 4, right + 4, bottom + 4]);
}

#[test]
fn a_fallback_stands_on_the_same_baseline() {
    let outlines = examples_fonts().font(LATIN, 40.0).unwrap();
    let dot = Glyph::new(Image::filled(1, 1, Color::WHITE).into(), ivec2(0, 2), 2);
    let font = Font::new(4, [('.', dot)]).with_baseline(3).with_fallback(&outlines);
    let picture = baked(".H", Vec2::ZERO, &TextStyle::new().font(&font));
    let bottom_of = |left: i32, width: u32| ink(&picture.crop(IRect::new(left, 0, width, 80)))[3];
    assert!(bottom_of(0, 1).abs_diff(bottom_of(2, 100)) <= 1 && bottom_of(0, 1) > 30);
}

#[test]
fn huge_and_empty_scales_take_little_memory() {
    let sharp = style(JAPANESE, 16.0).sharp().outline(Color::BLACK);
    for scale in [0, 1000, u32::MAX] {
        let middle = -8.0 * Vec2::splat(scale as f32);
        let drawing = allocation_counter::measure(|| drop(baked("あ", middle, &sharp.clone().scale(scale))));
        assert!(drawing.bytes_max < 40_000_000, "{drawing:?}");
    }
}

#[test]
fn a_glyph_of_over_32_ems_counts_as_missing() {
    let mut bytes = examples_fonts().bytes(LATIN).unwrap();
    // In the `head` table, the units in an em come two bytes after this number.
    let magic = bytes.windows(4).position(|four| four == 0x5f0f_3cf5_u32.to_be_bytes()).unwrap();
    bytes[magic + 6..magic + 8].copy_from_slice(&16_u16.to_be_bytes());
    let font = Assets::memory([(LATIN, bytes)]).font(LATIN, 4.0).unwrap();
    assert!(font.contains('.') && !font.contains('W'));
}

#[test]
fn a_damaged_font_is_refused_or_drawn() {
    let mut rng = Rng::new(2);
    let mut drawn = 0;
    for file in [LATIN, JAPANESE] {
        let whole = examples_fonts().bytes(file).unwrap();
        for _ in 0..100 {
            let mut damaged = whole.clone();
            for _ in 0..40 {
                damaged[rng.range(0..whole.len())] = rng.range(0..=255);
            }
            let Ok(font) = Assets::memory([(file, damaged)]).font(file, 12.0) else { continue };
            let style = TextStyle::new().font(&font).sharp().outline(Color::BLACK).wrap(200.0);
            let mut list = DrawList::new();
            list.begin(uvec2(200, 80), Color::BLACK);
            list.record(Moment::STILL, |canvas| {
                canvas.text("AVATAR To Wry, あいうえおかきくけこ", Vec2::ZERO, &style)
            });
            drawn += 1;
        }
    }
    assert!(drawn > 100);
}
