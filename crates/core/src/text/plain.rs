//! A quick way through a line of plain text in one font. It puts each glyph where `Letters` does, and stops at the first
//! character that the font lacks. Lengths are in the font's own pixels, and whole.

use super::outline_font::{Entry, OutlineFont};
use crate::base::{Vec2, round, vec2};
use crate::text::{Font, Glyph};

/// What a character is drawn with.
#[derive(Clone, Copy)]
pub(super) enum Picture<'a> {
    Ready(&'a Glyph),
    /// A space of an outline font.
    Blank,
    /// A glyph of an outline font that has not been drawn yet.
    Undrawn,
}

/// How far a walk got.
pub(super) struct End {
    pub bytes: usize,
    /// The pen's x.
    pub x: f32,
}

/// Calls `visit` with each character's picture and the point that its offset is from, until that returns false.
#[inline(always)]
pub(super) fn walk<'a>(line: &str, font: &'a Font, visit: impl FnMut(Picture<'a>, Vec2) -> bool) -> End {
    // Each kind of font gets a loop of its own, with nothing of the other's in it.
    match font.outlines() {
        Some(outlines) => walk_with(line, font, Some(outlines), visit),
        None => walk_with(line, font, None, visit),
    }
}

#[inline(always)]
fn walk_with<'a>(
    line: &str,
    font: &'a Font,
    outlines: Option<&'a OutlineFont>,
    mut visit: impl FnMut(Picture<'a>, Vec2) -> bool,
) -> End {
    let y = if outlines.is_some() { font.baseline() } else { 0.0 };
    let mut x = 0.0;
    let mut previous_character = '\0';
    let mut previous_entry = None;
    for (bytes, character) in line.char_indices() {
        let end = End { bytes, x };
        // A tab stands for a space, even in a font that has a glyph for it.
        if character == '\t' {
            return end;
        }
        let listed_kerning = font.listed_kerning([previous_character, character]).map(|pixels| pixels as f32);
        let (picture, advance) = if let Some(outlines) = outlines {
            let Some(entry) = outlines.entry(character) else { return end };
            x += listed_kerning.unwrap_or_else(|| kerning(outlines, previous_entry, entry));
            previous_entry = Some(entry);
            (picture_of(entry), entry.whole_advance)
        } else {
            let Some(glyph) = font.glyphs().get(character) else { return end };
            if let Some(pixels) = listed_kerning {
                x += pixels;
            }
            (Picture::Ready(glyph), glyph.advance as f32)
        };
        if !visit(picture, vec2(x, y)) {
            return end;
        }
        x += advance;
        previous_character = character;
    }
    End { bytes: line.len(), x }
}

#[inline(always)]
fn kerning(outlines: &OutlineFont, left: Option<&Entry>, right: &Entry) -> f32 {
    left.map_or(0.0, |left| round(outlines.kerning(&left.shape, &right.shape)))
}

#[inline(always)]
fn picture_of(entry: &Entry) -> Picture<'_> {
    match entry.picture.get() {
        Some(glyph) => Picture::Ready(glyph),
        None if entry.shape.bounds.size == Vec2::ZERO => Picture::Blank,
        None => Picture::Undrawn,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Color, Image, Rect};
    use crate::draw::twins::{any_color, assert_same_quads};
    use crate::text::outline_font::{Outlines, Shape};
    use crate::text::{Align, TextStyle};

    /// A font of boxes with odd measures, which lacks the letter x.
    struct Boxes;

    impl Outlines for Boxes {
        fn shape(&self, character: char) -> Option<Shape> {
            let glyph = character as u16;
            let bounds = if character == ' ' { Rect::default() } else { Rect::new(0.4, -8.3, 4.5, 8.0) };
            (character != 'x').then(|| Shape { glyph, advance: 4.3 + f32::from(glyph % 5), bounds })
        }

        fn kerning(&self, left: u16, right: u16) -> f32 {
            f32::from((left ^ right) % 7) * 0.5 - 1.5
        }

        fn draw(&self, glyph: u16, _: f32) -> Image {
            Image::filled(5 + glyph % 3, 9, Color::WHITE)
        }
    }

    #[test]
    fn plain_text_is_laid_out_as_any_other_is() {
        let characters: Vec<char> = "abab abab 12é€x\t\n\r".chars().collect();
        assert_same_quads(|canvas, rng, is_quick| {
            let mut font = Font::default();
            if rng.chance(0.5) {
                font = Font::new(14, []).with_outlines(OutlineFont::new(Box::new(Boxes), 1.1));
            }
            if rng.chance(0.5) {
                font = font.with_kerning([('a', 'b', -2)]).with_fallback(&Font::default());
            }
            let align = [Align::Left, Align::Center, Align::Right][rng.range(0..3_usize)];
            let mut style =
                TextStyle::new().font(&font).color(any_color(rng)).scale(rng.range(1..3)).align(align);
            if !is_quick {
                // Neither changes how it looks, but each rules out a short cut.
                style = style.reveal(usize::MAX).wrap(f32::INFINITY);
            }
            let text: String = (0..rng.range(0..12)).filter_map(|_| rng.pick(&characters)).collect();
            let at = vec2(rng.range(-10.0..100.0), rng.range(-10.0..80.0));
            // The second time, an outline font has its pictures ready.
            canvas.text(&text, at, &style);
            canvas.text(&text, at, &style.shadow(Color::BLACK));
        });
    }
}
