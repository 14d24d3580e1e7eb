//! Taking what `Cargo.toml`, the code or another file names, though it would otherwise stay out.

use std::path::Path;

use lutin_files::unicode::decode_text;
use lutin_files::{paths, tiled_project};

use super::Chooser;
use crate::mentions::{is_art, is_tiled_file, visit_mentions};
use crate::private::can_be_named;
use crate::{Reason, as_text, code};

/// The folders that hold users' homes, in lower case and with no drive.
const HOMES: [&str; 3] = ["home/", "users/", "root/"];

impl Chooser<'_> {
    /// What is in a folder that `include` matches still goes by the usual rules. `skipped` folders are from the project's.
    pub(super) fn take_included(&mut self, skipped: &[String]) -> Result<(), String> {
        let prefix = paths::child(&self.selection.folder, "");
        for included in self.project.included()? {
            if skipped.iter().any(|folder| Path::new(&included.path).starts_with(folder)) {
                continue;
            }
            let Some(name) = included.path.strip_prefix(&prefix).filter(|name| can_be_named(name)) else {
                continue;
            };
            let real_path = self.real_path(name)?;
            if real_path.is_dir() {
                self.walk(name)?;
            } else if real_path.is_file() {
                self.take(name, Some("Cargo.toml"))?;
            }
        }
        Ok(())
    }

    pub(super) fn take_named_in_code(&mut self) -> Result<(), String> {
        let prefix = paths::child(&self.selection.folder, "");
        for literal in code::literals(self.project)? {
            // As in `Assets::folder("assets/shared")`.
            let inner_folder = literal.path.strip_prefix(&prefix).filter(|_| !prefix.is_empty());
            let folder = literal.fixed_folder().or(inner_folder);
            if let Some(name) = self.lookup.file(&literal.path) {
                self.take_needed(&name, &literal.file)?;
            } else if let Some(folder) = folder.and_then(|folder| self.lookup.folder(folder)) {
                self.take_by_pattern(&folder, &paths::extension(&literal.path), &literal.file)?;
            }
        }
        Ok(())
    }

    /// The code makes paths in this folder, with this extension.
    fn take_by_pattern(&mut self, folder: &str, extension: &str, named_by: &str) -> Result<(), String> {
        let path = self.real_path(folder)?;
        // Code that names these means a place to write to.
        if matches!(Reason::of(&path, true), Some(Reason::Backup | Reason::Build)) {
            return Ok(());
        }
        self.walk(folder)?;
        for name in self.lookup.children(folder) {
            let is_left_for_its_kind = matches!(
                self.selection.left_out.get(&name),
                Some(Reason::LikelySecret | Reason::WorkingFile | Reason::Archive | Reason::LinkOut)
            );
            let is_hidden = paths::file_name(&name).starts_with('.');
            let fits = !is_hidden && !extension.is_empty() && paths::extension(&name) == extension;
            if is_left_for_its_kind && fits && self.lookup.file(&name).is_some() {
                self.take_needed(&name, named_by)?;
            }
        }
        Ok(())
    }

    pub(super) fn take_named_in_file(&mut self, name: &str) -> Result<(), String> {
        let original = decode_text(&self.selection.files[name].read()?);
        let mut mentioned = Vec::new();
        let edited = visit_mentions(&original.text, &mut |written| {
            let portable = self.without_authors_path(name, written);
            mentioned.extend(self.meaning(name, portable.as_deref().unwrap_or(written)));
            portable
        });
        // A sheet or a font whose image is not where it says gets the one that is named like itself.
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        if !mentioned.iter().any(|other| is_art(other)) {
            mentioned.extend(self.lookup.file(&format!("{stem}.png")));
        }
        if name.ends_with(".world") && original.text.contains("\"regexp\"") {
            let neighbours = self.lookup.children(paths::folder(name));
            mentioned
                .extend(neighbours.into_iter().filter(|map| map.ends_with(".tmx") || map.ends_with(".tmj")));
        }
        if is_tiled_file(name, &original.text) {
            mentioned.extend(self.projects_of(name));
        }

        let is_edited = edited != original.text && !original.is_lossy;
        if let Some(file) = self.selection.files.get_mut(name).filter(|_| is_edited) {
            file.edited = Some(edited);
        }
        let named_by = self.selection.path_in_project(name);
        mentioned.iter().try_for_each(|other| self.take_mentioned(other, &named_by))
    }

    /// The Tiled projects that the loaders find for a map, although it does not name them.
    fn projects_of(&mut self, map: &str) -> Vec<String> {
        let mut found = tiled_project::nearest(paths::folder(map), |folder| self.lookup.names(folder));
        found.retain(|project| self.lookup.file(project).is_some());
        found
    }

    /// The file that a string in the file `from` means, if any.
    fn meaning(&mut self, from: &str, written: &str) -> Option<String> {
        let as_editors_mean = paths::resolve(from, written);
        if self.selection.files.contains_key(&as_editors_mean) {
            return Some(as_editors_mean);
        }
        let from_the_top = Some(paths::normalize(written)).filter(|path| !paths::is_outside(path));
        let beside = paths::resolve(from, paths::file_name(&as_editors_mean));
        let candidates = [Some(as_editors_mean), from_the_top, Some(beside)];
        candidates.into_iter().flatten().find_map(|path| self.lookup.file(&path))
    }

    /// Aseprite writes the whole path of a sheet's image, which tells the author's name and is wrong on any other
    /// computer. This gives one from the file `from` instead.
    fn without_authors_path(&self, from: &str, written: &str) -> Option<String> {
        let path = paths::normalize(written);
        let root = paths::root(&path);
        if root.is_empty() || !is_art(&path) {
            return None;
        }
        let is_in_a_home = HOMES.iter().any(|homes| path[root.len()..].to_lowercase().starts_with(homes));
        let portable = match Path::new(&path).canonicalize() {
            Ok(real_path) => {
                let from = paths::normalize(&paths::child(&as_text(&self.root), from));
                paths::relative(paths::folder(&from), &as_text(&real_path))
            }
            // The loaders look beside the sheet for an image that is not where it says.
            Err(_) if is_in_a_home => paths::file_name(&path).to_owned(),
            Err(_) => return None,
        };
        let needs_no_escape = can_be_named(&portable) && !portable.contains(['"', '&', '<']);
        needs_no_escape.then_some(portable)
    }

    fn take_mentioned(&mut self, name: &str, named_by: &str) -> Result<(), String> {
        if self.selection.files.contains_key(name) {
            return Ok(());
        }
        let real_path = self.real_path(name)?;
        // A sheet names its frames after the files that they were drawn in.
        if let Some(reason @ (Reason::WorkingFile | Reason::Backup)) = Reason::of(&real_path, false)
            && !self.is_vouched_for(name)
        {
            self.leave_out(name, reason);
            return Ok(());
        }
        // Programs keep passwords in hidden folders, and a map may be a stranger's.
        let way = paths::relative(&as_text(&self.root), &as_text(&real_path));
        let is_hidden = way.split('/').any(|part| part.starts_with('.') && part != "..");
        let is_decided = self.is_vouched_for(name) || self.is_excluded(name);
        if paths::is_outside(&way) && is_hidden && !is_art(&way) && !is_decided {
            return Err(self.undecided(name, named_by));
        }
        self.take_needed(name, named_by)
    }

    fn take_needed(&mut self, name: &str, named_by: &str) -> Result<(), String> {
        match self.take(name, Some(named_by))? {
            Some(Reason::Secret) => Err(self.undecided(name, named_by)),
            _ => Ok(()),
        }
    }

    /// Neither shipping it nor dropping it is safe, so the author must say.
    fn undecided(&self, name: &str, named_by: &str) -> String {
        let path = self.selection.path_in_project(name);
        format!(
            "{named_by} names {path:?}, which may hold a secret; list it under `exclude` or, if every player may read \
             it, under `include`, in [package.metadata.lutin] of Cargo.toml"
        )
    }
}
