//! A world as bodies meet it.

use super::World;
use crate::base::{Rect, Vec2};
use crate::collision::{Rooms, Solids};
use crate::map::{Map, Mistakes};

/// The rooms that are level with the one entered, as one map. A room that is not loaded is read when a body or a ray
/// reaches it. A [`Surface`](crate::Surface) names a cell or an object of the room that it is in.
impl<'a> From<&'a World> for Solids<'a> {
    fn from(world: &'a World) -> Self {
        Self::of_rooms(world)
    }
}

impl Rooms for World {
    fn visit_maps(&self, area: Rect, visit: &mut dyn FnMut(&Map, Vec2)) {
        let mut ids = self.missing_rooms(area);
        if ids.is_empty() {
            return self.visit_loaded_maps(area, visit);
        }
        // Of two solids that are met at once the first wins, so rooms come in the same order, loaded or not.
        ids.extend(self.loaded.iter().filter(|room| room.may_reach(area)).map(|room| room.id));
        ids.sort_unstable();
        for room in ids.into_iter().map(|id| &self.rooms()[id]) {
            if let Some(map) = self.map_anywhere(room) {
                visit(&map, room.position);
            }
        }
    }

    fn visit_loaded_maps(&self, area: Rect, visit: &mut dyn FnMut(&Map, Vec2)) {
        for room in self.loaded.iter().filter(|room| room.may_reach(area)) {
            visit(&room.map, room.position);
        }
    }

    fn mistakes(&self) -> &Mistakes {
        &self.mistakes
    }
}
