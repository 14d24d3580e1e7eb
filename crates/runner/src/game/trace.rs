//! A line of JSON for each tick.

use serde::Serialize;

use crate::error::Error;

/// The JSON object of one tick. See [`Game::trace`](crate::Game::trace).
#[derive(Debug)]
pub struct Trace {
    tick: u64,
    /// The fields so far, each after a comma.
    fields: String,
    /// The error for the first field that could not be written.
    failure: Option<serde_json::Error>,
}

impl Trace {
    pub(crate) fn new(tick: u64) -> Self {
        Self { tick, fields: String::new(), failure: None }
    }

    /// Adds a field.
    pub fn field(&mut self, name: &str, value: impl Serialize) {
        match serde_json::to_string(&value) {
            Ok(value) => self.fields += &format!(",{}:{value}", serde_json::Value::from(name)),
            Err(error) if self.failure.is_none() => self.failure = Some(error),
            Err(_) => {}
        }
    }

    /// The line, without a line end.
    pub(crate) fn finish(self) -> Result<String, Error> {
        let Self { tick, fields, failure } = self;
        match failure {
            Some(error) => Err(Error::game(format!("the trace of tick {tick} is not JSON: {error}"))),
            None => Ok(format!("{{\"tick\":{tick}{fields}}}")),
        }
    }
}
