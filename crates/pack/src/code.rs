//! The files that a game's Rust code names.

use std::fs;

use lutin_files::paths;
use walkdir::WalkDir;

use crate::{Project, unreadable};

const CODE_FOLDERS: [&str; 2] = ["src", "examples"];

/// A string in the code that may be a path among the assets.
pub(crate) struct Literal {
    /// The source file, from the project's folder.
    pub file: String,
    /// Normalised.
    pub path: String,
}

impl Literal {
    /// For one that is filled in later, such as `"levels/{number}.dat"` or `"run/*.png"`, the folder that is sure.
    pub fn fixed_folder(&self) -> Option<&str> {
        let (fixed, _) = self.path.split_once(['{', '*'])?;
        Some(paths::folder(fixed))
    }
}

pub(crate) fn literals(project: &Project) -> Result<Vec<Literal>, String> {
    let walks = CODE_FOLDERS.map(|folder| WalkDir::new(project.folder.join(folder)).sort_by_file_name());
    let mut literals = Vec::new();
    for path in walks.into_iter().flatten().flatten().map(walkdir::DirEntry::into_path) {
        if path.extension().is_none_or(|extension| extension != "rs") || !path.is_file() {
            continue;
        }
        let code = fs::read(&path).map_err(unreadable(&path))?;
        let file = project.way_to(&path);
        for line in String::from_utf8_lossy(&code).lines().filter(|line| !line.trim_start().starts_with("//"))
        {
            // What lies between two strings is taken too. It names no file, and a lone quote then does no harm.
            let strings = line.split('"').skip(1).map(paths::normalize);
            // A path that leads out is most likely from the source file, as for `include_str!`.
            let inside = strings.filter(|path| !path.is_empty() && !paths::is_outside(path));
            literals.extend(inside.map(|path| Literal { file: file.clone(), path }));
        }
    }
    Ok(literals)
}
