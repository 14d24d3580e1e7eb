//! TrueType. DejaVu Sans has 2048 units to the em, an ascent of 1901 and a descent of 483.

use lutin_core::*;
use lutin_formats::{Assets, ErrorKind, Limits, LoadError};

use crate::{baked, ink, refused};

fn dejavu() -> Vec<u8> {
    // Where apt, dnf and pacman put it.
    let folders = ["truetype/dejavu", "dejavu-sans-fonts", "dejavu", "TTF"];
    let read = |folder| std::fs::read(format!("/usr/share/fonts/{folder}/DejaVuSans.ttf")).ok();
    folders.into_iter().find_map(read).expect("DejaVuSans.ttf is not installed")
}

fn load(bytes: &[u8], pixels: f32) -> Result<Font, LoadError> {
    Assets::memory([("sans.ttf", bytes)]).font("sans.ttf", pixels)
}

fn style() -> TextStyle {
    TextStyle::new().font(&load(&dejavu(), 32.0).unwrap())
}

#[test]
fn other_files_and_impossible_sizes_are_refused() {
    refused(load(b"", 16.0), "sans.ttf: it does not start as a TrueType or OpenType font does");
    refused(load(b"OTTO\0\x09", 16.0), "sans.ttf: the file is cut short");
    refused(load(b"OTTO\0\0\0\0\0\0\0\0", 16.0), "sans.ttf: its tables are damaged");
    for pixels in [0.0, -3.0, f32::NAN, f32::INFINITY] {
        refused(load(b"OTTO", pixels), "it must be from 1 to 4096");
    }
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn text_is_measured_kerned_and_wrapped() {
    // A and V advance by 1401 units, H by 1540 and a space by 651; A before V is 131 closer.
    let style = style();
    assert_eq!(style.measure("H"), vec2(24.0, 37.0));
    assert_eq!(
        ["A", "V", "AV", "H H", "H\u{a0}H"].map(|text| style.measure(text).x),
        [22.0, 22.0, 42.0, 58.0, 58.0]
    );
    assert_eq!(style.clone().wrap(58.0).measure("H H H"), vec2(58.0, 74.0));
    assert_eq!(style.wrap(57.0).measure("H H H"), vec2(24.0, 111.0));
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn glyphs_are_white_smooth_and_aligned_on_the_baseline() {
    // H spans 201 to 1339 units, and is 1493 high.
    let style = style();
    let drawn = |align| baked("H", vec2(100.0, 0.0), &style.clone().align(align));
    assert_eq!(
        [Align::Left, Align::Center, Align::Right].map(|align| ink(&drawn(align))),
        [[103, 6, 121, 30], [91, 6, 109, 30], [79, 6, 97, 30]]
    );
    let picture = drawn(Align::Left);
    assert_eq!(picture.pixel(ivec2(104, 20)), Some(Color::WHITE));
    assert_eq!(picture.pixel(ivec2(103, 20)), Some(Color::rgba(255, 255, 255, 219)));
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_missing_glyph_is_the_fonts_replacement_character() {
    let font = load(&dejavu(), 32.0).unwrap();
    assert!("éЖΩ→".chars().all(|character| font.contains(character)) && !font.contains('漢'));
    let drawn = |text| baked(text, Vec2::ZERO, &TextStyle::new().font(&font));
    assert!(
        drawn("漢").pixels() == drawn("\u{fffd}").pixels() && drawn("漢").pixels().contains(&Color::WHITE)
    );
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn the_pixel_limit_holds() {
    assert_eq!(refused(load(&dejavu(), 4096.0), "limit on pixels").kind(), ErrorKind::OverLimit);
    let mut limits = Limits::default();
    limits.pixels = 1000;
    refused(
        Assets::memory([("a.ttf", dejavu())]).with_limits(limits).font("a.ttf", 8.0),
        "limit on pixels is 1000",
    );
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_cut_file_is_refused_and_a_damaged_one_does_not_panic() {
    let whole = dejavu();
    for length in (4..400).chain((400..whole.len() - 4).step_by(9973)) {
        refused(load(&whole[..length], 16.0), "sans.ttf: the file is cut short");
    }
    let mut rng = Rng::new(1);
    for _ in 0..12 {
        let mut damaged = whole.clone();
        for _ in 0..300 {
            damaged[rng.range(0..whole.len() as i32) as usize] = rng.range(0..=255);
        }
        match load(&damaged, 8.0) {
            Ok(font) => assert!(font.line_height() > 0),
            Err(error) => assert_eq!(error.file(), "sans.ttf"),
        }
    }
}
