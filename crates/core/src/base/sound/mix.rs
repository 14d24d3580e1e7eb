//! What a command can apply to: a voice, a bus, the effects or the music.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The bytes of a name that count. A name is held in place so that a [`Mix`] is `Copy`.
const LONGEST_NAME: usize = 30;

/// One playing of a sound. Commands to one that has ended do nothing.
///
/// It can be saved with the rest of a game's state, but it names a sound only in the run that started it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Voice {
    /// The tick on which it started.
    pub(in crate::base) tick: u64,
    /// How many commands that tick had before it.
    pub(in crate::base) index: usize,
}

/// The name of a group of sounds that share a volume, a pitch, a pause and effects. Any `&str` converts to one.
///
/// [`Tick::add_bus`](crate::Tick::add_bus) makes the bus itself. Only the first 30 bytes of a name count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bus {
    bytes: [u8; LONGEST_NAME],
    length: u8,
}

/// What a command applies to. A [`Voice`] converts to one, and so does the name of a bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mix {
    /// One playing of a sound.
    Voice(Voice),
    /// All that is not music, with the buses under it.
    Effects,
    /// All music, with the buses under it.
    Music,
    /// All that plays on a bus.
    Bus(Bus),
}

impl Bus {
    /// Its name.
    pub fn name(&self) -> &str {
        // It was cut between characters, so it is always valid.
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl From<&str> for Bus {
    fn from(name: &str) -> Self {
        let mut length = name.len().min(LONGEST_NAME);
        while !name.is_char_boundary(length) {
            length -= 1;
        }
        let mut bytes = [0; LONGEST_NAME];
        bytes[..length].copy_from_slice(&name.as_bytes()[..length]);
        Self { bytes, length: length as u8 }
    }
}

impl fmt::Debug for Bus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl Serialize for Bus {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Bus {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(String::deserialize(deserializer)?.as_str().into())
    }
}

impl From<Voice> for Mix {
    fn from(voice: Voice) -> Self {
        Self::Voice(voice)
    }
}

impl From<Bus> for Mix {
    fn from(bus: Bus) -> Self {
        Self::Bus(bus)
    }
}

impl From<&str> for Mix {
    fn from(name: &str) -> Self {
        Self::Bus(name.into())
    }
}
