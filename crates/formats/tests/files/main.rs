//! Sprites, images and matrices, from files that are built here.

mod ase;
mod aseprite;
mod atlases;
mod by_name;
mod damage;
mod data;
mod events;
mod gifs;
mod images;
mod json;
mod layers;
mod limits;
mod matrices;
mod memory;
mod round_trips;
mod sources;

use std::fmt::Debug;

use lutin_core::{Color, Hold, Image, Sheet};
use lutin_formats::{Assets, LoadError, encode_png};

const R: Color = Color::rgb(255, 0, 0);
const G: Color = Color::rgb(0, 255, 0);
const B: Color = Color::rgb(0, 0, 255);
const W: Color = Color::WHITE;
const O: Color = Color::TRANSPARENT;

/// Assets that are one file.
fn one(name: &str, bytes: impl Into<Vec<u8>>) -> Assets {
    Assets::memory([(name, bytes)])
}

fn picture(width: usize, pixels: &[Color]) -> Image {
    Image::from_fn(width as u16, (pixels.len() / width) as u16, |at| {
        pixels[at.y as usize * width + at.x as usize]
    })
}

fn png(width: usize, pixels: &[Color]) -> Vec<u8> {
    encode_png(&picture(width, pixels)).unwrap()
}

/// Each frame's pixels, with all clear ones alike.
fn frames(sheet: &Sheet) -> Vec<Vec<Color>> {
    let plain = |&color: &Color| if color.a == 0 { O } else { color };
    sheet.frames().iter().map(|frame| frame.to_image().pixels().iter().map(plain).collect()).collect()
}

/// A clip's frames and their milliseconds.
fn steps(sheet: &Sheet, clip: &str) -> Vec<(usize, u16)> {
    let step = |(frame, hold)| match hold {
        Hold::Millis(millis) => (frame, millis),
        _ => panic!("a file's frame is held for {hold:?}"),
    };
    sheet.clip(clip).unwrap().steps().map(step).collect()
}

#[track_caller]
fn refused<T: Debug>(result: Result<T, LoadError>, cause: &str) -> LoadError {
    let error = result.expect_err(cause);
    assert!(error.to_string().contains(cause), "{error} does not say {cause:?}");
    error
}
