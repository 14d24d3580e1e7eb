//! The named parts of a game's state and their checksums, as docs/reference/replay-format.md defines them.

mod decode;
mod encoding;
mod serializer;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;
use twox_hash::XxHash3_64;

use self::encoding::Encoding;

/// A struct or a map with more members gets no checksum for each.
const MOST_MEMBERS: usize = 16;
/// A game that checks a few bodies has about this many, with their members.
const USUAL_FIELDS: usize = 48;
/// The characters of a value that a message shows.
const LONGEST_SHOWN: usize = 200;

/// The fields of one tick. A member of a field is a field too, named `field.member`.
///
/// A game may add thousands on every tick, so all the names share one buffer, and all the values another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fields {
    all: Vec<Field>,
    /// The index in `all` for the hash of each name.
    indexes: FxHashMap<u64, usize>,
    names: String,
    values: Encoding,
}

#[derive(Clone, Debug)]
struct Field {
    /// In the buffer of names.
    name: Range<usize>,
    /// Where it begins in the buffer of values.
    value_start: usize,
    sum: u32,
}

impl Fields {
    /// Adds a field and its members. The error is the cause, in words.
    #[inline]
    pub fn add(&mut self, name: &str, value: impl Serialize) -> Result<(), String> {
        let value_start = self.values.begin_value();
        value.serialize(&mut self.values).map_err(|error| error.to_string())?;
        self.name_last_value(name, value_start)
    }

    /// Each name with its checksum, in the order in which they were added.
    pub fn sums(&self) -> impl Iterator<Item = (&str, u32)> {
        self.all.iter().map(|field| (&self.names[field.name.clone()], field.sum))
    }

    pub fn sum(&self, name: &str) -> Option<u32> {
        self.get(name).map(|field| field.sum)
    }

    /// A field's value as JSON, cut short for a message.
    pub fn shown(&self, name: &str) -> Option<String> {
        let json = decode::as_json(&self.values, self.get(name)?.value_start)?.to_string();
        Some(match json.char_indices().nth(LONGEST_SHOWN) {
            Some((end, _)) => format!("{}…", &json[..end]),
            None => json,
        })
    }

    fn get(&self, name: &str) -> Option<&Field> {
        self.indexes.get(&hash_of(name)).map(|&index| &self.all[index])
    }

    fn name_last_value(&mut self, name: &str, value_start: usize) -> Result<(), String> {
        let name_start = self.names.len();
        let word = as_word(name);
        self.names.push_str(&word);
        let name = name_start..self.names.len();
        let is_new = self.insert(name.clone(), hash_of(&word), value_start..self.values.bytes().len());
        if !is_new {
            return Err("there is one of that name already".into());
        }

        let member_count = self.values.members().len();
        if !(1..=MOST_MEMBERS).contains(&member_count) {
            return Ok(());
        }
        for index in 0..member_count {
            let member = self.values.members()[index];
            let member_name_start = self.names.len();
            self.names.extend_from_within(name.clone());
            self.names.push('.');
            self.names.push_str(&as_word(&String::from_utf8_lossy(member.name(self.values.bytes()))));
            let hash = hash_of(&self.names[member_name_start..]);
            self.insert(member_name_start..self.names.len(), hash, member.value());
        }
        Ok(())
    }

    /// Replaces any field of the same name, and returns whether there was none.
    fn insert(&mut self, name: Range<usize>, name_hash: u64, value: Range<usize>) -> bool {
        // Each tick fills new lists, so they grow in few, large steps.
        if self.indexes.len() == self.indexes.capacity() {
            let more = (7 * self.indexes.len()).max(USUAL_FIELDS);
            self.indexes.reserve(more);
            self.all.reserve(more);
        }
        let new_index = self.all.len();
        let index = *self.indexes.entry(name_hash).or_insert(new_index);
        let sum = XxHash3_64::oneshot(&self.values.bytes()[value.clone()]) as u32;
        let field = Field { name, value_start: value.start, sum };
        match self.all.get_mut(index) {
            Some(earlier) => *earlier = field,
            None => self.all.push(field),
        }
        index == new_index
    }
}

fn hash_of(name: &str) -> u64 {
    XxHash3_64::oneshot(name.as_bytes())
}

/// A name in a form that a replay can hold as one word.
#[inline]
fn as_word(name: &str) -> Cow<'_, str> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
    if is_plain {
        return name.into();
    }
    name.chars().map(|letter| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' }).collect()
}
