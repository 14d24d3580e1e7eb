//! Parts of saved forms that differ between text formats and binary ones.

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Many bytes. In a text format they are base64.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
        } else {
            serializer.serialize_bytes(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(BytesVisitor)
        } else {
            deserializer.deserialize_byte_buf(BytesVisitor)
        }
    }
}

struct BytesVisitor;

impl Visitor<'_> for BytesVisitor {
    type Value = Bytes;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("bytes in base64")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Bytes, E> {
        BASE64_STANDARD.decode(text).map(Bytes).map_err(|why| E::custom(format!("bad base64: {why}")))
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Bytes, E> {
        Ok(Bytes(bytes.to_vec()))
    }
}

/// A number for which infinity is a fair value, such as a limit. In a text format infinity is `"inf"` or `"-inf"`.
#[derive(Clone, Copy)]
pub(crate) struct Unbounded(pub f32);

impl Serialize for Unbounded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && self.0.is_infinite() {
            serializer.serialize_str(if self.0 > 0.0 { "inf" } else { "-inf" })
        } else {
            serializer.serialize_f32(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Unbounded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(UnboundedVisitor).map(Self)
        } else {
            f32::deserialize(deserializer).map(Self)
        }
    }
}

struct UnboundedVisitor;

impl Visitor<'_> for UnboundedVisitor {
    type Value = f32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("f32")
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<f32, E> {
        Ok(number as f32)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<f32, E> {
        Ok(number as f32)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<f32, E> {
        Ok(number as f32)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<f32, E> {
        match text {
            "inf" => Ok(f32::INFINITY),
            "-inf" => Ok(f32::NEG_INFINITY),
            _ => Err(E::invalid_type(de::Unexpected::Str(text), &self)),
        }
    }
}

/// Whether a format takes what counts on the numbers of this run's ticks, such as a shake or a press that waits.
///
/// Text is for saves and checksums. A save is loaded at another tick, where those things would be wrong. A binary
/// format carries a game that goes on at the same tick.
pub(crate) fn keeps_the_moment(serializer: &impl Serializer) -> bool {
    !serializer.is_human_readable()
}

/// Implements `Serialize` as a derive does, but writes the last fields only if the format [`keeps_the_moment`].
macro_rules! serialize_fields {
    ($type:ident { $($lasting:ident),* } of_the_moment { $($passing:ident),* }) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;

                let Self { $($lasting,)* $($passing,)* } = self;
                let is_whole = $crate::base::stored::keeps_the_moment(&serializer);
                let passing = if is_whole { [$(stringify!($passing)),*].len() } else { 0 };
                let count = [$(stringify!($lasting)),*].len() + passing;
                let mut fields = serializer.serialize_struct(stringify!($type), count)?;
                $(fields.serialize_field(stringify!($lasting), $lasting)?;)*
                if is_whole {
                    $(fields.serialize_field(stringify!($passing), $passing)?;)*
                }
                fields.end()
            }
        }
    };
}

pub(crate) use serialize_fields;
