//! Writing a replay as it is played. Each tick goes to the file at once, so a crash or a kill loses nothing.

use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use lutin_core::input::Event;

use super::VERSION;
use crate::{Error, Game, Session, Stage};

pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    /// Lines that are not yet written.
    text: String,
    /// The tick being run, or the last.
    tick: u64,
    stage: Stage,
}

impl Recorder {
    /// Replaces the file with the start of a recording of a session that is at tick 0.
    pub fn create<G: Game>(path: &Path, session: &mut Session<G>) -> Result<Self, Error> {
        // A game that cannot draw its first picture has not started.
        session.sums()?;
        let (setup, stage) = (session.setup(), session.stage());
        let mut text = format!("replay {VERSION}\nchecksums xxh3\n");
        text.extend(setup.scene.iter().map(|scene| format!("scene {}\n", word(scene))));
        text += &format!("seed {}\nrate {}\n", setup.seed, stage.tick_rate);
        text.extend(setup.settings.iter().map(|(name, value)| format!("set {name} {}\n", word(value))));
        let file = File::create(path).map_err(Error::writing(path))?;
        let mut recorder = Self { path: path.to_owned(), file, text, tick: 0, stage };
        recorder.after_tick(session)?;
        Ok(recorder)
    }

    /// Writes the events first, so that they are there if the tick never ends.
    pub fn before_tick(&mut self, tick: u64, events: &[Event]) -> Result<(), Error> {
        self.tick = tick;
        for event in events {
            match event {
                Event::Press(button) => self.line(format_args!("+{button}")),
                Event::Release(button) => self.line(format_args!("-{button}")),
                Event::MouseMove(to) => self.line(format_args!("mouse {} {}", to.x, to.y)),
                Event::Wheel(notches) => self.line(format_args!("wheel {notches}")),
                other => return Err(Error::game(format!("replay version {VERSION} cannot hold {other:?}"))),
            }
        }
        self.flush()
    }

    pub fn after_tick<G: Game>(&mut self, session: &mut Session<G>) -> Result<(), Error> {
        let (before, stage) = (self.stage, session.stage());
        self.stage = stage;
        if let Some(scene) = stage.scene.filter(|_| stage.scene != before.scene) {
            self.line(format_args!("scene {}", word(scene)));
        }
        if stage.tick_rate != before.tick_rate {
            self.line(format_args!("rate {}", stage.tick_rate));
        }
        let sums = session.sums()?;
        match sums.state {
            Some(state) => self.line(format_args!("= {:016x} {state:016x}", sums.picture)),
            None => self.line(format_args!("= {:016x}", sums.picture)),
        }
        self.flush()
    }

    pub fn finish(mut self) -> Result<(), Error> {
        self.line(format_args!("end"));
        self.flush()
    }

    fn line(&mut self, rest: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{} {rest}", self.tick);
    }

    fn flush(&mut self) -> Result<(), Error> {
        let written = self.file.write_all(self.text.as_bytes());
        self.text.clear();
        written.map_err(Error::writing(&self.path))
    }
}

impl Drop for Recorder {
    /// Names the tick of a panic, so that playback runs as far as the panic itself.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.line(format_args!("panic"));
            let _ = self.flush();
        }
    }
}

/// Text as it is if it is one plain word, else as a JSON string.
fn word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
