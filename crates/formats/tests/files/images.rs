//! Still images, grids and numbered sequences.

use image::{ExtendedColorType, codecs::jpeg::JpegEncoder};
use lutin_core::{Color, Grid, uvec2};
use lutin_formats::{Assets, ErrorKind};

use crate::ase::{longs, words};
use crate::{B, G, O, R, W, frames, one, png, refused};

/// A 24-bit BMP whose stored rows are red and green, then blue and white. A negative height is top-down.
pub fn bmp(width: i32, height: i32) -> Vec<u8> {
    let rows = vec![0, 0, 255, 0, 255, 0, 0, 0, 255, 0, 0, 255, 255, 255, 0, 0];
    let sizes = longs(&[70, 0, 54, 40, width as u32, height as u32]);
    [b"BM".to_vec(), sizes, words(&[1, 24]), longs(&[0; 6]), rows].concat()
}

fn slope(index: usize) -> [u8; 3] {
    [(index % 32 * 6) as u8, (index / 32 * 6) as u8, 90]
}

/// A gradient of 32×32, after a comment that holds an end marker as a thumbnail does.
pub fn jpeg() -> Vec<u8> {
    let pixels: Vec<u8> = (0..1024).flat_map(slope).collect();
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 95).encode(&pixels, 32, 32, ExtendedColorType::Rgb8).unwrap();
    [&bytes[..2], &[0xff, 0xfe, 0, 4, 0xff, 0xd9], &bytes[2..]].concat()
}

#[test]
fn a_bmp_is_bottom_up_or_top_down() {
    assert_eq!(one("A.BMP", bmp(2, 2)).image("A.BMP").unwrap().pixels(), [B, W, R, G]);
    assert_eq!(one("a.bmp", bmp(2, -2)).image("a.bmp").unwrap().pixels(), [R, G, B, W]);
}

#[test]
fn a_png_keeps_its_alpha_whatever_its_name() {
    let pixels = [R, Color::rgba(10, 20, 30, 40), O];
    assert_eq!(one("a.bmp", png(3, &pixels)).image("a.bmp").unwrap().pixels(), pixels);
}

#[test]
fn a_jpeg_is_close_to_its_source_even_with_bytes_after_its_end() {
    let image = one("a.jpg", [jpeg(), b"more".to_vec()].concat()).image("a.jpg").unwrap();
    assert_eq!(image.size(), uvec2(32, 32));
    for (index, pixel) in image.pixels().iter().enumerate() {
        let is_close =
            [pixel.r, pixel.g, pixel.b].into_iter().zip(slope(index)).all(|(a, b)| a.abs_diff(b) <= 5);
        assert!(is_close && pixel.a == 255, "pixel {index} is {pixel:?}");
    }
}

#[test]
fn what_is_no_image_is_refused() {
    refused(one("a.png", "<html>").image("a.png"), "a.png: not a BMP, PNG, GIF, JPEG or WebP image");
    refused(one("a.png", "RIFF\0\0\0\0WEBPVP8 ").image("a.png"), "the image is cut short");
    refused(one("a.bmp", "text").sheet("a.bmp"), "does not start as a .bmp file does");
}

#[test]
fn a_grid_cuts_past_margin_and_spacing() {
    let assets = one("a.png", png(4, &[W, W, W, W, W, R, W, G]));
    assert_eq!(frames(&assets.grid("a.png", Grid::new(1, 1).margin(1).spacing(1)).unwrap()), [[R], [G]]);
    refused(assets.grid("a.png", Grid::new(5, 1)), "a.png: ");
}

fn named(names: &[&str]) -> Assets {
    Assets::memory(names.iter().zip(0..).map(|(name, red)| (name, png(1, &[Color::rgb(red, 0, 0)]))))
}

#[test]
fn a_sequence_puts_2_before_10() {
    let mut names: Vec<_> = (2..=11).map(|number| format!("Cat/run{number}.png")).collect();
    names.extend(["Cat/RUN012.PNG", "Cat/runner.png", "Cat/run13.png.bak"].map(String::from));
    let sheet =
        named(&names.iter().map(String::as_str).collect::<Vec<_>>()).sequence(r"cat\run*.png").unwrap();
    assert_eq!(frames(&sheet), (0..11).map(|red| [Color::rgb(red, 0, 0)]).collect::<Vec<_>>());
}

#[test]
fn a_sequence_with_a_gap_or_a_double_is_refused() {
    let gap = refused(named(&["a1.png", "a3.png"]).sequence("a*.png"), "number 2 is missing after a1.png");
    assert_eq!(gap.kind(), ErrorKind::Missing);
    refused(named(&["a1.png", "a01.png"]).sequence("a*.png"), "both number 1");
    refused(named(&["a1.png"]).sequence("b*.png"), "no file has this name");
    refused(named(&["a1.png"]).sequence("a1.png"), "put a *");
}
