//! Choosing the files of one folder.

mod named;
mod walk;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use lutin_files::paths;

use crate::lookup::Lookup;
use crate::private::holds_private_key;
use crate::{Project, Reason, may_name_files, unreadable};

/// In bytes. Only files up to this size are searched for a key, as `embed!` runs at every build.
const LARGEST_KEY_FILE: u64 = 32 * 1024;

/// The files that go with a game from one folder, and those that do not.
#[derive(Default)]
pub struct Selection {
    /// From the project's folder.
    pub folder: String,
    /// By the path from `folder` under which a game asks for each. It may start with `..`.
    pub files: BTreeMap<String, Chosen>,
    /// Likewise. A folder stands for all that is in it but not among `files`.
    pub left_out: BTreeMap<String, Reason>,
}

/// A file that goes with a game.
pub struct Chosen {
    /// Absolute, and through no link.
    pub real_path: PathBuf,
    /// What goes in place of its contents, if those had paths of the author's computer.
    pub edited: Option<String>,
    /// The file that brought it in, if it would otherwise have stayed out. It is from the project's folder.
    pub named_by: Option<String>,
    /// `include` names it in full, so the author wants it whatever it holds.
    pub is_vouched_for: bool,
}

impl Chosen {
    /// The bytes that go with the game.
    pub fn read(&self) -> Result<Vec<u8>, String> {
        match &self.edited {
            Some(text) => Ok(text.clone().into()),
            None => fs::read(&self.real_path).map_err(unreadable(&self.real_path)),
        }
    }
}

impl Selection {
    /// A folder that the game's code loads from.
    pub fn of_assets(project: &Project, folder: &Path) -> Result<Self, String> {
        let mut chooser = Chooser::new(project, folder)?;
        chooser.walk("")?;
        chooser.take_included(&[])?;
        chooser.take_named_in_code()?;
        chooser.finish()
    }

    /// A folder of a web site. Nothing from outside it comes along.
    pub fn of_site(project: &Project, folder: &Path) -> Result<Self, String> {
        let mut chooser = Chooser::new(project, folder)?;
        chooser.walk("")?;
        chooser.take_included(&[])?;
        let mut selection = chooser.finish()?;
        selection.files.retain(|name, _| !paths::is_outside(name));
        Ok(selection)
    }

    /// All that `include` matches outside these folders, which are from the project's.
    pub fn of_included(project: &Project, other_than: &[String]) -> Result<Self, String> {
        let mut chooser = Chooser::new(project, &project.folder)?;
        chooser.take_included(other_than)?;
        chooser.finish()
    }

    /// The path of one of its files from the project's folder.
    pub fn path_in_project(&self, name: &str) -> String {
        paths::normalize(&paths::child(&self.folder, name))
    }
}

/// A selection in the making. Each `name` is a normalised path from its folder.
struct Chooser<'a> {
    project: &'a Project,
    /// The folder, through no link.
    root: PathBuf,
    lookup: Lookup,
    selection: Selection,
    /// What `include` names in full, from the project's folder.
    vouched_for: BTreeSet<String>,
    /// The folders that have been gone through.
    walked: BTreeSet<String>,
    /// Files that are taken, and whose mentions of others are still to be followed.
    unread: Vec<String>,
}

impl<'a> Chooser<'a> {
    fn new(project: &'a Project, folder: &Path) -> Result<Self, String> {
        // The dot makes it an error if this is a file.
        let root = folder.join(".").canonicalize().map_err(unreadable(folder))?;
        let folder = project.way_to(&std::path::absolute(folder).map_err(unreadable(folder))?);
        let exact = project.included()?.into_iter().filter(|included| included.is_exact);
        Ok(Self {
            project,
            lookup: Lookup::new(&root),
            root,
            selection: Selection { folder, ..Selection::default() },
            vouched_for: exact.map(|included| included.path).collect(),
            walked: BTreeSet::new(),
            unread: Vec::new(),
        })
    }

    fn finish(mut self) -> Result<Selection, String> {
        while let Some(name) = self.unread.pop() {
            self.take_named_in_file(&name)?;
        }
        Ok(self.selection)
    }

    /// Takes a file unless it is excluded or a secret, and otherwise says which.
    fn take(&mut self, name: &str, named_by: Option<&str>) -> Result<Option<Reason>, String> {
        if self.selection.files.contains_key(name) {
            return Ok(None);
        }
        let real_path = self.real_path(name)?;
        let is_vouched_for = self.is_vouched_for(name);
        if self.is_excluded(name) {
            return Ok(self.leave_out(name, Reason::Excluded));
        }
        if !is_vouched_for && is_secret(Path::new(name), &real_path)? {
            return Ok(self.leave_out(name, Reason::Secret));
        }
        let named_by = named_by.map(str::to_owned);
        self.selection.left_out.remove(name);
        self.selection
            .files
            .insert(name.into(), Chosen { real_path, edited: None, named_by, is_vouched_for });
        self.unread.extend(may_name_files(name).then(|| name.to_owned()));
        Ok(None)
    }

    fn leave_out(&mut self, name: &str, reason: Reason) -> Option<Reason> {
        if !self.selection.files.contains_key(name) {
            self.selection.left_out.insert(name.to_owned(), reason);
        }
        Some(reason)
    }

    fn is_excluded(&self, name: &str) -> bool {
        !self.is_vouched_for(name) && self.project.excludes(&self.selection.path_in_project(name))
    }

    fn is_vouched_for(&self, name: &str) -> bool {
        self.vouched_for.contains(&self.selection.path_in_project(name))
    }

    fn real_path(&self, name: &str) -> Result<PathBuf, String> {
        // One part at a time, since a canonical path on Windows takes neither `/` nor `..` as text.
        let path = name.split('/').fold(self.root.clone(), |path, part| path.join(part));
        path.canonicalize().map_err(unreadable(&path))
    }
}

fn is_secret(name: &Path, real_path: &Path) -> Result<bool, String> {
    if [name, real_path].iter().any(|path| Reason::of(path, false) == Some(Reason::Secret)) {
        return Ok(true);
    }
    let is_small = real_path.metadata().map_err(unreadable(real_path))?.len() <= LARGEST_KEY_FILE;
    Ok(is_small && holds_private_key(&fs::read(real_path).map_err(unreadable(real_path))?))
}
