//! A line of JSON for each tick.

use std::io::Write;

use serde::Serialize;

use crate::{Error, Game};

/// The JSON object of one tick. See [`Game::trace`].
#[derive(Debug)]
pub struct Trace {
    line: Vec<u8>,
    failure: Option<serde_json::Error>,
}

impl Trace {
    /// Adds a field.
    pub fn field(&mut self, name: &str, value: impl Serialize) {
        self.line.push(b',');
        let written = serde_json::to_writer(&mut self.line, name).and_then(|()| {
            self.line.push(b':');
            serde_json::to_writer(&mut self.line, &value)
        });
        self.failure = self.failure.take().or(written.err());
    }

    /// A game's line for a tick, without a line end.
    pub(crate) fn of(game: &impl Game, tick: u64) -> Result<String, Error> {
        let mut trace = Self { line: Vec::new(), failure: None };
        write!(trace.line, "{{\"tick\":{tick}").map_err(Error::game)?;
        game.trace(&mut trace);
        trace.line.push(b'}');
        match trace.failure {
            Some(error) => Err(Error::game(format!("the trace of tick {tick} is not JSON: {error}"))),
            None => String::from_utf8(trace.line).map_err(Error::game),
        }
    }
}
