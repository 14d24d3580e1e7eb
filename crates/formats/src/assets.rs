//! The one way in: a source of files, and a method for each kind.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

use lutin_core::{Grid, Image, Map, Sheet};
use unicode_normalization::UnicodeNormalization;

use crate::error::Place;
use crate::limits::{Budget, Cost};
use crate::source::{Folder, Memory};
use crate::text::TextFile;
use crate::{ErrorKind, Limits, LoadError, Matrix, Source, aseprite, images, paths, sheets, tiled};

/// The most warnings that wait to be taken.
const MOST_WARNINGS: usize = 200;

/// A game's files. Clones are cheap, so a game can keep one and load more later.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_formats::*;
/// # std::env::set_current_dir("../..").unwrap();
/// let assets = Assets::folder("assets");
/// let level = assets.map("platformer/meadow.tmx")?;
/// let hero = assets.sheet("platformer/player.json")?;
/// let cat = assets.sequence("walk/cat*.bmp")?.keyed(ColorKey::TopLeft);
/// assert!(level.layer("sky").is_some() && hero.clip("walk").is_some() && cat.frames().len() == 6);
/// # Ok::<(), LoadError>(())
/// ```
#[derive(Clone)]
pub struct Assets {
    source: Arc<dyn Source>,
    limits: Limits,
    log: Arc<Mutex<Log>>,
}

#[derive(Default)]
struct Log {
    warnings: Vec<String>,
    /// Each path that was asked for, found or not, by its name in messages.
    watched: BTreeMap<String, Watch>,
}

/// A source, a path in it, and its version when last seen.
type Watch = (Arc<dyn Source>, String, Option<u64>);

impl Assets {
    /// Files from any source.
    pub fn new(source: impl Source + 'static) -> Self {
        Self { source: Arc::new(source), limits: Limits::default(), log: Arc::default() }
    }

    /// Files on disk, with paths from this folder.
    pub fn folder(folder: impl Into<PathBuf>) -> Self {
        Self::new(Folder(folder.into()))
    }

