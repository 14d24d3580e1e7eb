//! Reading markup.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::button_icon::shared_icon;
use super::markup::Look;
use super::{Markup, Tags};
use crate::base::Color;
use crate::base::input::Button;
use crate::sprite::Frame;

/// Unicode's character for a picture in text.
pub(super) const ICON: &str = "\u{fffc}";
/// Each stands for itself when it is written twice.
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
/// The most bytes between two brackets. A bracket that is farther away was not meant to close this one.
const LONGEST_TAG: usize = 200;

/// Where and why markup is broken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct MarkupError {
    line: usize,
    column: usize,
    cause: String,
}

impl MarkupError {
    /// The line of the bracket at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of that bracket, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// `before` is all the source before the fault.
    fn after(before: &str, cause: String) -> Self {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self { line: before.split('\n').count(), column: last_line.chars().count() + 1, cause }
    }
}

struct Parser<'a> {
    source: &'a str,
    tags: &'a Tags,
    /// The byte at which what is being read starts.
    at: usize,
    markup: Markup,
    look: Look,
    /// The innermost is last.
    open: Vec<OpenTag<'a>>,
}

struct OpenTag<'a> {
    name: &'a str,
    /// The byte of its bracket.
    at: usize,
    look_before: Look,
}

pub(super) fn parse(source: &str, tags: &Tags) -> Result<Markup, MarkupError> {
    // An editor may have put a byte-order mark at the start of a file.
    let source = source.strip_prefix('\u{feff}').unwrap_or(source);
    let mut parser =
        Parser { source, tags, at: 0, markup: Markup::default(), look: Look::PLAIN, open: Vec::new() };
    while parser.at < source.len() {
        let length = parser.read_next().map_err(|cause| MarkupError::after(&source[..parser.at], cause))?;
        parser.at += length;
    }
    match parser.open.last() {
        Some(OpenTag { name, at, .. }) => Err(MarkupError::after(
            &source[..*at],
            format!("[{name}] is never closed; end it with [/{name}]"),
        )),
        None => Ok(parser.markup),
    }
}

impl<'a> Parser<'a> {
    /// Reads some text, a tag or a placeholder. Returns how many bytes that took, or what is wrong with it.
    fn read_next(&mut self) -> Result<usize, String> {
        let rest = &self.source[self.at..];
        let text_length = rest.find(BRACKETS).unwrap_or(rest.len());
        if text_length > 0 {
            self.push_text(&rest[..text_length]);
            return Ok(text_length);
        }
        let (bracket, after) = rest.split_at(1);
        if after.starts_with(bracket) {
            self.push_text(bracket);
            return Ok(2);
        }
        match bracket {
            "[" => {
                let tag = enclosed(after, '[', ']')?;
                self.read_tag(tag.trim())?;
                Ok(tag.len() + 2)
            }
            "{" => {
                let name = enclosed(after, '{', '}')?;
                self.read_placeholder(name.trim())?;
                Ok(name.len() + 2)
            }
            _ => {
                self.push_text(bracket);
                Ok(1)
            }
        }
    }

    fn read_placeholder(&mut self, name: &str) -> Result<(), String> {
        if name.is_empty() {
            return Err("a placeholder needs a name, as in {player}".to_owned());
        }
        self.markup.push(&format!("{{{name}}}"), self.look.clone(), Some(name));
        Ok(())
    }

    /// `tag` is what stands between the brackets.
    fn read_tag(&mut self, tag: &'a str) -> Result<(), String> {
        if let Some(name) = tag.strip_prefix('/') {
            return self.close(name.trim());
        }
        let (name, value) = tag.split_once('=').unwrap_or((tag, ""));
        let name = name.trim();
        let value = value.trim();
        let look = self.look.clone();
        match (name, value) {
            ("wave", "") => self.open(name, Look { waves: true, ..look }),
            ("shake", "") => self.open(name, Look { shakes: true, ..look }),
            ("wave" | "shake", _) => return Err(format!("[{name}] takes no value")),
            ("color" | "colour" | "font" | "icon" | "key" | "pad", "") => {
                return Err(format!("[{name}] needs a value, as in [{name}=…]"));
            }
            ("color" | "colour", _) => self.open(name, Look { color: Some(self.color(value)?), ..look }),
            ("font", _) => {
                self.open(name, Look { font: Some(named(&self.tags.fonts, "font", value)?), ..look })
            }
            ("icon", _) => self.push_icon(named(&self.tags.icons, "icon", value)?),
            ("key", _) => self.push_button(value.parse().map_err(|_| format!("no key is named {value:?}"))?),
            ("pad", _) => {
                let button = value.parse().map_err(|_| format!("no button of a pad is named {value:?}"))?;
                self.push_button(Button::Pad(0, button));
            }
            _ => {
                let known = "color, font, icon, key, pad, shake and wave";
                return Err(format!("no tag is named {name:?}; there are {known}, and [[ gives a ["));
            }
        }
        Ok(())
    }

    fn open(&mut self, name: &'a str, look: Look) {
        let look_before = std::mem::replace(&mut self.look, look);
        self.open.push(OpenTag { name, at: self.at, look_before });
    }

    /// An empty name closes any tag.
    fn close(&mut self, name: &str) -> Result<(), String> {
        let innermost = self.open.pop().ok_or_else(|| format!("[/{name}] has no tag to close"))?;
        if !name.is_empty() && name != innermost.name {
            return Err(format!("[/{name}] comes where [/{}] is due", innermost.name));
        }
        self.look = innermost.look_before;
        Ok(())
    }

    fn color(&self, value: &str) -> Result<Color, String> {
        match value.strip_prefix('#') {
            Some(digits) => hex_color(digits).ok_or_else(|| format!("{value:?} is not #rrggbb or #rrggbbaa")),
            None => named(&self.tags.colors, "colour", value),
        }
    }

    fn push_text(&mut self, text: &str) {
        self.markup.push(text, self.look.clone(), None);
    }

    fn push_icon(&mut self, icon: Arc<Frame>) {
        self.markup.push(ICON, Look { icon: Some(icon), ..self.look.clone() }, None);
    }

    fn push_button(&mut self, button: Button) {
        self.push_icon(shared_icon(button));
    }
}

/// What stands before the closing bracket, in the text after an opening one.
fn enclosed(after: &str, opening: char, closing: char) -> Result<&str, String> {
    match after.find([opening, closing, '\n']) {
        Some(end) if end <= LONGEST_TAG && after[end..].starts_with(closing) => Ok(&after[..end]),
        _ => Err(format!("this {opening} has no {closing}; {opening}{opening} gives a {opening}")),
    }
}

/// The thing of this name, or a cause that lists the names that there are.
fn named<T: Clone>(things: &BTreeMap<String, T>, kind: &str, name: &str) -> Result<T, String> {
    things.get(name).cloned().ok_or_else(|| {
        let names: Vec<&str> = things.keys().map(String::as_str).collect();
        let known = match names[..] {
            [] => "the Tags have none".to_owned(),
            [only] => format!("there is: {only}"),
            _ => format!("there are: {}", names.join(", ")),
        };
        format!("no {kind} is named {name:?}; {known}")
    })
}

fn hex_color(digits: &str) -> Option<Color> {
    // `from_str_radix` would take a sign too.
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let number = u32::from_str_radix(digits, 16).ok()?;
    let [r, g, b, a] = number.to_be_bytes();
    match digits.len() {
        6 => Some(Color::hex(number)),
        8 => Some(Color::rgba(r, g, b, a)),
        _ => None,
    }
}
