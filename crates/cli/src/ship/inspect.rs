//! The check of a package before it is written: it has all that its files refer to, and nothing private.

use std::collections::BTreeMap;

use lutin::formats::Asset;
use lutin::{Assets, Error};
use lutin_pack::{holds_private_key, may_name_files};

use super::Files;
use super::contents::{Part, Place};
use super::game::Game;
use super::platform::Platform;
use super::private_paths::PrivatePaths;
use crate::print_problem;

/// Prints every fault, and fails if there is any.
pub fn check(
    game: &Game,
    archive: &Files,
    platform: Platform,
    allows_private_paths: bool,
) -> Result<(), Error> {
    let mut faults = Vec::new();
    for part in &game.parts {
        faults.extend(keys(part));
        faults.extend(broken_by_packing(part));
    }
    if !allows_private_paths {
        faults.extend(private_paths(&game.private_paths, &game.parts, archive));
    }
    if platform == Platform::Windows {
        faults.extend(unfit_for_windows(archive));
    }
    for fault in &faults {
        print_problem("error", fault);
    }
    if faults.is_empty() { Ok(()) } else { Err("the package has faults, so it was not written".into()) }
}

/// The faults for files that hold a private key. A selection has looked for keys only in small files.
fn keys(part: &Part) -> impl Iterator<Item = String> {
    let files = part.selection.files.iter();
    let keys = files.filter(|(name, file)| !file.is_vouched_for && holds_private_key(&part.bytes[*name]));
    keys.map(|(name, _)| {
        format!("{:?} holds a private key; list it under `exclude` or `include`", part.path_of(name))
    })
}

/// The files that load from the author's folder, but not from the package.
fn broken_by_packing(part: &Part) -> Vec<String> {
    let packed = Assets::memory(part.bytes.clone());
    let on_disk = Assets::folder(&part.folder);
    let mut faults = Vec::new();
    for name in part.bytes.keys().filter(|name| may_name_files(name) && packed.is_asset(name)) {
        let Err(error) = load_whole(&packed, name) else { continue };
        let path = part.path_of(name);
        if load_whole(&on_disk, name).is_ok() {
            faults.push(format!("{path:?} would not load from the package: {error}"));
        } else {
            // It may be unfinished and unused, or the game's own data that only looks like a map.
            print_problem("warning", format!("{path:?} does not load: {error}"));
        }
    }
    faults
}

fn load_whole(assets: &Assets, name: &str) -> Result<(), Error> {
    if let Asset::World(world) = assets.load(name)? {
        for room in 0..world.rooms().len() {
            world.clone().enter(room).map_err(Error::game)?;
        }
    }
    Ok(())
}

fn private_paths(private: &PrivatePaths, parts: &[Part], archive: &Files) -> Vec<String> {
    // An embedded file is named too, or its fault would seem to be the code's.
    let embedded = parts.iter().filter(|part| part.place == Place::Embedded);
    let embedded =
        embedded.flat_map(|part| part.bytes.iter().map(|(name, bytes)| (part.path_of(name), bytes)));
    let all = embedded.chain(archive.iter().map(|(path, bytes)| (path.clone(), bytes)));
    let faults = all.filter_map(|(file, bytes)| {
        let path = private.first_in(bytes)?;
        Some(format!(
            "{file:?} holds {path:?}, a path of this computer; remove that, or give --allow-private-paths"
        ))
    });
    faults.collect()
}

fn unfit_for_windows(archive: &Files) -> Vec<String> {
    let mut faults = Vec::new();
    let mut by_lower_case = BTreeMap::new();
    for path in archive.keys() {
        if path.contains(['<', '>', ':', '"', '|', '?', '*']) {
            faults.push(format!("{path:?} cannot be a file's name on Windows"));
        }
        if let Some(other) = by_lower_case.insert(path.to_lowercase(), path) {
            faults.push(format!("{other:?} and {path:?} would be one file on Windows"));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_windows_would_merge_or_refuse_are_faults() {
        let archive = ["A.txt", "a.txt", "b.txt", "why?.txt"].map(|name| (name.to_owned(), Vec::new()));
        assert_eq!(
            unfit_for_windows(&archive.into()),
            [
                r#""A.txt" and "a.txt" would be one file on Windows"#,
                r#""why?.txt" cannot be a file's name on Windows"#
            ]
        );
    }
}
