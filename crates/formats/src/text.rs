//! A text file that can say where in it something is.

use crate::LoadError;
use crate::error::Place;

/// A decoded file.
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
        let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
        Self { path, name, text: text.into_owned(), is_lossy }
    }

    /// Refuses a file in another encoding, whose names would be garbled.
    pub fn strict(self) -> Result<Self, LoadError> {
        match self.text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.is_lossy) {
            Some(offset) => Err(self.place(offset).invalid("this is not UTF-8 text; save the file as UTF-8")),
            None => Ok(self),
        }
    }

    /// The line and column of a byte.
    pub fn place(&self, offset: usize) -> Place {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
        Place { file: self.name.clone(), position: Some((breaks + 1, column + 1)) }
    }

    /// Where a slice of the text starts in it; `None` for any other string.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        part.as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())
            .filter(|&offset| offset <= self.text.len())
    }

    /// The place of a slice of the text.
    pub fn place_of(&self, part: &str) -> Place {
        self.place(self.offset_of(part).unwrap_or(0))
    }

    /// Parses a slice of the text as JSON.
    pub fn json<'a, T: serde::Deserialize<'a>>(&self, part: &'a str) -> Result<T, LoadError> {
        serde_json::from_str(part).map_err(|error| self.json_error(part, &error))
    }

    fn json_error(&self, part: &str, error: &serde_json::Error) -> LoadError {
        let line_start: usize =
            part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = self.offset_of(part).unwrap_or(0) + line_start + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        self.place(offset).invalid(if error.is_eof() { "the file is cut short" } else { cause })
    }
}
