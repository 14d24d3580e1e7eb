//! Drawing the rooms that are loaded.

use super::World;
use crate::base::{Vec2, snap};
use crate::draw::Canvas;

impl Canvas<'_> {
    /// Draws the loaded rooms of a world, each as [`map`](Self::map) does. A room's background fills only its box.
    pub fn world(&mut self, world: &World) {
        world.mistakes.report(self);
        self.warn_of_unplaced_edits(world.unplaced_edits());
        for room in &world.loaded {
            if let Some(color) = room.map.background {
                let mut behind = self.scope();
                behind.pen.z = i16::MIN;
                behind.fill(behind.edges(room.bounds), color, f32::MIN);
            }
            self.at(room.position).map_layers(&room.map, None);
        }
    }

    /// Draws only the visible layers and groups of this name in the loaded rooms of a world. A name that no room so far
    /// has had is a warning.
    pub fn world_layer(&mut self, world: &World, name: &str) {
        if let Some(room) = world.loaded.first() {
            world.warn_if_no_room_has(name, &room.map);
        }
        world.mistakes.report(self);
        self.warn_of_unplaced_edits(world.unplaced_edits());
        for room in &world.loaded {
            self.at(room.position).map_layers(&room.map, Some(name));
        }
    }

    /// A canvas on which (0, 0) is this point of the world.
    fn at(&mut self, position: Vec2) -> Canvas<'_> {
        let mut moved = self.scope();
        moved.pen.origin -= snap(position * moved.pen.zoom);
        moved
    }
}
