//! Why a save was not loaded.

use std::fmt;

use crate::error::Error;

/// Why a save was not loaded. It prints as one line, `NAME.json: cause`, which is the same on every machine, so a game
/// may show it. The warning, and the [`Error`] that `?` makes of it, give the folder too.
#[derive(Clone, PartialEq, Eq)]
pub struct SaveError {
    /// With its last separator; empty for a store in memory.
    folder: String,
    message: String,
}

impl SaveError {
    pub(super) fn new(folder: String, message: String) -> Self {
        Self { folder, message: one_line(&message) }
    }

    pub(super) fn located(&self) -> String {
        one_line(&format!("{}{}", self.folder, self.message))
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The same as `Display`, so that `unwrap` reads well.
impl fmt::Debug for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for SaveError {}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        Self::game(SaveError { folder: String::new(), message: error.located() })
    }
}

pub(super) fn json_cause(text: &str, error: &serde_json::Error) -> String {
    if text.is_empty() {
        "it is empty or cannot be read".into()
    } else if error.is_eof() {
        "it is cut short".into()
    } else {
        error.to_string()
    }
}

/// Causes quote the file, which must not break the line or drive a terminal.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, "?")
}
