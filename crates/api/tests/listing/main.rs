//! Holds lutin's public API to the listings in this crate, so that no break goes unnoticed.
//!
//! Each `lutin*.txt` is one crate of release 1, and never changes. `added.txt` holds every later line, and only grows.

mod closed;
mod rustdoc;

use std::collections::BTreeSet;
use std::{env, fs};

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
const ADDED: &str = "added.txt";

type Lines = BTreeSet<String>;

#[test]
#[ignore = "needs the packages of `cargo xtask setup`, and the oldest Rust that lutin supports"]
fn the_public_api_is_as_listed() {
    let folder = rustdoc::describe_crates();
    let mut released = Lines::new();
    let mut now = Lines::new();
    for name in CRATES {
        let description = folder.join(format!("{name}.json"));
        released.extend(read_lines(&format!("{name}.txt")));
        let items = rustdoc::public_items(&description, name);
        now.extend(closed::lines(&rustdoc::read(&description), name, &items));
        now.extend(items);
    }

    let mut added = read_lines(ADDED);
    let listed = &released | &added;
    let is_accepting = env::var("LUTIN_ACCEPT").is_ok_and(|value| value == "1");
    let accepted = judge(&listed, &now, is_accepting).unwrap_or_else(|faults| panic!("{faults}"));
    if !accepted.is_empty() {
        added.extend(accepted);
        fs::write(ADDED, report("", &added)).unwrap();
    }
}

/// The lines to add to the listing, or what is wrong.
fn judge(listed: &Lines, now: &Lines, is_accepting: bool) -> Result<Lines, String> {
    let gone = listed - now;
    let new = now - listed;
    if !gone.is_empty() {
        let gone = report("gone or changed, which breaks games: ", &gone);
        return Err(format!("{gone}{}No variable accepts that.", report("new: ", &new)));
    }
    if !new.is_empty() && !is_accepting {
        let new = report("new, and then for good: ", &new);
        return Err(format!("{new}If that is meant, run again with LUTIN_ACCEPT=1."));
    }
    Ok(new)
}

fn read_lines(path: &str) -> Lines {
    fs::read_to_string(path).unwrap().lines().map(str::to_owned).collect()
}

fn report(label: &str, lines: &Lines) -> String {
    lines.iter().map(|line| format!("{label}{line}\n")).collect()
}

fn lines(text: &str) -> Lines {
    text.split(' ').map(str::to_owned).collect()
}

#[test]
fn a_line_that_is_gone_fails_even_when_accepting() {
    let faults = judge(&lines("run stop"), &lines("run halt"), true).unwrap_err();
    assert!(faults.contains("breaks games: stop\n"), "{faults}");
}

#[test]
fn a_new_line_fails_until_it_is_accepted() {
    let listed = lines("run");
    let now = lines("run stop");
    assert!(judge(&listed, &now, false).unwrap_err().contains("for good: stop\n"));
    assert_eq!(judge(&listed, &now, true), Ok(lines("stop")));
}
