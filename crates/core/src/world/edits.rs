//! Saving what a game has changed in a world.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::far_rooms::FarRooms;
use super::{LoadedRoom, Room, RoomError, World};
use crate::map::Edits;
use crate::map::edits::stored::{Changes, RoomName};

/// Edits from a save. Clones of a world share them.
#[derive(Clone, Default)]
pub(super) struct SavedEdits {
    /// By the id of their room, in which they are made each time that it is loaded.
    pub by_room: BTreeMap<usize, Edits>,
    /// Those whose room is gone, by its name.
    pub homeless: BTreeMap<String, Vec<Edits>>,
    /// A sentence for each of those.
    notes: Vec<String>,
}

impl World {
    /// The [`Edits`] of each room that has any, near or not, by the room's name. Where a project has several worlds,
    /// that is `world/room`, and a name that is taken gets a number. Saved edits that
    /// [fitted nothing](Self::unplaced_edits) are carried along.
    pub fn edits(&self) -> BTreeMap<String, Edits> {
        let mut by_room = self.saved.by_room.clone();
        for room in self.loaded.iter().filter(|room| room.is_changed) {
            by_room.insert(room.id, self.edits_of(room));
        }
        by_room.extend(self.put_away.iter().map(|(&id, room)| (id, room.edits.clone())));

        let mut all = BTreeMap::new();
        let mut namesakes: FxHashMap<&str, u32> = FxHashMap::default();
        for edits in by_room
            .values()
            .chain(self.saved.homeless.values().flatten())
            .filter(|edits| !edits.changes.is_empty())
        {
            let name = edits.changes.room.as_ref().map_or("", |room| &room.name);
            let count = namesakes.entry(name).or_insert(1);
            let mut key = name.to_owned();
            while all.contains_key(&key) {
                *count += 1;
                key = format!("{name} ({count})");
            }
            all.insert(key, edits.clone());
        }
        all
    }

    /// Has each room make its edits, as [`Map::apply_edits`](crate::Map::apply_edits) does. A room that is not loaded
    /// makes them when it is. Returns false if a room is gone, or if some edits of a loaded room fit nothing. Those are
    /// not lost: see [`unplaced_edits`](Self::unplaced_edits).
    ///
    /// # Errors
    /// Edits that do not come from [`edits`](Self::edits), or that an earlier lutin saved, need their room at once. If
    /// that cannot be loaded, nothing changes.
    pub fn apply_edits(&mut self, edits: &BTreeMap<String, Edits>) -> Result<bool, RoomError> {
        let mut edited = self.clone();
        let mut is_whole = true;
        for (key, edits) in edits {
            is_whole &= edited.apply_edits_of_one_room(key, edits)?;
        }
        *self = Self { far_rooms: FarRooms::default(), ..edited };
        Ok(is_whole)
    }

    /// A sentence for each saved edit that fitted nothing: those of rooms that are gone, and the
    /// [`unplaced_edits`](crate::Map::unplaced_edits) of the loaded rooms. Drawing the world gives them as warnings.
    pub fn unplaced_edits(&self) -> impl Iterator<Item = &String> {
        self.loaded.iter().flat_map(|room| room.map.unplaced_edits()).chain(&self.saved.notes)
    }

    pub(super) fn edits_of(&self, room: &LoadedRoom) -> Edits {
        let mut changes = room.map.changes_since(room.unedited_map());
        changes.room = Some(self.name_of(&self.rooms()[room.id]));
        Edits::new(changes)
    }

    pub(super) fn apply_edits_of_one_room(&mut self, key: &str, edits: &Edits) -> Result<bool, RoomError> {
        let by_key = RoomName { name: key.into(), ..RoomName::default() };
        let name = edits.changes.room.as_ref().unwrap_or(&by_key);
        let Some(id) = self.find_room(name) else {
            self.keep_homeless(name, edits);
            return Ok(false);
        };
        let is_in_memory = self.slot(id).is_ok() || self.put_away.contains_key(&id);
        let can_wait = name.position.is_some() && !self.saved.by_room.contains_key(&id);
        if can_wait && !is_in_memory {
            Arc::make_mut(&mut self.saved).by_room.insert(id, edits.clone());
            return Ok(true);
        }

        let mut room = self.fetch(id)?;
        let position = room.position;
        let is_whole = room.map_to_change().apply_edits_at(edits, Some(position));
        if let Ok(slot) = self.slot(id) {
            self.loaded[slot] = room;
        } else if is_in_memory {
            self.put_aside(room);
        } else {
            // They now name things by their lasting ids, and the room need not stay in memory.
            let renamed = self.edits_of(&room);
            Arc::make_mut(&mut self.saved).by_room.insert(id, renamed);
        }
        Ok(is_whole)
    }

    pub(super) fn keep_homeless(&mut self, name: &RoomName, edits: &Edits) {
        let mut named: Changes = (*edits.changes).clone();
        named.room = Some(name.clone());
        let named = Edits::new(named);
        let saved = Arc::make_mut(&mut self.saved);
        let namesakes = saved.homeless.entry(name.name.clone()).or_default();
        if namesakes.contains(&named) {
            return;
        }
        namesakes.push(named);
        saved
            .notes
            .push(format!("the saved edits of the room {:?} are kept but not made: it is gone", name.name));
    }

    pub(super) fn name_of(&self, room: &Room) -> RoomName {
        let name = room.saved_name();
        RoomName { has_twin: self.plan.directory().rooms_called(&room.iid, &name.name).len() > 1, ..name }
    }

    /// A room with an iid is never found by its name, which LDtk gives to another when levels are inserted.
    pub(super) fn find_room(&self, wanted: &RoomName) -> Option<usize> {
        let candidates = self.plan.directory().rooms_called(&wanted.iid, &wanted.name);
        let is_in_doubt = wanted.has_twin || candidates.len() > 1;
        let Some(position) = wanted.position.filter(|_| is_in_doubt) else {
            return candidates.first().copied();
        };
        let is_there =
            |&id: &usize| self.rooms()[id].position == position && self.rooms()[id].depth == wanted.depth;
        candidates.iter().copied().find(is_there)
    }
}
