//! What went wrong with a file, and where.

use std::fmt::{self, Write};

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
    referrer: Option<Place>,
}

/// A file, and perhaps a line and a column in it, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: String,
    pub position: Option<(usize, usize)>,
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
        self.0.place.position.map(|(line, _)| line)
    }

    /// Notes where the file at fault was asked for, unless that is known.
    pub(crate) fn referred_to_by(mut self, place: Place) -> Self {
        if self.0.place.file != place.file {
            self.0.referrer.get_or_insert(place);
        }
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.position.map_or(Ok(()), |(line, column)| write!(f, ":{line}:{column}"))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let referrer = self.0.referrer.as_ref().map(|place| format!(" (referred to by {place})"));
        let line = format!("{}: {}{}", self.0.place, self.0.cause, referrer.unwrap_or_default());
        // Names come from files, and must not break the line or drive a terminal.
        line.chars().try_for_each(|c| {
            if c.is_control() { write!(f, "{}", c.escape_default()) } else { f.write_char(c) }
        })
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
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
