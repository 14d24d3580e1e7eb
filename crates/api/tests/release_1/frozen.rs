//! What stands for release 1 is held by a checksum, so that neither a tool nor a slip of the hand can rewrite it.

use std::fs;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3Default;

#[test]
fn the_listings_of_release_1_are_untouched() {
    let mut listings = files_in(Path::new("."));
    listings.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("lutin"));
    assert_eq!(
        checksum(&listings),
        0xb482_e637_fd5b_f710,
        "restore crates/api/lutin*.txt; new lines go in added.txt"
    );
}

#[test]
fn the_files_that_release_1_stored_are_untouched() {
    let files = [files_in(Path::new("release-1")), files_in(Path::new("release-1/assets"))].concat();
    assert_eq!(checksum(&files), 0x15c6_c712_2476_67a6, "restore crates/api/release-1");
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_hidden = |path: &Path| path.file_name().unwrap().to_string_lossy().starts_with('.');
    let mut files: Vec<_> = entries.filter(|path| path.is_file() && !is_hidden(path)).collect();
    files.sort();
    files
}

fn checksum(files: &[PathBuf]) -> u64 {
    let mut hasher = Xxh3Default::new();
    for file in files {
        hasher.update(&fs::read(file).unwrap());
    }
    hasher.digest()
}
