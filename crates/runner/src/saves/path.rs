//! Paths to the parts of a JSON value.

use std::fmt;

use serde_json::Value;

/// The way from the top of a value to a part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Path(pub Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Step {
    Member(String),
    Item(usize),
}

impl Path {
    pub fn joined(&self, step: Step) -> Self {
        let mut path = self.clone();
        path.0.push(step);
        path
    }

    pub fn is_outside_lists(&self) -> bool {
        self.0.iter().all(|step| matches!(step, Step::Member(_)))
    }

    /// The path of what holds it, and the step from there. `None` at the top.
    pub fn split_last(&self) -> Option<(Self, &Step)> {
        let (last, before) = self.0.split_last()?;
        Some((Self(before.to_vec()), last))
    }

    pub fn find<'v>(&self, top: &'v Value) -> Option<&'v Value> {
        self.0.iter().try_fold(top, |value, step| match step {
            Step::Member(name) => value.get(name),
            Step::Item(index) => value.get(index),
        })
    }

    pub fn find_mut<'v>(&self, top: &'v mut Value) -> Option<&'v mut Value> {
        self.0.iter().try_fold(top, |value, step| match step {
            Step::Member(name) => value.get_mut(name),
            Step::Item(index) => value.get_mut(index),
        })
    }
}

/// Such as `bag.items[3]`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, step) in self.0.iter().enumerate() {
            match step {
                Step::Member(name) if depth == 0 => write!(f, "{name}")?,
                Step::Member(name) => write!(f, ".{name}")?,
                Step::Item(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}

impl From<&serde_ignored::Path<'_>> for Path {
    fn from(path: &serde_ignored::Path) -> Self {
        use serde_ignored::Path::{Map, NewtypeStruct, NewtypeVariant, Root, Seq, Some};
        match path {
            Root => Self::default(),
            Seq { parent, index } => Self::from(*parent).joined(Step::Item(*index)),
            Map { parent, key } => Self::from(*parent).joined(Step::Member(key.clone())),
            Some { parent } | NewtypeStruct { parent } | NewtypeVariant { parent } => Self::from(*parent),
        }
    }
}

impl From<&serde_path_to_error::Path> for Path {
    fn from(path: &serde_path_to_error::Path) -> Self {
        use serde_path_to_error::Segment::{Enum, Map, Seq, Unknown};
        let steps = path.iter().map_while(|segment| match segment {
            Seq { index } => Some(Step::Item(*index)),
            Map { key: name } | Enum { variant: name } => Some(Step::Member(name.clone())),
            Unknown => None,
        });
        Self(steps.collect())
    }
}
