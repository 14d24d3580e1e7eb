//! What is saved of an adventure.

use std::collections::BTreeMap;

use lutin::map::Edits;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

/// An adventure as it is saved. Enemies come back, but for the queen.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// As the player typed it.
    pub name: String,
    /// What the hero has found.
    pub bag: Bag,
    /// Where the hero wakes after fainting: by the lamp that was touched last, or else at home.
    pub lamp: Option<Vec2>,
    /// Where the hero's feet were, unless it had fainted or had yet to hear Gran out.
    pub place: Option<Vec2>,
    /// The hearts that it had lost by then.
    pub wounds: u32,
    /// Whether the ending has been seen. The hero can go on looking for gems.
    pub is_hearth_lit: bool,
    /// What has been dug, opened and taken in each room.
    pub edits: BTreeMap<String, Edits>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bag {
    pub hearts: u32,
    pub keys: u32,
    pub doors_opened: u32,
    pub gems: u32,
    pub has_ember: bool,
}

impl Progress {
    pub(crate) const GEMS_IN_ALL: u32 = 24;

    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.into(), bag: Bag { hearts: 4, ..Bag::default() }, ..Self::default() }
    }
}
