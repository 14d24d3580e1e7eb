//! The characters of one line, each with its glyph and its position. Lengths are in the font's own pixels.

use std::str::CharIndices;

use super::font::{Found, Sign};
use super::markup::{Look, Span};
use crate::sprite::Frame;
use crate::text::{Font, TextStyle};

/// The look of text that has no markup.
static PLAIN: Look = Look::PLAIN;
/// They only say where a line may break, or may not. A font that has them draws nothing for them.
const ZERO_WIDTH: [char; 2] = ['\u{200b}', '\u{2060}'];

/// One character of a line.
#[derive(Clone, Copy)]
pub(super) struct Letter<'a> {
    /// Where it starts in the whole text, in bytes.
    pub index: usize,
    pub font: &'a Font,
    pub sign: Sign<'a>,
    pub look: &'a Look,
    /// The pen's x before it.
    pub x: f32,
    /// The pen's x after it.
    pub end_x: f32,
}

/// How far something reaches from the baseline.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub above: f32,
    pub below: f32,
}

impl Extent {
    pub fn of_font(font: &Font) -> Self {
        Self { above: font.baseline(), below: font.line_height() as f32 - font.baseline() }
    }

    pub fn height(self) -> f32 {
        self.above + self.below
    }

    pub fn union(self, other: Self) -> Self {
        Self { above: self.above.max(other.above), below: self.below.max(other.below) }
    }
}

impl Letter<'_> {
    pub fn extent(&self) -> Extent {
        let of_font = Extent::of_font(self.font);
        let Sign::Icon(icon) = self.sign else { return of_font };
        let above = of_font.above - self.top_of(icon);
        of_font.union(Extent { above, below: icon.size().y as f32 - above })
    }

    /// How far below the top of its font's line an icon starts, so that it is in the middle of that line.
    #[inline(always)]
    pub fn top_of(&self, icon: &Frame) -> f32 {
        ((self.font.line_height() as f32 - icon.size().y as f32) / 2.0).ceil()
    }
}

pub(super) struct Letters<'a> {
    characters: CharIndices<'a>,
    /// Where the line starts in the whole text, in bytes.
    start: usize,
    /// Those that have not been passed yet.
    spans: &'a [Span],
    style: &'a TextStyle,
    pen: f32,
    previous_character: char,
    previous: Found<'a>,
}

impl<'a> Letters<'a> {
    /// `line` starts at the byte `start` of the text that `spans` are about.
    #[inline(always)]
    pub fn new(line: &'a str, start: usize, spans: &'a [Span], style: &'a TextStyle) -> Self {
        Self {
            characters: line.char_indices(),
            start,
            spans: &spans[spans.partition_point(|span| span.end <= start)..],
            style,
            pen: 0.0,
            previous_character: '\0',
            previous: Found { font: &style.font, sign: Sign::Invisible },
        }
    }

    #[inline(always)]
    fn look_at(&mut self, index: usize) -> &'a Look {
        while let [span, later @ ..] = self.spans {
            if index < span.end {
                return &span.look;
            }
            self.spans = later;
        }
        &PLAIN
    }

    #[inline(always)]
    fn sign_for(&self, character: char, look: &'a Look) -> Found<'a> {
        let font = look.font.as_ref().unwrap_or(&self.style.font);
        if let Some(icon) = &look.icon {
            return Found { font, sign: Sign::Icon(icon) };
        }
        match font.find_own(character) {
            Some(found) => found,
            None => stand_in(character, font, self.style),
        }
    }

    /// What to add between the previous character and this one.
    #[inline(always)]
    fn kerning(&self, character: char, found: Found) -> f32 {
        if !found.font.is(self.previous.font) {
            return 0.0;
        }
        let pair = [self.previous_character, character];
        if let Some(pixels) = found.font.listed_kerning(pair) {
            return pixels as f32;
        }
        let Sign::Outline(outlines, right) = found.sign else { return 0.0 };
        let Sign::Outline(_, left) = self.previous.sign else { return 0.0 };
        self.style.on_grid(outlines.kerning(&left.shape, &right.shape))
    }

    #[inline(always)]
    fn advance(&self, sign: Sign) -> f32 {
        match sign {
            Sign::Bitmap(glyph) => glyph.advance as f32,
            Sign::Outline(outlines, entry) if self.style.is_sharp => entry.shape.advance * outlines.scale,
            Sign::Outline(_, entry) => entry.whole_advance,
            Sign::Icon(icon) => icon.size().x as f32,
            Sign::Invisible => 0.0,
        }
    }
}

/// What is shown for a character that a font lacks. What a tag's font lacks may come from the style's.
#[cold]
fn stand_in<'a>(character: char, font: &'a Font, style: &'a TextStyle) -> Found<'a> {
    if ZERO_WIDTH.contains(&character) {
        return Found { font, sign: Sign::Invisible };
    }
    font.find(character)
        .or_else(|| style.font.find(character))
        .unwrap_or_else(|| font.missing_glyph(character))
}

impl<'a> Iterator for Letters<'a> {
    type Item = Letter<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Letter<'a>> {
        let (index_in_line, character) = self.characters.next()?;
        let character = if character == '\t' { ' ' } else { character };
        let index = self.start + index_in_line;
        let look = self.look_at(index);
        let found = self.sign_for(character, look);
        let x = self.pen + self.kerning(character, found);
        self.pen = x + self.advance(found.sign);
        self.previous_character = character;
        self.previous = found;
        Some(Letter { index, font: found.font, sign: found.sign, look, x, end_x: self.pen })
    }
}
