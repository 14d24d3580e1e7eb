//! The files that a recording notes, and what a mismatch says of them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use lutin_core::*;
use lutin_formats::{Assets, Source};
use lutin_runner::internal::Replay;
use lutin_runner::*;
use lutin_testing::Harness;
use tempfile::TempDir;

use crate::rig::*;

const ODD_NAME: &str = "my \"late\" #1\n5 end.json";

/// Adds up the numbers in `balance.json`, and at tick 3 those of a file with an odd name. It never uses `notes.txt`.
struct Ledger {
    assets: Assets,
    total: i32,
}

impl Ledger {
    fn add(&mut self, path: &str) {
        self.total += self.assets.json::<Vec<i32>>(path).unwrap_or_default().iter().sum::<i32>();
    }
}

impl Game for Ledger {
    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 3 {
            self.add(ODD_NAME);
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(8, 8, 50)
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("total", self.total);
    }
}

fn app(assets: Assets) -> App<Ledger> {
    let build = |setup: &Setup| {
        let mut ledger = Ledger { assets: setup.assets.clone(), total: 0 };
        ledger.add("./balance.json");
        let _ = setup.assets.bytes("notes.txt");
        Ok(ledger)
    };
    App::new(build).assets(assets)
}

/// The usual files, but for these. An empty text is a file that is gone.
fn files_with(changes: &[(&'static str, &'static str)]) -> Assets {
    let usual = [("balance.json", "[1,\n2]\n"), ("notes.txt", "a"), (ODD_NAME, "[4]")];
    let files = usual.map(|file| changes.iter().copied().find(|change| change.0 == file.0).unwrap_or(file));
    Assets::memory(files.into_iter().filter(|file| !file.1.is_empty()))
}

fn record(assets: Assets) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    headless(app(assets), |options| (options.record, options.ticks) = (Some(path.clone()), Some(5))).unwrap();
    (folder, path)
}

fn play(path: &Path, assets: Assets) -> Result<(), String> {
    headless(app(assets), |options| options.replay = Some(path.into())).map_err(|error| error.to_string())
}

fn file_lines(path: &Path) -> Vec<String> {
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("file "))
        .map(Into::into)
        .collect()
}

#[test]
fn a_mismatch_names_the_files_that_were_read_and_have_changed() {
    let (_folder, path) = record(files_with(&[]));
    let balance = ("balance.json", "[7]");
    let odd = (ODD_NAME, "[5]");
    for (changes, ending) in [
        (&[balance][..], "it is now 7; balance.json has changed since it was recorded"),
        (&[balance, odd], "it is now 7; balance.json has changed since it was recorded"),
        (&[("balance.json", "")], "it is now 0; balance.json has changed since it was recorded"),
        (
            &[balance, ("notes.txt", "b")],
            "; balance.json and notes.txt have changed since they were recorded",
        ),
        (&[odd], r#"it is now 8; "my \"late\" #1\n5 end.json" has changed since it was recorded"#),
        (
            &[odd, ("balance.json", "\u{feff}[1,\r\n2]\r\n")],
            r#"8; "my \"late\" #1\n5 end.json" has changed since it was recorded"#,
        ),
    ] {
        let error = play(&path, files_with(changes)).unwrap_err();
        assert!(error.ends_with(ending), "{error}");
    }
}

#[test]
fn a_changed_file_alone_fails_nothing() {
    let (_folder, path) = record(files_with(&[]));
    assert_eq!(play(&path, files_with(&[("balance.json", "[3]"), ("notes.txt", "")])), Ok(()));
}

#[test]
fn a_test_gets_the_same_message() {
    let (_folder, path) = record(files_with(&[]));
    let test = || drop(Harness::replay(app(files_with(&[("balance.json", "[7]")])), &path));
    let message: Box<String> = std::panic::catch_unwind(test).unwrap_err().downcast().unwrap();
    assert!(message.contains("; balance.json has changed since it was recorded\n"), "{message}");
}

#[test]
fn the_lines_are_the_same_from_a_folder_as_from_memory() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Balance.JSON"), "[1,\r\n2]\r\n").unwrap();
    let (_first, from_folder) = record(Assets::folder(folder.path()));
    let (_second, from_memory) = record(files_with(&[]));
    assert_eq!(file_lines(&from_folder), file_lines(&from_memory)[..1]);
    assert!(file_lines(&from_folder)[0].ends_with(" balance.json"));
}

#[test]
fn a_step_back_keeps_one_line_for_a_file_that_was_read_later() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let recording = options(|options| options.record = Some(path.clone()));
    let mut rig = Rig::new(app(files_with(&[])).dev_tools().options(recording));
    rig.after(80);
    (0..3).for_each(|_| tap(&mut rig, Key::F6));
    assert_eq!(file_lines(&path).len(), 2);
    (0..4).for_each(|_| tap(&mut rig, Key::F7));
    assert_eq!(file_lines(&path).len(), 3);
}

#[test]
fn a_run_that_records_nothing_and_finds_no_mismatch_reads_each_file_once() {
    struct Counting(Assets, Arc<AtomicU32>);

    impl Source for Counting {
        fn read(&self, path: &str) -> io::Result<Vec<u8>> {
            self.1.fetch_add(1, Ordering::Relaxed);
            self.0.bytes(path).map_err(io::Error::other)
        }
    }

    let (_folder, path) = record(files_with(&[]));
    let reads = Arc::default();
    play(&path, Assets::new(Counting(files_with(&[]), Arc::clone(&reads)))).unwrap();
    assert_eq!(reads.load(Ordering::Relaxed), 3);
}

#[test]
fn a_malformed_line_is_refused() {
    for (text, cause) in [
        ("replay 2\nfile 0123456789abcdef a.json", "line 2: `file` needs `replay 3`"),
        ("replay 3\nfile a.json", "line 2: expected a checksum of 16"),
        ("replay 3\nfile 0123456789abcdef", "line 2: expected a name"),
    ] {
        let error = text.parse::<Replay>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
