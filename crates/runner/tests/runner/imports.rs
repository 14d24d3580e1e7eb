//! The runner's parts import each other in one direction, and the backends use only what it publishes.

use std::fs;
use std::path::Path;

#[test]
fn each_part_imports_only_those_that_are_declared_before_it() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let parts: Vec<&str> =
        root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(parts.contains(&"replay"));
    for (index, part) in parts.iter().enumerate() {
        let source = source_of(&Path::new("src").join(part));
        for import in source.lines().filter_map(|line| line.trim().strip_prefix("use crate::")) {
            let imported = import.split([':', ';']).next().unwrap();
            assert!(parts[..=index].contains(&imported), "{part} imports {import}");
        }
    }
}

#[test]
fn the_backends_use_nothing_that_another_backend_could_not() {
    for backend in ["../sdl/src", "../macroquad/src"] {
        let source = source_of(Path::new(backend));
        assert!(source.contains("backend::"), "{backend}");
        assert!(!source.contains("::internal") && !source.contains(".session()"), "{backend}");
    }
}

/// The text of a module's file, or of all the files under its folder.
fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) if path.is_file() => fs::read_to_string(path).unwrap(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}
