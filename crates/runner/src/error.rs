//! Why a game did not run to its end.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use lutin_core::map::PropertyError;
use lutin_core::render::RenderError;
use lutin_core::text::MarkupError;
use lutin_core::world::RoomError;
use lutin_core::{GridError, IRect, ImageError};
use lutin_formats::LoadError;

/// Why a game did not run to its end. It prints as one line, from `main` too.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An asset could not be loaded.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The command line or the options are wrong.
    #[error("{0}")]
    Usage(String),
    /// No window could be opened, for this reason.
    #[error("no display to open a window on ({0}); run with --headless to do without one")]
    NoDisplay(String),
    /// The renderer failed.
    #[error("cannot draw: {0}")]
    Render(#[from] RenderError),
    /// A replay could not be read.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// The game did not do what a recording says that it did.
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    /// A file could not be written.
    #[error("cannot write {path:?}: {source}")]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// Why not.
        source: io::Error,
    },
    /// The game's own error.
    #[error(transparent)]
    Game(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// An error of the game's own, from a message or from any other error.
    pub fn game(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        error.into().downcast::<Self>().map_or_else(Self::Game, |error| *error)
    }

    /// A function from a failure to write `path` to this error, for `map_err`.
    #[doc(hidden)]
    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |source| Self::Write { path: path.to_owned(), source }
    }
}

/// A message of the game's own, so that `ok_or("the level has no door")?` works.
impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::game(message)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::game(message)
    }
}

impl From<GridError> for Error {
    fn from(error: GridError) -> Self {
        Self::game(error)
    }
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        Self::game(error)
    }
}

impl From<PropertyError> for Error {
    fn from(error: PropertyError) -> Self {
        Self::game(error)
    }
}

impl From<RoomError> for Error {
    fn from(error: RoomError) -> Self {
        Self::game(error)
    }
}

impl From<MarkupError> for Error {
    fn from(error: MarkupError) -> Self {
        Self::game(format!("broken markup, {error}"))
    }
}

/// The same as `Display`, since that is what a `main` that returns it prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The first tick at which a game differs from a recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game differs from the recording at tick {tick}: {what}")]
#[non_exhaustive]
pub struct Mismatch {
    /// The tick.
    pub tick: u64,
    /// What differs.
    pub what: String,
    /// Roughly where on the canvas, if it is the picture that differs.
    pub area: Option<IRect>,
}

/// Why a replay could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

impl ReplayError {
    pub(crate) fn new(line: Option<usize>, cause: String) -> Self {
        Self { file: None, line, cause }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { file: Some(path.display().to_string().replace(char::is_control, "?")), ..self }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file.as_deref().unwrap_or("replay"))?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for ReplayError {}
