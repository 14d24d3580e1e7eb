//! From a tree to any `Deserialize`. What is generic here is compiled again with each edit of a game, so each method makes
//! one call to its visitor, and leaves its choices to a function that is not generic.

mod error;
mod parts;

pub(super) use error::Cause;
pub use error::ReadError;
use lutin_core::internal::shelf::SHARED;
use parts::{Entries, Fields, Items, SharedPair, Variant, VariantAsMap};
use serde::de::{Deserializer, Error as _, Visitor};

use super::bytes::DEEPEST;
use super::mends::{Mends, Place};
use super::{Name, Value};

/// The `Deserializer`.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// `None` is a blank: zero, false, empty, or an enum's first variant.
    value: Option<&'a Value>,
    /// The innermost field that it lies in.
    place: Place,
    depth: usize,
    mends: &'a Mends<'a>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(value: &'a Value, mends: &'a Mends<'a>) -> Self {
        Self { value: Some(value), place: ("", ""), depth: 0, mends }
    }

    fn inner(self, value: Option<&'a Value>) -> Self {
        Self { value, depth: self.depth + 1, ..self }
    }

    /// Its value, if `pick` takes that. If not, the type has changed, and the field's stand-in or a blank is used.
    fn fitting<T>(self, pick: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        let value = self.value?;
        // A value that was optional, and is no longer.
        let unwrapped = if let Value::Optional(Some(inner)) = value { inner } else { value };
        pick(unwrapped).or_else(|| {
            self.mends.note(self.place, "has another type now, so it starts afresh");
            pick(self.mends.stand_in(self.place)?)
        })
    }

    /// The blank of a type that holds itself would have no end.
    fn within_depth(self) -> Result<Self, ReadError> {
        if self.depth > DEEPEST { Err(ReadError::custom("it is nested too deeply")) } else { Ok(self) }
    }

    fn flag(self) -> bool {
        self.fitting(|value| if let Value::Bool(flag) = value { Some(*flag) } else { None }).unwrap_or(false)
    }

    fn whole_number(self) -> i128 {
        let pick = |value: &Value| match value {
            Value::Int(number) => Some(*number),
            Value::F32(_) | Value::F64(_) => Some(value.number()?.round() as i128),
            _ => None,
        };
        self.fitting(pick).unwrap_or(0)
    }

    fn float(self) -> f64 {
        self.fitting(|value| value.number().filter(|_| value.is_number())).unwrap_or(0.0)
    }

    fn text(self) -> &'a str {
        self.fitting(|value| if let Value::Text(text) = value { Some(&text[..]) } else { None }).unwrap_or("")
    }

    fn bytes(self) -> &'a [u8] {
        self.fitting(|value| if let Value::Bytes(bytes) = value { Some(&bytes[..]) } else { None })
            .unwrap_or(&[])
    }

    fn option(self) -> Option<Self> {
        match self.value? {
            Value::Optional(inner) => Some(self.inner(Some(inner.as_deref()?))),
            // A value that has become optional.
            _ => Some(self),
        }
    }

    /// `length` is that of a tuple.
    fn items(self, length: Option<usize>) -> Result<Items<'a>, ReadError> {
        let pick = |value: &'a Value| match value {
            Value::List(items) | Value::Tuple(items) => Some(&items[..]),
            _ => None,
        };
        let items = self.fitting(pick).unwrap_or(&[]);
        let wanted = length.unwrap_or(items.len());
        if wanted != items.len() && !items.is_empty() {
            self.mends.note(self.place, &format!("has {wanted} items now, where it had {}", items.len()));
        }
        Ok(Items { around: self.within_depth()?, items: items.iter(), wanted })
    }

    fn entries(self) -> Entries<'a> {
        let entries =
            self.fitting(|value| if let Value::Map(entries) = value { Some(&entries[..]) } else { None });
        Entries { around: self, entries: entries.unwrap_or(&[]).iter(), value: None }
    }

    fn fields(self, name: Name, known: &'static [Name]) -> Result<Fields<'a>, ReadError> {
        let stored =
            self.fitting(|value| if let Value::Struct(_, fields) = value { Some(&fields[..]) } else { None });
        Ok(Fields::new(self.within_depth()?, name, Some(known), stored.unwrap_or(&[])))
    }

    fn variant(self, known: &'static [Name]) -> Result<Variant<'a>, ReadError> {
        let pick = |value: &'a Value| match value {
            Value::Variant(name, inner) if known.contains(name) => Some((*name, &**inner)),
            _ => None,
        };
        let found = match self.value {
            Some(Value::Variant(name, _)) if !known.contains(name) => {
                self.mends.note(self.place, &format!("was `{name}`, which is gone, so it starts afresh"));
                self.mends.stand_in(self.place).and_then(pick)
            }
            _ => self.fitting(pick),
        };
        let first = known.first().ok_or_else(|| ReadError::custom("its enum has no variants"))?;
        let (name, inner) = found.map_or((*first, None), |(name, inner)| (name, Some(inner)));
        Ok(Variant { name, inner: self.within_depth()?.inner(inner) })
    }

    fn shared_pair(self) -> Result<SharedPair<'a>, ReadError> {
        let found =
            self.fitting(|value| if let Value::Shared(hash) = value { Some((*hash, value)) } else { None });
        let (hash, value) =
            found.ok_or_else(|| ReadError::custom("there is no picture, sound or map to give it"))?;
        Ok(SharedPair { identity: Some(hash), form: self.within_depth()?.inner(Some(value)) })
    }

    /// The form that its `Value::Shared` stands for.
    fn shared_form(self) -> Result<Value, ReadError> {
        let blob =
            if let Some(Value::Shared(hash)) = self.value { self.mends.blobs.get(*hash) } else { None };
        blob.ok_or_else(|| ReadError::custom("a shared value is missing"))?.value().map_err(ReadError::custom)
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {
        $(#[inline]
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
            let number = self.whole_number();
            visitor.$visit(<$type>::try_from(number).map_err(|_| out_of_range(number, stringify!($type)))?)
        })*
    };
}

