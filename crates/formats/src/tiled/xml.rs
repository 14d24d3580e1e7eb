//! XML to elements.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::element::Element;
use crate::text::TextFile;
use crate::{ErrorKind, Limits, LoadError};

pub(crate) fn parse<'a>(file: &'a TextFile, limits: &Limits) -> Result<Element<'a>, LoadError> {
    let mut reader = quick_xml::Reader::from_str(&file.text);
    reader.config_mut().expand_empty_elements = true;
    // The elements that have started and not yet ended, outermost first.
    let mut open: Vec<Element> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| bad_xml(file, offset, error))?;
        match event {
            Event::Start(tag) => {
                limits
                    .check_depth(open.len())
                    .map_err(|cause| file.place(offset).error(ErrorKind::OverLimit, cause))?;
                let element = start_element(&tag, offset).map_err(|error| bad_xml(file, offset, error))?;
                open.push(element);
            }
            Event::End(_) => {
                let ended = open.pop().unwrap_or_default();
                match open.last_mut() {
                    Some(parent) => adopt(parent, ended),
                    None => return Ok(ended),
                }
            }
            // Layer data stays borrowed, with its line ends as they are.
            Event::Text(text) if open.last().is_some_and(holds_cells) => {
                add_text(&mut open, text.into_inner())
            }
            Event::Text(text) => add_text(&mut open, text.xml10_content()),
            Event::CData(text) => add_text(&mut open, text.xml10_content()),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                let text = unescape(&entity).map_err(|error| bad_xml(file, offset, error))?;
                add_text(&mut open, Cow::Owned(text.into_owned()));
            }
            Event::Eof => return Err(cut_short(file, offset, open.last())),
            _ => {}
        }
    }
}

fn bad_xml(file: &TextFile, offset: usize, cause: impl Display) -> LoadError {
    file.place(offset).invalid(format!("bad XML: {cause}"))
}

fn cut_short(file: &TextFile, offset: usize, innermost: Option<&Element>) -> LoadError {
    let place = file.place(offset);
    match innermost {
        Some(element) => place.invalid(format!("the file is cut short inside <{}>", element.name)),
        None => place.invalid("the file is cut short"),
    }
}

/// Adds to the content of the innermost open element. Further text between children is only indentation.
fn add_text<'a>(open: &mut [Element<'a>], text: Cow<'a, str>) {
    let Some(element) = open.last_mut() else { return };
    if element.text.is_empty() {
        element.text = text;
    } else if element.children.is_empty() {
        element.text.to_mut().push_str(&text);
    }
}

fn start_element<'a>(tag: &BytesStart, offset: usize) -> quick_xml::Result<Element<'a>> {
    let mut element = Element::new(tag.name().0, offset);
    for attribute in tag.attributes() {
        let attribute = attribute?;
        element.set(attribute.key.0, attribute.normalized_value(XmlVersion::Implicit1_0)?);
    }
    Ok(element)
}

fn holds_cells(element: &Element) -> bool {
    matches!(element.name.as_str(), "data" | "chunk")
}

/// Adds a child. A cell written as `<tile gid>` becomes CSV, at a fiftieth of the memory.
fn adopt<'a>(parent: &mut Element<'a>, child: Element<'a>) {
    if holds_cells(parent) && child.name == "tile" {
        let text = parent.text.to_mut();
        text.truncate(text.trim_end().len());
        text.push_str(child.get("gid").unwrap_or("0"));
        text.push(',');
    } else {
        parent.children.push(child);
    }
}
