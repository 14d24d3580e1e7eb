//! Filling a game's own types from custom properties.

mod fields;
mod value;

use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeOwned};

use self::value::ValueReader;
use super::object::FileName;
use super::{Content, Map, Object, Properties, Value};

/// Properties that do not fit a type. It names the file, the object and the field, as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PropertyError {
    /// The file and the object.
    owner: Option<String>,
    /// The way to the field, such as `loot[2].count`. Empty for the properties as a whole.
    field: String,
    cause: String,
}

impl Properties {
    /// Fills a type that derives `serde::Deserialize`, as [`Object::read`] does.
    ///
    /// # Errors
    /// A field that is missing or of another type.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, PropertyError> {
        T::deserialize(ValueReader(&Value::Class(String::new(), self.clone())))
    }
}

impl Object {
    /// Fills a type that derives `serde::Deserialize` from its properties.
    ///
    /// Names match whatever their case, spaces and underscores, so `hit_points` is filled from `HitPoints`. An enum of
    /// the editor fills an enum, a class a struct, a point a [`Vec2`](crate::Vec2), an object of Tiled its id, and an
    /// entity of LDtk a [`Link`](super::Link). An `Option` is `None` for a property that is missing or left empty.
    ///
    /// ```
    /// # use lutin_core::{*, map::*};
    /// #[derive(serde::Deserialize)]
    /// struct Chest {
    ///     gold: u32,
    ///     key_name: Option<String>,
    /// }
    ///
    /// let mut object = Object::new(Shape::Point, Rect::default());
    /// object.properties.set("Gold", 30);
    /// let chest: Chest = object.read()?;
    /// assert_eq!((chest.gold, chest.key_name), (30, None));
    /// # Ok::<(), PropertyError>(())
    /// ```
    ///
    /// # Errors
    /// A field that is missing or of another type.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, PropertyError> {
        self.properties.read().map_err(|error| PropertyError { owner: Some(self.description()), ..error })
    }

    fn description(&self) -> String {
        let file = self.file.0.as_ref().map(|file| format!("{file}: ")).unwrap_or_default();
        let name = if self.name.is_empty() { &self.class } else { &self.name };
        format!("{file}object {} {name:?} at ({}, {})", self.id, self.position.x, self.position.y)
    }
}

/// Tells a map's objects which file they came from, for the errors of [`Object::read`].
pub fn name_file_of_objects(map: &mut Map, file: &str) {
    let file: Arc<str> = file.into();
    map.visit_layers_mut(|layer| {
        let Content::Objects(objects) = &mut layer.content else { return };
        for object in objects {
            object.file = FileName(Some(file.clone()));
        }
    });
}

impl PropertyError {
    /// The same error, seen from one field or list item further out.
    fn within(mut self, step: &str) -> Self {
        let joint = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        self.field = format!("{step}{joint}{}", self.field);
        self
    }
}

impl fmt::Display for PropertyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(owner) = &self.owner {
            write!(f, "{owner}: ")?;
        }
        if !self.field.is_empty() {
            write!(f, "field {:?}: ", self.field)?;
        }
        // A cause may quote text of several lines.
        write!(f, "{}", self.cause.replace('\n', "\\n"))
    }
}

impl de::Error for PropertyError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { owner: None, field: String::new(), cause: cause.to_string() }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom("it is missing or has no value").within(field)
    }
}
