//! Files that are cut short or scrambled.

use lutin_core::{Image, Rng, Sheet};
use lutin_formats::{Asset, Assets, Limits, LoadError};

use crate::ase::*;
use crate::{B, G, O, R, W, frames, gifs, images, json, matrices, png};

fn samples() -> [(&'static str, Vec<u8>); 9] {
    let first = [
        palette(0, &[R, G]),
        tileset(&[[O; 4], [R, G, B, W]]),
        layer(GROUP),
        layer(Layer { depth: 1, mode: 12, ..PLAIN }),
        layer(TILE_MAP),
        on(1).raw([2, 1], &rgba(&[R, G])),
        on(2).tiles(&[1, 1 | FLIP_X]),
        tags(&[("a", 0, 1, 2, 2)]),
        slice("s", 2, &[&[0, 1, 1, 2, 2, 1, 1]]),
    ];
    let aseprite = Ase::new(4, 2).with(|file| file.flags = 3).frame(50, &first).frame(50, &[on(1).linked(0)]);
    [
        ("a.aseprite", aseprite.bytes()),
        ("a.gif", gifs::written(&[([R, G], 50), ([B, O], 50)])),
        ("a.png", png(2, &[R, G, B, W])),
        ("a.bmp", images::bmp(2, 2)),
        ("a.jpg", images::jpeg()),
        ("a.json", json::tagged().into()),
        ("a.c", "/* é */ int m[2][2] = {{1, 0x2}, // a\n{-1, 0}};\nconst N: [u8; 4] = {1,2,\n0,1u};".into()),
        ("a.txt", matrices::FLARE.into()),
        ("a.csv", "# é\n1;\"2\";0\r\n−1\t0\t1.0\n".into()),
    ]
}

/// What a file draws, as a sheet.
fn load(name: &str, bytes: &[u8]) -> Result<Sheet, LoadError> {
    let mut limits = Limits::default();
    limits.pixels = 100_000;
    let assets =
        Assets::memory([(name, bytes.to_vec()), ("s.png", png(2, &[R, G, B, W]))]).with_limits(limits);
    let kit = Sheet::new(vec![Image::filled(1, 1, R); 4]);
    Ok(match assets.load(name)? {
        Asset::Sheet(sheet) => sheet,
        Asset::Image(image) => Sheet::new([image]),
        Asset::Matrix(matrix) => matrix.to_map(&kit, 0).map(|_| kit)?,
        _ => kit,
    })
}

#[test]
fn a_sprite_or_image_that_is_cut_short_never_gives_another_picture() {
    for (name, bytes) in &samples()[..6] {
        let whole = frames(&load(name, bytes).unwrap());
        for length in 0..bytes.len() {
            match load(name, &bytes[..length]) {
                Ok(sheet) => {
                    assert!(frames(&sheet) == whole, "{name} cut to {length} of {} bytes", bytes.len())
                }
                Err(error) => assert_eq!(error.file(), *name),
            }
        }
    }
}

#[test]
fn random_damage_gives_a_result_or_one_line_and_never_a_panic() {
    for (name, whole) in samples() {
        load(name, &whole).unwrap();
        let mut refusals = 0;
        for seed in 0..3000 {
            let mut rng = Rng::new(seed);
            let mut bytes = whole.clone();
            for _ in 0..rng.range(1..4) {
                let at = rng.range(0..bytes.len());
                match rng.range(0..8) {
                    0 => bytes.truncate(at + 1),
                    1 => bytes.insert(at, *rng.pick(&whole).unwrap()),
                    2 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 255),
                    3 => bytes[at] = rng.range(0..256_u32) as u8,
                    4 | 5 => bytes[at] = *rng.pick(&[0, 1, 2, 3, 8, 16, 127, 128]).unwrap(),
                    _ => bytes[at] = *rng.pick(&whole).unwrap(),
                }
            }
            let result = std::panic::catch_unwind(|| load(name, &bytes).map(drop));
            if let Err(error) = result.unwrap_or_else(|_| panic!("{name} with seed {seed} panics")) {
                assert!(error.file() == name || error.to_string().contains(name), "{error}");
                assert_eq!(error.to_string().lines().count(), 1, "{error}");
                refusals += 1;
            }
        }
        assert!(refusals > 300, "only {refusals} damaged copies of {name} were refused");
    }
}
