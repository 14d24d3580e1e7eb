//! The built-in font. Its pixels are part of the replay format: a changed glyph changes stored checksums.
//!
//! `builtin_font.txt` is blocks of glyphs side by side: a line of code points, then a line for each row of pixels.

use std::sync::LazyLock;

use crate::{Color, Font, Frame, Glyph, IRect, IVec2, Image, ivec2};

const SOURCE: &str = include_str!("builtin_font.txt");
const HEIGHT: usize = 12;

pub(super) static FONT: LazyLock<Font> = LazyLock::new(|| {
    let lines: Vec<&str> = SOURCE.lines().collect();
    // The file is its own atlas: each byte is a pixel.
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    let image = Image::from_fn(width as u16, lines.len() as u16, |at| {
        if lines[at.y as usize].as_bytes().get(at.x as usize) == Some(&b'#') {
            Color::WHITE
        } else {
            Color::TRANSPARENT
        }
    });
    let mut glyphs = Vec::new();
    for top in (1..lines.len()).step_by(HEIGHT + 2) {
        let mut left = 0;
        for (code, row) in lines[top - 1].split(' ').zip(lines[top].split(' ')) {
            let character = u32::from_str_radix(code, 16).ok().and_then(char::from_u32);
            let frame = Frame::new(&image, IRect::new(left, top as i32, row.len() as u32, HEIGHT as u32));
            let advance = row.len() as i32 + 1;
            glyphs.extend(character.map(|character| (character, Glyph::new(frame, IVec2::ZERO, advance))));
            left += advance;
        }
    }
    Font::new(HEIGHT as u32 + 1, glyphs)
});

/// A placeholder for fonts that have none.
pub(super) fn hollow_box(line_height: u32) -> Glyph {
    let line_height = line_height.clamp(5, 1024) as i32;
    let size = ivec2((line_height * 2 / 5).max(3), line_height * 3 / 5);
    let image = Image::from_fn(size.x as u16, size.y as u16, |at| {
        if at.min_element() == 0 || (size - at).min_element() == 1 {
            Color::WHITE
        } else {
            Color::TRANSPARENT
        }
    });
    Glyph::new(image.into(), ivec2(1, line_height / 5), size.x + 2)
}
