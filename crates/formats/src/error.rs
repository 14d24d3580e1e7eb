//! What went wrong with a file, and where.

use std::fmt::{self, Write};

/// The most characters of a user's text that a message shows.
const LONGEST_QUOTE: usize = 40;

/// The kind of a [`LoadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is no such file.
    Missing,
    /// The file is there but cannot be read.
    Unreadable,
    /// Its contents are damaged, ambiguous or of another kind.
    Invalid,
    /// It is larger than the [`Limits`](crate::Limits) allow.
    OverLimit,
}

/// Why a file was not loaded. It prints as one line: `file:line:column: cause`.
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    place: Place,
    cause: String,
    /// Where another file asked for the one at fault.
    referrer: Option<Place>,
}

/// A file, and perhaps a position in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: String,
    pub position: Option<Position>,
}

/// Both are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub line: usize,
    /// In characters.
    pub column: usize,
}

impl Place {
    pub fn file(file: impl Into<String>) -> Self {
        Self { file: file.into(), position: None }
    }

    pub fn error(self, kind: ErrorKind, cause: impl ToString) -> LoadError {
        LoadError(Box::new(Details { kind, place: self, cause: cause.to_string(), referrer: None }))
    }

    pub fn invalid(self, cause: impl ToString) -> LoadError {
        self.error(ErrorKind::Invalid, cause)
    }

    pub fn over_limit(self, cause: impl ToString) -> LoadError {
        self.error(ErrorKind::OverLimit, cause)
    }
}

impl LoadError {
    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The file at fault, as its source names it.
    pub fn file(&self) -> &str {
        &self.0.place.file
    }

    /// The line at fault, from 1, in a text file.
    pub fn line(&self) -> Option<usize> {
        self.0.place.position.map(|position| position.line)
    }

    /// Notes where the file at fault was asked for, unless that is known.
    pub(crate) fn referred_to_by(mut self, place: Place) -> Self {
        let details = &mut self.0;
        if details.referrer.is_none() && details.place.file != place.file {
            details.referrer = Some(place);
        }
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(Position { line, column }) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        Ok(())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { place, cause, referrer, .. } = &*self.0;
        let line = match referrer {
            Some(referrer) => format!("{place}: {cause} (referred to by {referrer})"),
            None => format!("{place}: {cause}"),
        };
        // Names come from files, and must not break the line or drive a terminal.
        for character in line.chars() {
            if character.is_control() {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}

/// The same as `Display`, so that `unwrap` and a `main` that returns it read well.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}

/// The start of a long piece of a user's text, quoted.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
