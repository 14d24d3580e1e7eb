//! The built `lutin` command, run on files in a scratch folder.

mod check;
#[cfg(target_os = "linux")]
mod contents;
mod corpus;
mod new;
#[cfg(target_os = "linux")]
mod package;
mod render;

use std::process::Command;

use lutin::formats::encode_png;
use lutin::prelude::*;

const R: Color = Color::rgb(255, 0, 0);
const G: Color = Color::rgb(0, 255, 0);
const B: Color = Color::rgb(0, 0, 255);
/// Half-clear white.
const H: Color = Color::rgba(255, 255, 255, 128);
const O: Color = Color::TRANSPARENT;

const TILESET: &str = r#"<tileset name="kit" tilewidth="1" tileheight="1" tilecount="4" columns="4">
<image source="kit.png" width="4" height="1"/>
<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="2" duration="100"/></animation></tile>
</tileset>"#;

const SHEET: &str = r#"{"frames": [
{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1}, "duration": 50},
{"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1}, "spriteSourceSize": {"x": 1, "y": 0}},
{"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "duration": 200}],
"meta": {"image": "kit.png", "frameTags": [{"name": "idle", "from": 0, "to": 0},
{"name": "run", "from": 1, "to": 2, "direction": "reverse"}]}}"#;

/// A map of four cells in a row, with more attributes for it and for its layer.
fn map(of_map: &str, of_layer: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="1" tilewidth="1" tileheight="1" {of_map}>
<tileset firstgid="1" source="kit.tsx"/>
<layer name="floor" width="4" height="1" {of_layer}><data encoding="csv">1,2,0,4</data></layer></map>"#
    )
}

/// A folder with one file of each kind.
struct Folder(tempfile::TempDir);

/// An exit code, the output and the errors.
type Outcome = (i32, String, String);

fn outcome(command: &mut Command) -> Outcome {
    let done = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("kit.png", encode_png(&Image::from_fn(4, 1, |at| [R, G, B, H][at.x as usize])).unwrap());
        folder.write("kit.tsx", TILESET);
        folder.write("map.tmx", map("", ""));
        folder.write("hero.json", SHEET);
        folder.write("level.csv", "1,2\n-1,0\n");
        folder.write("thing.tx", r#"<template><object name="door" width="1" height="1"/></template>"#);
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    fn assets(&self) -> Assets {
        Assets::folder(self.0.path())
    }

    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lutin"));
        outcome(command.args(arguments.split(' ')).current_dir(self.0.path()))
    }

    /// It exits 1, with one line of error and no output but the count of `check`.
    #[track_caller]
    fn refuses(&self, arguments: &str, cause: &str) {
        let (code, output, error) = self.run(arguments);
        let count = if arguments.starts_with("check ") { "1 file checked, 1 failed\n" } else { "" };
        assert_eq!((code, output.as_str(), error.lines().count()), (1, count, 1), "{arguments}: {error}");
        assert!(error.starts_with("error: ") && error.contains(cause), "{arguments}: {error}");
    }
}
