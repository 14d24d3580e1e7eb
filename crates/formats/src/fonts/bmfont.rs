//! BMFont as text and as XML, which have the same tags and keys.
//!
//! Every writer bends the format somewhere, so only the keys that are needed are looked at. Numbers may have fractions
//! or quotes, and a value may run into the next key.

use std::fmt::Display;

use lutin_core::{IRect, ivec2};

use super::descriptor::{Character, Descriptor, Kerning};
use crate::LoadError;
use crate::error::{Place, quoted};
use crate::text::TextFile;
use crate::xml::Node;

/// The most pixels of any length, as in the binary form.
const LONGEST: f64 = u16::MAX as f64;

/// A line of text or an element.
trait Entry {
    fn tag(&self) -> &str;
    fn value(&self, key: &str) -> Option<&str>;
    fn place(&self) -> Place;

    fn number(&self, key: &str, largest: f64) -> Result<Option<i32>, LoadError> {
        let Some(value) = self.value(key).filter(|value| !value.is_empty()) else { return Ok(None) };
        match value.trim().parse::<f64>() {
            Ok(number) if number.abs() <= largest => Ok(Some(number.round() as i64 as i32)),
            _ => Err(damaged(self.place(), format!("{key} cannot be {}", quoted(value)))),
        }
    }

    fn required(&self, key: &str, largest: f64) -> Result<i32, LoadError> {
        self.number(key, largest)?
            .ok_or_else(|| damaged(self.place(), format!("this {} has no {key}", self.tag())))
    }

    /// A code point. Some writers give −1 as an unsigned number.
    fn id(&self, key: &str) -> Result<i32, LoadError> {
        self.required(key, u32::MAX.into())
    }

    /// Pixels, and 0 if the key is absent.
    fn length(&self, key: &str) -> Result<i32, LoadError> {
        Ok(self.number(key, LONGEST)?.unwrap_or(0))
    }
}

pub(super) fn from_text(file: &TextFile) -> Result<Descriptor, LoadError> {
    let lines = || file.text.split(['\n', '\r']).map(|line| Line { file, text: line.trim() });
    let first = lines().find(|line| !line.text.is_empty());
    if !first.is_some_and(|line| matches!(line.tag(), "info" | "common")) {
        return Err(Place::file(&file.name).invalid("it does not start as a BMFont's .fnt file does"));
    }
    read(lines())
}

pub(super) fn from_xml(root: Node) -> Result<Descriptor, LoadError> {
    read(root.all_children().flat_map(|node| [node].into_iter().chain(node.all_children())))
}

fn read(entries: impl Iterator<Item = impl Entry>) -> Result<Descriptor, LoadError> {
    let mut font = Descriptor::default();
    let mut character_counter = None;
    let mut kerning_counter = None;
    for entry in entries {
        match entry.tag() {
            "common" => {
                font.line_height = entry.length("lineHeight")?.max(0) as u32;
                font.baseline = entry.number("base", LONGEST)?;
                font.is_packed = matches!(entry.value("packed"), Some("1" | "true"));
            }
            "page" => {
                _ = font.pages.insert(entry.length("id")?, entry.value("file").unwrap_or_default().to_owned())
            }
            "chars" => character_counter = Some(entry),
            "kernings" => kerning_counter = Some(entry),
            "char" => font.characters.push(read_character(&entry)?),
            "kerning" => font.kernings.push(Kerning {
                first: entry.id("first")?,
                second: entry.id("second")?,
                pixels: entry.required("amount", LONGEST)?,
            }),
            _ => {}
        }
    }
    check_count(character_counter, font.characters.len())?;
    check_count(kerning_counter, font.kernings.len())?;
    Ok(font)
}

/// Some writers count too few. Only too many means that something was lost.
fn check_count(counter: Option<impl Entry>, found: usize) -> Result<(), LoadError> {
    let Some(counter) = counter else { return Ok(()) };
    match counter.value("count").and_then(|count| count.parse::<u128>().ok()) {
        Some(count) if count > found as u128 => {
            Err(damaged(counter.place(), format!("it counts {count} entries, and has {found}")))
        }
        _ => Ok(()),
    }
}

fn read_character(entry: &impl Entry) -> Result<Character, LoadError> {
    let side = |key| entry.length(key).map(|pixels| pixels.max(0) as u32);
    Ok(Character {
        id: entry.id("id")?,
        page: entry.length("page")?,
        area: IRect::new(entry.length("x")?, entry.length("y")?, side("width")?, side("height")?),
        offset: ivec2(entry.length("xoffset")?, entry.length("yoffset")?),
        advance: entry.required("xadvance", LONGEST)?,
    })
}

pub(super) fn damaged(place: Place, why: impl Display) -> LoadError {
    place.invalid(format!("a damaged BMFont: {why}"))
}

impl Entry for Node<'_> {
    fn tag(&self) -> &str {
        self.name()
    }

    fn value(&self, key: &str) -> Option<&str> {
        self.text_of(key)
    }

    fn place(&self) -> Place {
        Node::place(*self)
    }
}

struct Line<'a> {
    file: &'a TextFile,
    text: &'a str,
}

impl Entry for Line<'_> {
    fn tag(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    fn value(&self, key: &str) -> Option<&str> {
        let is_letter = |character: char| character.is_ascii_alphabetic();
        let after_key = self.text.match_indices(key).find_map(|(start, _)| {
            let is_whole_key = !self.text[..start].ends_with(is_letter);
            self.text[start + key.len()..].trim_start().strip_prefix('=').filter(|_| is_whole_key)
        })?;
        if let Some(in_quotes) = after_key.trim_start().strip_prefix('"') {
            return in_quotes.split('"').next();
        }
        let word = after_key.split_whitespace().next().unwrap_or_default();
        // Hiero pads a value to a fixed width, so a long one has the next key right behind it.
        Some(
            word.split_once('=').map_or(word, |(with_next_key, _)| with_next_key.trim_end_matches(is_letter)),
        )
    }

    fn place(&self) -> Place {
        self.file.place_of(self.text)
    }
}
