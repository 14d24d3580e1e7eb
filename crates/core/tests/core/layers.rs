//! The core's layers, and the parts of its base, import each other in one direction.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 12] = [
    "base",
    "renderer",
    "draw",
    "sprite",
    "text",
    "map",
    "collision",
    "crowd",
    "world",
    "effects",
    "ui",
    "script",
];

#[test]
fn each_layer_imports_only_those_before_it_and_nothing_through_the_root() {
    assert_eq!(declared_in("src/lib.rs"), LAYERS);
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for file in files_of(&Path::new("src").join(layer)) {
            let code = code_of(&file);
            for path in paths_after("crate::", &code) {
                let imported = path.split("::").next().unwrap();
                assert!(LAYERS[..=index].contains(&imported), "{} uses crate::{path}", file.display());
            }
            assert!(!code.contains("super::super"), "{} must name the layer that it uses", file.display());
        }
        // From there, `super` is the root. A module of tests is indented.
        let top = code_of(&Path::new("src").join(layer).join("mod.rs"));
        assert!(!top.contains("\nuse super::"), "{layer}/mod.rs imports from the root");
    }
}

#[test]
fn each_part_of_the_base_imports_only_those_before_it() {
    let parts = declared_in("src/base/mod.rs");
    let exports = code_of(Path::new("src/base/mod.rs"));
    // The part that a name comes from; `None` for one of glam's.
    let part_of = |name: &str| {
        let source = exports.split("use ").skip(1).find(|export| words(export).any(|word| word == name))?;
        parts.iter().position(|part| words(source).next() == Some(part))
    };
    assert_eq!(part_of("Tick"), parts.iter().position(|part| part == "tick"));

    for (index, part) in parts.iter().enumerate() {
        for file in files_of(&Path::new("src/base").join(part)) {
            let code = code_of(&file);
            for name in paths_after("crate::base::", &code).flat_map(words) {
                assert!(part_of(name) <= Some(index), "{} uses {name}, which comes later", file.display());
            }
        }
    }
}

/// The modules that a file declares, in order.
fn declared_in(file: &str) -> Vec<String> {
    let code = code_of(Path::new(file));
    let declared =
        |line: &str| Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.into());
    code.lines().filter_map(declared).collect()
}

/// A module's file, or all the Rust files under its folder.
fn files_of(module: &Path) -> Vec<PathBuf> {
    match fs::read_dir(module) {
        Ok(entries) => entries.flat_map(|entry| files_of(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(module.with_extension("rs")).filter(|file| file.exists())),
    }
}

/// A file without its comments, whose links may point anywhere.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// What follows each `start`, to the end of its statement.
fn paths_after<'a>(start: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(start).skip(1).map(|rest| rest.split([';', ')']).next().unwrap())
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}
