//! GIFs in and out.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use lutin_core::{Color, Rng, Sheet, uvec2};
use lutin_formats::internal::GifWriter;

use crate::{B, G, O, R, W, frames, one, picture, steps};

/// Pictures of one row, each with its milliseconds.
pub fn written(pictures: &[(impl AsRef<[Color]>, u64)]) -> Vec<u8> {
    let width = pictures[0].0.as_ref().len();
    let mut writer = GifWriter::new(Vec::new(), uvec2(width as u32, 1), true).unwrap();
    for (pixels, millis) in pictures {
        writer.push(&picture(width, pixels.as_ref()), Duration::from_millis(*millis)).unwrap();
    }
    writer.finish().unwrap()
}

fn read(bytes: Vec<u8>) -> Sheet {
    one("a.gif", bytes).sheet("a.gif").unwrap()
}

#[test]
fn patches_are_laid_and_disposed_of() {
    let mut encoder = Encoder::new(Vec::new(), 3, 1, &[255, 0, 0, 0, 255, 0, 0, 0, 255]).unwrap();
    encoder.set_repeat(Repeat::Finite(1)).unwrap();
    let patches: [(u16, &[u8], u16, DisposalMethod); 4] = [
        (0, &[0, 0, 0], 5, DisposalMethod::Keep),
        (1, &[1], 0, DisposalMethod::Previous),
        (2, &[2], 1, DisposalMethod::Background),
        (0, &[1], 2, DisposalMethod::Keep),
    ];
    for (left, indices, delay, dispose) in patches {
        let width = indices.len() as u16;
        let buffer = indices.into();
        encoder
            .write_frame(&Frame { left, width, height: 1, buffer, delay, dispose, ..Frame::default() })
            .unwrap();
    }
    let bytes = encoder.into_inner().unwrap();
    assert_eq!(one("a.gif", bytes.clone()).image("a.gif").unwrap().pixels(), [R; 3]);
    let sheet = read(bytes);
    assert_eq!(frames(&sheet), [[R, R, R], [R, G, R], [R, R, B], [G, R, O]]);
    assert_eq!(steps(&sheet, "default"), [(0, 50), (1, 100), (2, 100), (3, 20)].repeat(2));
}

#[test]
fn an_unchanged_picture_only_lengthens_its_frame() {
    let sheet = read(written(&[([R, G], 30), ([R, G], 40), ([R, B], 250)]));
    assert_eq!(frames(&sheet), [[R, G], [R, B]]);
    assert_eq!(steps(&sheet, "default"), [(0, 70), (1, 250)]);
    assert!(sheet.clip("default").unwrap().is_looped());
}

#[test]
fn rounding_does_not_add_up() {
    let pictures: Vec<_> = (0..100).map(|index| ([Color::rgb(index, 0, 0)], 17)).collect();
    let times: Vec<_> =
        steps(&read(written(&pictures)), "default").into_iter().map(|(_, millis)| millis).collect();
    assert!(times.iter().all(|millis| (20..=40).contains(millis)), "{times:?}");
    assert!((1700..=1710).contains(&times.iter().sum::<u16>()), "{times:?}");
}

#[test]
fn a_hole_shows_nothing_even_after_a_picture_too_short_to_keep() {
    let sheet = read(written(&[([R, R], 50), ([G, G], 1), ([B, O], 50)]));
    assert_eq!(frames(&sheet).last().unwrap(), &[B, O]);
}

#[test]
fn half_clear_pixels_become_opaque_or_clear() {
    let sheet = read(written(&[([Color::rgba(255, 0, 0, 128), Color::rgba(255, 0, 0, 127)], 50)]));
    assert_eq!(frames(&sheet), [[R, O]]);
}

#[test]
fn random_animations_read_back_equal() {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let mut pictures: Vec<(Vec<Color>, u64)> = Vec::new();
        for _ in 0..8 {
            let colors = &[R, Color::BLACK, W, O][..rng.range(1..5_usize)];
            pictures.push(((0..4).map(|_| *rng.pick(colors).unwrap()).collect(), 10 * rng.range(2..30_u64)));
        }
        pictures.dedup_by(|a, b| a.0 == b.0);
        let sheet = read(written(&pictures));
        let times = steps(&sheet, "default").into_iter().map(|(_, millis)| u64::from(millis));
        assert_eq!(frames(&sheet).into_iter().zip(times).collect::<Vec<_>>(), pictures, "seed {seed}");
    }
}

#[test]
fn wrong_sizes_are_refused() {
    assert!(GifWriter::new(Vec::new(), uvec2(65_536, 1), true).is_err());
    let mut writer = GifWriter::new(Vec::new(), uvec2(2, 1), true).unwrap();
    assert!(writer.push(&picture(1, &[R]), Duration::ZERO).unwrap_err().to_string().contains("one size"));
}
