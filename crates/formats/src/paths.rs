//! Paths as files write them, which are text and the same on every platform.

/// With `/` for `\`, and without `.` or any `..` that can be resolved.
pub(crate) fn normalize(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let root = if path.starts_with(['/', '\\']) { "/" } else { "" };
    format!("{root}{}", parts.join("/"))
}

/// The path that `reference` means when it is written in the file `from`.
pub(crate) fn resolve(from: &str, reference: &str) -> String {
    let is_absolute = reference.starts_with(['/', '\\']) || reference.as_bytes().get(1) == Some(&b':');
    normalize(&child(if is_absolute { "" } else { split(from).0 }, reference))
}

/// The folder and the name of a normalised path.
pub(crate) fn split(path: &str) -> (&str, &str) {
    match path.rsplit_once('/') {
        Some(("", name)) => ("/", name),
        Some(parts) => parts,
        None => ("", path),
    }
}

pub(crate) fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() || folder.ends_with('/') {
        format!("{folder}{name}")
    } else {
        format!("{folder}/{name}")
    }
}

/// In lower case; empty if there is none.
pub(crate) fn extension(path: &str) -> String {
    split(&normalize(path))
        .1
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_lowercase())
        .unwrap_or_default()
}
