//! Telling the author what goes with the game, and what does not.

use std::collections::BTreeMap;

use lutin_pack::Chosen;

use super::Files;
use super::contents::{Part, Place};
use crate::print_line;

pub fn print_contents(parts: &[Part], archive: &Files) {
    let mut notes = BTreeMap::new();
    for part in parts {
        if part.place == Place::Embedded && !part.bytes.is_empty() {
            print_line("built into the program:");
        }
        for (name, file) in &part.selection.files {
            match part.place {
                Place::Embedded => print_file(&part.path_of(name), &part.bytes[name], &note(file)),
                Place::Loose => notes.extend([(part.shipped_as(name), note(file))]),
                Place::Site => notes.extend([(name.clone(), note(file))]),
            }
        }
    }
    print_line("in the archive:");
    for (path, bytes) in archive {
        print_file(path, bytes, notes.get(path).map_or("", String::as_str));
    }
}

pub fn print_left_out(parts: &[Part]) {
    let mut reasons = BTreeMap::new();
    for part in parts {
        for (name, reason) in &part.selection.left_out {
            let inside = format!("{name}/");
            let is_partly_in = part
                .bytes
                .range(inside.clone()..)
                .next()
                .is_some_and(|(other, _)| other.starts_with(&inside));
            let path = part.path_of(name);
            let but = if is_partly_in { ", but for what the game names" } else { "" };
            reasons.insert(path, format!("{reason}{but}"));
        }
    }
    if reasons.is_empty() {
        return;
    }
    print_line("left out (if the game loads one, list it under `include` in [package.metadata.lutin]):");
    for (path, reason) in reasons {
        print_line(&format!("  {path}: {reason}"));
    }
}

fn print_file(path: &str, bytes: &[u8], note: &str) {
    print_line(&format!("{:>10.1} kB  {path}{note}", bytes.len() as f64 / 1e3));
}

fn note(file: &Chosen) -> String {
    let named = file.named_by.as_ref().map(|other| format!(" (named by {other})"));
    let edited = file.edited.as_ref().map(|_| " (with its absolute paths made relative)");
    named.unwrap_or_default() + edited.unwrap_or_default()
}
