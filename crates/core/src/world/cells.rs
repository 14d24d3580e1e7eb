//! Reading and changing the cell at a point of a world, whichever room it is in.

use super::World;
use crate::base::{IVec2, Vec2};
use crate::map::{Map, Tile};

/// A cell of one layer in a loaded room.
struct Spot<'w> {
    room: usize,
    map: &'w Map,
    cell: IVec2,
}

impl World {
    /// The tile of the named layer at a point; `None` too if no loaded room is there.
    pub fn tile(&self, layer: &str, point: Vec2) -> Option<Tile> {
        let spot = self.spot(layer, point)?;
        spot.map.tile(layer, spot.cell)
    }

    /// Does [`Map::set_tile`] at a point. Returns false too if no loaded room is there.
    pub fn set_tile(&mut self, layer: &str, point: Vec2, tile: Option<Tile>) -> bool {
        self.edit_cell(layer, point, |map, cell| map.set_tile(layer, cell, tile))
    }

    /// The number of the named IntGrid layer at a point; 0 too if no loaded room is there.
    pub fn value(&self, layer: &str, point: Vec2) -> u32 {
        self.spot(layer, point).map_or(0, |spot| spot.map.value(layer, spot.cell))
    }

    /// Does [`Map::set_value`] at a point. Returns false too if no loaded room is there. As in the editor, rules do
    /// not look into the next room.
    pub fn set_value(&mut self, layer: &str, point: Vec2, value: u32) -> bool {
        self.edit_cell(layer, point, |map, cell| map.set_value(layer, cell, value))
    }

    fn spot(&self, layer: &str, point: Vec2) -> Option<Spot<'_>> {
        let room = self.room_at(point)?;
        let map = self.map(room.id)?;
        Some(Spot { room: room.id, map, cell: map.layer_cell_at(layer, point - room.position)? })
    }

    fn edit_cell(&mut self, layer: &str, point: Vec2, edit: impl FnOnce(&mut Map, IVec2) -> bool) -> bool {
        let Some(Spot { room, cell, .. }) = self.spot(layer, point) else { return false };
        self.map_mut(room).is_some_and(|map| edit(map, cell))
    }
}
