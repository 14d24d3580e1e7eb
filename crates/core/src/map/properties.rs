//! Custom properties, as typed in an editor.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::{Color, Vec2};
use crate::map::Tile;

/// Named values, in order of name.
#[derive(Clone, Default, PartialEq)]
pub struct Properties {
    /// `None` while there are none. Clones share them, since an object is copied with all of its properties.
    values: Option<Arc<BTreeMap<String, Value>>>,
}

/// The value of a property.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Value {
    /// A tick box.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A number.
    Float(f64),
    /// Words.
    Text(String),
    /// A colour; transparent if it was left unset.
    Color(Color),
    /// A path that can be loaded from the same assets as the map; empty if it was left unset.
    File(String),
    /// The id of an object; 0 if it was left unset.
    Object(u32),
    /// A value of a custom class: the class's name and the members that were set.
    Class(String, Properties),
    /// Several values.
    List(Vec<Value>),
    /// A point of LDtk: the middle of a cell, in pixels.
    Point(Vec2),
    /// A tile of LDtk, which [`Canvas::map_tile`](crate::Canvas::map_tile) draws.
    Tile(Tile),
    /// An entity of LDtk, which [`World::follow`](crate::world::World::follow) finds.
    Link(Link),
}

/// Where an entity of LDtk is, in any room. Two links are equal if they lead to the same entity.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The [`id`](crate::world::Room::id) of its room when the link was made. For a link from a save, ask
    /// [`World::room_of`](crate::world::World::room_of).
    pub room: usize,
    /// Its [`iid`](super::Object::iid).
    pub iid: String,
}

impl Link {
    #[doc(hidden)]
    pub fn new(room: usize, iid: String) -> Self {
        Self { room, iid }
    }
}

impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        self.iid == other.iid
    }
}

impl Hash for Link {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.iid.hash(hasher);
    }
}

impl Value {
    /// Moves every point in it.
    fn move_points(&mut self, offset: Vec2) {
        match self {
            Self::Point(point) => *point += offset,
            Self::List(items) => items.iter_mut().for_each(|item| item.move_points(offset)),
            Self::Bool(_)
            | Self::Int(_)
            | Self::Float(_)
            | Self::Text(_)
            | Self::Color(_)
            | Self::File(_)
            | Self::Object(_)
            | Self::Class(..)
            | Self::Tile(_)
            | Self::Link(_) => {}
        }
    }

    /// The number, whole or not.
    pub fn number(&self) -> Option<f32> {
        match *self {
            Self::Int(number) => Some(number as f32),
            Self::Float(number) => Some(number as f32),
            _ => None,
        }
    }

    /// The words or the path.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::File(text) => Some(text),
            _ => None,
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Properties {
    /// The value of this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values().get(name)
    }

    /// Whether a tick box of this name is there and ticked.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Bool(true))
    }

    /// The number of this name.
    pub fn number(&self, name: &str) -> Option<f32> {
        self.get(name)?.number()
    }

    /// The words or the path of this name.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.text()
    }

    /// Sets a value, in place of any of that name.
    pub fn set(&mut self, name: impl Into<String>, value: impl Into<Value>) {
        Arc::make_mut(self.values.get_or_insert_default()).insert(name.into(), value.into());
    }

    /// All names and values.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.values().iter().map(|(name, value)| (name.as_str(), value))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.values.is_none()
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        let Some(values) = &mut self.values else { return };
        Arc::make_mut(values).retain(|name, _| is_kept(name));
        self.values.take_if(|values| values.is_empty());
    }

    pub(crate) fn move_points(&mut self, offset: Vec2) {
        let Some(values) = &mut self.values else { return };
        Arc::make_mut(values).values_mut().for_each(|value| value.move_points(offset));
    }

    fn values(&self) -> &BTreeMap<String, Value> {
        static NONE: BTreeMap<String, Value> = BTreeMap::new();
        self.values.as_deref().unwrap_or(&NONE)
    }
}

impl fmt::Debug for Properties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Properties").field(self.values()).finish()
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = BTreeMap::deserialize(deserializer)?;
        Ok(Self { values: (!values.is_empty()).then(|| Arc::new(values)) })
    }
}
