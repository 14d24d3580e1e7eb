//! What a game's `Cargo.toml` says of its files.

use std::fs;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use lutin_files::paths;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::{as_text, unreadable};

/// `*` stays within one name, and only `**` goes through folders.
const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: true,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// A package's folder, with `include` and `exclude` of its `[package.metadata.lutin]`.
#[derive(Default)]
pub struct Project {
    /// Absolute. Patterns start from here.
    pub folder: PathBuf,
    include: Vec<String>,
    exclude: Vec<Pattern>,
}

/// A file or a folder that `include` matches.
pub(crate) struct Included {
    /// From the project's folder.
    pub path: String,
    /// It is named in full, with no wildcard, which is the only way to ship a secret.
    pub is_exact: bool,
}

impl Project {
    /// Reads the `Cargo.toml` in a folder.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let folder = std::path::absolute(folder).map_err(unreadable(folder))?;
        let mut project = Self { folder, ..Self::default() };
        let manifest = project.manifest();
        let text = fs::read_to_string(&manifest).map_err(unreadable(&manifest))?;
        let table = DeValue::Table(DeTable::parse(&text).map_err(unreadable(&manifest))?.into_inner());

        project.include = project.patterns(&table, "include")?;
        for written in project.patterns(&table, "exclude")? {
            // As in `.gitignore`, a bare name matches in any folder.
            let anywhere = if written.contains('/') { "" } else { "**/" };
            let spelled = with_accents_joined(written.trim_start_matches('/'));
            let pattern = Pattern::new(&format!("{anywhere}{spelled}"));
            project.exclude.push(pattern.map_err(|error| project.fault("exclude", &written, error.msg))?);
        }
        Ok(project)
    }

    /// The path of its `Cargo.toml`.
    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    /// The way from the project's folder to an absolute path.
    pub fn way_to(&self, path: &Path) -> String {
        paths::relative(&as_text(&self.folder), &as_text(path))
    }

    /// Whether `exclude` matches a path from the project's folder, or any folder on the way to it.
    pub fn excludes(&self, path: &str) -> bool {
        let path = with_accents_joined(path);
        let mut ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
        ends.any(|end| self.exclude.iter().any(|pattern| pattern.matches_with(&path[..end], MATCHING)))
    }

    pub(crate) fn included(&self) -> Result<Vec<Included>, String> {
        let mut included = Vec::new();
        for written in &self.include {
            let is_exact = self.folder.join(written).exists();
            let found = if is_exact { vec![self.folder.join(written)] } else { self.matches_of(written)? };
            if found.is_empty() {
                return Err(self.fault("include", written, "it matches no file; paths start at Cargo.toml"));
            }
            included.extend(found.iter().map(|path| Included { path: self.way_to(path), is_exact }));
        }
        Ok(included)
    }

    fn matches_of(&self, written: &str) -> Result<Vec<PathBuf>, String> {
        let pattern = format!("{}/{written}", Pattern::escape(&as_text(&self.folder)));
        let options = MatchOptions { require_literal_leading_dot: true, ..MATCHING };
        let found =
            glob::glob_with(&pattern, options).map_err(|error| self.fault("include", written, error.msg))?;
        found.map(|path| path.map_err(|error| error.to_string())).collect()
    }

    fn patterns(&self, manifest: &DeValue, key: &str) -> Result<Vec<String>, String> {
        let keys = ["package", "metadata", "lutin", key];
        let Some(value) = keys.iter().try_fold(manifest, |table, key| Some(table.get(*key)?.get_ref()))
        else {
            return Ok(Vec::new());
        };
        let as_path = |item: &toml::Spanned<DeValue>| item.get_ref().as_str().map(paths::normalize);
        let patterns = value.as_array().and_then(|items| items.iter().map(as_path).collect());
        patterns.ok_or_else(|| format!("{} must be a list of paths in quotes", self.place(key)))
    }

    fn fault(&self, key: &str, pattern: &str, cause: &str) -> String {
        format!("{} has {pattern:?}: {cause}", self.place(key))
    }

    fn place(&self, key: &str) -> String {
        format!("{}: `{key}` of [package.metadata.lutin]", self.manifest().display())
    }
}

/// macOS may store an accent apart from its letter. Joined, they are the one character that `?` and `[…]` expect.
fn with_accents_joined(path: &str) -> String {
    path.nfc().collect()
}
