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

/// An attribute that JSON gives to an element, and XML to a child of that element.
struct Moved {
    json_name: &'static str,
    xml_name: &'static str,
}

const DATA_ATTRIBUTES: [Moved; 2] = [
    Moved { json_name: "encoding", xml_name: "encoding" },
    Moved { json_name: "compression", xml_name: "compression" },
];
const IMAGE_ATTRIBUTES: [Moved; 2] = [
    Moved { json_name: "image", xml_name: "source" },
    Moved { json_name: "transparentcolor", xml_name: "trans" },
];

/// An item of an array, or of an object that stands for one.
struct Item<'a> {
    /// Its id or name, if it is from an object.
    key: Option<String>,
    value: &'a RawValue,
}

/// A JSON object that is being translated.
struct Source<'a, 'b> {
    /// What it is: `map`, `tileset`, `tile` and so on. Layers of all kinds are `layer`.
    kind: &'b str,
    fields: &'b Fields<'a>,
    /// Its first byte in the file.
    offset: usize,
    /// How deeply it is nested, from 0 for the root.
    depth: usize,
}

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
    let declared = match fields.get("type") {
        Some(value) => translator.scalar(value)?,
        None => None,
    };
    let kind = declared.as_deref().unwrap_or(expected);
    translator.translate(&Source { kind, fields: &fields, offset: 0, depth: 0 })
}

