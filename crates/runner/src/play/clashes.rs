//! An output must not overwrite the replay, another output, or a file that the game has loaded.

use std::path::{Path, PathBuf};

use crate::app::Options;
use crate::error::Error;

struct NamedFile {
    flag: &'static str,
    path: PathBuf,
}

pub(super) fn check(options: &Options, loaded: &[String]) -> Result<(), Error> {
    let Options { replay, record, trace, screenshot, gif, .. } = options;
    let flags =
        [("replay", replay), ("record", record), ("trace", trace), ("screenshot", screenshot), ("gif", gif)];
    let mut earlier: Vec<NamedFile> = Vec::new();
    for (flag, path) in flags {
        let Some(path) = path.as_deref().map(identity) else { continue };
        // Devices such as /dev/null can be shared.
        if path.exists() && !path.is_file() {
            continue;
        }
        if let Some(other) = earlier.iter().find(|other| other.path == path) {
            return Err(Error::Usage(format!("--{} and --{flag} are the same file, {path:?}", other.flag)));
        }
        let is_loaded = path.is_file() && loaded.iter().any(|file| identity(file.as_ref()) == path);
        if is_loaded && flag != "replay" {
            return Err(Error::Usage(format!("--{flag} would overwrite {path:?}, which the game loads")));
        }
        earlier.push(NamedFile { flag, path });
    }
    Ok(())
}

/// One spelling for all the paths to a file.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default()
}
