//! The file of a saved moment. It is stored user data; docs/reference/lutin-dev.md defines it.

use lutin_core::input::Event;
use serde::{Deserialize, Serialize};

use crate::snapshot::Snapshot;
use crate::state::{self, Blob};

const FIRST_WORDS: &[u8] = b"lutin moment ";
const VERSION: &[u8] = b"1\n";

/// A run, and one tick of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Moment {
    /// A replay's header.
    pub header: String,
    /// The first tick that can be gone back to.
    pub start: u64,
    /// The moment's own tick.
    pub tick: u64,
    /// The last tick that has input. It is later if the moment was saved in the past, or before a panic.
    pub end: u64,
    /// Each event with its tick, in order.
    pub events: Vec<(u64, Event)>,
    /// The snapshots of those two ticks, if the game has any.
    pub snapshots: Vec<(u64, Snapshot)>,
}

impl Moment {
    /// The bytes of its file.
    pub fn to_file(&self) -> Result<Vec<u8>, String> {
        let tree = state::to_bytes(self)?;
        Ok([FIRST_WORDS, VERSION, &Blob::new(&tree).hash().to_le_bytes(), &tree].concat())
    }

    /// Reads the bytes of a file.
    pub fn from_file(bytes: &[u8]) -> Result<Self, String> {
        let damaged =
            "it is damaged; if git has changed its line ends, mark *.moment as binary in .gitattributes";
        let rest = bytes.strip_prefix(FIRST_WORDS).ok_or("it is not a moment that `lutin dev` saved")?;
        let Some(rest) = rest.strip_prefix(VERSION) else {
            let is_newer = matches!(rest, [b'2'..=b'9', ..] | [b'1', b'0'..=b'9', ..]);
            return Err(if is_newer { "a newer lutin saved it" } else { damaged }.into());
        };
        let (hash, tree) = rest.split_first_chunk().ok_or(damaged)?;
        if Blob::new(tree).hash() != u64::from_le_bytes(*hash) {
            return Err(damaged.into());
        }
        let moment: Self = state::from_bytes(tree)?;
        let is_inside = |tick: &u64| (moment.start..=moment.end).contains(tick);
        let is_in_order = moment.events.is_sorted_by_key(|(tick, _)| *tick)
            && moment.events.iter().all(|(tick, _)| is_inside(tick))
            && moment.snapshots.iter().all(|(tick, _)| is_inside(tick));
        if is_in_order && is_inside(&moment.tick) {
            Ok(moment)
        } else {
            Err("its ticks are out of order".into())
        }
    }
}
