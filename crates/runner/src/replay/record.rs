//! Writing a replay as it is played. Each tick goes to the file at once, so a crash or a kill loses nothing.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{Seek, SeekFrom, Write as _};
use std::path::{Path, PathBuf};

use lutin_core::input::Event;

use super::words::written;
use super::{NEWEST_VERSION, event, fields, files};
use crate::error::Error;
use crate::game::{Fields, Game, Setup, Stage};
use crate::saves::Saves;
use crate::simulation::Session;

/// Writes a recording of a session. Call [`before_tick`](Self::before_tick) and [`after_tick`](Self::after_tick) around
/// each step.
#[derive(Debug)]
pub(super) struct Recorder {
    /// Until there is one, the whole recording is in `text`.
    output: Option<Output>,
    /// Lines that are not yet written.
    text: String,
    /// The tick being run, or the last.
    tick: u64,
    stage: Stage,
    /// The bytes that are in the file.
    length: u64,
    /// How many of the files that the game has asked for are dealt with.
    files_noted: usize,
    /// One for each tick, for stepping back.
    marks: Vec<Mark>,
    /// The fields of the last tick, since only those that change are written.
    fields: Fields,
    saves: Saves,
    /// The tick in which each save's line was written.
    recorded_saves: BTreeMap<String, u64>,
}

#[derive(Debug)]
struct Output {
    path: PathBuf,
    file: File,
}

/// How far the recording had got after a tick.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    /// In bytes.
    length: u64,
    files_noted: usize,
}

impl Recorder {
    /// Starts to record a session that is at tick 0, in memory until [`write_to`](Self::write_to) is called.
    pub fn new<G: Game>(session: &mut Session<G>) -> Result<Self, Error> {
        // A game that cannot draw its first picture has not started.
        session.state()?;
        session.sums(None)?;
        let setup = session.setup();
        let stage = session.stage();
        let text = format!(
            "replay {NEWEST_VERSION}\nchecksums xxh3\n{}rate {}\n",
            start_lines(setup),
            stage.tick_rate
        );
        let mut recorder = Self {
            output: None,
            text,
            tick: 0,
            stage,
            length: 0,
            files_noted: 0,
            marks: Vec::new(),
            fields: Fields::default(),
            saves: setup.saves.clone(),
            recorded_saves: BTreeMap::new(),
        };
        recorder.after_tick(session)?;
        Ok(recorder)
    }

    /// Replaces a file with the recording so far, and goes on in that file. Call it once, and before any step back.
    pub fn write_to(&mut self, path: &Path) -> Result<(), Error> {
        let file = File::create(path).map_err(Error::writing(path))?;
        self.output = Some(Output { path: path.to_owned(), file });
        self.flush()
    }

    /// Writes the events first, so that they are there if the tick never ends.
    pub fn before_tick(&mut self, tick: u64, events: &[Event]) -> Result<(), Error> {
        self.tick = tick;
        for words in event::write_all(events, &self.saves) {
            let words = words.map_err(|event| Error::game(format!("{event:?} cannot be recorded")))?;
            self.line(format_args!("{words}"));
        }
        self.flush()
    }

    /// Writes the checksums of the tick, and its change of scene or rate.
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
        self.files_noted = files::write_lines(&session.setup().assets, self.files_noted, &mut self.text);
        self.field_line(state.fields);
        let state = sums.state.map(|state| format!(" {state:016x}")).unwrap_or_default();
        self.line(format_args!("= {:016x} {:032x}{state}", sums.picture, u128::from_be_bytes(sums.bands)));
        self.marks.push(Mark { length: self.length + self.text.len() as u64, files_noted: self.files_noted });
        self.flush()
    }

    /// Forgets the ticks after the one that the session has gone back to.
    pub fn rewind<G: Game>(&mut self, session: &Session<G>) -> Result<(), Error> {
        self.tick = session.tick();
        self.stage = session.stage();
        self.fields = session.state()?.fields;
        self.saves = session.setup().saves.clone();
        self.recorded_saves.retain(|_, tick| *tick <= self.tick);
        self.marks.truncate(self.tick as usize + 1);
        let mark = self.marks.last().copied().unwrap_or_default();
        self.length = mark.length;
        self.files_noted = mark.files_noted;
        if let Some(Output { path, file }) = &mut self.output {
            file.set_len(self.length).map_err(Error::writing(path))?;
            file.seek(SeekFrom::Start(self.length)).map_err(Error::writing(path))?;
        }
        Ok(())
    }

    /// Marks the recording as whole.
    pub fn finish(mut self) -> Result<(), Error> {
        self.save_lines();
        self.line(format_args!("end"));
        self.flush()
    }

    fn field_line(&mut self, now: Fields) {
        let word_of = |fields::Change { name, sum }| match sum {
            Some(sum) => format!(" {name}={sum:08x}"),
            None => format!(" {name}=-"),
        };
        let words: String = fields::changes(&self.fields, &now).into_iter().map(word_of).collect();
        self.fields = now;
        if !words.is_empty() {
            self.line(format_args!("fields{words}"));
        }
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
        let Some(Output { path, file }) = &mut self.output else { return Ok(()) };
        let outcome = file.write_all(self.text.as_bytes());
        self.length += self.text.len() as u64;
        self.text.clear();
        outcome.map_err(Error::writing(path))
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
