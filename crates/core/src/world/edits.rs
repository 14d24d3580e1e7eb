//! Saving what a game has changed in a world.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{RoomError, World};
use crate::map::Edits;

impl World {
    /// The [`Edits`] of each room that has any, near or not, by the room's name. Where a project has several worlds,
    /// that is `world/room`.
    pub fn edits(&self) -> BTreeMap<String, Edits> {
        let mut all = BTreeMap::new();
        for room in self.loaded.iter().chain(self.put_away.values()) {
            let Some(original) = &room.original else { continue };
            let edits = room.map.edits_since(original);
            if edits != Edits::default() {
                all.insert(self.rooms()[room.id].full_name(), edits);
            }
        }
        all
    }

    /// Does [`Map::apply_edits`](crate::Map::apply_edits) in each room, which is read if need be but does not come into
    /// play. Returns false if it had to leave some out, or a room is gone.
    ///
    /// # Errors
    /// If a room cannot be loaded. Then nothing changes.
    pub fn apply_edits(&mut self, edits: &BTreeMap<String, Edits>) -> Result<bool, RoomError> {
        let mut is_whole = true;
        let mut edited = Vec::new();
        for (name, edits) in edits {
            let Some(room) = self.rooms().iter().find(|room| room.full_name() == *name) else {
                is_whole = false;
                continue;
            };
            let mut room = self.fetch(room.id)?;
            room.original.get_or_insert_with(|| room.map.clone());
            room.solid_bounds = None;
            is_whole &= Arc::make_mut(&mut room.map).apply_edits(edits);
            edited.push(room);
        }
        for room in edited {
            if let Ok(slot) = self.slot(room.id) {
                self.loaded[slot] = room;
            } else {
                self.put_away.insert(room.id, room);
            }
        }
        Ok(is_whole)
    }
}
