//! Editing a line of text, by the keyboard or by a pad.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::Tick;
use crate::base::input::Typed;
use crate::ui::{Control, Controls};

/// What a pad goes through, in order.
const PAD_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ";
/// The caret shows for this long, and hides for as long.
const BLINK_MILLIS: u64 = 500;

/// A text field while it is open. The text itself is the game's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TextField {
    /// What canceling goes back to.
    pub original: String,
    /// In bytes. The game may change the text between ticks, so it is put right before each use.
    caret: usize,
    pub shows_caret: bool,
    ticks_since_edit: u64,
}

impl TextField {
    /// With the caret at the end.
    pub fn new(text: &str) -> Self {
        Self { original: text.into(), caret: text.len(), shows_caret: true, ticks_since_edit: 0 }
    }

    pub fn before_caret<'a>(&self, text: &'a str) -> &'a str {
        &text[..text.floor_char_boundary(self.caret)]
    }

    pub fn blink(&mut self, tick: &Tick) {
        let millis = self.ticks_since_edit.saturating_mul(1000) / u64::from(tick.rate());
        self.shows_caret = (millis / BLINK_MILLIS).is_multiple_of(2);
        self.ticks_since_edit = self.ticks_since_edit.saturating_add(1);
    }

    /// `longest` is in characters. The caret steps over what shows as one, such as a letter and its accent.
    pub fn edit(&mut self, text: &mut String, typed: Typed, longest: usize) {
        self.ticks_since_edit = 0;
        let caret = self.before_caret(text).len();
        let previous = caret - text[..caret].graphemes(true).next_back().map_or(0, str::len);
        let next = caret + text[caret..].graphemes(true).next().map_or(0, str::len);
        self.caret = match typed {
            Typed::Char(character) if character.is_control() || text.chars().count() >= longest => caret,
            Typed::Char(character) => {
                text.insert(caret, character);
                caret + character.len_utf8()
            }
            Typed::Backspace => {
                text.replace_range(previous..caret, "");
                previous
            }
            Typed::Delete => {
                text.replace_range(caret..next, "");
                caret
            }
            Typed::Left => previous,
            Typed::Right => next,
            Typed::Home => 0,
            Typed::End => text.len(),
        };
    }

    /// As on an arcade machine: right adds a letter, left erases one, and up and down turn the last.
    pub fn spell(&mut self, text: &mut String, controls: &Controls, longest: usize) {
        let last = self.before_caret(text).chars().next_back();
        if controls.pressed(Control::Left) {
            self.edit(text, Typed::Backspace, longest);
        } else if controls.pressed(Control::Right) {
            let starts_word = last.is_none_or(|last| last == ' ');
            self.edit(text, Typed::Char(if starts_word { 'A' } else { 'a' }), longest);
        } else if controls.pressed(Control::Up) || controls.pressed(Control::Down) {
            let letter = last.map_or('A', |last| turned(last, controls.pressed(Control::Down)));
            self.edit(text, Typed::Backspace, longest);
            self.edit(text, Typed::Char(letter), longest);
        }
    }
}

/// The letter after this one, or before it, going round at the ends.
fn turned(letter: char, is_onwards: bool) -> char {
    let count = PAD_LETTERS.len();
    let steps = if is_onwards { 1 } else { count - 1 };
    let index = PAD_LETTERS.find(letter).map_or(0, |index| (index + steps) % count);
    char::from(PAD_LETTERS.as_bytes()[index])
}
