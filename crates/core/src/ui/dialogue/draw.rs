//! Drawing a dialogue box.

use super::{Current, Dialogue, Look};
use crate::base::{Color, Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::text::layout::Layout;

const FILL: Color = Color::rgba(16, 18, 36, 235);
const EDGE: Color = Color::hex(0x8f9ac8);
/// How long the arrow that shows there is more to read stays up, and then down.
const BOB_MILLIS: u64 = 400;

impl Canvas<'_> {
    /// Draws a dialogue box, if it is open.
    pub fn dialogue(&mut self, dialogue: &Dialogue) {
        let Some(current) = &dialogue.current else { return };
        let look = &dialogue.look;
        if !look.area.max().is_finite() {
            return self.warn("a dialogue's area must not be NaN or infinite");
        }
        if current.arrangement.words.size.min_element() < current.arrangement.line_height {
            self.warn("a dialogue's area has no room for a line of its text");
        }

        self.ground(look, look.area);
        self.speech(current, look);
        if current.is_asking() {
            self.choices(current, look);
        } else if !current.is_typing() {
            self.mark_for_more(current, look);
        }
    }

    fn ground(&mut self, look: &Look, area: Rect) {
        if let Some(panel) = &look.panel {
            return self.panel(panel, area);
        }
        self.rect(area, FILL);
        self.outline(area, EDGE);
    }

    fn speech(&mut self, current: &Current, look: &Look) {
        let Current { speech, arrangement, .. } = current;
        if let Some(portrait) = &speech.portrait {
            self.frame(portrait, arrangement.portrait);
        }
        if let Some(name) = &speech.speaker {
            self.text(name, arrangement.speaker, &look.style.clone().color(look.accent));
        }
        let bytes = arrangement.pages[current.page].bytes.clone();
        let page = Layout::of_markup(&speech.words, &arrangement.words_style).page(bytes, current.typed);
        self.layout(page, arrangement.words.min.into());
    }

    fn choices(&mut self, current: &Current, look: &Look) {
        let choices = &current.arrangement.choices;
        let line_height = current.arrangement.line_height;
        let accented = choices.style.clone().color(look.accent);
        self.ground(look, choices.area);
        for (index, (choice, row)) in current.speech.choices.iter().zip(&choices.rows).enumerate() {
            let mut style = &choices.style;
            if index == current.selected {
                style = &accented;
                let base = row.min + vec2(1.0, line_height / 2.0).floor();
                self.arrowhead(base, Vec2::X, line_height, look.accent);
            }
            self.markup(choice, row.min + vec2(choices.indent, 0.0), style);
        }
    }

    /// It is in the padding under the text's right end, so that it covers no letter.
    fn mark_for_more(&mut self, current: &Current, look: &Look) {
        let line_height = current.arrangement.line_height;
        let bob = (self.pen.moment.millis / BOB_MILLIS % 2) as f32;
        let base = current.arrangement.words.max() + vec2(-line_height / 4.0, bob - 1.0);
        self.arrowhead(base.floor(), Vec2::Y, line_height, look.accent);
    }

    /// A triangle to suit text of this height. `base` is the middle pixel of its long side.
    fn arrowhead(&mut self, base: Vec2, direction: Vec2, line_height: f32, color: Color) {
        let rows = (line_height / 4.0).ceil().min(64.0) as u32;
        let across = Vec2::ONE - direction;
        for row in 0..rows {
            let middle = Rect { min: base + direction * row as f32, size: Vec2::ONE };
            self.rect(middle.grown(across * (rows - 1 - row) as f32), color);
        }
    }
}
