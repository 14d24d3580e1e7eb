//! Paths and text as files write them. The loaders and the packager share this, so that they agree on what a name means.
//! It is not API.

pub mod paths;
pub mod tiled_project;
pub mod unicode;

use std::path::Path;

/// Whether two paths lead to one ordinary file, by any spelling, symbolic link or hard link.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    // Both are opened, and a pipe would wait for a writer.
    first.is_file() && second.is_file() && same_file::is_same_file(first, second).unwrap_or(false)
}
