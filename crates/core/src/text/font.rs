//! Glyphs and their spacing.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Frame, IVec2};

/// The picture of one character.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub(super) frame: Frame,
    pub(super) offset: IVec2,
    pub(super) advance: i32,
}

impl Glyph {
    /// A picture whose top left is `offset` pixels from the pen, which is at the top of the line and then moves on by
    /// `advance` pixels. White pictures take the text's colour.
    pub fn new(frame: Frame, offset: IVec2, advance: i32) -> Self {
        Self { frame, offset, advance }
    }
}

/// One character of a line.
pub(super) struct Letter<'a> {
    /// Where it starts in the line, in bytes.
    pub index: usize,
    pub glyph: &'a Glyph,
    /// The pen's x before it, in the font's pixels.
    pub x: i32,
}

/// A set of glyphs at one size. Clones share them.
///
/// The default is the built-in font: 13 pixels a line, with all of Latin-1.
#[derive(Clone, Debug)]
pub struct Font(Arc<Face>);

#[derive(Clone, Debug)]
struct Face {
    line_height: u32,
    glyphs: FxHashMap<char, Glyph>,
    /// Pixels to add between a left character and a right one.
    kerning: FxHashMap<[char; 2], i32>,
    placeholder: Glyph,
}

impl Font {
    /// A font with lines this many pixels apart. A missing character is shown as its U+FFFD, or else as a box.
    pub fn new(line_height: u32, glyphs: impl IntoIterator<Item = (char, Glyph)>) -> Self {
        let glyphs: FxHashMap<_, _> = glyphs.into_iter().collect();
        let placeholder = glyphs.get(&char::REPLACEMENT_CHARACTER).cloned();
        let placeholder = placeholder.unwrap_or_else(|| super::builtin::hollow_box(line_height));
        Self(Arc::new(Face { line_height, glyphs, kerning: FxHashMap::default(), placeholder }))
    }

    /// Adds pixels, usually negative, between pairs of characters.
    #[must_use]
    pub fn with_kerning(mut self, pairs: impl IntoIterator<Item = (char, char, i32)>) -> Self {
        let pairs = pairs.into_iter().map(|(left, right, pixels)| ([left, right], pixels));
        Arc::make_mut(&mut self.0).kerning.extend(pairs);
        self
    }

    /// Pixels from one line to the next.
    pub fn line_height(&self) -> u32 {
        self.0.line_height
    }

    /// Whether it has a glyph for this character.
    pub fn contains(&self, character: char) -> bool {
        self.0.glyphs.contains_key(&character)
    }

    /// The characters of a line, each in its place.
    pub(super) fn letters<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Letter<'a>> {
        let mut pen = 0_i32;
        let mut previous = '\0';
        line.char_indices().map(move |(index, character)| {
            let character = if character == '\t' { ' ' } else { character };
            let glyph = self.0.glyphs.get(&character).unwrap_or(&self.0.placeholder);
            let kerning = self.0.kerning.get(&[previous, character]).copied().unwrap_or(0);
            let x = pen.saturating_add(kerning);
            pen = x.saturating_add(glyph.advance);
            previous = character;
            Letter { index, glyph, x }
        })
    }

    /// The width of a line, in the font's pixels.
    pub(super) fn width(&self, line: &str) -> i32 {
        self.letters(line).last().map_or(0, |last| last.x.saturating_add(last.glyph.advance))
    }
}

impl Default for Font {
    fn default() -> Self {
        super::builtin::FONT.clone()
    }
}
