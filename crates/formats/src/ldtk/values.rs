//! The values of an IntGrid layer, as the tiles of a tileset of its own.

use std::ops::Range;

use lutin_core::map::{Properties, Tileset};
use lutin_core::{Frame, Image, Map, Tile, UVec2};

use super::schema::{LayerDef, Uid};
use crate::limits::{Budget, Cost};

pub(super) struct Values(Vec<GridValue>);

struct GridValue {
    number: u32,
    group: Uid,
    tile: Tile,
}

impl Values {
    /// Adds a layer's values to `map`, each a square of its colour.
    pub fn add(layer: &LayerDef, map: &mut Map, budget: &mut Budget) -> Result<Self, String> {
        let defs = &layer.int_grid_values;
        let side = layer.grid_size.max(1);
        budget.spend(Cost::Tiles, defs.len() as u64)?;
        for _ in defs {
            super::reserve_image(UVec2::splat(side.into()), budget)?;
        }

        let squares = defs.iter().map(|def| Frame::from(Image::filled(side, side, def.color.0)));
        // Saved edits know it by this name. No name in LDtk has a space, so no other tileset has it.
        let mut tileset = Tileset::new(format!("{} values", layer.identifier), squares);
        tileset.lasting_id = format!("values {}", layer.uid);
        for (kind, def) in tileset.tiles.iter_mut().zip(defs) {
            kind.id = def.value.unwrap_or(kind.id + 1);
            kind.class = def.identifier.clone().unwrap_or_default();
            let group = layer.int_grid_values_groups.iter().find(|group| group.uid == def.group_uid);
            for name in group.and_then(|group| group.identifier.as_ref()).into_iter().chain(&def.identifier) {
                name_value(&mut kind.properties, name);
            }
        }

        let numbers: Vec<u32> = tileset.tiles.iter().map(|kind| kind.id).collect();
        let tiles = (map.add_tileset(tileset)..).map(Tile::new);
        let values = defs.iter().zip(numbers).zip(tiles);
        Ok(Self(
            values.map(|((def, number), tile)| GridValue { number, group: def.group_uid, tile }).collect(),
        ))
    }

    /// The indices of its tiles in the map.
    pub fn indices(&self) -> Range<u32> {
        let first = self.0.first().map_or(0, |value| value.tile.index());
        first..first + self.0.len() as u32
    }

    pub fn tile(&self, number: u32) -> Option<Tile> {
        self.0.iter().find(|value| value.number == number).map(|value| value.tile)
    }

    pub fn tiles_of_group(&self, group: Uid) -> Vec<Tile> {
        self.0.iter().filter(|value| value.group == group).map(|value| value.tile).collect()
    }
}

/// Gives a value a flag of its own or its group's name, and the marks that the name stands for.
fn name_value(properties: &mut Properties, name: &str) {
    properties.set(name, true);
    let letters = name.to_lowercase().replace(['_', '-', ' '], "");
    match letters.strip_suffix('s').unwrap_or(&letters) {
        "solid" | "wall" | "collision" | "collider" => properties.set("solid", true),
        "oneway" | "onewayplatform" => properties.set("one_way", true),
        "ladder" => {
            properties.set("ladder", true);
            properties.set("solid", false);
        }
        // Even in a layer that is solid by its name.
        "water" => properties.set("solid", false),
        _ => {}
    }
}
