//! What is known of a room before its map is loaded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Rect, Vec2};
use crate::map::edits::stored::RoomName;
use crate::map::saved::Original;
use crate::map::{Edits, Map, Properties};

/// A map's name and position in a [`World`](super::World).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Room {
    /// Its index among the world's [`rooms`](super::World::rooms), which the world sets.
    pub id: usize,
    /// In LDtk the level's name; in Tiled the map's file, as the world names it.
    pub name: String,
    /// What tells a level of LDtk from all others, whatever its name. Saved edits find their room by it. It is empty in
    /// Tiled, and they then go by the name.
    pub iid: String,
    /// Its box in the world, in pixels.
    pub bounds: Rect,
    /// Where the point (0, 0) of its map is in the world. That is the corner of its box, unless the map is infinite.
    pub position: Vec2,
    /// Its floor, where rooms lie above each other.
    pub depth: i32,
    /// The name of its world, where an LDtk project has several.
    pub world: String,
    /// The fields of an LDtk level.
    pub properties: Properties,
}

impl Room {
    /// A room at depth 0 whose map starts at the corner of this box.
    pub fn new(name: impl Into<String>, bounds: Rect) -> Self {
        Self {
            id: 0,
            name: name.into(),
            iid: String::new(),
            bounds,
            position: bounds.min,
            depth: 0,
            world: String::new(),
            properties: Properties::default(),
        }
    }

    /// Its name, with that of its world if it has one.
    pub(super) fn full_name(&self) -> String {
        if self.world.is_empty() { self.name.clone() } else { format!("{}/{}", self.world, self.name) }
    }

    /// What a save calls it, with no look at whether another room has that name too.
    pub(super) fn saved_name(&self) -> RoomName {
        RoomName {
            name: self.full_name(),
            iid: self.iid.clone(),
            position: Some(self.position),
            depth: self.depth,
            has_twin: false,
        }
    }

    /// Whether one can walk from one to the other without [`World::enter`](super::World::enter).
    pub(super) fn is_level_with(&self, other: &Self) -> bool {
        self.depth == other.depth && self.world == other.world
    }
}

/// A room that is drawn and collided with.
#[derive(Clone, Debug)]
pub(super) struct LoadedRoom {
    pub id: usize,
    pub position: Vec2,
    pub bounds: Rect,
    pub map: Arc<Map>,
    /// All that its solids can cover in the world; `None` once the game may have moved them.
    pub solid_bounds: Option<Rect>,
    /// The map as it was loaded, once it may differ from that.
    pub original: Option<Arc<Original>>,
    /// Whether the game may have changed it, so that loading it again would not give the same.
    pub is_changed: bool,
}

/// A room that the game changed, and that is no longer near.
#[derive(Clone)]
pub(super) struct PutAway {
    pub room: LoadedRoom,
    /// Worked out once, so that saving does not look at the room again.
    pub edits: Edits,
}

impl LoadedRoom {
    pub fn map_to_change(&mut self) -> &mut Map {
        self.original.get_or_insert_with(|| Arc::new(Original::new(Map::clone(&self.map))));
        self.solid_bounds = None;
        self.is_changed = true;
        Arc::make_mut(&mut self.map)
    }

    /// The map as it was loaded.
    pub fn unedited_map(&self) -> &Map {
        self.original.as_ref().map_or(&self.map, |original| &original.map)
    }

    pub fn may_reach(&self, area: Rect) -> bool {
        self.solid_bounds.is_none_or(|bounds| bounds.overlaps(area))
    }
}
