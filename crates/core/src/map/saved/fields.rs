//! A change to one field. Only what the game changed is saved, so that the rest follows the file.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::map::{Properties, Value};

/// It is saved as the new value, and left out if there is none. Unlike an `Option`, it can hold a new value of `None`.
#[derive(Clone, Default)]
pub(super) enum Field<T> {
    #[default]
    Kept,
    Set(T),
}

impl<T: Clone> Field<T> {
    pub fn between(before: &T, now: &T) -> Self
    where
        T: PartialEq,
    {
        Self::unless(before == now, now)
    }

    pub fn unless(is_same: bool, now: &T) -> Self {
        if is_same { Self::Kept } else { Self::Set(now.clone()) }
    }

    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Kept)
    }

    pub fn apply_to(&self, field: &mut T) {
        if let Self::Set(value) = self {
            field.clone_from(value);
        }
    }
}

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Kept => serializer.serialize_unit(),
            Self::Set(value) => value.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::Set)
    }
}

/// The properties that were set, and `None` for each that was taken away.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct PropertyChanges(BTreeMap<String, Option<Value>>);

impl PropertyChanges {
    pub fn between(before: &Properties, now: &Properties) -> Self {
        let names = before.iter().chain(now.iter()).map(|(name, _)| name);
        let changed = names.filter(|name| before.get(name) != now.get(name));
        Self(changed.map(|name| (name.to_owned(), now.get(name).cloned())).collect())
    }

    pub fn is_kept(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply_to(&self, properties: &mut Properties) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => properties.set(name, value.clone()),
                None => properties.retain(|other| other != name),
            }
        }
    }
}
