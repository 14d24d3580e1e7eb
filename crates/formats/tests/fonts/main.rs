//! Fonts, from a BMFont that is built here and from DejaVu Sans.

mod bitmap;
mod memory;
mod outlines;

use lutin_core::{Font, Image, TextStyle, Vec2, uvec2};
use lutin_formats::LoadError;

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
