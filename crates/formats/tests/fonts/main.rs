//! Fonts, from a BMFont that is built here, from DejaVu Sans and from those of the `effects` example.

mod bitmap;
mod first_use;
mod memory;
mod outlines;
mod typesetting;

use lutin_core::{Font, Image, TextStyle, Vec2, uvec2};
use lutin_formats::{Assets, LoadError};

/// It has 1000 units to the em, and is kerned only by a `GPOS` table.
const LATIN: &str = "vollkorn.ttf";
/// It has PostScript outlines.
const JAPANESE: &str = "noto-serif-jp.otf";

fn examples_fonts() -> Assets {
    Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/effects"))
}

/// Text on a clear canvas of 200×80.
fn baked(text: &str, at: Vec2, style: &TextStyle) -> Image {
    lutin_soft::bake(uvec2(200, 80), |canvas| canvas.text(text, at, style)).unwrap()
}

/// The left, top, right and bottom of what is not clear; the last two are just outside it.
fn ink(image: &Image) -> [usize; 4] {
    let width = image.size().x as usize;
    let inked = image.pixels().iter().enumerate().filter(|(_, pixel)| pixel.a > 0);
    inked
        .map(|(index, _)| (index % width, index / width))
        .fold([usize::MAX, usize::MAX, 0, 0], |ink, (x, y)| {
            [ink[0].min(x), ink[1].min(y), ink[2].max(x + 1), ink[3].max(y + 1)]
        })
}

#[track_caller]
fn refused(result: Result<Font, LoadError>, cause: &str) -> LoadError {
    let Err(error) = result else { panic!("it loaded, though {cause:?} was expected") };
    assert!(error.to_string().contains(cause), "{error} does not say {cause:?}");
    error
}
