//! The one way in: a source of files, and a method for each kind.

use std::borrow::Cow;
use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

use lutin_core::internal::{Cut, Detour, FileName, MapFile, SheetFile};
use lutin_core::{Grid, Image, Map, Sheet};
use serde::de::DeserializeOwned;

use crate::aseprite::Layers;
use crate::error::Place;
use crate::limits::{Budget, Cost};
use crate::log::{Changes, Compile, Log};
use crate::source::{Folder, Memory};
use crate::text::TextFile;
use crate::tiled::project::Project;
use crate::{ErrorKind, Limits, LoadError, Matrix, Source, aseprite, images, paths, sheets, shipped, tiled};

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
    /// The Tiled project that `with_project` named.
    named_project: Option<Arc<Project>>,
    /// How these were made from the game's own.
    pub(crate) via: Arc<[Detour]>,
}

impl Assets {
    /// Files from any source.
    pub fn new(source: impl Source + 'static) -> Self {
        Self::of_shared(Arc::new(source))
    }

    fn of_shared(source: Arc<dyn Source>) -> Self {
        Self {
            source,
            limits: Limits::default(),
            log: Arc::default(),
            named_project: None,
            via: Arc::default(),
        }
    }

    /// Files on disk, with paths from this folder. A game that `lutin package` or `lutin web` built finds the copy of
    /// its assets that came with it, wherever it is run from.
    pub fn folder(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        let source = shipped::folder(&folder).unwrap_or_else(|| Arc::new(Folder { root: folder }));
        Self::of_shared(source)
    }

