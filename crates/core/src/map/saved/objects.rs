//! The objects of a layer, as runs of those that its original has, and the others between them.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Checksum;
use crate::map::{Object, Objects};

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct ObjectList(Vec<Part>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    /// The objects that have these indices in the original.
    Kept(Range<usize>),
    /// One that was added or changed.
    Other(Object),
}

impl ObjectList {
    /// `None` if the two are equal.
    pub fn between(before: &Objects, now: &Objects) -> Option<Self> {
        if before.is_shared_with(now) {
            return None;
        }
        // Each is taken out when it is found.
        let mut unfound: Vec<Option<&Object>> = before.iter().map(Some).collect();
        let index_of_id: FxHashMap<u32, usize> = before.iter().map(|object| object.id).zip(0..).collect();
        let mut parts = Vec::new();
        let mut next = 0;
        for object in now {
            // Where objects have no ids of their own, the next two cover one that was changed or taken out.
            let mut guesses = [next, next + 1].into_iter().chain(index_of_id.get(&object.id).copied());
            let is_same = |old: &mut &Object| std::ptr::eq(*old, object) || *old == object;
            let found = guesses
                .find(|&index| unfound.get_mut(index).is_some_and(|old| old.take_if(is_same).is_some()));
            match (found, parts.last_mut()) {
                (Some(index), Some(Part::Kept(run))) if run.end == index => run.end += 1,
                (Some(index), _) => parts.push(Part::Kept(index..index + 1)),
                (None, _) => parts.push(Part::Other(object.clone())),
            }
            next = found.map_or(next, |index| index + 1);
        }
        let is_equal = match &parts[..] {
            [] => unfound.is_empty(),
            [Part::Kept(run)] => run.len() == unfound.len(),
            _ => false,
        };
        (!is_equal).then_some(Self(parts))
    }

    pub fn apply_to(&self, objects: &mut Objects) -> Result<(), String> {
        const BROKEN: &str = "the saved objects of a layer are broken";

        let mut before: Vec<Option<&Object>> = objects.iter().map(Some).collect();
        let mut now = Vec::new();
        for part in &self.0 {
            match part {
                Part::Other(object) => now.push(object.clone()),
                Part::Kept(run) => {
                    for object in before.get_mut(run.clone()).ok_or(BROKEN)? {
                        now.push(object.take().ok_or(BROKEN)?.clone());
                    }
                }
            }
        }
        *objects = now.into();
        Ok(())
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        for part in &self.0 {
            match part {
                Part::Kept(run) => checksum.add_debug(run),
                Part::Other(object) => checksum.add_object(object),
            }
        }
    }
}
