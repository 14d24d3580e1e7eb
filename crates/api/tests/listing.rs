//! Holds lutin's public API to the listings in this crate, so that no break goes unnoticed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use regex_lite::{Captures, Regex};

const CRATES: &str = "lutin lutin_audio lutin_core lutin_formats lutin_macroquad lutin_runner lutin_sdl lutin_soft lutin_testing";
/// What the compiler implements of its own accord and no game relies on, and methods that a trait's line implies.
const UNLISTED: &str = r"(Freeze|Unpin|UnwindSafe|StructuralPartialEq) for |> !core::|^impl !|::(clone|cmp|default|eq|fmt|from|hash|partial_cmp)[(<]";

#[test]
#[ignore = "needs the packages of `cargo xtask setup`, and the oldest Rust that lutin supports"]
fn the_public_api_is_as_listed() {
    let (folder, mut changes) = (describe_crates(), String::new());
    for name in CRATES.split(' ') {
        let (path, now) = (format!("{name}.txt"), listing(&folder, name));
        if env::var("LUTIN_ACCEPT").is_ok_and(|value| value == "1") {
            fs::write(&path, &now).unwrap();
        }
        let before = fs::read_to_string(&path).unwrap();
        let [before, now] = [&before, &now].map(|text| text.lines().collect::<BTreeSet<_>>());
        changes.extend(before.difference(&now).map(|line| format!("gone, which breaks games: {line}\n")));
        changes.extend(now.difference(&before).map(|line| format!("new, and then for good: {line}\n")));
    }
    assert!(changes.is_empty(), "{changes}If that is meant, run again with LUTIN_ACCEPT=1.");
}

/// Returns the folder of rustdoc's JSON files.
fn describe_crates() -> PathBuf {
    let (rustdoc, mut cargo) = (Path::new(env!("CARGO_BIN_EXE_api")), Command::new(env!("CARGO")));
    cargo.args("doc --quiet --workspace --all-features --locked --no-deps --lib".split(' '));
    cargo.env("RUSTDOC", rustdoc).env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json");
    assert!(cargo.status().unwrap().success());
    rustdoc.ancestors().nth(2).unwrap().join("doc")
}

fn listing(folder: &Path, name: &str) -> String {
    let builder = public_api::Builder::from_rustdoc_json(folder.join(format!("{name}.json")));
    let api = builder.omit_blanket_impls(true).build().unwrap();
    let [unlisted, modules] =
        [UNLISTED, r"\b([a-z_0-9]+)::(?:[a-z_0-9]+::)+"].map(|text| Regex::new(text).unwrap());
    // Other crates' types come with their private modules, which may change.
    let shorten =
        |path: &Captures| if &path[1] == name { path[0].to_owned() } else { format!("{}::", &path[1]) };
    let lines = api.items().map(|item| format!("{item}\n")).filter(|line| !unlisted.is_match(line));
    lines.map(|line| modules.replace_all(&line, shorten).into_owned()).collect()
}
