//! The insides of a value, as `serde` asks for them.

use serde::de::value::{StrDeserializer, U64Deserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use super::{ReadError, Reader};
use crate::state::mends::Rule;
use crate::state::{Name, Value};

/// The items of a list or a tuple.
pub(super) struct Items<'a> {
    pub around: Reader<'a>,
    pub items: std::slice::Iter<'a, Value>,
    /// How many more are wanted. Those beyond the stored items are blank.
    pub wanted: usize,
}

impl<'a> Items<'a> {
    fn next(&mut self) -> Option<Reader<'a>> {
        self.wanted = self.wanted.checked_sub(1)?;
        Some(self.around.inner(self.items.next()))
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = ReadError;

    #[inline]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, ReadError> {
        let Some(reader) = self.next() else { return Ok(None) };
        seed.deserialize(reader).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.wanted)
    }
}

/// The identity of a shared value, and then its form.
pub(super) struct SharedPair<'a> {
    pub identity: Option<u64>,
    /// A reader of the `Value::Shared`, which opens the form only if that is read.
    pub form: Reader<'a>,
}

impl<'de> de::SeqAccess<'de> for SharedPair<'_> {
    type Error = ReadError;

    #[inline]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, ReadError> {
        // What is read in place of a form that is already known has no size.
        let is_skipped = size_of::<T::Value>() == 0;
        match self.identity.take() {
            Some(identity) => seed.deserialize(U64Deserializer::new(identity)),
            None if is_skipped => seed.deserialize(self.form.inner(None)),
            None => seed.deserialize(self.form.inner(Some(&self.form.shared_form()?))),
        }
        .map(Some)
    }
}

/// The entries of a map.
pub(super) struct Entries<'a> {
    pub around: Reader<'a>,
    pub entries: std::slice::Iter<'a, (Value, Value)>,
    pub value: Option<&'a Value>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = ReadError;

    #[inline]
    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, ReadError> {
        let Some((key, value)) = self.entries.next() else { return Ok(None) };
        self.value = Some(value);
        seed.deserialize(self.around.inner(Some(key))).map(Some)
    }

    #[inline]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, ReadError> {
        seed.deserialize(self.around.inner(self.value))
    }
}

/// The fields of a struct: those that are stored, and then those that the rules add.
pub(super) struct Fields<'a> {
    around: Reader<'a>,
    owner: Name,
    /// The names that the type knows, or `None` if it does not say.
    known: Option<&'static [Name]>,
    stored: &'a [(Name, Value)],
    /// Counts through the stored fields, and on through the rules.
    position: usize,
    /// The reader of the field whose name was given last.
    current: Reader<'a>,
}

impl<'a> Fields<'a> {
    pub fn new(
        around: Reader<'a>,
        owner: Name,
        known: Option<&'static [Name]>,
        stored: &'a [(Name, Value)],
    ) -> Self {
        Self { around, owner, known, stored, position: 0, current: around }
    }

    fn next(&mut self) -> Option<Name> {
        let mends = self.around.mends;
        while let Some((field, value)) = self.stored.get(self.position) {
            let place = (self.owner, *field);
            // Most often the fields are in the order that they had.
            let is_known = |known: &[Name]| known.get(self.position) == Some(field) || known.contains(field);
            let is_gone = !self.known.is_none_or(is_known);
            self.position += 1;
            if is_gone {
                mends.note(place, "is gone, and so is its value");
            } else if !mends.has_rule(place, Rule::Drop) {
                let value =
                    if mends.has_rule(place, Rule::Replace) { mends.stand_in(place) } else { Some(value) };
                self.current = Reader { place, ..self.around.inner(value) };
                return Some(field);
            }
        }
        while let Some(&(place, rule)) = mends.rules.get(self.position - self.stored.len()) {
            self.position += 1;
            let (owner, field) = place;
            let is_missing = !self.stored.iter().any(|(stored, _)| *stored == field);
            let is_known = self.known.is_some_and(|known| known.contains(&field));
            if rule == Rule::Fill && owner == self.owner && is_known && is_missing {
                self.current = Reader { place, ..self.around.inner(mends.stand_in(place)) };
                return Some(field);
            }
        }
        None
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = ReadError;

    #[inline]
    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, ReadError> {
        let Some(field) = self.next() else { return Ok(None) };
        seed.deserialize(StrDeserializer::new(field)).map(Some)
    }

    #[inline]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, ReadError> {
        match seed.deserialize(self.current) {
            Err(error) => Err(error.in_field(self.current.place)),
            value => value,
        }
    }
}

/// A variant as a map of one entry, for a type that does not say what it wants.
pub(super) struct VariantAsMap<'a> {
    pub name: Option<Name>,
    pub inner: Reader<'a>,
}

impl<'de> de::MapAccess<'de> for VariantAsMap<'_> {
    type Error = ReadError;

    #[inline]
    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, ReadError> {
        self.name.take().map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    #[inline]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, ReadError> {
        seed.deserialize(self.inner)
    }
}

/// A variant of an enum, and what it holds.
pub(super) struct Variant<'a> {
    pub name: Name,
    pub inner: Reader<'a>,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = ReadError;
    type Variant = Self;

    #[inline]
    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), ReadError> {
        Ok((seed.deserialize(StrDeserializer::<ReadError>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = ReadError;

    fn unit_variant(self) -> Result<(), ReadError> {
        Ok(())
    }

    #[inline]
    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, ReadError> {
        seed.deserialize(self.inner)
    }

    #[inline]
    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        self.inner.deserialize_tuple(length, visitor)
    }

    #[inline]
    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        self.inner.deserialize_struct(self.name, fields, visitor)
    }
}
