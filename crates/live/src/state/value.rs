//! The tree.

use std::fmt;

/// The name of a type, a field or a variant.
pub type Name = &'static str;

/// A value as `serde` sees it. Floats are kept as their bits, so that equal means the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Nothing, as in a variant with no fields.
    Unit,
    /// True or false.
    Bool(bool),
    /// A whole number of any width. A `u128` above its range is wrapped.
    Int(i128),
    /// The bits of an `f32`.
    F32(u32),
    /// The bits of an `f64`.
    F64(u64),
    /// A string or a character.
    Text(String),
    /// Raw bytes, such as pixels.
    Bytes(Vec<u8>),
    /// An `Option`.
    Optional(Option<Box<Value>>),
    /// A list or a set.
    List(Vec<Value>),
    /// A tuple, an array or a tuple struct such as `Vec2`.
    Tuple(Vec<Value>),
    /// Keys and their values.
    Map(Vec<(Value, Value)>),
    /// A type's name, and its fields.
    Struct(Name, Vec<(Name, Value)>),
    /// A variant's name, and what it holds.
    Variant(Name, Box<Value>),
    /// The hash of a [`Blob`](super::Blob) that many values may share.
    Shared(u64),
}

impl Value {
    /// A number of any kind as an `f64`, or a flag as 0 or 1.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Bool(flag) => Some(u8::from(flag).into()),
            Self::Int(number) => Some(number as f64),
            Self::F32(bits) => Some(f32::from_bits(bits).into()),
            Self::F64(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// Whether it is a whole number or a float.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::F32(_) | Self::F64(_))
    }

    /// A struct's field.
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Struct(_, fields) = self else { return None };
        fields.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Calls `visit` with this value and with each inside it, but for the keys of maps.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Optional(Some(inner)) | Self::Variant(_, inner) => inner.walk(visit),
            Self::List(items) | Self::Tuple(items) => items.iter().for_each(|item| item.walk(visit)),
            Self::Map(entries) => entries.iter().for_each(|(_, value)| value.walk(visit)),
            Self::Struct(_, fields) => fields.iter().for_each(|(_, value)| value.walk(visit)),
            _ => {}
        }
    }
}

/// A few words, for an inspector's row.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unit => f.write_str("()"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::F32(bits) => f32::from_bits(*bits).fmt(f),
            Self::F64(bits) => f64::from_bits(*bits).fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Bytes(bytes) => write!(f, "{} bytes", bytes.len()),
            Self::Optional(None) => f.write_str("None"),
            Self::Optional(Some(inner)) => inner.fmt(f),
            Self::List(items) | Self::Tuple(items) => write!(f, "[{}]", items.len()),
            Self::Map(entries) => write!(f, "{{{}}}", entries.len()),
            Self::Struct(name, _) | Self::Variant(name, _) => f.write_str(name),
            Self::Shared(_) => f.write_str("shared"),
        }
    }
}
