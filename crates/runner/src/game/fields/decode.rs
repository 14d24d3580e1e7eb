//! An encoded value back as JSON, for the message about a mismatch.

use serde_json::Value;

use super::encoding::{DECIMAL, Encoding, FALSE, LIST, NULL, OBJECT, TEXT, TRUE, WHOLE};

/// The value that begins at `start`.
pub(super) fn as_json(encoding: &Encoding, start: usize) -> Option<Value> {
    Reader { encoding, rest: &encoding.bytes()[start..] }.value()
}

struct Reader<'a> {
    encoding: &'a Encoding,
    rest: &'a [u8],
}

impl Reader<'_> {
    fn value(&mut self) -> Option<Value> {
        Some(match *self.rest.split_off_first()? {
            NULL => Value::Null,
            TRUE => true.into(),
            FALSE => false.into(),
            WHOLE => match self.word()? {
                huge if self.encoding.has_huge_number(huge) => huge.into(),
                word => word.cast_signed().into(),
            },
            DECIMAL => f64::from_bits(self.word()?).into(),
            TEXT => {
                let length = self.word()? as usize;
                String::from_utf8_lossy(self.rest.split_off(..length)?).into()
            }
            LIST => {
                let mut items = Vec::new();
                for _ in 0..self.word()? {
                    items.push(self.value()?);
                }
                Value::Array(items)
            }
            OBJECT => {
                let mut members = serde_json::Map::new();
                for _ in 0..self.word()? {
                    members.insert(self.value()?.as_str()?.to_owned(), self.value()?);
                }
                Value::Object(members)
            }
            _ => return None,
        })
    }

    fn word(&mut self) -> Option<u64> {
        let (word, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(u64::from_le_bytes(*word))
    }
}
