//! A text file that can say where in it something is.

use crate::LoadError;
use crate::error::{Place, Position};
use crate::unicode::{Decoded, decode_text};

/// A decoded file.
#[derive(Clone)]
pub(crate) struct TextFile {
    /// Its path among the assets.
    pub path: String,
    /// Its name in messages.
    pub name: String,
    pub text: String,
    /// Whether some bytes were not text, and were replaced.
    is_lossy: bool,
}

impl TextFile {
    pub fn new(path: String, name: String, bytes: &[u8]) -> Self {
        let Decoded { text, is_lossy } = decode_text(bytes);
        Self { path, name, text, is_lossy }
    }

    /// Refuses a file in another encoding, whose names would be garbled.
    pub fn strict(self) -> Result<Self, LoadError> {
        if self.is_lossy
            && let Some(offset) = self.text.find(char::REPLACEMENT_CHARACTER)
        {
            return Err(self.place(offset).invalid("this is not UTF-8 text; save the file as UTF-8"));
        }
        Ok(self)
    }

    /// The line and column of a byte.
    pub fn place(&self, offset: usize) -> Place {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let earlier_lines = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let earlier_columns = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
        let position = Position { line: earlier_lines + 1, column: earlier_columns + 1 };
        Place { file: self.name.clone(), position: Some(position) }
    }

    /// Where a slice of the text starts in it; `None` for any other string.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        let offset = part.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        if offset <= self.text.len() { Some(offset) } else { None }
    }

    /// The place of a slice of the text.
    pub fn place_of(&self, part: &str) -> Place {
        self.place(self.offset_of(part).unwrap_or(0))
    }

    /// Parses a slice of the text as JSON.
    pub fn json<'a, T: serde::Deserialize<'a>>(&self, part: &'a str) -> Result<T, LoadError> {
        serde_json::from_str(part).map_err(|error| self.json_error(part, &error))
    }

    /// The parser counts lines and columns from the start of `part`, and this from the start of the file.
    fn json_error(&self, part: &str, error: &serde_json::Error) -> LoadError {
        let earlier_lines = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let line_start: usize = earlier_lines.map(str::len).sum();
        let offset_in_part = line_start + error.column().saturating_sub(1);
        let place = self.place(self.offset_of(part).unwrap_or(0) + offset_in_part);
        if error.is_eof() {
            return place.invalid("the file is cut short");
        }
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        // The parser says this of good JSON too, where that has the wrong shape for an enum, such as a script's step.
        if cause == "expected value" && serde_json::from_str::<serde::de::IgnoredAny>(part).is_ok() {
            return place.invalid("expected a name, or an object with exactly one key");
        }
        place.invalid(cause)
    }
}
