//! How a saved world names a room, and holds its map.

use serde::{Deserialize, Serialize};

use crate::map::edits::stored::RoomName;
use crate::map::saved::{MapChanges, Original};
use crate::map::{Edits, Map};
use crate::world::{Room, RoomError, World};

#[derive(Serialize, Deserialize)]
pub(super) struct RoomKey {
    /// It counts only while that room has the name, and tells apart rooms that are alike in all else.
    id: usize,
    pub name: RoomName,
}

impl RoomKey {
    pub fn of(room: &Room, world: &World) -> Self {
        Self { id: room.id, name: world.name_of(room) }
    }

    /// The id that the room has now; `None` if it is gone.
    pub fn find(&self, world: &World) -> Option<usize> {
        let has_same_id = world.rooms().get(self.id).is_some_and(|room| world.name_of(room) == self.name);
        if has_same_id { Some(self.id) } else { world.find_room(&self.name) }
    }
}

/// A room's map, beside the one that a loader gives.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum RoomMap {
    Changes(Box<MapChanges>),
    /// The game has put another map in its place.
    Replaced(Box<Map>),
}

impl Default for RoomMap {
    fn default() -> Self {
        Self::Changes(Box::default())
    }
}

impl RoomMap {
    pub fn between(original: &Original, now: &Map, room: &RoomName) -> Self {
        match MapChanges::between(original, now, Some(room)) {
            Some(changes) => Self::Changes(Box::new(changes)),
            None => Self::Replaced(Box::new(now.clone())),
        }
    }

    pub fn applied_to(&self, original: &Original, room: &Room) -> Result<Map, RoomError> {
        match self {
            Self::Changes(changes) => {
                changes.applied_to(original, Some(room.position)).map_err(RoomError::new)
            }
            Self::Replaced(map) => Ok(Map::clone(map)),
        }
    }

    pub fn edits(&self) -> Option<&Edits> {
        match self {
            Self::Changes(changes) => changes.edits(),
            Self::Replaced(_) => None,
        }
    }
}
