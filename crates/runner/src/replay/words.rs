//! The words of one line of a replay.

use std::str::FromStr;

/// The characters of a wrong word that a message shows.
const LONGEST_SHOWN: usize = 40;

/// What is left of a line. A `#` starts a comment, unless it is inside quoted [`text`](Self::text).
#[derive(Clone)]
pub(super) struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: line }
    }

    pub fn is_empty(&self) -> bool {
        self.clone().next().is_none()
    }

    /// The next word as a whole number. `what` names it in the error.
    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T, String> {
        let word = self.next().ok_or_else(|| format!("expected {what}"))?;
        word.parse().map_err(|_| format!("expected {what}, a whole number, not {}", shown(word)))
    }

    /// The next word as hexadecimal, with two digits for each byte.
    pub fn checksum<const BYTES: usize>(&mut self) -> Result<[u8; BYTES], String> {
        let word = self.next().unwrap_or_default();
        let digits = 2 * BYTES;
        match u128::from_str_radix(word, 16) {
            Ok(sum) if word.len() == digits => {
                let bytes = sum.to_be_bytes();
                Ok(std::array::from_fn(|index| bytes[bytes.len() - BYTES + index]))
            }
            _ => Err(format!("expected a checksum of {digits} hexadecimal digits, not {}", shown(word))),
        }
    }

    /// The rest of the line, bare or as a JSON string.
    pub fn text(&mut self) -> Result<String, String> {
        if self.is_empty() {
            return Err("expected a name or a value".into());
        }
        if !self.rest.trim_start().starts_with('"') {
            let rest = std::mem::take(&mut self.rest).trim_start();
            let bare = rest.split_once('#').map_or(rest, |(before, _)| before);
            return Ok(bare.trim_end().to_owned());
        }
        match self.quoted() {
            Ok(text) if self.is_empty() => Ok(text),
            _ => Err("expected one quoted string, with \\\\ for a backslash".into()),
        }
    }

    /// A JSON string, which more words may follow.
    pub fn quoted(&mut self) -> Result<String, String> {
        let mut strings = serde_json::Deserializer::from_str(self.rest.trim_start()).into_iter();
        let Some(Ok(text)) = strings.next() else {
            return Err(
                r#"expected text in straight quotes, with \" for a quote and \\ for a backslash"#.into()
            );
        };
        self.rest = &self.rest.trim_start()[strings.byte_offset()..];
        Ok(text)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_start();
        let end = rest.find(|c: char| c.is_whitespace() || c == '#').unwrap_or(rest.len());
        let (word, after) = rest.split_at(end);
        self.rest = after;
        (!word.is_empty()).then_some(word)
    }
}

/// Text as [`Words::text`] reads it: as it is if it is one plain word, else as a JSON string.
pub(super) fn written(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}

/// A word as a message shows it.
pub(super) fn shown(word: &str) -> String {
    format!("{:?}", &word[..word.floor_char_boundary(LONGEST_SHOWN)])
}
