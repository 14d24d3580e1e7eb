//! Keeping the paths of the author's computer out of a package. Rust writes a source file's path wherever it may panic.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io, process};

use lutin::Error;
use memchr::memmem::Finder;

use super::cargo::Workspace;

/// What marks a folder as not worth a backup. Cargo writes it only into a target folder that it has made itself.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";
/// In bytes, for a message.
const LONGEST_SHOWN: usize = 100;

#[derive(Clone)]
pub struct PrivatePaths {
    /// Each folder, and the word that stands for it. One that is inside another comes after it.
    folders: Vec<(PathBuf, String)>,
    /// One for each way to write each folder.
    finders: Vec<Finder<'static>>,
}

impl PrivatePaths {
    pub fn of(workspace: &Workspace, sysroot: &Path) -> Self {
        let home = env::home_dir();
        let cargo_home =
            env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(home.as_ref()?.join(".cargo")));
        let known = [
            (home, "home"),
            (cargo_home, "cargo"),
            (Some(sysroot.join("lib").join("rustlib")), "rustlib"),
            (Some(workspace.workspace_root.clone()), "game"),
            (Some(workspace.target_directory.clone()), "target"),
        ];
        let mut folders: Vec<_> =
            known.into_iter().filter_map(|(path, word)| Some((path?, word.to_owned()))).collect();
        let by_path = workspace.packages.iter().filter(|package| package.source.is_none());
        let outside = by_path.filter(|package| !package.folder().starts_with(&workspace.workspace_root));
        folders.extend(outside.map(|package| (package.folder().to_owned(), package.name.clone())));
        Self::new(folders)
    }

    fn new(mut folders: Vec<(PathBuf, String)>) -> Self {
        folders.retain(|(folder, _)| folder.is_absolute() && depth(folder) > 0);
        folders.sort();
        // A path of one part, such as `/app` or `/root`, names nobody, and is also found in `art/apple.png`.
        let telling = folders
            .iter()
            .filter(|(folder, _)| depth(folder) > 1)
            .map(|(folder, _)| folder.to_string_lossy());
        let mut spellings: Vec<String> = telling
            .flat_map(|path| [r"\", r"\\", "/"].map(|separator| path.replace('\\', separator)))
            .collect();
        spellings.dedup();
        Self { finders: spellings.iter().map(|path| Finder::new(path).into_owned()).collect(), folders }
    }

    /// The flag that has rustc write each folder's word in its place. It names a file of flags: if cargo saw those, it
    /// would keep one build for all sets of flags, and `lutin web` and `lutin package` would undo each other's work.
    pub fn flag(&self, target_folder: &Path) -> Result<String, Error> {
        // Of those that match, rustc takes the last.
        let flags = self
            .folders
            .iter()
            .map(|(folder, word)| format!("--remap-path-prefix={}={word}\n", folder.display()));
        let flags: String = flags.collect();
        // Cargo knows the file only by its name.
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&flags);
        let file = target_folder.join(format!("lutin-flags-{hash:016x}.txt"));
        write_flags(target_folder, &file, &flags).map_err(Error::writing(&file))?;
        Ok(format!("@{}", file.display()))
    }

    /// The start of some private path in a file.
    pub fn first_in(&self, bytes: &[u8]) -> Option<String> {
        let start = self.finders.iter().find_map(|finder| finder.find(bytes))?;
        let path = bytes[start..]
            .iter()
            .take(LONGEST_SHOWN)
            .take_while(|byte| !byte.is_ascii_control() && **byte != b'"');
        Some(String::from_utf8_lossy(&path.copied().collect::<Vec<_>>()).into_owned())
    }
}

fn depth(folder: &Path) -> usize {
    folder.components().filter(|part| matches!(part, Component::Normal(_))).count()
}

fn write_flags(target_folder: &Path, file: &Path, flags: &str) -> io::Result<()> {
    if !target_folder.exists() {
        fs::create_dir_all(target_folder)?;
        fs::write(target_folder.join("CACHEDIR.TAG"), CACHE_TAG)?;
    }
    // Another build may be reading the file.
    let draft = file.with_extension(process::id().to_string());
    fs::write(&draft, flags)?;
    fs::rename(draft, file)
}
