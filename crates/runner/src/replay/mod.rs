//! Replays: text that says what was pressed at which tick, and in a recording what each tick looked like.
//! The format is stored user data; docs/replays.md defines it.

mod parse;
mod record;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use lutin_core::input::Event;
pub use record::Recorder;

use crate::checksum::Sums;
use crate::{Error, Game, Mismatch, Session};

/// The newest format that can be read, and the one that is written.
const VERSION: u32 = 1;

/// The input of one run.
///
/// ```
/// # use lutin_runner::internal::Replay;
/// let replay: Replay = "replay 1\nseed 7\n1 +right\n90 -right".parse()?;
/// assert_eq!(replay.last_tick(), 90);
/// # Ok::<(), lutin_runner::ReplayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    pub(crate) scene: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) settings: BTreeMap<String, String>,
    /// The text of each save at the start.
    pub(crate) saves: BTreeMap<String, String>,
    ticks: BTreeMap<u64, Entry>,
    ending: Ending,
}

/// All that a replay says of one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Entry {
    events: Vec<Event>,
    scene: Option<String>,
    rate: Option<u32>,
    sums: Option<Sums>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ending {
    #[default]
    Whole,
    CutShort,
    Panicked,
}

/// Why a replay could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::from_file(path.as_ref(), std::fs::read(&path))
    }

    pub(crate) fn from_file(path: &Path, contents: std::io::Result<Vec<u8>>) -> Result<Self, ReplayError> {
        let file = Some(path.display().to_string().replace(char::is_control, "?"));
        let unreadable =
            |error| ReplayError { file: None, line: None, cause: format!("cannot be read: {error}") };
        let replay =
            contents.map_err(unreadable).and_then(|bytes| encoding_rs::UTF_8.decode(&bytes).0.parse());
        replay.map_err(|error| ReplayError { file, ..error })
    }

    /// The last tick that it speaks of.
    pub fn last_tick(&self) -> u64 {
        self.ticks.last_key_value().map_or(0, |(&tick, _)| tick)
    }

    /// The events that a tick sees.
    pub fn events(&self, tick: u64) -> &[Event] {
        self.ticks.get(&tick).map_or(&[], |entry| &entry.events)
    }

    /// Whether it has checksums. One that a person typed has none.
    pub fn is_recording(&self) -> bool {
        self.ticks.values().any(|entry| entry.sums.is_some())
    }

    /// A note for the user, if it is a recording that did not end properly.
    pub fn warning(&self) -> Option<String> {
        let tick = self.last_tick();
        match self.ending {
            Ending::Whole => None,
            Ending::CutShort => Some(format!("the recording is cut short; it plays as far as tick {tick}")),
            Ending::Panicked => Some(format!("the recording is cut short: the game panicked at tick {tick}")),
        }
    }

    /// Compares a session's present tick with what was recorded of it, if anything was.
    pub fn verify<G: Game>(&self, session: &mut Session<G>) -> Result<(), Error> {
        let (tick, stage) = (session.tick(), session.stage());
        let Some(entry) = self.ticks.get(&tick) else { return Ok(()) };
        let differs = |what: String| Err(Mismatch { tick, what, area: None }.into());
        if let Some(scene) = entry.scene.as_deref().filter(|&scene| Some(scene) != stage.scene) {
            return differs(format!("the scene is {:?}, not {scene:?}", stage.scene.unwrap_or_default()));
        }
        if let Some(rate) = entry.rate.filter(|&rate| rate != stage.tick_rate) {
            return differs(format!("the tick rate is {}, not {rate}", stage.tick_rate));
        }
        let Some(recorded) = entry.sums else { return Ok(()) };
        if session.has_quit() && tick < self.last_tick() {
            return differs("the game quit, but the recording goes on".into());
        }
        match session.sums()? {
            now if (now.picture, now.bands) != (recorded.picture, recorded.bands) => {
                let area = now.difference(&recorded, stage.size);
                let what = format!("the picture is not the same between {} and {}", area.min, area.max());
                Err(Mismatch { tick, what, area: Some(area) }.into())
            }
            now if recorded.state.is_some() && now.state != recorded.state => {
                differs("the picture is the same, but the game's own state is not".into())
            }
            _ => Ok(()),
        }
    }
}

impl ReplayError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file.as_deref().unwrap_or("replay"), self.cause)
    }
}

impl std::error::Error for ReplayError {}
