//! A display of a test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use lutin::prelude::*;

use super::process::Process;

pub struct Display {
    pub name: String,
    _server: Process,
    frame_buffer: tempfile::TempDir,
}

impl Display {
    pub fn start() -> Self {
        let frame_buffer = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0 1600x1000x24 -fbdir".split(' '))
            .arg(frame_buffer.path());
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
        let file = std::fs::read(self.frame_buffer.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (start, bytes_per_row) = (field(0) + 12 * field(19), field(12));
        Image::from_fn(area.size.x as u16, area.size.y as u16, |at| {
            let pixel = &file
                [start + (area.min.y + at.y) as usize * bytes_per_row + (area.min.x + at.x) as usize * 4..];
            Color::rgb(pixel[2], pixel[1], pixel[0])
        })
    }
}
