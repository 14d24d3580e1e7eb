//! The public items of each crate, from rustdoc's JSON.

use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::{Captures, Regex};
use serde_json::Value;

/// What the compiler implements of its own accord and no game relies on, and methods that a trait's line implies.
const UNLISTED: &str = r"(Freeze|Unpin|UnwindSafe|StructuralPartialEq) for |> !core::|^impl !|::(clone|cmp|default|eq|fmt|from|hash|partial_cmp)[(<]";
/// A crate's name, and the modules after it.
const MODULES: &str = r"\b([a-z_0-9]+)::(?:[a-z_0-9]+::)+";

/// Runs rustdoc, and returns the folder of its JSON files.
pub fn describe_crates() -> PathBuf {
    let rustdoc = Path::new(env!("CARGO_BIN_EXE_api"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("doc --quiet --workspace --all-features --locked --no-deps --lib".split(' '));
    cargo.env("RUSTDOC", rustdoc).env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json");
    assert!(cargo.status().unwrap().success());
    rustdoc.ancestors().nth(2).unwrap().join("doc")
}

pub fn read(description: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(description).unwrap()).unwrap()
}

/// A line for each public item of a crate.
pub fn public_items(description: &Path, crate_name: &str) -> Vec<String> {
    let api = public_api::Builder::from_rustdoc_json(description).omit_blanket_impls(true).build().unwrap();
    let unlisted = Regex::new(UNLISTED).unwrap();
    let modules = Regex::new(MODULES).unwrap();
    // Other crates' types come with their private modules, which may change.
    let shorten =
        |path: &Captures| if &path[1] == crate_name { path[0].to_owned() } else { format!("{}::", &path[1]) };
    let lines = api.items().map(ToString::to_string).filter(|line| !unlisted.is_match(line));
    lines.map(|line| modules.replace_all(&line, shorten).into_owned()).collect()
}