#[cold]
fn out_of_range(number: i128, type_name: &str) -> ReadError {
    ReadError::custom(format!("{number} does not fit in a {type_name}"))
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = ReadError;

    whole_numbers!(deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16, deserialize_i32 visit_i32 i32);
    whole_numbers!(deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32);
    whole_numbers!(deserialize_i64 visit_i64 i64, deserialize_u64 visit_u64 u64);

    fn is_human_readable(&self) -> bool {
        false
    }

    /// Only `untagged`, `flatten` and the like come here. `serde` then reads on as from JSON, so this gives what JSON would.
    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.within_depth()?.value.unwrap_or(&Value::Unit) {
            Value::Unit => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Int(..0) => self.deserialize_i64(visitor),
            Value::Int(_) => self.deserialize_u64(visitor),
            Value::F32(bits) => visitor.visit_f32(f32::from_bits(*bits)),
            Value::F64(bits) => visitor.visit_f64(f64::from_bits(*bits)),
            Value::Text(text) => visitor.visit_str(text),
            Value::Bytes(bytes) => visitor.visit_bytes(bytes),
            Value::Optional(_) => self.deserialize_option(visitor),
            Value::List(_) | Value::Tuple(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
            Value::Struct(name, fields) => visitor.visit_map(Fields::new(self, name, None, fields)),
            Value::Variant(name, inner) if **inner == Value::Unit => visitor.visit_str(name),
            Value::Variant(name, inner) => {
                visitor.visit_map(VariantAsMap { name: Some(name), inner: self.inner(Some(inner)) })
            }
            Value::Shared(_) => self.inner(Some(&self.shared_form()?)).deserialize_any(visitor),
        }
    }

    #[inline]
    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_bool(self.flag())
    }

    #[inline]
    fn deserialize_i128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_i128(self.whole_number())
    }

    #[inline]
    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_u128(self.whole_number() as u128)
    }

    #[inline]
    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_f32(self.float() as f32)
    }

    #[inline]
    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_f64(self.float())
    }

    #[inline]
    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_char(self.text().chars().next().unwrap_or(' '))
    }

    #[inline]
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_str(self.text())
    }

    #[inline]
    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_str(self.text())
    }

    #[inline]
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_str(self.text())
    }

    #[inline]
    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_bytes(self.bytes())
    }

    #[inline]
    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_bytes(self.bytes())
    }

    #[inline]
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.option() {
            Some(inner) => visitor.visit_some(inner),
            None => visitor.visit_none(),
        }
    }

    #[inline]
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_unit()
    }

    #[inline]
    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: Name, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_unit()
    }

    #[inline]
    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_unit()
    }

    #[inline]
    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: Name, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_newtype_struct(self)
    }

    #[inline]
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.items(None)?)
    }

    #[inline]
    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    #[inline]
    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: Name,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        if name == SHARED {
            visitor.visit_seq(self.shared_pair()?)
        } else {
            self.deserialize_tuple(length, visitor)
        }
    }

    #[inline]
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_map(self.entries())
    }

    #[inline]
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: Name,
        fields: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        match visitor.visit_map(self.fields(name, fields)?) {
            Err(error) => Err(error.in_struct(name)),
            value => value,
        }
    }

    #[inline]
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: Name,
        variants: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        visitor.visit_enum(self.variant(variants)?)
    }
}
