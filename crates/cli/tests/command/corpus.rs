//! Real files against their editors' own pictures, from the folder that `LUTIN_CORPUS` names.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lutin::prelude::*;

struct Case {
    file: PathBuf,
    options: Vec<String>,
    judge: Judge,
}

enum Judge {
    /// At most `share` of the pixels that either picture draws are off by more than `tolerance`.
    Within {
        expected: PathBuf,
        tolerance: u8,
        share: f64,
    },
    /// The start of the SHA-256 of the picture's shape and its premultiplied pixels.
    Digest(String),
    DrawsSomething,
    Loads,
    /// It has no picture.
    PassesCheck,
}

#[test]
fn every_file_of_the_corpus_is_drawn_as_its_editor_draws_it() {
    let Some(corpus) = std::env::var_os("LUTIN_CORPUS").filter(|folder| !folder.is_empty()) else {
        // Written past the harness, which hides what a passing test prints.
        return writeln!(std::io::stderr(), "the corpus was skipped: LUTIN_CORPUS is not set").unwrap();
    };
    let scratch = tempfile::tempdir().unwrap();
    let mut misses = Vec::new();
    for kind in ["tiled", "aseprite", "images", "text-maps", "ldtk", "ldtk-rules", "reported"] {
        let cases = cases(&Path::new(&corpus).join(kind.trim_end_matches("-rules")), kind);
        let before = misses.len();
        for case in &cases {
            let miss = case.run(&scratch.path().join("out.png")).err();
            misses.extend(miss.map(|why| format!("{} {:?}: {why}", case.file.display(), case.options)));
        }
        writeln!(std::io::stderr(), "corpus: {kind} {}/{}", cases.len() + before - misses.len(), cases.len())
            .unwrap();
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

/// Small files (CC0) that each rebuild a bug report, a file of a real game, or a place where an editor's source says
/// something else than its manual. `index.tsv` says which.
#[test]
fn the_files_that_were_reported_to_fail_are_read_rightly() {
    let scratch = tempfile::tempdir().unwrap();
    for case in cases(Path::new("tests/reported"), "reported") {
        assert_eq!(case.run(&scratch.path().join("out.png")), Ok(()), "{}", case.file.display());
    }
}

fn cases(folder: &Path, kind: &str) -> Vec<Case> {
    let text = |name| {
        let path = folder.join(name);
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    };
    let index = text("index.tsv");
    let mut lines = index.lines().filter(|line| !line.is_empty());
    let header = lines.next().unwrap_or_default();
    let mut cases: Vec<_> =
        lines.map(|line| case(folder, kind, &header.split('\t').zip(line.split('\t')).collect())).collect();
    assert!(!cases.is_empty(), "the index of {} has no rows", folder.display());
    if kind == "aseprite" {
        let loads =
            |name| Case { file: folder.join(name), options: vec!["--frame=0".into()], judge: Judge::Loads };
        cases.extend(text("no-picture.txt").lines().map(|name| loads(name.to_owned())));
    }
    cases
}

fn case(folder: &Path, kind: &str, row: &BTreeMap<&str, &str>) -> Case {
    let within =
        |name: &str, tolerance, share| Judge::Within { expected: folder.join(name), tolerance, share };
    let option = |column: &str| format!("--{}={}", column.replace('_', "-"), row[column]);
    let (options, judge) = match kind {
        "tiled" => {
            let region = ["origin_x", "origin_y", "width", "height"].map(|column| row[column]).join(",");
            let (tolerance, share) = match row["match"] {
                "exact" => (0, 0.0),
                "blend" => (3, 0.0),
                "edges" => (3, 0.01),
                other => panic!("{other:?} is no way to match"),
            };
            let options =
                vec![format!("--region={region}"), "--no-background".into(), "--no-parallax".into()];
            (options, within(&format!("{}.expected.png", row["map"]), tolerance, share))
        }
        "aseprite" if row.contains_key("digest") => {
            (vec![option("frame")], Judge::Digest(row["digest"].into()))
        }
        "aseprite" => (vec![option("frame")], within(row["expected"], 0, 0.0)),
        "reported" if row["expected"] == "-" => (Vec::new(), Judge::PassesCheck),
        "reported" => {
            let options = row["options"].split_whitespace().map(str::to_owned).collect();
            (options, within(row["expected"], row["tolerance"].parse().unwrap(), 0.0))
        }
        "ldtk" | "ldtk-rules" => {
            let mut options = vec![option("level"), "--no-parallax".into()];
            options.extend((kind == "ldtk-rules").then(|| "--run-rules".into()));
            (options, within(row["expected"], row["tolerance"].parse().unwrap(), 0.0))
        }
        "images" => (Vec::new(), within(row["expected"], row["tolerance"].parse().unwrap(), 0.0)),
        _ => {
            let mut options = ["tile_size", "margin", "spacing", "first_tile"].map(option).to_vec();
            options.push(format!("--tileset={}", folder.join(row["tileset"]).display()));
            (
                options,
                if row["expected"] == "-" { Judge::DrawsSomething } else { within(row["expected"], 0, 0.0) },
            )
        }
    };
    Case { file: folder.join(row[if kind == "tiled" { "map" } else { "file" }]), options, judge }
}

impl Case {
    fn run(&self, output: &Path) -> Result<(), String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lutin"));
        let has_picture = !matches!(self.judge, Judge::PassesCheck);
        if has_picture {
            command.arg("render").arg(&self.file).arg("-o").arg(output).args(&self.options);
        } else {
            command.arg("check").arg(&self.file);
        }
        let done = command.output().unwrap();
        if !done.status.success() {
            return Err(format!("{}: {}", done.status, String::from_utf8_lossy(&done.stderr).trim()));
        }
        if !has_picture {
            return Ok(());
        }
        let (size, got) = premultiplied(output);
        std::fs::remove_file(output).unwrap();
        let miss = match &self.judge {
            Judge::Within { expected, tolerance, share } => {
                let (expected_size, expected) = premultiplied(expected);
                if size != expected_size {
                    return Err(format!("size {size}, expected {expected_size}"));
                }
                let pairs = || got.iter().zip(&expected);
                let off =
                    pairs().filter(|(a, b)| (0..4).any(|at| a[at].abs_diff(b[at]) > *tolerance)).count();
                let drawn = pairs().filter(|(a, b)| a[3] > 0 || b[3] > 0).count();
                (off as f64 > share * drawn as f64).then(|| format!("{off} of {drawn} pixels differ"))
            }
            Judge::Digest(digest) => {
                let bytes = [format!("({}, {}, 4)", size.y, size.x).as_bytes(), got.as_flattened()].concat();
                (!sha256(&bytes).starts_with(digest)).then(|| "pixels differ".into())
            }
            Judge::DrawsSomething => got.iter().all(|pixel| pixel[3] == 0).then(|| "nothing drawn".into()),
            Judge::Loads | Judge::PassesCheck => None,
        };
        miss.map_or(Ok(()), Err)
    }
}

fn premultiplied(path: &Path) -> (UVec2, Vec<[u8; 4]>) {
    let image = Assets::folder("").image(path.to_str().unwrap()).unwrap();
    let pixel = |&Color { r, g, b, a }: &Color| {
        [r, g, b, 255].map(|channel| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8)
    };
    (image.size(), image.pixels().iter().map(pixel).collect())
}

fn sha256(bytes: &[u8]) -> String {
    let child = Command::new("sha256sum").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.expect("a corpus with digests needs sha256sum");
    child.stdin.take().unwrap().write_all(bytes).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}
