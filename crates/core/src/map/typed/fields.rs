//! Handing `serde` the fields of a class and the items of a list, so that an error knows which it was in.

use serde::de::{DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess};

use super::PropertyError;
use super::value::ValueReader;
use crate::map::{Properties, Value};

pub(super) struct Fields<'a> {
    /// Those still to come, the next one last.
    waiting: Vec<Field<'a>>,
}

struct Field<'a> {
    name_in_editor: &'a str,
    name_in_code: &'a str,
    value: &'a Value,
}

impl<'a> Fields<'a> {
    /// The properties, for a struct whose fields have these names.
    pub fn new(properties: &'a Properties, names_in_code: &[&'a str]) -> Self {
        let unmatched: Vec<&str> =
            names_in_code.iter().copied().filter(|name| properties.get(name).is_none()).collect();
        let field = |(name, value)| {
            let is_exact = names_in_code.contains(&name);
            let name_in_code = if is_exact { name } else { spelled_as_one_of(name, &unmatched) };
            Field { name_in_editor: name, name_in_code, value }
        };
        let mut waiting: Vec<Field> = properties.iter().map(field).collect();
        waiting.reverse();
        Self { waiting }
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = PropertyError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, PropertyError> {
        self.waiting.last().map(|field| seed.deserialize(field.name_in_code.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, PropertyError> {
        let field = self.waiting.pop().expect("serde asks for a key before each value");
        seed.deserialize(ValueReader(field.value)).map_err(|error| error.within(field.name_in_editor))
    }
}

pub(super) struct Items<'a> {
    pub list: &'a [Value],
    pub next: usize,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = PropertyError;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, PropertyError> {
        let index = self.next;
        let Some(item) = self.list.get(index) else { return Ok(None) };
        self.next += 1;
        seed.deserialize(ValueReader(item)).map(Some).map_err(|error| error.within(&format!("[{index}]")))
    }
}

/// The one of `known` that is `name`, or else differs from it only in case, spaces, hyphens and underscores. With none,
/// it is `name`.
pub(super) fn spelled_as_one_of<'a>(name: &'a str, known: &[&'a str]) -> &'a str {
    let letters =
        |name: &'a str| name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase);
    if known.contains(&name) {
        return name;
    }
    known.iter().copied().find(|other| letters(other).eq(letters(name))).unwrap_or(name)
}
