//! A scratch folder to run the demo in, and a display of its own to run it on.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use lutin::prelude::*;

use super::process::Process;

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

pub struct Display {
    pub name: String,
    _server: Process,
    frame_buffer: Folder,
}

impl Display {
    pub fn start() -> Self {
        let frame_buffer = Folder::new();
        let mut command = Command::new("Xvfb");
        command
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0 1600x1000x24 -fbdir".split(' '))
            .arg(frame_buffer.path(""));
        let mut server = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server, frame_buffer }
    }

    /// A command from words with spaces between, on this display.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.name);
        command
    }

    /// What is on a part of the screen, from the XWD file that Xvfb draws in.
    pub fn capture(&self, area: IRect) -> Image {
        let file = std::fs::read(self.frame_buffer.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (start, bytes_per_row) = (field(0) + 12 * field(19), field(12));
        Image::from_fn(area.size.x as u16, area.size.y as u16, |at| {
            let pixel = &file
                [start + (area.min.y + at.y) as usize * bytes_per_row + (area.min.x + at.x) as usize * 4..];
            Color::rgb(pixel[2], pixel[1], pixel[0])
        })
    }
}
