//! A world as bodies meet it.

use super::World;
use crate::base::{Rect, Vec2};
use crate::collision::{Rooms, Solids};
use crate::map::Map;

/// The rooms that are loaded, as one map. A [`Surface`](crate::Surface) names a cell or an object of the room that it
/// is in.
impl<'a> From<&'a World> for Solids<'a> {
    fn from(world: &'a World) -> Self {
        Self::of_rooms(world)
    }
}

impl Rooms for World {
    fn visit_maps<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(&'a Map, Vec2)) {
        for room in self.loaded.iter().filter(|room| room.may_reach(area)) {
            visit(&room.map, room.position);
        }
    }
}
