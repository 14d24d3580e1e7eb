//! Reading and changing the cell at a point of a world, whichever room it is in.

use std::sync::Arc;

use super::World;
use crate::base::{IVec2, Vec2};
use crate::map::{Map, Tile};

/// A cell of one layer in a room.
struct Spot {
    room: usize,
    map: Arc<Map>,
    cell: IVec2,
}

impl World {
    /// The tile of the named layer at a point, in any room, loaded or not. It is `None` where there is no room.
    pub fn tile(&self, layer: &str, point: Vec2) -> Option<Tile> {
        let spot = self.spot(layer, point)?;
        spot.map.tile(layer, spot.cell)
    }

    /// Does [`Map::set_tile`] at a point, in any room, loaded or not. Returns false too if no room is there.
    pub fn set_tile(&mut self, layer: &str, point: Vec2, tile: Option<Tile>) -> bool {
        self.edit_cell(layer, point, &|map, cell| map.set_tile(layer, cell, tile))
    }

    /// The number of the named IntGrid layer at a point, in any room, loaded or not. It is 0 where there is no room.
    pub fn value(&self, layer: &str, point: Vec2) -> u32 {
        self.spot(layer, point).map_or(0, |spot| spot.map.value(layer, spot.cell))
    }

    /// Does [`Map::set_value`] at a point, in any room, loaded or not. Returns false too if no room is there. As in the
    /// editor, rules do not look into the next room.
    pub fn set_value(&mut self, layer: &str, point: Vec2, value: u32) -> bool {
        self.edit_cell(layer, point, &|map, cell| map.set_value(layer, cell, value))
    }

    /// Warns that a room lacks a layer, unless another room that has been loaded has it: rooms need not all be alike.
    pub(super) fn warn_if_no_room_has(&self, layer: &str, lacking: &Map) {
        let is_in_loaded_room = self.loaded.iter().any(|room| room.map.layer(layer).is_some());
        if !is_in_loaded_room && !self.layers_left_behind.iter().any(|name| name == layer) {
            let known = lacking.layer_names();
            self.mistakes
                .note(&format!("no room so far has a layer named {layer:?}; this room has {known:?}"));
        }
    }

    fn spot(&self, layer: &str, point: Vec2) -> Option<Spot> {
        let room = self.room_at(point)?;
        let map = self.map_anywhere(room)?;
        let Some(cell) = map.layer_cell_at(layer, point - room.position) else {
            self.warn_if_no_room_has(layer, &map);
            return None;
        };
        Some(Spot { room: room.id, map, cell })
    }

    fn edit_cell(&mut self, layer: &str, point: Vec2, edit: &dyn Fn(&mut Map, IVec2) -> bool) -> bool {
        let Some(Spot { room, cell, .. }) = self.spot(layer, point) else { return false };
        if let Some(map) = self.map_mut(room) {
            return edit(map, cell);
        }
        let Ok(mut far_room) = self.fetch(room) else { return false };
        let is_edited = edit(far_room.map_to_change(), cell);
        if is_edited {
            self.put_aside(far_room);
        }
        is_edited
    }
}
