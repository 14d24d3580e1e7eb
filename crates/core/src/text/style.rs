//! Laying text out in lines, and drawing it.

use crate::{Canvas, Color, Flip, Font, Position, Rect, Vec2, vec2};

/// Which part of each line is at the text's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

/// How text looks.
///
/// ```
/// # use lutin_core::*;
/// let title = TextStyle::new().scale(2).align(Align::Center).shadow(Color::BLACK);
/// assert_eq!(title.measure("Déjà\nvu").y, 52.0);
/// ```
#[derive(Clone, Debug)]
pub struct TextStyle {
    font: Font,
    color: Color,
    shadow: Option<Color>,
    scale: f32,
    align: Align,
    wrap: Option<f32>,
    reveal: Option<usize>,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new()
    }
}

impl TextStyle {
    /// White text in the built-in font.
    pub fn new() -> Self {
        Self {
            font: Font::default(),
            color: Color::WHITE,
            shadow: None,
            scale: 1.0,
            align: Align::Left,
            wrap: None,
            reveal: None,
        }
    }

    /// In this font.
    #[must_use]
    pub fn font(self, font: &Font) -> Self {
        Self { font: font.clone(), ..self }
    }

    /// In this colour.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With a shadow one font pixel down and right.
    #[must_use]
    pub fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// This many times as large.
    #[must_use]
    pub fn scale(self, scale: u32) -> Self {
        Self { scale: scale as f32, ..self }
    }

    /// With each line aligned so.
    #[must_use]
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Broken at spaces into lines of at most this many pixels. A longer word is cut.
    #[must_use]
    pub fn wrap(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// With only this many characters drawn, each where it will be once all are: for speech that is typed out.
    #[must_use]
    pub fn reveal(self, characters: usize) -> Self {
        Self { reveal: Some(characters), ..self }
    }

    /// The width of the longest line and the height of all, in pixels.
    pub fn measure(&self, text: &str) -> Vec2 {
        let widths = self.lines(text).map(|line| self.font.width(line));
        let (width, count) = widths.fold((0, 0.0), |(widest, count), width| (widest.max(width), count + 1.0));
        vec2(width as f32, count * self.font.line_height() as f32) * self.scale
    }

    fn lines<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let (line, more) = self.first_line(rest?);
                rest = (!more.is_empty()).then_some(more);
                Some(line)
            })
        })
    }

    /// What fits on a line, and the rest.
    fn first_line<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let Some(room) = self.wrap else { return (text, "") };
        let mut run = self.font.run(text).skip(1);
        let Some((over, ..)) =
            run.find(|(_, glyph, x)| (*x as f32 + glyph.advance as f32) * self.scale > room)
        else {
            return (text, "");
        };
        let space = text.as_bytes()[..=over].iter().rposition(|&byte| byte == b' ');
        let indent = text.len() - text.trim_start_matches(' ').len();
        let (line, rest) = text.split_at(space.filter(|&space| space > indent).unwrap_or(over));
        (line.trim_end_matches(' '), rest.trim_start_matches(' '))
    }
}

impl Canvas<'_> {
    /// Draws text, with the top of its first line at a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn text(&mut self, text: &str, at: impl Into<Position>, style: &TextStyle) {
        let (at, font) = (self.point(at.into()), &style.font);
        let foot = self.sized(at, Rect { min: Vec2::ZERO, size: style.measure(text) }).max().y;
        let hidden = style.reveal.and_then(|count| text.char_indices().nth(count));
        let end = hidden.map_or(text.len(), |(index, _)| index);
        for (shift, color) in style.shadow.map(|color| (1.0, color)).into_iter().chain([(0.0, style.color)]) {
            for (row, line) in style.lines(text).enumerate() {
                let left = match style.align {
                    Align::Left => 0,
                    Align::Center => font.width(line) / 2,
                    Align::Right => font.width(line),
                };
                let start = vec2(-(left as f32), row as f32 * font.line_height() as f32) + shift;
                let before = line.as_ptr().addr() - text.as_ptr().addr();
                for (_, glyph, x) in font.run(line).take_while(|(index, ..)| before + index < end) {
                    let part =
                        glyph.frame.content().moved(start + glyph.offset.as_vec2() + vec2(x as f32, 0.0));
                    let dest =
                        self.sized(at, Rect { min: part.min * style.scale, size: part.size * style.scale });
                    self.stretch(&glyph.frame, dest, Flip::NONE, color, foot);
                }
            }
        }
    }
}
