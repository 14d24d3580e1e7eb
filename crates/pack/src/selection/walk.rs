//! Taking all that is in a folder, but for what has a reason to stay out.

use std::io::ErrorKind;
use std::path::Path;

use lutin_files::paths;
use walkdir::{DirEntry, WalkDir};

use super::Chooser;
use crate::{Reason, unreadable};

impl Chooser<'_> {
    /// The folder itself is not judged.
    pub(super) fn walk(&mut self, folder: &str) -> Result<(), String> {
        if !self.walked.insert(folder.to_owned()) {
            return Ok(());
        }
        self.selection.left_out.remove(folder);
        let top = self.real_path(folder)?;
        let name_of = |path: &Path| {
            let parts = path.strip_prefix(&top).unwrap_or(path).iter();
            parts.fold(folder.to_owned(), |name, part| paths::child(&name, &part.to_string_lossy()))
        };

        let mut entries = WalkDir::new(&top).follow_links(true).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let is_denied =
                        error.io_error().is_some_and(|io| io.kind() == ErrorKind::PermissionDenied);
                    let link = error.path().filter(|path| path.is_symlink() && !is_denied);
                    self.leave_out(&name_of(link.ok_or_else(|| error.to_string())?), Reason::NoFile);
                    continue;
                }
            };
            let name = name_of(entry.path());
            let is_folder = entry.file_type().is_dir();
            if let Some(reason) = self.reason_against(&entry, &name, &top)? {
                self.leave_out(&name, reason);
                if is_folder {
                    entries.skip_current_dir();
                }
            } else if is_folder {
                self.walked.insert(name);
            } else {
                self.take(&name, None)?;
            }
        }
        Ok(())
    }

    fn reason_against(&self, entry: &DirEntry, name: &str, top: &Path) -> Result<Option<Reason>, String> {
        let kind = entry.file_type();
        if !kind.is_dir() && !kind.is_file() {
            return Ok(Some(Reason::NoFile));
        }
        if self.is_excluded(name) {
            return Ok(Some(Reason::Excluded));
        }
        let own_reason = Reason::of(entry.path(), kind.is_dir());
        if own_reason.is_some() || !entry.path_is_symlink() {
            return Ok(own_reason);
        }

        // A link is as private as anything on the way to its target.
        let target = entry.path().canonicalize().map_err(unreadable(entry.path()))?;
        let Some(start) = [top, &self.root].into_iter().find(|folder| target.starts_with(folder)) else {
            return Ok(Some(Reason::LinkOut));
        };
        let mut way = target.ancestors().take_while(|path| *path != start);
        Ok(way.find_map(|path| Reason::of(path, path.is_dir())))
    }
}