/// The members of a project's class, as the properties of an element.
pub(super) fn parse_members<'a>(
    file: &'a TextFile,
    limits: &Limits,
    members: &'a RawValue,
) -> Result<Element<'a>, LoadError> {
    let translator = Translator { file, limits };
    let mut properties = translator.properties(members, None, 0)?;
    for member in &mut properties.children {
        // A project spells it with a capital, unlike a map.
        if let Some(type_name) = member.get("propertyType").map(str::to_owned) {
            member.set("propertytype", type_name);
        }
    }
    let mut class = Element::new("class", properties.offset);
    class.children.push(properties);
    Ok(class)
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
    fn items(&self, value: &'a RawValue) -> Result<Vec<Item<'a>>, LoadError> {
        if first_byte(value) == b'{' {
            let fields: Fields = self.read(value)?;
            Ok(fields.into_iter().map(|(key, value)| Item { key: Some(key), value }).collect())
        } else {
            let values: Vec<&RawValue> = self.read(value)?;
            Ok(values.into_iter().map(|value| Item { key: None, value }).collect())
        }
    }

    fn check_depth(&self, offset: usize, depth: usize) -> Result<(), LoadError> {
        self.limits
            .check_depth(depth)
            .map_err(|cause| self.file.place(offset).error(ErrorKind::OverLimit, cause))
    }

    /// Translates an object whose parent is at `depth`.
    fn object(&self, kind: &str, value: &'a RawValue, depth: usize) -> Result<Element<'a>, LoadError> {
        let fields: Fields = self.read(value)?;
        self.translate(&Source { kind, fields: &fields, offset: self.offset(value), depth: depth + 1 })
    }

    fn translate(&self, source: &Source<'a, '_>) -> Result<Element<'a>, LoadError> {
        self.check_depth(source.offset, source.depth)?;
        let mut element = Element::new(source.kind, source.offset);
        self.add_attributes(&mut element, source.fields)?;
        if source.kind == "layer" {
            element.name = layer_element_name(&element).to_owned();
        }
        for (key, &value) in source.fields {
            if value.get() != "null" {
                self.add_children(&mut element, source, key, value)?;
            }
        }
        Ok(element)
    }

    fn add_attributes(&self, element: &mut Element, fields: &Fields<'a>) -> Result<(), LoadError> {
        for (key, &value) in fields {
            // Layer data is too large to copy.
            if key == "data" {
                continue;
            }
            if let Some(text) = self.scalar(value)? {
                element.set(key, text);
            }
        }
        Ok(())
    }

    /// Adds the children or the content that one field stands for in XML, if any.
    fn add_children(
        &self,
        element: &mut Element<'a>,
        source: &Source<'a, '_>,
        key: &str,
        value: &'a RawValue,
    ) -> Result<(), LoadError> {
        let depth = source.depth;
        let offset = self.offset(value);
        match (source.kind, key) {
            ("map" | "layer", "layers") => self.add_list(element, "layer", value, depth)?,
            ("map", "tilesets") => self.add_list(element, "tileset", value, depth)?,
            ("layer" | "objectgroup", "objects") => self.add_list(element, "object", value, depth)?,
            ("tileset", "tiles") => self.add_list(element, "tile", value, depth)?,
            ("tileset", "tileproperties") => self.add_tile_properties(element, source, value)?,
            ("tileset", "tileoffset" | "grid" | "transformations")
            | ("tile", "objectgroup")
            | ("template", "tileset" | "object") => {
                element.children.push(self.object(key, value, depth)?);
            }
            ("tile", "animation") => {
                let mut animation = Element::new("animation", offset);
                self.add_list(&mut animation, "frame", value, depth)?;
                element.children.push(animation);
            }
            ("tileset", "wangsets" | "terrains") => {
                let (list_name, item_name) =
                    if key == "terrains" { ("terraintypes", "terrain") } else { (key, "wangset") };
                let mut list = Element::new(list_name, offset);
                self.add_list(&mut list, item_name, value, depth)?;
                element.children.push(list);
            }
            ("wangset", "colors") => self.add_list(element, "wangcolor", value, depth)?,
            ("wangset", "edgecolors") => self.add_list(element, "wangedgecolor", value, depth)?,
            ("wangset", "cornercolors") => self.add_list(element, "wangcornercolor", value, depth)?,
            ("wangset", "wangtiles") => self.add_list(element, "wangtile", value, depth)?,
            ("wangtile", "wangid") | ("tile", "terrain") if first_byte(value) == b'[' => {
                element.set(key, self.cells(value)?);
            }
            ("layer", "chunks") => {
                let mut data = child_with(element, "data", offset, &DATA_ATTRIBUTES);
                self.add_list(&mut data, "chunk", value, depth)?;
                element.children.push(data);
            }
            ("layer", "data") => {
                let mut data = child_with(element, "data", offset, &DATA_ATTRIBUTES);
                data.text = self.cells(value)?;
                element.children.push(data);
            }
            ("chunk", "data") => element.text = self.cells(value)?,
            ("object", "ellipse" | "capsule" | "point") if value.get() == "true" => {
                element.children.push(Element::new(key, offset));
            }
            ("object", "polygon" | "polyline") => element.children.push(self.outline(key, value)?),
            ("object", "text") => element.children.push(self.text(value, depth)?),
            (_, "image") => {
                let image = child_with(element, "image", offset, &IMAGE_ATTRIBUTES);
                element.children.push(image);
            }
            (_, "properties") => {
                let types = source.fields.get("propertytypes").copied();
                element.children.push(self.properties(value, types, depth)?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds a child of this kind for each item of `list`.
    fn add_list(
        &self,
        parent: &mut Element<'a>,
        kind: &str,
        list: &'a RawValue,
        depth: usize,
    ) -> Result<(), LoadError> {
        for item in self.items(list)? {
            let mut child = self.object(kind, item.value, depth)?;
            if let Some(id) = item.key {
                child.set("id", id);
            }
            parent.children.push(child);
        }
        Ok(())
    }

    /// Tiled 1.1 and earlier keep the properties of tiles, and their types, in two tables by id.
    fn add_tile_properties(
        &self,
        tileset: &mut Element<'a>,
        source: &Source<'a, '_>,
        table: &'a RawValue,
    ) -> Result<(), LoadError> {
        let types_by_id: Fields = match source.fields.get("tilepropertytypes") {
            Some(types) => self.read(types)?,
            None => Fields::new(),
        };
        let properties_by_id: Fields = self.read(table)?;
        for (id, properties) in properties_by_id {
            let types = types_by_id.get(&id).copied();
            let mut tile = Element::new("tile", self.offset(properties));
            tile.children.push(self.properties(properties, types, source.depth)?);
            tile.set("id", id);
            tileset.children.push(tile);
        }
        Ok(())
    }

    /// A text object's words are a field in JSON, and the content in XML.
    fn text(&self, value: &'a RawValue, depth: usize) -> Result<Element<'a>, LoadError> {
        let mut element = self.object("text", value, depth)?;
        let words = element.get("text").unwrap_or_default().to_owned();
        element.text = Cow::Owned(words);
        Ok(element)
    }

    /// The inside of an array of numbers, which is CSV, or of a base64 string.
    fn cells(&self, value: &'a RawValue) -> Result<Cow<'a, str>, LoadError> {
        let raw = value.get();
        let needs_no_unescaping = matches!(first_byte(value), b'[' | b'"') && !raw.contains('\\');
        if needs_no_unescaping {
            let inside = &raw[1..raw.len() - 1];
            return Ok(Cow::Borrowed(inside));
        }
        self.read(value).map(Cow::Owned)
    }

    fn outline(&self, name: &str, value: &'a RawValue) -> Result<Element<'a>, LoadError> {
        #[derive(Deserialize)]
        struct Point {
            x: f64,
            y: f64,
        }
        let points: Vec<Point> = self.read(value)?;
        let words: Vec<String> = points.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
        let mut outline = Element::new(name, self.offset(value));
        outline.set("points", words.join(" "));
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
        let types_by_name: BTreeMap<String, String> = match types {
            Some(types) => self.read(types)?,
            None => BTreeMap::new(),
        };
        let mut properties = Element::new("properties", self.offset(value));
        for item in self.items(value)? {
            let property = match item.key {
                Some(name) => {
                    let declared_type = types_by_name.get(&name).map(String::as_str);
                    let mut property = self.bare_value("property", declared_type, item.value, depth)?;
                    property.set("name", name);
                    property
                }
                None => self.typed_value("property", item.value, depth)?,
            };
            properties.children.push(property);
        }
        Ok(properties)
    }

    /// A value that is not wrapped in an object with its type.
    fn bare_value(
        &self,
        kind: &str,
        declared_type: Option<&str>,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<Element<'a>, LoadError> {
        let mut element = Element::new(kind, self.offset(value));
        element.set("type", declared_type.unwrap_or(apparent_type(value)));
        self.add_value(&mut element, value, depth)?;
        Ok(element)
    }

    /// An object with a `type` and a `value`. In a list that is a class's member, the value may stand bare.
    fn typed_value(&self, kind: &str, item: &'a RawValue, depth: usize) -> Result<Element<'a>, LoadError> {
        if first_byte(item) != b'{' {
            return self.bare_value(kind, None, item, depth);
        }
        let mut fields: Fields = self.read(item)?;
        let value = fields.remove("value");
        let source = Source { kind, fields: &fields, offset: self.offset(item), depth: depth + 1 };
        let mut element = self.translate(&source)?;
        if let Some(value) = value {
            if element.get("type").is_none() {
                element.set("type", apparent_type(value));
            }
            self.add_value(&mut element, value, depth)?;
        }
        Ok(element)
    }

    /// Gives a property its members, its items or its one value.
    fn add_value(
        &self,
        property: &mut Element<'a>,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<(), LoadError> {
        self.check_depth(property.offset, depth)?;
        match first_byte(value) {
            // In XML, members are two levels down: in a `<property>` in a `<properties>`.
            b'{' => property.children.push(self.properties(value, None, depth + 2)?),
            b'[' => {
                for item in self.items(value)? {
                    property.children.push(self.typed_value("item", item.value, depth + 1)?);
                }
            }
            _ => property.set("value", self.scalar(value)?.unwrap_or_default()),
        }
        Ok(())
    }
}

/// XML names a layer's element after its kind, where JSON has a `type`.
fn layer_element_name<'a>(layer: &'a Element) -> &'a str {
    match layer.get("type") {
        None | Some("tilelayer") => "layer",
        Some(other) => other,
    }
}

/// It tells what a value is: `{`, `[`, `"`, `t` or `f` for a flag, `n` for null, and anything else for a number.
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

/// An element with some of its parent's attributes.
fn child_with<'a>(parent: &Element, name: &str, offset: usize, attributes: &[Moved]) -> Element<'a> {
    let mut child = Element::new(name, offset);
    for attribute in attributes {
        if let Some(value) = parent.get(attribute.json_name) {
            child.set(attribute.xml_name, value);
        }
    }
    child
}
