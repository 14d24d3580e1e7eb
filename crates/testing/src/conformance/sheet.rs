//! The texture that most cases draw from: a letter and a ramp, each ringed by magenta, which shows a stray texel.

use lutin_core::render::Pixel;
use lutin_core::{Color, IRect, IVec2, Image, UVec2, uvec2};

pub(super) const SHEET_SIZE: UVec2 = uvec2(61, 37);
/// A keyed F, in which no two pixels are alike.
pub(super) const LETTER: IRect = IRect::new(3, 2, 16, 32);
/// From clear on the left to opaque on the right.
pub(super) const RAMP: IRect = IRect::new(24, 5, 32, 16);
pub(super) const MAGENTA: Pixel = [255, 0, 255, 255];

/// The whole sheet, row by row.
pub(super) fn sheet_texels() -> Vec<Pixel> {
    IRect::from_size(SHEET_SIZE).points().map(sheet_texel).collect()
}

/// The same as an image, for a canvas.
pub(super) fn sheet_image() -> Image {
    Image::from_fn(SHEET_SIZE.x as u16, SHEET_SIZE.y as u16, |at| Color::from_premultiplied(sheet_texel(at)))
}

/// Opaque pixels of which no two are alike, row by row.
pub(super) fn pattern(size: UVec2) -> Vec<Pixel> {
    IRect::from_size(size).points().map(pattern_texel).collect()
}

fn sheet_texel(at: IVec2) -> Pixel {
    if LETTER.contains(at) {
        letter_texel(at - LETTER.min)
    } else if RAMP.contains(at) {
        ramp_texel(at - RAMP.min)
    } else {
        MAGENTA
    }
}

fn letter_texel(at: IVec2) -> Pixel {
    let is_stem = at.x < 5;
    let is_top_bar = at.y < 6;
    let is_middle_bar = at.x < 11 && (13..18).contains(&at.y);
    if is_stem || is_top_bar || is_middle_bar { pattern_texel(at) } else { [0; 4] }
}

fn ramp_texel(at: IVec2) -> Pixel {
    let last = RAMP.size.as_ivec2() - 1;
    let green = at.y * 255 / last.y;
    let alpha = at.x * 255 / last.x;
    Color::rgba(255, green as u8, 60, alpha as u8).premultiplied()
}

/// Red tells the column, green the row, and blue is a chequerboard.
fn pattern_texel(at: IVec2) -> Pixel {
    let red = at.x * 6 + 9;
    let green = at.y * 7 + 20;
    let blue = (at.x + at.y) % 2 * 90;
    [red as u8, green as u8, blue as u8, 255]
}
