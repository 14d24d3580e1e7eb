//! One property as `serde` sees it.

use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::PropertyError;
use super::fields::{Fields, Items, spelled_as_one_of};
use crate::map::{Properties, Value};

pub(super) struct ValueReader<'a>(pub &'a Value);

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, PropertyError>;

macro_rules! read_as_whole_number {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
            match *self.0 {
                Value::Float(number) if number as i64 as f64 == number => visitor.visit_i64(number as i64),
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for ValueReader<'_> {
    type Error = PropertyError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.0 {
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Int(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) | Value::File(text) => visitor.visit_str(text),
            Value::Object(id) => visitor.visit_u32(*id),
            Value::List(items) => visit_list(items, visitor),
            Value::Point(point) => visit_list(&point.as_dvec2().to_array().map(Value::Float), visitor),
            Value::Class(..) | Value::Color(_) | Value::Link(_) | Value::Tile(_) => {
                self.deserialize_struct("", &[], visitor)
            }
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Visited<'de, V> {
        let mut parts = Properties::default();
        match self.0 {
            Value::Class(_, members) => return visitor.visit_map(Fields::new(members, fields)),
            Value::Color(color) => {
                for (name, level) in [("r", color.r), ("g", color.g), ("b", color.b), ("a", color.a)] {
                    parts.set(name, i64::from(level));
                }
            }
            Value::Tile(tile) => parts.set("index", i64::from(tile.index())),
            Value::Link(link) => {
                parts.set("room", link.room as i64);
                parts.set("iid", link.iid.as_str());
            }
            _ => return self.deserialize_any(visitor),
        }
        visitor.visit_map(Fields::new(&parts, fields))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        let is_left_empty = self.0.text() == Some("") || *self.0 == Value::Object(0);
        if is_left_empty { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// Tiled writes the ticked values of an enum as one text, with commas.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        let Value::Text(text) = self.0 else { return self.deserialize_any(visitor) };
        let ticked: Vec<Value> = text.split_terminator(',').map(|name| name.trim().into()).collect();
        visit_list(&ticked, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Visited<'de, V> {
        match self.0 {
            Value::Text(name) => visitor.visit_enum(spelled_as_one_of(name, variants).into_deserializer()),
            Value::Int(index) => {
                let index =
                    u32::try_from(*index).map_err(|_| Error::custom(format!("no value is number {index}")));
                visitor.visit_enum(index?.into_deserializer())
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _name: &'static str, visitor: V) -> Visited<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_unit()
    }

    read_as_whole_number! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
    }

    forward_to_deserialize_any! {
        bool i128 u128 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct map identifier
    }
}

/// Fails if the visitor leaves items unread, as an array that is too short would.
fn visit_list<'de, V: Visitor<'de>>(list: &[Value], visitor: V) -> Visited<'de, V> {
    let mut items = Items { list, next: 0 };
    let visited = visitor.visit_seq(&mut items)?;
    if items.next < list.len() {
        return Err(Error::custom(format!("it has {} items, expected {}", list.len(), items.next)));
    }
    Ok(visited)
}
