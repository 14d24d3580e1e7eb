//! Writing a replay as it is played. Each tick goes to the file at once, so a crash or a kill loses nothing.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{Seek, SeekFrom, Write as _};
use std::path::{Path, PathBuf};

use lutin_core::input::Event;

use super::words::written;
use super::{FIRST_VERSION, NEWEST_VERSION, SECOND_VERSION, event, fields};
use crate::error::Error;
use crate::game::{Fields, Game, Setup, Stage};
use crate::saves::Saves;
use crate::simulation::Session;

/// Writes a recording of a session. Call [`before_tick`](Self::before_tick) and [`after_tick`](Self::after_tick) around
/// each step.
#[derive(Debug)]
pub(super) struct Recorder {
    path: PathBuf,
    file: File,
    /// Lines that are not yet written.
    text: String,
    /// The tick being run, or the last.
    tick: u64,
    stage: Stage,
    /// The bytes that are in the file.
    length: u64,
    /// What the file's first line says.
    version: u32,
    /// The file as it was after each tick, for stepping back.
    history: Vec<Written>,
    /// Those of the last tick.
    fields: Fields,
    saves: Saves,
    /// The tick in which each save's line was written.
    recorded_saves: BTreeMap<String, u64>,
}

#[derive(Clone, Copy, Debug)]
struct Written {
    length: u64,
    version: u32,
}

impl Recorder {
    /// Replaces the file with the start of a recording of a session that is at tick 0.
    pub fn create<G: Game>(path: &Path, session: &mut Session<G>) -> Result<Self, Error> {
        // A game that cannot draw its first picture has not started.
        session.state()?;
        session.sums(None)?;
        let setup = session.setup();
        let stage = session.stage();
        let text = format!(
            "replay {FIRST_VERSION}\nchecksums xxh3\n{}rate {}\n",
            start_lines(setup),
            stage.tick_rate
        );
        let file = File::create(path).map_err(Error::writing(path))?;
        let mut recorder = Self {
            path: path.to_owned(),
            file,
            text,
            tick: 0,
            stage,
            length: 0,
            version: FIRST_VERSION,
            history: Vec::new(),
            fields: Fields::default(),
            saves: setup.saves.clone(),
            recorded_saves: BTreeMap::new(),
        };
        recorder.after_tick(session)?;
        Ok(recorder)
    }

    /// Writes the events first, so that they are there if the tick never ends.
    pub fn before_tick(&mut self, tick: u64, events: &[Event]) -> Result<(), Error> {
        self.tick = tick;
        self.set_version(events.iter().map(event::version_for).fold(self.version, u32::max))?;
        for words in event::write_all(events, &self.saves) {
            let words = words.map_err(|event| {
                Error::game(format!("replay version {NEWEST_VERSION} cannot hold {event:?}"))
            })?;
            self.line(format_args!("{words}"));
        }
        self.flush()
    }

    /// Writes what the tick came to.
    pub fn after_tick<G: Game>(&mut self, session: &mut Session<G>) -> Result<(), Error> {
        let stage = session.stage();
        let before = std::mem::replace(&mut self.stage, stage);
        if stage.scene != before.scene
            && let Some(scene) = stage.scene
        {
            self.line(format_args!("scene {}", written(scene)));
        }
        if stage.tick_rate != before.tick_rate {
            self.line(format_args!("rate {}", stage.tick_rate));
        }
        let state = session.state()?;
        let sums = session.sums(state.sum)?;
        self.save_lines();
        self.field_line(state.fields)?;
        let state = sums.state.map(|state| format!(" {state:016x}")).unwrap_or_default();
        self.line(format_args!("= {:016x} {:032x}{state}", sums.picture, u128::from_be_bytes(sums.bands)));
        self.flush()?;
        self.history.push(Written { length: self.length, version: self.version });
        Ok(())
    }

    /// Forgets the ticks after the one that the session has gone back to.
    pub fn rewind<G: Game>(&mut self, session: &Session<G>) -> Result<(), Error> {
        self.tick = session.tick();
        self.stage = session.stage();
        self.fields = session.state()?.fields;
        self.saves = session.setup().saves.clone();
        self.recorded_saves.retain(|_, tick| *tick <= self.tick);
        self.history.truncate(self.tick as usize + 1);
        let then = self.history.last().copied().unwrap_or(Written { length: 0, version: self.version });
        self.length = then.length;
        self.file.set_len(self.length).map_err(Error::writing(&self.path))?;
        self.file.seek(SeekFrom::Start(self.length)).map_err(Error::writing(&self.path))?;
        self.set_version(then.version)
    }

    /// Marks the recording as whole.
    pub fn finish(mut self) -> Result<(), Error> {
        self.save_lines();
        self.line(format_args!("end"));
        self.flush()
    }

    /// Writes over the version in the first line, which is always one digit long.
    fn set_version(&mut self, version: u32) -> Result<(), Error> {
        if version != self.version {
            self.file.rewind().map_err(Error::writing(&self.path))?;
            write!(self.file, "replay {version}").map_err(Error::writing(&self.path))?;
            self.file.seek(SeekFrom::Start(self.length)).map_err(Error::writing(&self.path))?;
            self.version = version;
        }
        Ok(())
    }

    fn field_line(&mut self, now: Fields) -> Result<(), Error> {
        let word_of = |fields::Change { name, sum }| match sum {
            Some(sum) => format!(" {name}={sum:08x}"),
            None => format!(" {name}=-"),
        };
        let words: String = fields::changes(&self.fields, &now).into_iter().map(word_of).collect();
        self.fields = now;
        if words.is_empty() {
            return Ok(());
        }
        // The first line has to be in the file before its version can be changed.
        self.flush()?;
        self.set_version(self.version.max(SECOND_VERSION))?;
        self.line(format_args!("fields{words}"));
        Ok(())
    }

    /// Adds the saves that the game has read since the last call.
    fn save_lines(&mut self) {
        for (name, text) in self.saves.to_record(|name| self.recorded_saves.contains_key(name)) {
            self.text += &save_line(&name, &text);
            self.recorded_saves.insert(name, self.tick);
        }
    }

    fn line(&mut self, rest: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{} {rest}", self.tick);
    }

    fn flush(&mut self) -> Result<(), Error> {
        let outcome = self.file.write_all(self.text.as_bytes());
        self.length += self.text.len() as u64;
        self.text.clear();
        outcome.map_err(Error::writing(&self.path))
    }
}

/// The lines of a header that give the scene, the seed and the settings.
pub(super) fn start_lines(setup: &Setup) -> String {
    let mut text = String::new();
    if let Some(scene) = &setup.scene {
        text += &format!("scene {}\n", written(scene));
    }
    text += &format!("seed {}\n", setup.seed);
    for (name, value) in &setup.settings {
        text += &format!("set {name} {}\n", written(value));
    }
    text
}

pub(super) fn save_line(name: &str, text: &str) -> String {
    event::save_words(name, text) + "\n"
}

impl Drop for Recorder {
    /// Names the tick of a panic, so that playback runs as far as the panic itself.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.save_lines();
            self.line(format_args!("panic"));
            let _ = self.flush();
        }
    }
}
