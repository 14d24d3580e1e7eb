//! A BMFont's `.fnt` file, as text, XML or binary.
//!
//! The parser is stricter than the exporters in some things, and too trusting in others, so the file is tidied and
//! checked on its way there.

use std::fmt::Display;

use bmfont_rs::LoadSettings;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::error::Place;
use crate::text::TextFile;
use crate::{Limits, LoadError};

/// The tags that say how many entries follow.
const COUNTING_TAGS: [&str; 2] = ["chars", "kernings"];

enum Form<'a> {
    Binary(&'a [u8]),
    Xml(String),
    Text(String),
}

pub(super) fn parse(bytes: &[u8], limits: &Limits, place: &Place) -> Result<bmfont_rs::Font, LoadError> {
    let text = TextFile::new(String::new(), String::new(), bytes).text;
    let form = if bytes.starts_with(b"BMF") {
        Form::Binary(bytes)
    } else if text.trim_start().starts_with('<') {
        check_xml(&text, limits, place)?;
        // The parser refuses character -1, the placeholder, so it becomes Unicode's.
        Form::Xml(text.replace("id=\"-1\"", "id=\"65533\""))
    } else if text.trim_start().starts_with("info") {
        let tidied = tidy_text(&text);
        check_text(&tidied, place)?;
        Form::Text(tidied)
    } else {
        return Err(place.clone().invalid("it does not start as a BMFont's .fnt file does"));
    };

    let settings = LoadSettings::default().ignore_invalid_tags();
    let parsed = match form.parse(&settings) {
        // Some exporters count one too few. Only too many means that something was lost.
        Err(bmfont_rs::Error::InvalidCharCount { specified, realized }) if realized > specified as usize => {
            form.parse(&settings.ignore_counts())
        }
        result => result,
    };
    parsed.map_err(|error| damaged(place, error))
}

impl Form<'_> {
    fn parse(&self, settings: &LoadSettings) -> bmfont_rs::Result<bmfont_rs::Font> {
        match self {
            Self::Binary(bytes) => bmfont_rs::binary::from_bytes_ext(bytes, settings),
            Self::Xml(text) => bmfont_rs::xml::from_str_ext(text, settings),
            Self::Text(text) => bmfont_rs::text::from_str_ext(text, settings),
        }
    }
}

/// The text format without what exporters write and the parser refuses.
fn tidy_text(text: &str) -> String {
    let mut tidied = String::new();
    for line in text.lines().map(str::trim) {
        match tag_of(line) {
            // It may have a negative spacing, and nothing of it is needed.
            "info" => tidied.push_str("info"),
            // A count of -1.
            "kernings" if line.contains('-') => {}
            // A `letter="a"` at the end, and character -1.
            "char" => {
                let fields = line.split_once("letter=").map_or(line, |(before, _)| before);
                tidied.push_str(&fields.replace(" id=-1 ", " id=65533 "));
            }
            _ => tidied.push_str(line),
        }
        tidied.push('\n');
    }
    tidied
}

fn tag_of(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}

fn check_text(text: &str, place: &Place) -> Result<(), LoadError> {
    // The parser would fill the rest of the line with zeros.
    let last_line = text.trim_end().lines().last().unwrap_or_default();
    if tag_of(last_line) == "char" && !last_line.contains("xadvance=") {
        return Err(place.clone().invalid("the file is cut short"));
    }
    for line in text.lines().filter(|line| COUNTING_TAGS.contains(&tag_of(line))) {
        check_count(line, text.len(), place)?;
    }
    Ok(())
}

/// Checks the counts, and the depth, since the parser would follow the elements until the stack ran out.
fn check_xml(text: &str, limits: &Limits, place: &Place) -> Result<(), LoadError> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0;
    loop {
        match reader.read_event().map_err(|error| damaged(place, error))? {
            Event::Start(tag) => {
                depth += 1;
                limits.check_depth(depth).map_err(|cause| place.clone().over_limit(cause))?;
                check_xml_count(&tag, text.len(), place)?;
            }
            Event::Empty(tag) => check_xml_count(&tag, text.len(), place)?,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn check_xml_count(tag: &BytesStart, file_bytes: usize, place: &Place) -> Result<(), LoadError> {
    if !COUNTING_TAGS.contains(&tag.local_name().into_inner()) {
        return Ok(());
    }
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| damaged(place, error))?;
        if attribute.key.local_name().into_inner() == "count" {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            check_count(&value.map_err(|error| damaged(place, error))?, file_bytes, place)?;
        }
    }
    Ok(())
}

/// Refuses any number in `text` that counts more entries than the file has bytes. The parser takes memory for as many
/// as it is told, and aborts if there is not that much.
fn check_count(text: &str, file_bytes: usize, place: &Place) -> Result<(), LoadError> {
    for digits in text.split(|c: char| !c.is_ascii_digit()) {
        if digits.parse::<u64>().is_ok_and(|count| count > file_bytes as u64) {
            return Err(damaged(place, format!("it counts {digits} entries, and is too short to have them")));
        }
    }
    Ok(())
}

fn damaged(place: &Place, why: impl Display) -> LoadError {
    place.clone().invalid(format!("a damaged BMFont: {why}"))
}
