//! Lasting names for objects, and the saved form of a change to one.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::names::TileName;
use super::stored::is_default;
use crate::base::{Color, Rect, Vec2};
use crate::map::{Link, Map, Object, Properties, Shape, Text, Value};
use crate::text::Align;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ObjectName {
    /// An entity of LDtk.
    Iid(String),
    /// An object of Tiled.
    Id(u32),
    /// One that was made in code with no id: its name, its class and its position.
    Look(String),
    /// One whose name other objects of the map have too, and how many of those come before it.
    Namesake(Box<Self>, usize),
}

impl ObjectName {
    pub fn of(object: &Object) -> Self {
        if !object.iid.is_empty() {
            Self::Iid(object.iid.clone())
        } else if object.id != 0 {
            Self::Id(object.id)
        } else {
            Self::Look(format!("{}/{} at {}", object.name, object.class, object.position))
        }
    }

    /// All that find an object. The first form of edits knew an entity of LDtk only by its number.
    pub fn all_of(object: &Object) -> impl Iterator<Item = Self> {
        let number = (!object.iid.is_empty()).then_some(Self::Id(object.id));
        number.into_iter().chain([Self::of(object)])
    }
}

impl fmt::Display for ObjectName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Iid(text) | Self::Look(text) => write!(f, "the object {text:?}"),
            Self::Id(id) => write!(f, "the object {id}"),
            Self::Namesake(name, _) => write!(f, "a copy of {name}"),
        }
    }
}

/// Only what the game changed, so that the rest follows the editor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ObjectChange {
    #[serde(skip_serializing_if = "is_default")]
    id: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    iid: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    class: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    shape: Option<SavedShape>,
    #[serde(skip_serializing_if = "is_default")]
    position: Option<Vec2>,
    #[serde(skip_serializing_if = "is_default")]
    size: Option<Vec2>,
    #[serde(skip_serializing_if = "is_default")]
    anchor: Option<Vec2>,
    #[serde(skip_serializing_if = "is_default")]
    rotation: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    opacity: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    visible: Option<bool>,
    /// `None` for one that was taken away.
    #[serde(skip_serializing_if = "is_default")]
    properties: BTreeMap<String, Option<SavedValue>>,
    /// For an added object, how many just like it the map has from its editor.
    #[serde(skip_serializing_if = "is_default")]
    pub twins: usize,
    /// For an added object, whether it has an id that no other object had.
    #[serde(skip_serializing_if = "is_default")]
    pub has_own_id: bool,
}

impl ObjectChange {
    pub fn between(before: &Object, now: &Object, map: &Map) -> Self {
        fn if_changed<T: Clone + PartialEq>(before: &T, now: &T) -> Option<T> {
            (before != now).then(|| now.clone())
        }
        // Every field is named, so that the compiler asks about a new one.
        let Object {
            id,
            iid,
            name,
            class,
            shape,
            position,
            size,
            anchor,
            rotation,
            opacity,
            visible,
            properties,
            file: _,
        } = now;
        let gone = before.properties.iter().filter(|(name, _)| properties.get(name).is_none());
        let set = properties.iter().filter(|&(name, value)| before.properties.get(name) != Some(value));
        let gone = gone.map(|(name, _)| (name.to_owned(), None));
        let set = set.map(|(name, value)| (name.to_owned(), Some(SavedValue::of(value, map))));
        Self {
            id: if_changed(&before.id, id),
            iid: if_changed(&before.iid, iid),
            name: if_changed(&before.name, name),
            class: if_changed(&before.class, class),
            shape: (before.shape != *shape).then(|| SavedShape::of(shape, map)),
            position: if_changed(&before.position, position),
            size: if_changed(&before.size, size),
            anchor: if_changed(&before.anchor, anchor),
            rotation: if_changed(&before.rotation, rotation),
            opacity: if_changed(&before.opacity, opacity),
            visible: if_changed(&before.visible, visible),
            properties: gone.chain(set).collect(),
            twins: 0,
            has_own_id: false,
        }
    }

    /// The change that makes a whole object.
    pub fn making(object: &Object, twins: usize, has_own_id: bool, map: &Map) -> Self {
        Self { position: Some(object.position), twins, has_own_id, ..Self::between(&blank(), object, map) }
    }

    /// The object that [`making`](Self::making) was given.
    pub fn made(&self, shift: Vec2, map: &Map) -> Option<Object> {
        self.applied_to(&blank(), shift, map)
    }

