//! The way to one value in a tree.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Value;

/// The steps from a game to one of its values. It passes through a `Some` or a variant with no step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Path(pub Vec<Step>);

/// One step into a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Step {
    /// To a struct's field.
    Field(String),
    /// To an item of a list or a tuple, or to the value of a map's entry.
    Index(usize),
}

impl Path {
    /// This path, one step longer.
    #[must_use]
    pub fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("the game");
        }
        for (depth, step) in self.0.iter().enumerate() {
            match step {
                Step::Field(name) if depth == 0 => f.write_str(name)?,
                Step::Field(name) => write!(f, ".{name}")?,
                Step::Index(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}

impl Value {
    /// The value at the end of a path, if there is one.
    pub fn at(&self, path: &Path) -> Option<&Self> {
        path.0.iter().try_fold(self, Self::child)
    }

    /// The same, to change.
    pub fn at_mut(&mut self, path: &Path) -> Option<&mut Self> {
        path.0.iter().try_fold(self, Self::child_mut)
    }

    pub(crate) fn child(&self, step: &Step) -> Option<&Self> {
        match (self, step) {
            (Self::Optional(Some(inner)) | Self::Variant(_, inner), _) => inner.child(step),
            (_, Step::Field(name)) => self.field(name),
            (Self::List(items) | Self::Tuple(items), Step::Index(index)) => items.get(*index),
            (Self::Map(entries), Step::Index(index)) => Some(&entries.get(*index)?.1),
            _ => None,
        }
    }

    fn child_mut(&mut self, step: &Step) -> Option<&mut Self> {
        match (self, step) {
            (Self::Optional(Some(inner)) | Self::Variant(_, inner), _) => inner.child_mut(step),
            (Self::Struct(_, fields), Step::Field(name)) => {
                fields.iter_mut().find(|(known, _)| known == name).map(|(_, value)| value)
            }
            (Self::List(items) | Self::Tuple(items), Step::Index(index)) => items.get_mut(*index),
            (Self::Map(entries), Step::Index(index)) => Some(&mut entries.get_mut(*index)?.1),
            _ => None,
        }
    }
}
