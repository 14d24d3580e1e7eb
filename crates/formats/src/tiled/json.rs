//! JSON to the elements that the same map would have as XML. Values are parsed only as they are reached, so layer
//! data stays a slice of the file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::Element;
use crate::text::TextFile;
use crate::{ErrorKind, Limits, LoadError};

type Fields<'a> = BTreeMap<String, &'a RawValue>;

struct Translator<'a, 'b> {
    file: &'a TextFile,
    limits: &'b Limits,
}

/// The root is named by its `type`; files from before that field are taken to be what was `expected`.
pub(super) fn parse<'a>(
    file: &'a TextFile,
    limits: &Limits,
    expected: &str,
) -> Result<Element<'a>, LoadError> {
    let translator = Translator { file, limits };
    let fields: Fields = file.json(&file.text)?;
    let kind = fields.get("type").map(|kind| translator.scalar(kind)).transpose()?.flatten();
    translator.translate(kind.as_deref().unwrap_or(expected), &fields, 0, 0)
}

impl<'a> Translator<'a, '_> {
    fn read<T: Deserialize<'a>>(&self, value: &'a RawValue) -> Result<T, LoadError> {
        self.file.json(value.get())
    }

    fn offset(&self, value: &RawValue) -> usize {
        self.file.offset_of(value.get()).unwrap_or(0)
    }

    /// A string, number or flag as an attribute would have it.
    fn scalar(&self, value: &'a RawValue) -> Result<Option<String>, LoadError> {
        Ok(match first_byte(value) {
            b'"' => Some(self.read(value)?),
            b'{' | b'[' | b'n' => None,
            _ => Some(value.get().to_owned()),
        })
    }

    /// The items of an array. Tiled 1.1 and earlier key some by id or name instead.
    fn items(&self, value: &'a RawValue) -> Result<Vec<(Option<String>, &'a RawValue)>, LoadError> {
        Ok(match first_byte(value) {
            b'{' => self.read::<Fields>(value)?.into_iter().map(|(key, item)| (Some(key), item)).collect(),
            _ => self.read::<Vec<&RawValue>>(value)?.into_iter().map(|item| (None, item)).collect(),
        })
    }

    fn check_depth(&self, offset: usize, depth: usize) -> Result<(), LoadError> {
        self.limits
            .check_depth(depth)
            .map_err(|cause| self.file.place(offset).error(ErrorKind::OverLimit, cause))
    }

    fn object(&self, name: &str, value: &'a RawValue, depth: usize) -> Result<Element<'a>, LoadError> {
        self.translate(name, &self.read(value)?, self.offset(value), depth + 1)
    }

    fn translate(
        &self,
        name: &str,
        fields: &Fields<'a>,
        offset: usize,
        depth: usize,
    ) -> Result<Element<'a>, LoadError> {
        self.check_depth(offset, depth)?;
        let mut element = Element::new(name, offset);
        for (key, &value) in fields.iter().filter(|(key, _)| *key != "data") {
            if let Some(text) = self.scalar(value)? {
                element.set(key, text);
            }
        }
        if name == "layer" {
            element.name =
                element.get("type").filter(|&kind| kind != "tilelayer").unwrap_or("layer").to_owned();
        }
        for (key, &value) in fields.iter().filter(|(_, value)| value.get() != "null") {
            let at = self.offset(value);
            match (name, key.as_str()) {
                ("map" | "layer", "layers")
                | ("map", "tilesets")
                | ("layer", "objects")
                | ("tileset", "tiles") => {
                    self.list(&mut element, key.trim_end_matches('s'), value, depth)?;
                }
                ("objectgroup", "objects") => self.list(&mut element, "object", value, depth)?,
                ("tile", "animation") | ("layer", "chunks") => {
                    let (holder, item) =
                        if name == "tile" { ("animation", "frame") } else { ("data", "chunk") };
                    let mut holder = child_with(
                        &element,
                        holder,
                        at,
                        &[("encoding", "encoding"), ("compression", "compression")],
                    );
                    self.list(&mut holder, item, value, depth)?;
                    element.children.push(holder);
                }
                ("tileset", "tileoffset" | "grid")
                | ("tile", "objectgroup")
                | ("template", "tileset" | "object") => {
                    element.children.push(self.object(key, value, depth)?);
                }
                ("layer", "data") => {
                    let mut data = child_with(
                        &element,
                        "data",
                        at,
                        &[("encoding", "encoding"), ("compression", "compression")],
                    );
                    data.text = self.cells(value)?;
                    element.children.push(data);
                }
                ("chunk", "data") => element.text = self.cells(value)?,
                (_, "image") => {
                    element.children.push(child_with(
                        &element,
                        "image",
                        at,
                        &[("image", "source"), ("transparentcolor", "trans")],
                    ));
                }
                ("object", "ellipse" | "capsule" | "point") if value.get() == "true" => {
                    element.children.push(Element::new(key, at))
                }
                ("object", "polygon" | "polyline") => element.children.push(self.outline(key, value)?),
                ("object", "text") => {
                    let mut text = self.object("text", value, depth)?;
                    text.text = text.get("text").unwrap_or_default().to_owned().into();
                    element.children.push(text);
                }
                (_, "properties") => element.children.push(self.properties(
                    value,
                    fields.get("propertytypes").copied(),
                    depth,
                )?),
                ("tileset", "tileproperties") => {
                    let types = fields
                        .get("tilepropertytypes")
                        .map(|types| self.read::<Fields>(types))
                        .transpose()?;
                    for (id, properties) in self.read::<Fields>(value)? {
                        let mut tile = Element::new("tile", self.offset(properties));
                        let types = types.as_ref().and_then(|types| types.get(&id)).copied();
                        tile.children.push(self.properties(properties, types, depth)?);
                        tile.set("id", id);
                        element.children.push(tile);
                    }
                }
                _ => {}
            }
        }
        Ok(element)
    }

    fn list(
        &self,
        parent: &mut Element<'a>,
        name: &str,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<(), LoadError> {
        for (id, item) in self.items(value)? {
            let mut child = self.object(name, item, depth)?;
            child.attributes.extend(id.map(|id| ("id".to_owned(), id)));
            parent.children.push(child);
        }
        Ok(())
    }

    /// The inside of an array of numbers, which is CSV, or of a base64 string.
    fn cells(&self, value: &'a RawValue) -> Result<Cow<'a, str>, LoadError> {
        let raw = value.get();
        match first_byte(value) {
            b'[' | b'"' if !raw.contains('\\') => Ok(Cow::Borrowed(&raw[1..raw.len() - 1])),
            _ => self.read::<String>(value).map(Cow::Owned),
        }
    }

    fn outline(&self, name: &str, value: &'a RawValue) -> Result<Element<'a>, LoadError> {
        #[derive(Deserialize)]
        struct Point {
            x: f64,
            y: f64,
        }
        let points: Vec<_> =
            self.read::<Vec<Point>>(value)?.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
        let mut outline = Element::new(name, self.offset(value));
        outline.set("points", points.join(" "));
        Ok(outline)
    }

    /// A list of typed properties, or an object of bare values with perhaps another of their `types`.
    fn properties(
        &self,
        value: &'a RawValue,
        types: Option<&'a RawValue>,
        depth: usize,
    ) -> Result<Element<'a>, LoadError> {
        self.check_depth(self.offset(value), depth)?;
        let types: BTreeMap<String, String> =
            types.map(|types| self.read(types)).transpose()?.unwrap_or_default();
        let mut properties = Element::new("properties", self.offset(value));
        for (name, item) in self.items(value)? {
            properties.children.push(match name {
                None => self.typed("property", item, depth)?,
                Some(name) => {
                    let mut property = Element::new("property", self.offset(item));
                    property.set("type", types.get(&name).map_or(apparent_type(item), String::as_str));
                    property.set("name", name);
                    self.fill(property, item, depth)?
                }
            });
        }
        Ok(properties)
    }

    /// An object with a `type` and a `value`. In a list that is a class's member, the value may stand bare.
    fn typed(&self, name: &str, item: &'a RawValue, depth: usize) -> Result<Element<'a>, LoadError> {
        let (mut element, mut value) = (Element::new(name, self.offset(item)), Some(item));
        if first_byte(item) == b'{' {
            let mut fields: Fields = self.read(item)?;
            value = fields.remove("value");
            element = self.translate(name, &fields, element.offset, depth + 1)?;
        }
        let Some(value) = value else { return Ok(element) };
        if element.get("type").is_none() {
            element.set("type", apparent_type(value));
        }
        self.fill(element, value, depth)
    }

    fn fill(
        &self,
        mut property: Element<'a>,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<Element<'a>, LoadError> {
        self.check_depth(property.offset, depth)?;
        match first_byte(value) {
            b'{' => property.children.push(self.properties(value, None, depth + 2)?),
            b'[' => {
                for (_, item) in self.items(value)? {
                    property.children.push(self.typed("item", item, depth + 1)?);
                }
            }
            _ => property.set("value", self.scalar(value)?.unwrap_or_default()),
        }
        Ok(property)
    }
}

fn first_byte(value: &RawValue) -> u8 {
    value.get().bytes().next().unwrap_or(b'n')
}

/// The type of a value that was saved without one.
fn apparent_type(value: &RawValue) -> &'static str {
    match first_byte(value) {
        b'{' => "class",
        b'[' => "list",
        b't' | b'f' => "bool",
        b'"' | b'n' => "string",
        _ if value.get().parse::<i64>().is_ok() => "int",
        _ => "float",
    }
}

/// An element with some of its parent's attributes, each under a new name.
fn child_with<'a>(parent: &Element, name: &str, offset: usize, renames: &[(&str, &str)]) -> Element<'a> {
    let mut child = Element::new(name, offset);
    child
        .attributes
        .extend(renames.iter().filter_map(|&(old, new)| Some((new.to_owned(), parent.get(old)?.to_owned()))));
    child
}