    /// `shift` is how far the map's content has moved, in pixels. `None` if it names a tile that is gone.
    pub fn applied_to(&self, before: &Object, shift: Vec2, map: &Map) -> Option<Object> {
        let mut properties = before.properties.clone();
        for (name, value) in &self.properties {
            match value {
                Some(value) => properties.set(name, value.restored(shift, map)?),
                None => properties.retain(|other| other != name),
            }
        }
        Some(Object {
            id: self.id.unwrap_or(before.id),
            iid: self.iid.as_ref().unwrap_or(&before.iid).clone(),
            name: self.name.as_ref().unwrap_or(&before.name).clone(),
            class: self.class.as_ref().unwrap_or(&before.class).clone(),
            shape: match &self.shape {
                Some(shape) => shape.restored(map)?,
                None => before.shape.clone(),
            },
            position: self.position.map_or(before.position, |position| position + shift),
            size: self.size.unwrap_or(before.size),
            anchor: self.anchor.unwrap_or(before.anchor),
            rotation: self.rotation.unwrap_or(before.rotation),
            opacity: self.opacity.unwrap_or(before.opacity),
            visible: self.visible.unwrap_or(before.visible),
            properties,
            file: before.file.clone(),
        })
    }
}

fn blank() -> Object {
    Object::new(Shape::Rectangle, Rect::default())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedShape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
    Text {
        words: String,
        size: f32,
        color: Color,
        wraps: bool,
        #[serde(with = "SavedAlign")]
        align: Align,
        vertical_align: f32,
    },
    Tile(TileName),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Align", rename_all = "snake_case")]
enum SavedAlign {
    Left,
    Center,
    Right,
}

impl SavedShape {
    fn of(shape: &Shape, map: &Map) -> Self {
        match shape.clone() {
            Shape::Rectangle => Self::Rectangle,
            Shape::Ellipse => Self::Ellipse,
            Shape::Capsule => Self::Capsule,
            Shape::Point => Self::Point,
            Shape::Polygon(points) => Self::Polygon(points),
            Shape::Polyline(points) => Self::Polyline(points),
            Shape::Text(Text { words, size, color, wraps, align, vertical_align }) => {
                Self::Text { words, size, color, wraps, align, vertical_align }
            }
            Shape::Tile(tile) => Self::Tile(TileName::of(tile, map)),
        }
    }

    fn restored(&self, map: &Map) -> Option<Shape> {
        Some(match self.clone() {
            Self::Rectangle => Shape::Rectangle,
            Self::Ellipse => Shape::Ellipse,
            Self::Capsule => Shape::Capsule,
            Self::Point => Shape::Point,
            Self::Polygon(points) => Shape::Polygon(points),
            Self::Polyline(points) => Shape::Polyline(points),
            Self::Text { words, size, color, wraps, align, vertical_align } => {
                Shape::Text(Text { words, size, color, wraps, align, vertical_align })
            }
            Self::Tile(tile) => Shape::Tile(tile.find(map)?),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedValue {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Color(Color),
    File(String),
    Object(u32),
    Class(String, BTreeMap<String, SavedValue>),
    List(Vec<SavedValue>),
    Point(Vec2),
    Tile(TileName),
    Link(Link),
}

impl SavedValue {
    fn of(value: &Value, map: &Map) -> Self {
        match value {
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Int(number) => Self::Int(*number),
            Value::Float(number) => Self::Float(*number),
            Value::Text(text) => Self::Text(text.clone()),
            Value::Color(color) => Self::Color(*color),
            Value::File(path) => Self::File(path.clone()),
            Value::Object(id) => Self::Object(*id),
            Value::Class(class, members) => {
                let members = members.iter().map(|(name, member)| (name.to_owned(), Self::of(member, map)));
                Self::Class(class.clone(), members.collect())
            }
            Value::List(items) => Self::List(items.iter().map(|item| Self::of(item, map)).collect()),
            Value::Point(point) => Self::Point(*point),
            Value::Tile(tile) => Self::Tile(TileName::of(*tile, map)),
            Value::Link(link) => Self::Link(link.clone()),
        }
    }

    fn restored(&self, shift: Vec2, map: &Map) -> Option<Value> {
        Some(match self {
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Int(number) => Value::Int(*number),
            Self::Float(number) => Value::Float(*number),
            Self::Text(text) => Value::Text(text.clone()),
            Self::Color(color) => Value::Color(*color),
            Self::File(path) => Value::File(path.clone()),
            Self::Object(id) => Value::Object(*id),
            Self::Class(class, saved_members) => {
                let mut members = Properties::default();
                for (name, member) in saved_members {
                    members.set(name, member.restored(shift, map)?);
                }
                Value::Class(class.clone(), members)
            }
            Self::List(items) => {
                Value::List(items.iter().map(|item| item.restored(shift, map)).collect::<Option<_>>()?)
            }
            Self::Point(point) => Value::Point(*point + shift),
            Self::Tile(tile) => Value::Tile(tile.find(map)?),
            Self::Link(link) => Value::Link(link.clone()),
        })
    }
}
