//! Replays: text that says what was pressed at which tick, and in a recording what each tick looked like.
//! The format is stored user data; docs/reference/replay-format.md defines it.

mod determinism;
mod driver;
mod event;
mod fields;
mod files;
mod header;
mod journal;
mod keyword;
mod parse;
mod record;
mod verify;
mod words;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

pub use determinism::check_determinism;
pub use driver::Driver;
pub(crate) use header::header_of;
pub(crate) use journal::Journal;
pub use journal::{CrashReport, report_crash};
use lutin_core::input::Event;
use lutin_formats::internal::{Decoded, decode_text};

use self::fields::FieldHistory;
use self::files::FileSums;
use crate::app::App;
use crate::error::{Error, ReplayError};
use crate::game::Game;
use crate::simulation::{Session, Simulation, Start, Sums};

/// The version of the format that is written. It and all earlier ones can be read.
const NEWEST_VERSION: u32 = 3;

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
    start: Start,
    ticks: BTreeMap<u64, Entry>,
    fields: FieldHistory,
    files: FileSums,
    ending: Ending,
    /// Whether its header says that it is a recording, which has checksums for every tick.
    is_declared_recording: bool,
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

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::from_file(path.as_ref(), std::fs::read(&path))
    }

    pub(crate) fn from_file(path: &Path, contents: io::Result<Vec<u8>>) -> Result<Self, ReplayError> {
        let replay = match contents {
            Ok(bytes) => Self::from_bytes(&bytes),
            Err(error) => Err(ReplayError::new(None, format!("cannot be read: {error}"))),
        };
        replay.map_err(|error| error.in_file(path))
    }

    /// Bytes that are not UTF-8 do no harm in a comment, but typed text would come out wrong.
    fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Decoded { text, is_lossy } = decode_text(bytes);
        let replay: Self = text.parse()?;
        let unreadable = Event::Text(char::REPLACEMENT_CHARACTER);
        if is_lossy
            && let Some((tick, _)) = replay.ticks.iter().find(|(_, entry)| entry.events.contains(&unreadable))
        {
            let cause = format!("the text of tick {tick} is not UTF-8; save the file as UTF-8");
            return Err(ReplayError::new(None, cause));
        }
        Ok(replay)
    }

    /// The last tick that it speaks of.
    pub fn last_tick(&self) -> u64 {
        self.ticks.last_key_value().map_or(0, |(&tick, _)| tick)
    }

    /// The events that a tick sees.
    pub fn events(&self, tick: u64) -> &[Event] {
        self.ticks.get(&tick).map_or(&[], |entry| &entry.events)
    }

    /// The events of all its ticks, in order.
    pub(crate) fn all_events(&self) -> impl Iterator<Item = Event> {
        self.ticks.values().flat_map(|entry| entry.events.iter().copied())
    }

    /// Whether it has checksums. One that a person typed has none.
    pub fn is_recording(&self) -> bool {
        self.ticks.values().any(|entry| entry.sums.is_some())
    }

    /// Whether it has checksums of the game's own state.
    pub fn has_state(&self) -> bool {
        !self.fields.is_empty()
            || self.ticks.values().any(|entry| entry.sums.is_some_and(|sums| sums.state.is_some()))
    }

    /// The checksum of the picture that a tick had.
    pub fn picture_sum(&self, tick: u64) -> Option<u64> {
        Some(self.ticks.get(&tick)?.sums?.picture)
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

    /// Makes these the events of a tick, and forgets all later ticks.
    pub(crate) fn end_with(&mut self, tick: u64, events: &[Event]) {
        if self.last_tick() >= tick {
            self.ticks.split_off(&tick);
        }
        if !events.is_empty() {
            self.ticks.entry(tick).or_default().events.extend(events);
        }
    }
}

impl<G: Game> Session<G> {
    /// Builds the game, at tick 0, with the replay's scene, seed, settings and saves in place of the app's.
    pub fn for_replay(app: &App<G>, replay: &Replay) -> Result<Self, Error> {
        Simulation::starting(app, &replay.start).map(Self::from)
    }
}
