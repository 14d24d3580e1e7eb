//! A folder of saves that a game has to load whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use lutin_formats::internal::decode_text;
use lutin_runner::Saves;

/// The text of each `NAME.json` in a folder, by name.
pub(crate) fn read(folder: &Path) -> Result<BTreeMap<String, String>, String> {
    let in_folder = |cause: std::io::Error| format!("{}: {cause}", folder.display());
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(folder).map_err(in_folder)? {
        let entry = entry.map_err(in_folder)?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".json") {
            texts.insert(name.to_owned(), decode_text(&fs::read(entry.path()).map_err(in_folder)?).text);
        }
    }
    if texts.is_empty() {
        return Err(format!("{} has no saves: each is a file such as progress.json", folder.display()));
    }
    Ok(texts)
}

/// Fails the test when it is dropped, by when the game has had every chance to load them.
#[derive(Debug)]
pub(crate) struct Expectation {
    pub folder: PathBuf,
    pub saves: Saves,
}

impl Drop for Expectation {
    fn drop(&mut self) {
        let faults = self.saves.not_loaded_whole();
        if !faults.is_empty() && !std::thread::panicking() {
            panic!("the saves in {} do not load whole:\n  {}", self.folder.display(), faults.join("\n  "));
        }
    }
}
