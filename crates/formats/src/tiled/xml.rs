//! XML to elements.

use std::borrow::Cow;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::element::Element;
use crate::text::TextFile;
use crate::{ErrorKind, Limits, LoadError};

pub(super) fn parse<'a>(file: &'a TextFile, limits: &Limits) -> Result<Element<'a>, LoadError> {
    let mut reader = quick_xml::Reader::from_str(&file.text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let invalid =
            |cause: &dyn ToString| file.place(offset).invalid(format!("bad XML: {}", cause.to_string()));
        let text = match reader.read_event().map_err(|error| invalid(&error))? {
            Event::Start(tag) => {
                limits
                    .check_depth(open.len())
                    .map_err(|cause| file.place(offset).error(ErrorKind::OverLimit, cause))?;
                open.push(element(&tag, offset).map_err(|error| invalid(&error))?);
                continue;
            }
            Event::End(_) => {
                let done = open.pop().unwrap_or_default();
                match open.last_mut() {
                    Some(parent) => adopt(parent, done),
                    None => return Ok(done),
                }
                continue;
            }
            // Layer data stays borrowed, with its line ends as they are.
            Event::Text(text) if open.last().is_some_and(holds_cells) => text.into_inner(),
            Event::Text(text) => text.xml10_content(),
            Event::CData(text) => text.xml10_content(),
            Event::GeneralRef(name) => {
                Cow::Owned(unescape(&format!("&{};", &*name)).map_err(|error| invalid(&error))?.into_owned())
            }
            Event::Eof => {
                let inside =
                    open.last().map_or(String::new(), |element| format!(" inside <{}>", element.name));
                return Err(file.place(offset).invalid(format!("the file is cut short{inside}")));
            }
            _ => continue,
        };
        match open.last_mut() {
            Some(parent) if parent.text.is_empty() => parent.text = text,
            Some(parent) if parent.children.is_empty() => parent.text.to_mut().push_str(&text),
            _ => {}
        }
    }
}

fn element<'a>(tag: &BytesStart, offset: usize) -> quick_xml::Result<Element<'a>> {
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
        text.extend([child.get("gid").unwrap_or("0"), ","]);
    } else {
        parent.children.push(child);
    }
}
