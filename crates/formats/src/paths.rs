//! Paths as files write them, which are text and the same on every platform.

/// With `/` for `\`, and without `.` or any `..` that can be resolved.
pub(crate) fn normalize(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    let root = if path.starts_with(['/', '\\']) { "/" } else { "" };
    format!("{root}{}", parts.join("/"))
}

/// The path that `reference` means when it is written in the file `from`.
pub(crate) fn resolve(from: &str, reference: &str) -> String {
    let has_drive_letter = reference.as_bytes().get(1) == Some(&b':');
    if has_drive_letter || reference.starts_with(['/', '\\']) {
        normalize(reference)
    } else {
        normalize(&child(folder(from), reference))
    }
}

/// The folder of a normalised path; empty for the top.
pub(crate) fn folder(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some(("", _)) => "/",
        Some((folder, _)) => folder,
        None => "",
    }
}

/// The last part of a normalised path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// The path of a name in a folder.
pub(crate) fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() || folder.ends_with('/') {
        format!("{folder}{name}")
    } else {
        format!("{folder}/{name}")
    }
}

/// In lower case; empty if there is none.
pub(crate) fn extension(path: &str) -> String {
    match file_name(&normalize(path)).rsplit_once('.') {
        Some((_, extension)) => extension.to_lowercase(),
        None => String::new(),
    }
}
