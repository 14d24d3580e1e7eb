//! Rooms that are not loaded, but that a body, a ray or a question has reached. Each is read when it is first needed, so
//! that no result depends on what is near the camera.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{Room, World};
use crate::map::Map;

/// A room is let go when nothing has asked for it over this many calls of `load_near`, which come once a tick.
const MOST_IDLE_CALLS: u32 = 120;

/// The maps of such rooms, by their ids. They follow from the files and the saved edits, so clones of a world share them.
#[derive(Clone, Default)]
pub(super) struct FarRooms(Arc<Mutex<FxHashMap<usize, FarRoom>>>);

struct FarRoom {
    /// `None` if it could not be read.
    map: Option<Arc<Map>>,
    idle_calls: u32,
}

impl FarRooms {
    pub fn let_go_of_idle(&self) {
        self.rooms().retain(|_, room| {
            room.idle_calls += 1;
            room.idle_calls <= MOST_IDLE_CALLS
        });
    }

    fn rooms(&self) -> MutexGuard<'_, FxHashMap<usize, FarRoom>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl World {
    /// The map of a room as it is now, loaded or not. A room that cannot be read is `None` and a warning.
    pub(super) fn map_anywhere(&self, room: &Room) -> Option<Arc<Map>> {
        if let Ok(slot) = self.slot(room.id) {
            return Some(self.loaded[slot].map.clone());
        }
        if let Some(put_away) = self.put_away.get(&room.id) {
            return Some(put_away.room.map.clone());
        }
        if let Some(known) = self.far_rooms.rooms().get_mut(&room.id) {
            known.idle_calls = 0;
            return known.map.clone();
        }

        let read = self.read_with_saved_edits(room).inspect_err(|error| {
            self.mistakes
                .note(&format!("the room {:?} counts as empty, since it cannot be read: {error}", room.name));
        });
        let map = read.ok().map(|(map, _)| map);
        self.far_rooms.rooms().insert(room.id, FarRoom { map: map.clone(), idle_calls: 0 });
        map
    }
}
