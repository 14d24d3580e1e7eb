//! Glyphs and their spacing.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::glyph_table::GlyphTable;
use super::outline_font::{Entry, OutlineFont};
use super::stored_font::Origin;
use crate::base::{Color, IVec2, Image};
use crate::sprite::Frame;

/// The picture of one character.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

/// What stands for a character.
#[derive(Clone, Copy)]
pub(super) enum Sign<'a> {
    Bitmap(&'a Glyph),
    Outline(&'a OutlineFont, &'a Entry),
    Icon(&'a Frame),
    /// Nothing, which takes no room.
    Invisible,
}

/// A sign, and the font that it came from.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub font: &'a Font,
    pub sign: Sign<'a>,
}

/// A set of glyphs at one size. Clones share them.
///
/// The default is the built-in font: 13 pixels a line, with all of Latin-1.
#[derive(Clone, Debug)]
pub struct Font(pub(super) Arc<Face>);

#[derive(Clone, Debug)]
pub(super) struct Face {
    line_height: u32,
    /// Pixels below the top of the line.
    pub baseline: i32,
    glyphs: GlyphTable,
    /// In place of `glyphs`, for a font that is drawn as it is used.
    outlines: Option<Arc<OutlineFont>>,
    /// Pixels to add between a left character and a right one.
    pub kerning: FxHashMap<[char; 2], i32>,
    missing_glyph: Glyph,
    /// This stands in if the font has no glyph for a space.
    space: Glyph,
    /// In the order in which they are asked. Their own fallbacks are in this list too.
    pub fallbacks: Vec<Font>,
    /// Where it came from, unless code made it.
    pub origin: Option<Origin>,
}

impl Font {
    /// A font with lines this many pixels apart. A missing character is shown as its U+FFFD, or else as a box. A
    /// missing space is left empty.
    pub fn new(line_height: u32, glyphs: impl IntoIterator<Item = (char, Glyph)>) -> Self {
        let glyphs = GlyphTable::new(glyphs);
        let missing_glyph = glyphs.get(char::REPLACEMENT_CHARACTER).cloned();
        let missing_glyph = missing_glyph.unwrap_or_else(|| super::builtin::hollow_box(line_height));
        Self(Arc::new(Face {
            line_height,
            baseline: (line_height as f32 * 0.8) as i32,
            glyphs,
            outlines: None,
            kerning: FxHashMap::default(),
            space: space(line_height),
            missing_glyph,
            fallbacks: Vec::new(),
            origin: None,
        }))
    }

    /// Adds pixels, usually negative, between pairs of characters.
    #[must_use]
    pub fn with_kerning(mut self, pairs: impl IntoIterator<Item = (char, char, i32)>) -> Self {
        let pairs = pairs.into_iter().map(|(left, right, pixels)| ([left, right], pixels));
        let face = Arc::make_mut(&mut self.0);
        for (pair, pixels) in pairs {
            face.kerning.insert(pair, pixels);
            if let Some(origin) = &mut face.origin {
                origin.added_kerning.insert(pair, pixels);
            }
        }
        self
    }

    /// Says how many pixels below the top of the line its letters stand, so that it lines up with other fonts. A font
    /// from a file knows this already. One from [`new`](Self::new) takes four fifths of its line until it is told.
    #[must_use]
    pub fn with_baseline(mut self, pixels: i32) -> Self {
        Arc::make_mut(&mut self.0).baseline = pixels;
        self
    }

    /// Takes the characters that it lacks from another font, and sets them on its own baseline. Fallbacks are asked
    /// in the order in which they were added. A line that uses a taller one grows to hold it.
    #[must_use]
    pub fn with_fallback(mut self, fallback: &Font) -> Self {
        let fallbacks = &mut Arc::make_mut(&mut self.0).fallbacks;
        fallbacks.push(fallback.clone());
        fallbacks.extend_from_slice(&fallback.0.fallbacks);
        self
    }

    /// Takes its glyphs from outlines. For lutin's own loaders.
    #[doc(hidden)]
    #[must_use]
    pub fn with_outlines(mut self, outlines: OutlineFont) -> Self {
        Arc::make_mut(&mut self.0).outlines = Some(Arc::new(outlines));
        self
    }

    /// Pixels from one line to the next.
    pub fn line_height(&self) -> u32 {
        self.0.line_height
    }

    /// Whether it, or one of its fallbacks, has a glyph for this character.
    pub fn contains(&self, character: char) -> bool {
        self.find(character).is_some()
    }

    /// `None` for a bitmap font.
    #[inline]
    pub(super) fn outlines(&self) -> Option<&OutlineFont> {
        self.0.outlines.as_deref()
    }

    /// Those of a bitmap font.
    #[inline]
    pub(super) fn glyphs(&self) -> &GlyphTable {
        &self.0.glyphs
    }

    #[inline]
    pub(super) fn baseline(&self) -> f32 {
        self.0.baseline as f32
    }

    #[inline]
    pub(super) fn has_fallbacks(&self) -> bool {
        !self.0.fallbacks.is_empty()
    }

    /// Whether one is a clone of the other.
    #[inline]
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The pixels that [`with_kerning`](Self::with_kerning) gave a pair.
    #[inline(always)]
    pub(super) fn listed_kerning(&self, pair: [char; 2]) -> Option<i32> {
        if self.0.kerning.is_empty() { None } else { self.0.kerning.get(&pair).copied() }
    }

    /// A character of this font or of a fallback.
    pub(super) fn find(&self, character: char) -> Option<Found<'_>> {
        std::iter::once(self).chain(&self.0.fallbacks).find_map(|font| font.find_own(character))
    }

    /// What is shown for a character that no font has.
    pub(super) fn missing_glyph(&self, character: char) -> Found<'_> {
        if matches!(character, ' ' | '\u{a0}') && !self.contains(' ') {
            return Found { font: self, sign: Sign::Bitmap(&self.0.space) };
        }
        let bitmap = Found { font: self, sign: Sign::Bitmap(&self.0.missing_glyph) };
        self.find_own(char::REPLACEMENT_CHARACTER).unwrap_or(bitmap)
    }

    #[inline(always)]
    pub(super) fn find_own(&self, character: char) -> Option<Found<'_>> {
        let sign = match &self.0.outlines {
            Some(outlines) => Sign::Outline(outlines, outlines.entry(character)?),
            None => Sign::Bitmap(self.0.glyphs.get(character)?),
        };
        Some(Found { font: self, sign })
    }
}

/// About as wide as a space is in most fonts.
fn space(line_height: u32) -> Glyph {
    let nothing = Image::filled(0, 0, Color::TRANSPARENT);
    Glyph::new(nothing.into(), IVec2::ZERO, line_height.div_ceil(4) as i32)
}

impl Default for Font {
    fn default() -> Self {
        super::builtin::FONT.clone()
    }
}
