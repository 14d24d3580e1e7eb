//! Where each glyph of a text goes. Lengths here are in the font's own pixels, before the style's scale.

use std::ops::Range;

use super::breaks::{Break, break_before};
use super::letters::{Extent, Letter, Letters};
use super::markup::Span;
use super::{Markup, plain};
use crate::base::{Vec2, vec2};
use crate::text::{Align, TextStyle};

/// A text in a style. It works out its lines as they are asked for, and so allocates nothing.
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    /// What the bytes of spans and letters are counted in.
    whole: &'a str,
    /// The part of `whole` that is laid out.
    text: &'a str,
    /// None for plain text.
    spans: &'a [Span],
    pub(super) style: &'a TextStyle,
    /// How many characters are drawn.
    reveal: Option<usize>,
    /// Whether it is known to be one line, as most texts are, so that nothing need look for breaks.
    is_one_line: bool,
}

/// A line, and where it lies from the text's position.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub left: f32,
    pub baseline: f32,
}

impl<'a> Layout<'a> {
    #[inline]
    pub fn new(text: &'a str, style: &'a TextStyle) -> Self {
        let is_one_line = style.wrap.is_none() && !text.is_empty() && text.bytes().all(|byte| byte != b'\n');
        Self { whole: text, text, spans: &[], style, reveal: style.reveal, is_one_line }
    }

    pub fn of_markup(markup: &'a Markup, style: &'a TextStyle) -> Self {
        Self { spans: markup.spans(), ..Self::new(markup.text(), style) }
    }

    /// Only one of its [`pages`](Self::pages), with this many characters drawn.
    pub fn page(self, bytes: Range<usize>, reveal: usize) -> Self {
        Self { text: &self.whole[bytes], reveal: Some(reveal), is_one_line: false, ..self }
    }

    /// The bytes of each run of lines that fits in this many pixels of the canvas. There is at least one page, and
    /// each takes at least one line. None starts with an empty line, but for the first.
    pub fn pages(self, height: f32) -> Vec<Range<usize>> {
        let mut pages = Vec::new();
        let mut start = 0;
        let mut filled = 0.0;
        for line in self.lines() {
            let line_height = self.extent(line).height() * self.style.scale;
            if filled > 0.0 && filled + line_height > height && !line.trim().is_empty() {
                pages.push(start..self.start_of(line));
                start = self.start_of(line);
                filled = 0.0;
            }
            filled += line_height;
        }
        pages.push(start..self.whole.len());
        pages
    }

    /// The width of the longest line and the height of all, in pixels of the canvas.
    pub fn measure(self) -> Vec2 {
        let mut size = Vec2::ZERO;
        for line in self.lines() {
            size.x = size.x.max(self.width(line));
            size.y += self.extent(line).height();
        }
        size * self.style.scale
    }

    /// The height that [`measure`](Self::measure) gives. For plain lines it needs no look at their letters.
    #[inline]
    pub(super) fn height(&self) -> f32 {
        if self.is_one_line {
            return self.extent(self.text).height() * self.style.scale;
        }
        self.lines().map(|line| self.extent(line).height()).sum::<f32>() * self.style.scale
    }

    /// Whether it has no markup, is all revealed, and has its letters on whole pixels of the font.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.spans.is_empty() && self.reveal.is_none() && !self.style.is_sharp
    }

    /// Calls `visit` with each line that has begun to be revealed, and with how many of its bytes have been.
    #[inline(always)]
    pub(super) fn visit_lines(&self, mut visit: impl FnMut(Line<'a>, usize)) {
        let first_hidden = self.first_hidden_byte();
        let mut top = 0.0;
        let mut place = |text: &'a str| {
            let extent = self.extent(text);
            let baseline = top + extent.above;
            top = baseline + extent.below;
            visit(Line { text, left: self.left_of(text), baseline }, first_hidden - self.start_of(text));
        };
        if self.is_one_line {
            return place(self.text);
        }
        self.lines().take_while(|line| self.start_of(line) < first_hidden).for_each(place);
    }

    /// Calls `visit` with each letter that starts in some bytes of a line, and with where its pen is. That is at the top
    /// of its own font's line, from the text's position.
    #[inline(always)]
    pub(super) fn visit_letters(
        &self,
        line: Line<'a>,
        bytes: Range<usize>,
        mut visit: impl FnMut(&Letter<'a>, Vec2),
    ) {
        let start = self.start_of(line.text);
        for letter in self.letters(line.text) {
            if letter.index >= start + bytes.end {
                return;
            }
            if letter.index >= start + bytes.start {
                visit(&letter, vec2(line.left + letter.x, line.baseline - letter.font.baseline()));
            }
        }
    }

    #[inline]
    fn first_hidden_byte(&self) -> usize {
        let first_hidden = self.reveal.and_then(|count| self.text.char_indices().nth(count));
        self.start_of(self.text) + first_hidden.map_or(self.text.len(), |(index, _)| index)
    }

    /// The byte of the whole text at which a part of it starts.
    #[inline]
    fn start_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.whole.as_ptr().addr()
    }

    #[inline(always)]
    fn letters(&self, line: &'a str) -> Letters<'a> {
        Letters::new(line, self.start_of(line), self.spans, self.style)
    }

    /// In whole pixels.
    fn width(&self, line: &'a str) -> f32 {
        if self.is_plain() {
            let end = plain::walk(line, &self.style.font, |_, _| true);
            if end.bytes == line.len() {
                return end.x;
            }
        }
        self.letters(line).map(|letter| letter.end_x).last().unwrap_or(0.0).ceil()
    }

    /// A line is as tall as the style's font, and as all that is in it.
    #[inline(always)]
    fn extent(&self, line: &'a str) -> Extent {
        let has_one_font = self.spans.is_empty() && !self.style.font.has_fallbacks();
        if has_one_font { Extent::of_font(&self.style.font) } else { self.mixed_extent(line) }
    }

    fn mixed_extent(&self, line: &'a str) -> Extent {
        let least = Extent::of_font(&self.style.font);
        self.letters(line).map(|letter| letter.extent()).fold(least, Extent::union)
    }

    /// Where a line starts, from the text's position.
    #[inline(always)]
    fn left_of(&self, line: &'a str) -> f32 {
        match self.style.align {
            Align::Left => 0.0,
            Align::Center => -(self.width(line) / 2.0).trunc(),
            Align::Right => -self.width(line),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &'a str> {
        self.text.lines().flat_map(move |paragraph| {
            let after = move |last: &Break<'a>| (!last.rest.is_empty()).then(|| self.first_break(last.rest));
            std::iter::successors(Some(self.first_break(paragraph)), after).map(|cut| cut.line)
        })
    }

    fn first_break(&self, paragraph: &'a str) -> Break<'a> {
        match self.first_overflow(paragraph) {
            Some(overflow) => break_before(paragraph, overflow),
            None => Break { line: paragraph, rest: "" },
        }
    }

    /// The byte of a paragraph at which the first character that does not fit starts. A line always takes its first.
    fn first_overflow(&self, paragraph: &'a str) -> Option<usize> {
        let scale = self.style.scale;
        let mut room = self.style.wrap?;
        if self.style.is_sharp {
            // Its lines are measured up to the next whole pixel of the font.
            room = (room / scale).floor() * scale;
        }
        let start = self.start_of(paragraph);
        for letter in self.letters(paragraph) {
            if letter.end_x * scale > room && letter.index > start {
                return Some(letter.index - start);
            }
        }
        None
    }
}
