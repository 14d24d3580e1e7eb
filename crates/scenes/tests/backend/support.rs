//! A scratch folder to run the demo in.

use std::path::PathBuf;
use std::process::Command;

use lutin::prelude::*;

pub use super::display::Display;

pub const SCENES: [&str; 7] = ["walk", "hero", "balls", "menagerie", "world", "platformer", "pong"];

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn image(&self, name: &str) -> Image {
        Assets::folder(self.0.path()).image(name).unwrap()
    }

    /// The most by which any channel of two pictures differs.
    pub fn difference(&self, first: &str, second: &str) -> u8 {
        let (first, second) = (self.image(first), self.image(second));
        assert_eq!(first.size(), second.size());
        first.as_rgba().iter().zip(second.as_rgba()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
    }

    /// The demo, in this folder and with no display.
    pub fn demo(&self, arguments: &str) -> Command {
        let mut command = Command::new(crate::DEMO);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("XDG_DATA_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER");
        command
    }
}

/// Runs a command, and returns what it prints.
#[track_caller]
pub fn succeeds(mut command: Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}\n{printed}{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    printed
}

/// Runs a command that must exit 1 with one line that holds `words`.
#[track_caller]
pub fn fails_with(mut command: Command, words: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && message.lines().count() == 1,
        "{command:?}: {}\n{message}",
        output.status
    );
    assert!(message.contains(words), "{command:?}: {words:?} is not in {message:?}");
}
