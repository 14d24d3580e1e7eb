//! Where each glyph of a text goes. Lengths here are in the font's own pixels, before the style's scale.

use crate::{Align, Frame, Rect, TextStyle, Vec2, vec2};

/// A text in a style. It works out its lines as they are asked for, and so allocates nothing.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    text: &'a str,
    style: &'a TextStyle,
}

pub(super) struct PlacedGlyph<'a> {
    pub frame: &'a Frame,
    /// From the text's position.
    pub area: Rect,
}

/// A paragraph, cut where its first line ends.
struct Break<'a> {
    line: &'a str,
    rest: &'a str,
}

impl<'a> Layout<'a> {
    pub fn new(text: &'a str, style: &'a TextStyle) -> Self {
        Self { text, style }
    }

    /// The width of the longest line and the height of all.
    pub fn size(self) -> Vec2 {
        let mut widest = 0;
        let mut line_count = 0.0;
        for line in self.lines() {
            widest = widest.max(self.style.font.width(line));
            line_count += 1.0;
        }
        vec2(widest as f32, line_count * self.style.font.line_height() as f32)
    }

    /// Calls `visit` with each glyph that is revealed, in reading order.
    pub fn visit_glyphs(self, mut visit: impl FnMut(PlacedGlyph<'a>)) {
        let font = &self.style.font;
        let revealed_bytes = self.revealed_bytes();
        for (row, line) in self.lines().enumerate() {
            let start = vec2(self.left_of(line), row as f32 * font.line_height() as f32);
            let bytes_before = line.as_ptr().addr() - self.text.as_ptr().addr();
            for letter in font.letters(line) {
                if bytes_before + letter.index >= revealed_bytes {
                    return;
                }
                let glyph = letter.glyph;
                let corner = start + glyph.offset.as_vec2() + vec2(letter.x as f32, 0.0);
                visit(PlacedGlyph { frame: &glyph.frame, area: glyph.frame.content().moved(corner) });
            }
        }
    }

    fn revealed_bytes(self) -> usize {
        let first_hidden = self.style.reveal.and_then(|count| self.text.char_indices().nth(count));
        first_hidden.map_or(self.text.len(), |(index, _)| index)
    }

    /// Where a line starts, from the text's position.
    fn left_of(self, line: &str) -> f32 {
        let before_position = match self.style.align {
            Align::Left => 0,
            Align::Center => self.style.font.width(line) / 2,
            Align::Right => self.style.font.width(line),
        };
        -(before_position as f32)
    }

    fn lines(self) -> impl Iterator<Item = &'a str> {
        self.text.lines().flat_map(move |paragraph| {
            let after = move |last: &Break<'a>| (!last.rest.is_empty()).then(|| self.first_break(last.rest));
            std::iter::successors(Some(self.first_break(paragraph)), after).map(|cut| cut.line)
        })
    }

    /// Breaks at the last space that fits, or within a word that is too long for any line.
    fn first_break(self, paragraph: &'a str) -> Break<'a> {
        let Some(overflow) = self.first_overflow(paragraph) else {
            return Break { line: paragraph, rest: "" };
        };
        let indent = paragraph.len() - paragraph.trim_start_matches(' ').len();
        let last_space = paragraph.as_bytes()[..=overflow].iter().rposition(|&byte| byte == b' ');
        let (line, rest) = paragraph.split_at(last_space.filter(|&space| space > indent).unwrap_or(overflow));
        Break { line: line.trim_end_matches(' '), rest: rest.trim_start_matches(' ') }
    }

    /// The byte at which the first character that does not fit starts. A line always takes its first.
    fn first_overflow(self, paragraph: &str) -> Option<usize> {
        let room = self.style.wrap?;
        let mut letters = self.style.font.letters(paragraph).skip(1);
        let over =
            letters.find(|letter| (letter.x as f32 + letter.glyph.advance as f32) * self.style.scale > room);
        over.map(|letter| letter.index)
    }
}