    /// Files in memory, each a path and its bytes.
    pub fn memory(files: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Vec<u8>>)>) -> Self {
        Self::new(Memory(
            files.into_iter().map(|(path, bytes)| (paths::normalize(path.as_ref()), bytes.into())).collect(),
        ))
    }

    /// These assets with other limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Files in another folder, such as a player's own levels, that share these assets' limits and warnings.
    #[must_use]
    pub fn in_folder(&self, folder: impl Into<PathBuf>) -> Self {
        Self { source: Arc::new(Folder(folder.into())), ..self.clone() }
    }

    /// The bytes of a file. A name that differs from a file's only in case, or in how its accents are encoded, finds it,
    /// as it did on its author's Windows or macOS.
    pub fn bytes(&self, path: &str) -> Result<Vec<u8>, LoadError> {
        let path = paths::normalize(path);
        let read = self.source.read(self.watch(&path)).or_else(|error| match self.spelling(&path) {
            Some(path) if error.kind() == io::ErrorKind::NotFound => self.source.read(self.watch(&path)),
            _ => Err(error),
        });
        read.map_err(|error| self.io_error(&path, &error))
    }

    /// A BMP, PNG or JPEG image, or the first frame of a GIF or an Aseprite file.
    pub fn image(&self, path: &str) -> Result<Image, LoadError> {
        self.image_within(path, &mut self.budget())
    }

    /// A sheet with its clips and slices, from an Aseprite file, the JSON of Aseprite or TexturePacker, or a GIF. Tags
    /// become clips, and a file with none gets one named `default`. A still image gives one frame.
    pub fn sheet(&self, path: &str) -> Result<Sheet, LoadError> {
        let (bytes, place) = (self.bytes(path)?, self.place(path));
        match paths::extension(path).as_str() {
            _ if aseprite::is_aseprite(&bytes) => aseprite::decode(self, &bytes, &place, &mut self.budget()),
            _ if sheets::gif::is_gif(&bytes) => sheets::gif::decode(self, &bytes, &place),
            _ if image::guess_format(&bytes).is_ok() => {
                Ok(Sheet::new([images::decode(&bytes, place, &mut self.budget())?]))
            }
            kind @ ("ase" | "aseprite" | "gif" | "png" | "bmp" | "jpg" | "jpeg") => {
                Err(place.invalid(format!("it does not start as a .{kind} file does")))
            }
            _ => {
                sheets::json::load(self, &TextFile::new(paths::normalize(path), place.file, &bytes).strict()?)
            }
        }
    }

    /// A sheet cut from one image.
    pub fn grid(&self, path: &str, grid: Grid) -> Result<Sheet, LoadError> {
        let image = self.image(path)?;
        let frames = grid.frames(&image).map_err(|error| self.place(path).invalid(error))?;
        self.check_frames(path, frames.len())?;
        Ok(Sheet::new(frames))
    }

    /// A sheet of numbered image files, where `*` in the name stands for the number. They are in order of number, so
    /// 2 comes before 10, and none may be missing between the first and the last.
    pub fn sequence(&self, pattern: &str) -> Result<Sheet, LoadError> {
        let pattern = paths::normalize(pattern);
        let (folder, name) = paths::split(&pattern);
        let folder = self.spelling(folder).unwrap_or_else(|| folder.to_owned());
        let names = self.source.list(self.watch(&folder)).map_err(|error| self.io_error(&pattern, &error))?;
        let mut budget = self.budget();
        let names =
            images::numbered(name, names).map_err(|(kind, cause)| self.place(&pattern).error(kind, cause))?;
        self.check_frames(&pattern, names.len())?;
        let files: Vec<_> = names.iter().map(|name| paths::child(&folder, name)).collect();
        self.check_pixels(&files).map_err(|cause| self.place(&pattern).error(ErrorKind::OverLimit, cause))?;
        let frames = files.iter().map(|path| self.image_within(path, &mut budget));
        Ok(Sheet::new(frames.collect::<Result<Vec<_>, _>>()?))
    }

    /// A Tiled map, XML or JSON, with its tilesets, templates and images.
    pub fn map(&self, path: &str) -> Result<Map, LoadError> {
        tiled::load(self, path)
    }

    /// A matrix of numbers: CSV, text with spaces, a Flare map or a C array.
    pub fn matrix(&self, path: &str) -> Result<Matrix, LoadError> {
        Matrix::parse(self.text(path)?, self.budget())
    }

    /// Notes on what was read but will not be drawn, since this was last called. The runner prints them.
    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.log().warnings)
    }

    /// Every path that was asked for so far, found or not, as messages show it.
    #[doc(hidden)]
    pub fn paths(&self) -> Vec<String> {
        self.log().watched.keys().cloned().collect()
    }

    /// Whether any file that was asked for has changed since then, or since this was last called. See
    /// [`Source::version`].
    pub fn poll_changes(&self) -> bool {
        let mut log = self.log();
        let changed = log.watched.values_mut().map(|(source, path, version)| {
            let now = source.version(path);
            std::mem::replace(version, now) != now
        });
        changed.filter(|&has_changed| has_changed).count() > 0
    }

    fn check_frames(&self, path: &str, count: usize) -> Result<(), LoadError> {
        let spent = self.budget().spend(Cost::Tiles, count as u64);
        spent.map_err(|cause| self.place(path).error(ErrorKind::OverLimit, cause))
    }

    /// Gives the cause of an `OverLimit` error if these images, by their headers, are too much together.
    pub(crate) fn check_pixels<'p>(&self, paths: impl IntoIterator<Item = &'p String>) -> Result<(), String> {
        let mut budget = self.budget();
        paths.into_iter().try_for_each(|path| {
            let pixels = self.bytes(path).ok().and_then(|bytes| images::declared_pixels(&bytes));
            budget.spend(Cost::Pixels, pixels.unwrap_or(0)).map_err(|why| format!("with {path}, {why}"))
        })
    }

    fn watch<'p>(&self, path: &'p str) -> &'p str {
        let watch = || (self.source.clone(), path.to_owned(), self.source.version(path));
        self.log().watched.entry(self.source.locate(path)).or_insert_with(watch);
        path
    }

    pub(crate) fn image_within(&self, path: &str, budget: &mut Budget) -> Result<Image, LoadError> {
        let (bytes, place) = (self.bytes(path)?, self.place(path));
        match aseprite::is_aseprite(&bytes) {
            true => Ok(aseprite::decode(self, &bytes, &place, budget)?.frames()[0].to_image()),
            false => images::decode(&bytes, place, budget),
        }
    }

    pub(crate) fn text(&self, path: &str) -> Result<TextFile, LoadError> {
        Ok(TextFile::new(paths::normalize(path), self.place(path).file, &self.bytes(path)?))
    }

    pub(crate) fn place(&self, path: &str) -> Place {
        Place::file(self.source.locate(&paths::normalize(path)))
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    pub(crate) fn budget(&self) -> Budget {
        Budget::new(self.limits)
    }

    pub(crate) fn warn(&self, place: Place, cause: impl ToString) {
        let (warning, mut log) = (place.invalid(cause).to_string(), self.log());
        if log.warnings.len() < MOST_WARNINGS && !log.warnings.contains(&warning) {
            log.warnings.push(warning);
        }
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The path as the source spells it, if just one matches.
    fn spelling(&self, path: &str) -> Option<String> {
        let root = if path.starts_with('/') { "/" } else { "" };
        path.split('/').filter(|part| !part.is_empty()).try_fold(root.to_owned(), |folder, part| {
            let mut names = self.source.list(&folder).ok()?;
            if part == ".." || names.iter().any(|name| name == part) {
                return Some(paths::child(&folder, part));
            }
            names.retain(|name| name.to_lowercase().nfd().eq(part.to_lowercase().nfd()));
            (names.len() == 1).then(|| paths::child(&folder, &names[0]))
        })
    }

    fn io_error(&self, path: &str, error: &io::Error) -> LoadError {
        match error.kind() {
            io::ErrorKind::NotFound => self.place(path).error(ErrorKind::Missing, "no such file"),
            _ => self.place(path).error(ErrorKind::Unreadable, format!("cannot be read: {error}")),
        }
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Assets({:?})", self.source.locate(""))
    }
}
