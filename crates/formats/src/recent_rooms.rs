//! The rooms that were read last. Reading a room is slow, and a hero who walks to and fro, a rewind and the explorer
//! all ask for the same few again.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use lutin_core::Map;
use lutin_core::world::{Room, RoomError, World};

use crate::error::LoadError;

/// Enough for a room and all eight around it.
const MOST_ROOMS: usize = 9;

/// A world that calls `read` only for a room that it has not read lately. Its clones share what was read.
pub(crate) fn world(
    rooms: Vec<Room>,
    read: impl Fn(&Room) -> Result<Map, LoadError> + Send + Sync + 'static,
) -> World {
    // Each with the id of its room, the one that was wanted last at the back.
    let recent = Mutex::new(VecDeque::<(usize, Map)>::new());
    World::new(rooms, move |room| {
        let mut recent = recent.lock().unwrap_or_else(PoisonError::into_inner);
        let place = recent.iter().position(|(id, _)| *id == room.id);
        let map = match place.and_then(|place| recent.remove(place)) {
            Some((_, map)) => map,
            None => read(room).map_err(RoomError::new)?,
        };
        if recent.len() == MOST_ROOMS {
            recent.pop_front();
        }
        recent.push_back((room.id, map.clone()));
        Ok(map)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use lutin_core::{IRect, Rect, uvec2};

    use super::*;

    #[test]
    fn a_room_is_read_again_only_once_nine_others_were_wanted() {
        let (tell, reads) = mpsc::channel();
        let rooms = (0..10u8).map(|x| Room::new("room", Rect::new(f32::from(x) * 100.0, 0.0, 16.0, 16.0)));
        let fresh = world(rooms.collect(), move |room| {
            tell.send(room.id).unwrap();
            Ok(Map::new(IRect::new(0, 0, 1, 1), uvec2(16, 16)))
        });
        for room in [0, 1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1] {
            fresh.clone().enter(room).unwrap();
        }
        assert_eq!(reads.try_iter().collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1]);
    }
}
