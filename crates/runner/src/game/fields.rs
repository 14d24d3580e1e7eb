//! The named parts of a game's state, as docs/reference/replay-format.md defines their checksums. None of that may change.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use twox_hash::XxHash3_64;

/// A struct or a map with more members gets no checksum for each.
const MOST_MEMBERS: usize = 16;
/// The characters of a value that a message shows.
const LONGEST_SHOWN: usize = 200;

/// By name. A member is `field.member`.
pub(crate) type Fields = BTreeMap<String, Field>;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub sum: u32,
    value: Value,
}

impl Field {
    fn new(value: Value) -> Self {
        let mut bytes = Vec::new();
        encode(&value, &mut bytes);
        Self { sum: XxHash3_64::oneshot(&bytes) as u32, value }
    }

    /// Its value as JSON, cut short.
    pub fn shown(&self) -> String {
        let json = self.value.to_string();
        match json.char_indices().nth(LONGEST_SHOWN) {
            Some((end, _)) => format!("{}…", &json[..end]),
            None => json,
        }
    }
}

pub(super) fn add(fields: &mut Fields, name: &str, value: impl Serialize) -> Result<(), String> {
    let name = as_word(name);
    if fields.contains_key(&name) {
        return Err("there is one of that name already".into());
    }
    let value = serde_json::to_value(value).map_err(|error| error.to_string())?;
    for (member, value) in
        value.as_object().filter(|members| members.len() <= MOST_MEMBERS).into_iter().flatten()
    {
        fields.insert(format!("{name}.{}", as_word(member)), Field::new(value.clone()));
    }
    fields.insert(name, Field::new(value));
    Ok(())
}

/// A name that a replay can hold as one word.
fn as_word(name: &str) -> String {
    name.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_")
}

/// JSON's own text will not do, since how a number is written depends on the version of the writer.
fn encode(value: &Value, bytes: &mut Vec<u8>) {
    match value {
        Value::Null => bytes.push(b'n'),
        Value::Bool(flag) => bytes.push(if *flag { b't' } else { b'f' }),
        Value::Number(number) => match number.as_i128() {
            Some(whole) => encode_word(b'i', whole as u64, bytes),
            // −0 is 0.
            None => encode_word(b'd', (number.as_f64().unwrap_or_default() + 0.0).to_bits(), bytes),
        },
        Value::String(text) => encode_text(text, bytes),
        Value::Array(items) => {
            encode_word(b'[', items.len() as u64, bytes);
            for item in items {
                encode(item, bytes);
            }
        }
        Value::Object(members) => {
            encode_word(b'{', members.len() as u64, bytes);
            // A feature of serde_json that any other crate may turn on leaves them unsorted.
            for (name, member) in members.iter().collect::<BTreeMap<_, _>>() {
                encode_text(name, bytes);
                encode(member, bytes);
            }
        }
    }
}

fn encode_text(text: &str, bytes: &mut Vec<u8>) {
    encode_word(b's', text.len() as u64, bytes);
    bytes.extend(text.as_bytes());
}

fn encode_word(kind: u8, word: u64, bytes: &mut Vec<u8>) {
    bytes.push(kind);
    bytes.extend(word.to_le_bytes());
}
