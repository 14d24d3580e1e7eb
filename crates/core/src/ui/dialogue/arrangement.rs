//! Where the parts of a speech go, in pixels of the canvas.

use std::ops::Range;

use super::{Look, Speech};
use crate::base::{Rect, Vec2, vec2};
use crate::text::layout::Layout;
use crate::text::{Markup, TextStyle};

/// Between the box and its list of choices.
const GAP: f32 = 2.0;

#[derive(Clone, Debug)]
pub(super) struct Arrangement {
    /// The height of a plain line.
    pub line_height: f32,
    /// The top left of the portrait.
    pub portrait: Vec2,
    /// The top left of the speaker's name.
    pub speaker: Vec2,
    pub words: Rect,
    /// Wrapped to `words`.
    pub words_style: TextStyle,
    /// Never empty.
    pub pages: Vec<Page>,
    pub choices: Choices,
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    /// Of the speech's text.
    pub bytes: Range<usize>,
    /// In characters, without the spaces at its end.
    pub length: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Choices {
    pub area: Rect,
    pub rows: Vec<Rect>,
    /// The room in each row before its text, for the mark of the selected one.
    pub indent: f32,
    pub style: TextStyle,
}

impl Arrangement {
    pub fn new(speech: &Speech, look: &Look) -> Self {
        let line_height = look.style.measure(" ").y;
        let inside = look.area.grown(Vec2::splat(-look.padding));

        let portrait_size = speech.portrait.as_ref().map(|portrait| portrait.size().as_vec2());
        let spare_height = inside.size.y - portrait_size.unwrap_or_default().y;
        let portrait = inside.min + vec2(0.0, spare_height.min(spare_height / 2.0));
        let speaker = inside.min + vec2(portrait_size.map_or(0.0, |size| size.x + look.padding), 0.0);

        let speaker_height = speech.speaker.as_ref().map_or(0.0, |name| look.style.measure(name).y);
        let corner = speaker + vec2(0.0, speaker_height);
        let words = Rect { min: corner, size: inside.max() - corner };
        let words_style = look.style.clone().wrap(words.size.x);
        let pages = pages_of(&speech.words, &words_style, words.size.y);
        let choices = Choices::new(&speech.choices, look, line_height);
        Self { line_height, portrait, speaker, words, words_style, pages, choices }
    }

    pub fn choice_at(&self, point: Vec2) -> Option<usize> {
        self.choices.rows.iter().position(|row| row.contains(point))
    }
}

fn pages_of(words: &Markup, style: &TextStyle, height: f32) -> Vec<Page> {
    let page_of = |bytes: Range<usize>| {
        let length = words.text()[bytes.clone()].trim_end().chars().count();
        Page { bytes, length }
    };
    Layout::of_markup(words, style).pages(height).into_iter().map(page_of).collect()
}

impl Choices {
    /// A list at the right end of the box.
    fn new(choices: &[Markup], look: &Look, line_height: f32) -> Self {
        let indent = (0.75 * line_height).round();
        let style = look.style.clone().wrap(look.area.size.x - 2.0 * look.padding - indent);
        let sizes: Vec<Vec2> =
            choices.iter().map(|choice| choice.measure(&style).max(vec2(0.0, line_height))).collect();
        let width = indent + sizes.iter().map(|size| size.x).fold(0.0, f32::max);
        let height: f32 = sizes.iter().map(|size| size.y).sum();

        let size = vec2(width, height) + 2.0 * look.padding;
        let above = look.area.min.y - GAP - size.y;
        let below = look.area.max().y + GAP;
        let area =
            Rect { min: vec2(look.area.max().x - size.x, if above >= 0.0 { above } else { below }), size };

        let mut rows = Vec::new();
        let mut corner = area.min + look.padding;
        for size in sizes {
            rows.push(Rect { min: corner, size: vec2(width, size.y) });
            corner.y += size.y;
        }
        Self { area, rows, indent, style }
    }
}
