//! Paths as files write them, which are text and the same on every platform.

use unicode_normalization::char::decompose_canonical;

/// With `/` for `\`, and without `.` or any `..` that can be resolved.
pub fn normalize(path: &str) -> String {
    let path = path.replace('\\', "/");
    // Windows puts these before a path that is to be taken as it stands, as `canonicalize` gives it.
    let path = match path.strip_prefix("//?/") {
        Some(rest) => rest.strip_prefix("UNC/").map_or(rest.to_owned(), |share| format!("//{share}")),
        None => path,
    };
    let root = root(&path);
    let mut parts: Vec<&str> = Vec::new();
    for part in path[root.len()..].split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    format!("{root}{}", parts.join("/"))
}

/// The start of a path with `/` that cannot be listed or left by `..`: `/`, `C:/`, `//server/share/`, or nothing.
pub fn root(path: &str) -> &str {
    if let Some(share) = path.strip_prefix("//")
        && let [server, name, _] = share.splitn(3, '/').collect::<Vec<_>>()[..]
        && [server, name].iter().all(|part| !matches!(*part, "" | "." | ".."))
    {
        return &path[.."//".len() + server.len() + name.len() + 2];
    }
    match path.as_bytes() {
        [b'/', ..] => "/",
        [letter, b':', b'/', ..] if letter.is_ascii_alphabetic() => &path[..3],
        _ => "",
    }
}

/// The path that `reference` means when it is written in the file `from`.
pub fn resolve(from: &str, reference: &str) -> String {
    let has_drive_letter = reference.as_bytes().get(1) == Some(&b':');
    if has_drive_letter || reference.starts_with(['/', '\\']) {
        normalize(reference)
    } else {
        normalize(&child(folder(from), reference))
    }
}

/// The way from a folder to a path, both normalised and from one place. It is the path itself if that is on another drive.
pub fn relative(folder: &str, path: &str) -> String {
    if root(folder) != root(path) {
        return path.to_owned();
    }
    let from: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    let to: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    [&vec![".."; from.len() - shared], &to[shared..]].concat().join("/")
}

/// Whether a normalised path leads out of the folder that it starts from.
pub fn is_outside(path: &str) -> bool {
    path == ".." || path.starts_with("../") || !root(path).is_empty()
}

/// The folder of a normalised path; empty for the top.
pub fn folder(path: &str) -> &str {
    let last_slash = path.rfind('/').unwrap_or(0);
    &path[..last_slash.max(root(path).len())]
}

/// The last part of a normalised path.
pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// The path of a name in a folder.
pub fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() || folder.ends_with('/') {
        format!("{folder}{name}")
    } else {
        format!("{folder}/{name}")
    }
}

/// In lower case; empty if there is none.
pub fn extension(path: &str) -> String {
    match file_name(&normalize(path)).rsplit_once('.') {
        Some((_, extension)) => extension.to_lowercase(),
        None => String::new(),
    }
}

/// What is the same for all the names that find one file on macOS: it is in lower case, with each accent apart from its
/// letter. `nfd` would add 80 kB of tables to a web game.
pub fn plain_spelling(name: &str) -> String {
    let mut plain = String::new();
    for letter in name.to_lowercase().chars() {
        decompose_canonical(letter, |part| plain.push(part));
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_path_climbs_only_as_far_as_it_must() {
        for (folder, path, way) in [
            ("/a/b", "/a/b/c.png", "c.png"),
            ("/a/b", "/a/bb/c.png", "../bb/c.png"),
            ("/a/b", "/c.png", "../../c.png"),
            ("/a", "/a", ""),
            ("C:/a", "D:/a/c.png", "D:/a/c.png"),
        ] {
            assert_eq!(relative(folder, path), way);
        }
    }

    #[test]
    fn the_paths_of_windows_keep_their_roots() {
        for (written, meant, neighbour) in [
            (r"\\server\share\maps\a.tmx", "//server/share/maps/a.tmx", "//server/share/b.png"),
            (r"\\?\UNC\server\share\maps\a.tmx", "//server/share/maps/a.tmx", "//server/share/b.png"),
            (r"\\?\C:\maps\a.tmx", "C:/maps/a.tmx", "C:/b.png"),
            (r"C:\maps\.\a.tmx", "C:/maps/a.tmx", "C:/b.png"),
            ("/maps//a.tmx", "/maps/a.tmx", "/b.png"),
            ("///maps/a.tmx", "/maps/a.tmx", "/b.png"),
        ] {
            assert_eq!(normalize(written), meant);
            assert_eq!(normalize(meant), meant);
            assert_eq!(resolve(meant, "../b.png"), neighbour);
        }
        assert_eq!(
            ["C:/a.tmx", "//s/t/a.tmx", "/a", "a", "a/b"].map(folder),
            ["C:/", "//s/t/", "/", "", "a"]
        );
    }
}
