//! Finding rooms by what a save calls them.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Room, RoomError, World};
use crate::map::{Link, Object};

pub(super) struct Directory {
    /// The ids of the rooms that have each iid, and each full name.
    by_iid: FxHashMap<String, Vec<usize>>,
    by_name: FxHashMap<String, Vec<usize>>,
    /// The room of each entity that was searched for, by the room and the iid in its link. It follows from the files, so
    /// clones share it.
    homes: Mutex<FxHashMap<(usize, String), Option<usize>>>,
}

impl Directory {
    pub fn new(rooms: &[Room]) -> Self {
        let mut directory =
            Self { by_iid: FxHashMap::default(), by_name: FxHashMap::default(), homes: Mutex::default() };
        for room in rooms {
            directory.by_iid.entry(room.iid.clone()).or_default().push(room.id);
            directory.by_name.entry(room.full_name()).or_default().push(room.id);
        }
        directory
    }

    /// By the iid, or by the name where that is empty.
    pub fn rooms_called(&self, iid: &str, name: &str) -> &[usize] {
        let ids = if iid.is_empty() { self.by_name.get(name) } else { self.by_iid.get(iid) };
        ids.map_or(&[], Vec::as_slice)
    }
}

impl World {
    /// The object that a link points to, where it is in the world; `None` if it was removed. Its room is read if need
    /// be, but does not come into play.
    ///
    /// # Errors
    /// If a room that it has to look in cannot be loaded.
    pub fn follow(&self, link: &Link) -> Result<Option<Object>, RoomError> {
        let Some(home) = self.room_of(link)? else { return Ok(None) };
        let room = self.fetch(home.id)?;
        let object = room.map.objects().into_iter().find(|object| object.iid == link.iid);
        Ok(object.map(|object| object.moved(room.position)))
    }

    /// The room that a link leads to; `None` if no room has its entity. Use it in place of [`Link::room`] for a link
    /// from a save, since the rooms may have changed their order since. It then reads them, the nearest in order
    /// first, until it finds the entity, and remembers the answer.
    ///
    /// # Errors
    /// If a room that it has to look in cannot be loaded.
    pub fn room_of(&self, link: &Link) -> Result<Option<&Room>, RoomError> {
        let homes = || self.plan.directory().homes.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (link.room, link.iid.clone());
        let known = homes().get(&key).copied();
        let home = match known {
            Some(home) => home,
            None => self.search_for(link)?,
        };
        homes().insert(key, home);
        Ok(home.map(|id| &self.rooms()[id]))
    }

    fn search_for(&self, link: &Link) -> Result<Option<usize>, RoomError> {
        let mut ids: Vec<usize> = (0..self.rooms().len()).collect();
        ids.sort_by_key(|id| id.abs_diff(link.room));
        for id in ids {
            let room = self.fetch(id)?;
            if room.unedited_map().objects_as_stored().any(|object| object.iid == link.iid) {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }
}
