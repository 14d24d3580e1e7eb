//! Compares lutin's public API with `public-api.txt`, so that every change to it shows in a diff.
//!
//! Run it with `cargo xtask api`. With `LUTIN_ACCEPT=1` it writes the file anew.

mod listing;
mod rustdoc;

use std::collections::BTreeSet;
use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

const LISTING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public-api.txt");
const CRATES: [&str; 9] = [
    "lutin",
    "lutin_audio",
    "lutin_core",
    "lutin_formats",
    "lutin_macroquad",
    "lutin_runner",
    "lutin_sdl",
    "lutin_soft",
    "lutin_testing",
];

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = if rustdoc::is_called_by_cargo() { rustdoc::stand_in() } else { check() };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn check() -> Result {
    let folder = rustdoc::describe_crates()?;
    let mut sections = Vec::new();
    for name in CRATES {
        sections.push(listing::of_crate(name, &folder.join(format!("{name}.json")))?);
    }
    let now = sections.join("\n");

    if env::var("LUTIN_ACCEPT").is_ok_and(|value| value == "1") {
        return Ok(fs::write(LISTING, now)?);
    }
    let listed = fs::read_to_string(LISTING).map_err(|error| format!("{LISTING}: {error}"))?;
    if listed == now {
        return Ok(());
    }
    let advice = "If that is meant, run again with LUTIN_ACCEPT=1. A break also needs an upgrade step in CHANGELOG.md.";
    Err(format!("The public API is not as listed:\n{}{advice}", difference(&listed, &now)).into())
}

/// The lines that are gone, each after a `-`, and then the new ones, each after a `+`.
fn difference(listed: &str, now: &str) -> String {
    let listed: BTreeSet<&str> = listed.lines().collect();
    let now: BTreeSet<&str> = now.lines().collect();
    let gone = listed.difference(&now).map(|line| format!("- {line}\n"));
    let new = now.difference(&listed).map(|line| format!("+ {line}\n"));
    gone.chain(new).collect()
}

#[test]
fn a_difference_shows_what_is_gone_and_what_is_new() {
    assert_eq!(difference("run\nstop\n", "halt\nrun\n"), "- stop\n+ halt\n");
}