    /// Files in memory, each a path and its bytes.
    pub fn memory(files: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Vec<u8>>)>) -> Self {
        let by_path = files
            .into_iter()
            .map(|(path, bytes)| (paths::normalize(path.as_ref()), Cow::Owned(bytes.into())));
        Self::new(Memory { files: by_path.collect(), label: "" })
    }

    /// These assets with other limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// These assets, with all their Tiled maps read by this `.tiled-project`. A [`map`](Self::map) finds its project
    /// by itself, so name one only if it lies elsewhere, or if one folder has several.
    ///
    /// # Errors
    /// If the project is missing or broken, or its classes hold each other.
    pub fn with_project(&self, path: &str) -> Result<Self, LoadError> {
        let named_project = Some(Arc::new(Project::load(self, path)?));
        Ok(Self { named_project, via: self.via_and(Detour::Project(paths::normalize(path))), ..self.clone() })
    }

    /// Files in another folder, such as a player's own levels, that share these assets' limits and warnings.
    #[must_use]
    pub fn in_folder(&self, folder: impl Into<PathBuf>) -> Self {
        let root = folder.into();
        let via = self.via_and(Detour::Folder(root.to_string_lossy().into_owned()));
        Self { source: Arc::new(Folder { root }), via, ..self.clone() }
    }

    /// The bytes of a file. A name that differs from a file's only in case, or in how its accents are encoded, finds it,
    /// as it did on its author's Windows or macOS.
    pub fn bytes(&self, path: &str) -> Result<Vec<u8>, LoadError> {
        let path = paths::normalize(path);
        self.log().ask_for(&self.source, &path);
        let mut read = self.source.read(&path);
        let is_missing = read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        if is_missing && let Some(respelled) = self.spelling(&path) {
            self.log().watch(&self.source, &respelled);
            read = self.source.read(&respelled);
        }
        read.map_err(|error| self.io_error(&path, &error))
    }

    /// A BMP, PNG, JPEG or WebP image, or the first frame of a GIF or an Aseprite file.
    pub fn image(&self, path: &str) -> Result<Image, LoadError> {
        Ok(self.image_within(path, &mut self.budget())?.loaded_from(self.file_name(path)))
    }

    /// A sheet with its clips and slices, from an Aseprite file, the JSON of Aseprite or TexturePacker, a GIF, Starling's XML or
    /// libGDX's `.atlas`. Tags become clips, and a file with none gets one named `default`. A still image gives one frame.
    pub fn sheet(&self, path: &str) -> Result<Sheet, LoadError> {
        Ok(self.unnamed_sheet(path)?.loaded_from(self.sheet_file(path, Cut::Sheet)))
    }

    fn unnamed_sheet(&self, path: &str) -> Result<Sheet, LoadError> {
        let bytes = self.bytes(path)?;
        let place = self.place(path);
        if aseprite::is_aseprite(&bytes) {
            return aseprite::sheet(self, &bytes, Layers::VISIBLE, &place);
        }
        if images::gif::is_gif(&bytes) {
            return sheets::gif::decode(self, &bytes, &place);
        }
        if images::is_image(&bytes) {
            let image = images::decode(&bytes, place, &mut self.budget())?;
            return Ok(Sheet::new([image]));
        }
        let extension = paths::extension(path);
        if matches!(extension.as_str(), "ase" | "aseprite" | "gif" | "png" | "bmp" | "jpg" | "jpeg" | "webp")
        {
            return Err(place.invalid(format!("it does not start as a .{extension} file does")));
        }
        let file = TextFile::new(paths::normalize(path), place.file, &bytes).strict()?;
        if file.text.trim_start().starts_with('<') {
            sheets::starling::load(self, &file)
        } else if sheets::is_atlas(path) && !file.text.trim_start().starts_with('{') {
            sheets::libgdx::load(self, &file)
        } else {
            sheets::json::load(self, &file)
        }
    }

    /// A sheet of only these layers of an Aseprite file, even if they are hidden. A name is that of a layer or a group,
    /// or a path such as `arms/left`. The sheet has all the file's clips, events and slices.
    pub fn sheet_of_layers(&self, path: &str, names: &[&str]) -> Result<Sheet, LoadError> {
        let file = self.sheet_file(path, Cut::OfLayers(owned(names)));
        Ok(self.layered_sheet(path, Layers::Only(names))?.loaded_from(file))
    }

    /// A sheet of the visible layers of an Aseprite file but these, which are named as for
    /// [`sheet_of_layers`](Self::sheet_of_layers).
    pub fn sheet_without_layers(&self, path: &str, names: &[&str]) -> Result<Sheet, LoadError> {
        let file = self.sheet_file(path, Cut::WithoutLayers(owned(names)));
        Ok(self.layered_sheet(path, Layers::Without(names))?.loaded_from(file))
    }

    /// A sheet cut from one image.
    pub fn grid(&self, path: &str, grid: Grid) -> Result<Sheet, LoadError> {
        let image = self.image(path)?;
        let frames = grid.frames(&image).map_err(|error| self.place(path).invalid(error))?;
        self.check_frames(path, frames.len())?;
        Ok(Sheet::new(frames).loaded_from(self.sheet_file(path, Cut::Grid(grid))))
    }

    /// A sheet of numbered image files, where `*` in the name stands for the number. They are in order of number, so
    /// 2 comes before 10, and none may be missing between the first and the last.
    pub fn sequence(&self, pattern: &str) -> Result<Sheet, LoadError> {
        let pattern = paths::normalize(pattern);
        let files = self.numbered_files(&pattern)?;
        self.check_frames(&pattern, files.len())?;
        self.check_pixels(&files).map_err(|cause| self.place(&pattern).over_limit(cause))?;

        let mut budget = self.budget();
        let mut frames = Vec::new();
        for path in &files {
            frames.push(self.image_within(path, &mut budget)?);
        }
        Ok(Sheet::new(frames).loaded_from(self.sheet_file(&pattern, Cut::Sequence)))
    }

    /// A Tiled map, XML or JSON, with its tilesets, templates and images.
    ///
    /// It uses the `.tiled-project` in its folder, or else in the nearest folder above that, within these assets.
    /// Whatever has a class then gets the members that it does not set, and an enum that is stored as a number becomes
    /// its name. If that folder has several projects, none is used, and a warning names them.
    pub fn map(&self, path: &str) -> Result<Map, LoadError> {
        Ok(tiled::load(self, path)?.loaded_from(MapFile::new(self.file_name(path))))
    }

    /// A matrix of numbers: CSV, text with spaces, a Flare map or a C array.
    pub fn matrix(&self, path: &str) -> Result<Matrix, LoadError> {
        Matrix::parse(self.file_name(path), self.text(path)?, self.budget())
    }

    /// A JSON file of the game's own, such as its dialogue or its table of items, as any `serde` type.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, LoadError> {
        let file = self.text(path)?.strict()?;
        file.json(&file.text)
    }

    /// The warnings since this was last called, such as for something that was read but will not be drawn. The runner
    /// prints them.
    pub fn take_warnings(&self) -> Vec<String> {
        self.log().warnings.take()
    }

    /// Every path that was asked for so far, found or not, as messages show it.
    #[doc(hidden)]
    pub fn paths(&self) -> Vec<String> {
        self.log().watched_names()
    }

    /// Reads again each file that was asked for by a relative path, but for the first `skipped` files, and calls `visit`
    /// with that path and with its contents, if it can be read. Returns how many files were asked for.
    #[doc(hidden)]
    pub fn visit_files_asked_for(&self, skipped: usize, visit: &mut dyn FnMut(&str, Option<&[u8]>)) -> usize {
        let files = self.log().asked_for.get(skipped..).unwrap_or_default().to_vec();
        for (source, path) in files.iter().filter(|(_, path)| paths::root(path).is_empty()) {
            visit(path, Self { source: source.clone(), ..self.clone() }.bytes(path).ok().as_deref());
        }
        skipped + files.len()
    }

    /// Whether any file that was asked for has changed since then, or since this was last called. See
    /// [`Source::version`].
    pub fn poll_changes(&self) -> bool {
        let changes = self.poll_kinds_of_changes();
        changes.of_shaders || changes.of_other_files
    }

    /// The same, with shaders apart.
    #[doc(hidden)]
    pub fn poll_kinds_of_changes(&self) -> Changes {
        self.log().poll_changes()
    }

    /// Whether a shader's file has changed, and has not compiled since.
    #[doc(hidden)]
    pub fn has_stale_shaders(&self) -> bool {
        !self.log().stale_shaders().is_empty()
    }

    /// Compiles those again. One with a mistake stays as it was, and the first mistake is returned.
    #[doc(hidden)]
    pub fn reload_shaders(&self) -> Result<(), LoadError> {
        let stale = self.log().stale_shaders();
        let reload =
            |(source, path, compile): (_, String, Compile)| compile(&Self { source, ..self.clone() }, &path);
        let outcomes: Vec<_> = stale.into_iter().map(reload).collect();
        outcomes.into_iter().try_for_each(|outcome| outcome.map(drop))
    }

    /// How a saved value names one of these files.
    pub(crate) fn file_name(&self, path: &str) -> FileName {
        FileName { path: paths::normalize(path), via: self.via.to_vec() }
    }

    fn sheet_file(&self, path: &str, cut: Cut) -> SheetFile {
        SheetFile { name: self.file_name(path), cut }
    }

    /// A detour takes the place of one of its kind that came just before.
    fn via_and(&self, detour: Detour) -> Arc<[Detour]> {
        let mut via = self.via.to_vec();
        via.pop_if(|last| discriminant(last) == discriminant(&detour));
        via.push(detour);
        via.into()
    }

    fn layered_sheet(&self, path: &str, layers: Layers) -> Result<Sheet, LoadError> {
        let bytes = self.bytes(path)?;
        if !aseprite::is_aseprite(&bytes) {
            return Err(self.place(path).invalid("it has no layers, as it is not an Aseprite file"));
        }
        aseprite::sheet(self, &bytes, layers, &self.place(path))
    }

    /// The paths that fit a normalised pattern, in order of number.
    fn numbered_files(&self, pattern: &str) -> Result<Vec<String>, LoadError> {
        let folder = paths::folder(pattern);
        let names = self.list(folder).map_err(|error| self.io_error(pattern, &error))?;
        let names = sheets::sequence::in_order(paths::file_name(pattern), names, self.place(pattern))?;
        Ok(names.iter().map(|name| paths::child(folder, name)).collect())
    }

    /// The names in a folder, sorted.
    pub(crate) fn names_in(&self, folder: &str) -> Result<Vec<String>, LoadError> {
        let mut names = self.list(folder).map_err(|error| self.io_error(folder, &error))?;
        names.sort();
        Ok(names)
    }

    fn list(&self, as_written: &str) -> io::Result<Vec<String>> {
        let folder = self.spelling(as_written).unwrap_or_else(|| as_written.to_owned());
        self.log().watch(&self.source, &folder);
        self.source.list(&folder)
    }

    /// The names in a folder, or none if it cannot be listed. The folder is not watched for hot reload, since any file
    /// that is made in it would count as a change.
    pub(crate) fn unwatched_names_in(&self, folder: &str) -> Vec<String> {
        let list = |folder: &str| self.source.list(folder).ok().filter(|names| !names.is_empty());
        list(folder).or_else(|| list(&self.spelling(folder)?)).unwrap_or_default()
    }

    pub(crate) fn named_project(&self) -> Option<Arc<Project>> {
        self.named_project.clone()
    }

    fn check_frames(&self, path: &str, count: usize) -> Result<(), LoadError> {
        self.budget().spend(Cost::Tiles, count as u64).map_err(|cause| self.place(path).over_limit(cause))
    }

    /// Gives the cause of an `OverLimit` error if these images, by their headers, are too much together.
    pub(crate) fn check_pixels<'p>(&self, paths: impl IntoIterator<Item = &'p String>) -> Result<(), String> {
        let mut budget = self.budget();
        for path in paths {
            // One that is missing or broken is passed over, since loading it will say why.
            let pixels = self.declared_pixels(path).unwrap_or(0);
            budget.spend(Cost::Pixels, pixels).map_err(|why| format!("with {path}, {why}"))?;
        }
        Ok(())
    }

    fn declared_pixels(&self, path: &str) -> Option<u64> {
        let bytes = self.bytes(path).ok()?;
        if aseprite::is_aseprite(&bytes) {
            aseprite::declared_pixels(&bytes)
        } else {
            images::declared_pixels(&bytes)
        }
    }

    /// An image that is a part of a larger load, whose budget it shares.
    pub(crate) fn image_within(&self, path: &str, budget: &mut Budget) -> Result<Image, LoadError> {
        let bytes = self.bytes(path)?;
        let place = self.place(path);
        if aseprite::is_aseprite(&bytes) {
            aseprite::first_frame(self, &bytes, &place, budget)
        } else {
            images::decode(&bytes, place, budget)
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
        let warning = place.invalid(cause).to_string();
        self.log().warnings.add(&warning);
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The path as the source spells it, if just one matches.
    fn spelling(&self, path: &str) -> Option<String> {
        let root = paths::root(path);
        let mut spelled = root.to_owned();
        for part in path[root.len()..].split('/').filter(|part| !part.is_empty()) {
            let name = self.spelling_in(&spelled, part)?;
            spelled = paths::child(&spelled, &name);
        }
        Some(spelled)
    }

    /// The one name in a folder that differs from `wanted` at most in case, and in how its accents are encoded.
    fn spelling_in(&self, folder: &str, wanted: &str) -> Option<String> {
        let mut names = self.source.list(folder).ok()?;
        if wanted == ".." || names.iter().any(|name| name == wanted) {
            return Some(wanted.to_owned());
        }
        let wanted = paths::plain_spelling(wanted);
        names.retain(|name| paths::plain_spelling(name) == wanted);
        if names.len() == 1 { names.pop() } else { None }
    }

    fn io_error(&self, path: &str, error: &io::Error) -> LoadError {
        match error.kind() {
            io::ErrorKind::NotFound => self.place(path).error(ErrorKind::Missing, "no such file"),
            _ => self.place(path).error(ErrorKind::Unreadable, format!("cannot be read: {error}")),
        }
    }
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Assets({:?})", self.source.locate(""))
    }
}
