//! An output must not overwrite the replay, another output, or a file that the game has loaded.

use std::path::{Path, PathBuf};

use lutin_formats::internal::is_same_file;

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
        if let Some(other) =
            earlier.iter().find(|other| other.path == path || is_same_file(&other.path, &path))
        {
            return Err(Error::Usage(format!("--{} and --{flag} are the same file, {path:?}", other.flag)));
        }
        let is_loaded = loaded.iter().any(|file| is_same_file(&path, file.as_ref()));
        if is_loaded && flag != "replay" {
            return Err(Error::Usage(format!("--{flag} would overwrite {path:?}, which the game loads")));
        }
        earlier.push(NamedFile { flag, path });
    }
    Ok(())
}

/// One spelling for the paths to a file, which need not be there yet.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_link_is_the_same_file() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link, copy] = ["file", "link", "copy"].map(|name| folder.path().join(name));
        std::fs::write(&file, "x").unwrap();
        std::fs::hard_link(&file, &link).unwrap();
        std::fs::copy(&file, &copy).unwrap();
        let loaded = [file.display().to_string()];

        let screenshot = |path| Options { screenshot: Some(path), ..Options::default() };
        let refusal = check(&screenshot(link.clone()), &loaded).unwrap_err().to_string();
        assert!(refusal.contains("--screenshot would overwrite"), "{refusal}");
        assert!(check(&screenshot(copy), &loaded).is_ok());

        let both = Options { replay: Some(file), record: Some(link), ..Options::default() };
        assert!(check(&both, &[]).unwrap_err().to_string().contains("are the same file"));
    }
}
