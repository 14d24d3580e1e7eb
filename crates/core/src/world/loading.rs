//! Bringing the maps of a world into memory, and letting them go.

use std::error::Error;
use std::sync::Arc;

use super::far_rooms::FarRooms;
use super::{LoadedRoom, PutAway, Room, World};
use crate::base::Rect;
use crate::collision::solid_bounds;
use crate::map::Map;
use crate::map::saved::Original;

/// A room is let go once it is this share of the near area's size beyond that, so that pacing at a border loads it
/// only once.
const SLACK: f32 = 0.5;

/// Why a room's map could not be loaded. It shows as its cause does.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct RoomError(Box<dyn Error + Send + Sync>);

impl RoomError {
    /// Wraps an error or a message.
    pub fn new(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self(cause.into())
    }
}

impl World {
    /// Has `prepare` change each map as it is loaded from now on, for instance to mark what is solid. That does not
    /// count as an edit.
    ///
    /// A closure cannot be saved, so the first time that such a world is saved with `serde`, it reads every room to note what
    /// `prepare` does there.
    #[must_use]
    pub fn prepared(mut self, prepare: impl Fn(&mut Map) + Send + Sync + 'static) -> Self {
        self.source = Arc::new(self.source.prepared());
        let load = self.loader;
        self.loader = Arc::new(move |room: &Room| {
            let mut map = load(room)?;
            prepare(&mut map);
            Ok(map)
        });
        self.far_rooms = FarRooms::default();
        self
    }

    /// Loads the rooms that overlap an area, and lets go of those that are well outside it. Returns the ids of the
    /// rooms that came in since it was last called, by [`enter`](Self::enter) too. A game may want to bring their
    /// objects to life.
    ///
    /// Call it each tick with what the camera sees and a margin. Only the loaded rooms are drawn.
    ///
    /// # Errors
    /// The first room that cannot be loaded. Then no room comes or goes.
    pub fn load_near(&mut self, area: Rect) -> Result<Vec<usize>, RoomError> {
        let mut missing = self.missing_rooms(area);
        missing.sort_unstable();
        let arrivals = missing.iter().map(|&room| self.fetch(room)).collect::<Result<Vec<_>, _>>()?;

        self.far_rooms.let_go_of_idle();
        let kept = area.grown(area.size * SLACK);
        self.unload(|room| !room.bounds.overlaps(kept));
        for room in arrivals {
            self.insert(room);
        }

        let mut newcomers = missing;
        newcomers.append(&mut self.came_by_entering);
        newcomers.retain(|&room| self.slot(room).is_ok());
        newcomers.sort_unstable();
        newcomers.dedup();
        Ok(newcomers)
    }

    /// Goes to a room: loads it, and makes its floor and its world the ones in play. Returns its map.
    ///
    /// # Errors
    /// If there is no such room, or it cannot be loaded. Then nothing changes.
    pub fn enter(&mut self, room: usize) -> Result<&Map, RoomError> {
        let arrival = self.fetch(room)?;
        if self.slot(room).is_err() && !self.came_by_entering.contains(&room) {
            self.came_by_entering.push(room);
        }
        self.entered = room;
        let plan = self.plan.clone();
        self.unload(|other| !other.is_level_with(&plan.rooms[room]));
        let slot = self.insert(arrival);
        Ok(&self.loaded[slot].map)
    }

    /// The ids of the rooms that overlap an area and are not loaded, in no order.
    pub(super) fn missing_rooms(&self, area: Rect) -> Vec<usize> {
        let mut missing = Vec::new();
        self.visit_rooms(area, self.entered, |room| {
            if self.slot(room.id).is_err() {
                missing.push(room.id);
            }
        });
        missing
    }

    /// A room as it is now, or as it was left, or else fresh from the loader.
    pub(super) fn fetch(&self, id: usize) -> Result<LoadedRoom, RoomError> {
        if let Ok(slot) = self.slot(id) {
            return Ok(self.loaded[slot].clone());
        }
        let count = self.rooms().len();
        let no_room = || RoomError::new(format!("there is no room {id} in a world of {count}"));
        let room = self.rooms().get(id).ok_or_else(no_room)?;
        let (map, original) = match self.put_away.get(&id) {
            Some(PutAway { room, .. }) => (room.map.clone(), room.original.clone()),
            None => self.read_with_saved_edits(room)?,
        };
        Ok(LoadedRoom {
            id,
            position: room.position,
            bounds: room.bounds,
            solid_bounds: Some(solid_bounds(&map).moved(room.position)),
            original,
            map,
            is_changed: self.put_away.contains_key(&id),
        })
    }

    /// A room's map from the loader. If a save has edits for it they are made, and its original is returned too.
    pub(super) fn read_with_saved_edits(
        &self,
        room: &Room,
    ) -> Result<(Arc<Map>, Option<Arc<Original>>), RoomError> {
        let original = self.read(room)?;
        let Some(edits) = self.saved.by_room.get(&room.id) else { return Ok((Arc::new(original), None)) };
        let mut map = original.clone();
        map.apply_edits_at(edits, Some(room.position));
        Ok((Arc::new(map), Some(Arc::new(Original::new(original)))))
    }

    /// A room's map from the loader.
    pub(super) fn read(&self, room: &Room) -> Result<Map, RoomError> {
        let mut map = (self.loader)(room)?;
        // Its own would wait in vain if the room were never drawn.
        map.mistakes = self.mistakes.clone();
        Ok(map)
    }

    /// Returns its index among the loaded rooms.
    pub(super) fn insert(&mut self, room: LoadedRoom) -> usize {
        if self.put_away.contains_key(&room.id) {
            Arc::make_mut(&mut self.put_away).remove(&room.id);
        }
        self.slot(room.id).unwrap_or_else(|slot| {
            self.loaded.insert(slot, room);
            slot
        })
    }

    fn unload(&mut self, is_gone: impl Fn(&Room) -> bool) {
        let gone: Vec<_> = self.loaded.extract_if(.., |room| is_gone(&self.plan.rooms[room.id])).collect();
        for room in gone {
            self.note_layers_left_behind(&room.map);
            if room.is_changed {
                self.put_aside(room);
            }
        }
    }

    fn note_layers_left_behind(&mut self, map: &Map) {
        for name in map.layer_names() {
            if !self.layers_left_behind.iter().any(|known| known == name) {
                Arc::make_mut(&mut self.layers_left_behind).push(name.into());
            }
        }
    }

    pub(super) fn put_aside(&mut self, room: LoadedRoom) {
        let edits = self.edits_of(&room);
        Arc::make_mut(&mut self.put_away).insert(room.id, PutAway { edits, room });
    }
}
