//! The built-in font. Its pixels are part of the replay format: a changed glyph changes stored checksums.
//!
//! `builtin_font.txt` is blocks of glyphs side by side: a line of code points, then a line for each row of pixels.

use std::sync::LazyLock;

use super::stored_font::Name;
use crate::base::{Color, IRect, IVec2, Image, ivec2};
use crate::sprite::Frame;
use crate::text::{Font, Glyph};

const SOURCE: &str = include_str!("builtin_font.txt");
/// Rows of pixels in every glyph.
const HEIGHT: usize = 12;
/// Rows of pixels above the line that the letters stand on.
const BASELINE: i32 = 10;
/// A line of code points, the rows of pixels, and an empty line.
const LINES_PER_BLOCK: usize = HEIGHT + 2;

pub(super) static FONT: LazyLock<Font> = LazyLock::new(read_font);

fn read_font() -> Font {
    let lines: Vec<&str> = SOURCE.lines().collect();
    let atlas = atlas_of(&lines);
    let mut glyphs = Vec::new();
    for top in (1..lines.len()).step_by(LINES_PER_BLOCK) {
        let code_points = lines[top - 1].split(' ');
        let top_rows = lines[top].split(' ');
        let mut left = 0;
        for (code_point, top_row) in code_points.zip(top_rows) {
            let width = top_row.len() as u32;
            // The space between two glyphs in the file is also the pixel between them on the screen.
            let advance = width as i32 + 1;
            if let Some(character) = parse_code_point(code_point) {
                let frame = Frame::new(&atlas, IRect::new(left, top as i32, width, HEIGHT as u32));
                glyphs.push((character, Glyph::new(frame, IVec2::ZERO, advance)));
            }
            left += advance;
        }
    }
    let line_height = HEIGHT as u32 + 1;
    Font::new(line_height, glyphs).with_baseline(BASELINE).known_as(Name::BuiltIn)
}

/// The file is its own atlas: each byte is a pixel.
fn atlas_of(lines: &[&str]) -> Image {
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    Image::from_fn(width as u16, lines.len() as u16, |at| {
        let row = lines[at.y as usize].as_bytes();
        let is_ink = row.get(at.x as usize) == Some(&b'#');
        if is_ink { Color::WHITE } else { Color::TRANSPARENT }
    })
}

fn parse_code_point(hex_digits: &str) -> Option<char> {
    let number = u32::from_str_radix(hex_digits, 16).ok()?;
    char::from_u32(number)
}

/// The box that stands for a missing character. It is about as large as a capital letter.
pub(super) fn hollow_box(line_height: u32) -> Glyph {
    let line_height = line_height.clamp(5, 1024) as i32;
    // Three pixels are the fewest that leave a hole.
    let width = (line_height * 2 / 5).max(3);
    let height = line_height * 3 / 5;
    let image = Image::from_fn(width as u16, height as u16, |at| {
        let is_edge = at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1;
        if is_edge { Color::WHITE } else { Color::TRANSPARENT }
    });
    // It has a pixel of space on each side.
    let offset = ivec2(1, line_height / 5);
    let advance = width + 2;
    Glyph::new(image.into(), offset, advance)
}
