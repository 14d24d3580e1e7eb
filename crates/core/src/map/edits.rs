//! What a game has changed in a map, in a form that is small to save.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Content, Map, Tiles};
use crate::{Flip, IVec2, Tile};

/// The cells of a map that were changed, and the objects that were taken out. Save it with `serde`.
///
/// It names each tile by its tileset and its id there, so it still fits after a tileset has grown.
///
/// ```
/// # use lutin_core::{*, map::*};
/// # let kit = Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16))?;
/// # let original = Map::from_tiles(&kit, Tiles::from_fn(uvec2(20, 10), |_| Some(Tile::new(2))));
/// let mut dug = original.clone();
/// dug.set_tile("tiles", ivec2(3, 8), None);
/// let edits = dug.edits_since(&original);
///
/// let mut again = original.clone();
/// again.apply_edits(&edits);
/// assert_eq!(again.tile("tiles", ivec2(3, 8)), None);
/// # Ok::<(), GridError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edits {
    /// By the name of their layer.
    cells: BTreeMap<String, Vec<CellEdit>>,
    /// By id.
    removed_objects: BTreeSet<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CellEdit {
    cell: IVec2,
    tile: Option<NamedTile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct NamedTile {
    /// `None` where no name finds the tile. Then `id` is its index in the map.
    tileset: Option<String>,
    id: u32,
    flip: Flip,
    third_turn: bool,
}

impl Map {
    /// How it differs from the map that it is a clone of. Only cells and missing objects count: not objects that were
    /// added or moved, nor a layer's look. It visits every cell of each layer that was edited.
    pub fn edits_since(&self, original: &Self) -> Edits {
        let mut edits = Edits::default();
        original.visit_layers(|layer| {
            let tiles_of = |map: &'_ Self| {
                map.layer(&layer.name)?.tiles().filter(|tiles| !is_made_by_rules(tiles)).cloned()
            };
            let (Some(now), Some(before)) = (tiles_of(self), tiles_of(original)) else { return };
            let edit_of = |cell: IVec2| CellEdit { cell, tile: now.get(cell).map(|tile| self.name_of(tile)) };
            let cells: Vec<CellEdit> = now.cells_unlike(&before).into_iter().map(edit_of).collect();
            if !cells.is_empty() {
                edits.cells.insert(layer.name.clone(), cells);
            }
        });
        edits.removed_objects = &original.object_ids() - &self.object_ids();
        edits
    }

    /// Makes these edits, and runs the rules around them. Returns false if it had to leave some out, because their
    /// layer, cell, tile or object is no longer in the map.
    pub fn apply_edits(&mut self, edits: &Edits) -> bool {
        let mut is_whole = true;
        for (layer, cells) in &edits.cells {
            for CellEdit { cell, tile: named } in cells {
                let tile = named.as_ref().and_then(|named| self.tile_named(named));
                let is_found = tile.is_some() || named.is_none();
                is_whole &= is_found && self.set_tile(layer, *cell, tile);
            }
        }
        for &id in &edits.removed_objects {
            is_whole &= self.remove_object(id);
        }
        is_whole
    }

    fn object_ids(&self) -> BTreeSet<u32> {
        let mut ids = BTreeSet::new();
        self.visit_layers(|layer| {
            if let Content::Objects(objects) = &layer.content {
                ids.extend(objects.iter().map(|object| object.id));
            }
        });
        ids
    }

    fn name_of(&self, tile: Tile) -> NamedTile {
        let by_index = NamedTile {
            tileset: None,
            id: tile.index(),
            flip: tile.flip(),
            third_turn: tile.has_third_turn(),
        };
        let Some(stamp) = self.kit.stamps.get(tile.index() as usize) else { return by_index };
        let tileset = &self.kit.tilesets[stamp.tileset];
        let by_name =
            NamedTile { tileset: Some(tileset.name.clone()), id: tileset.tiles[stamp.kind].id, ..by_index };
        // Two tilesets may have one name.
        if self.tile_named(&by_name) == Some(tile) { by_name } else { by_index }
    }

    fn tile_named(&self, named: &NamedTile) -> Option<Tile> {
        let plain = match &named.tileset {
            Some(tileset) => self.find_tile(tileset, named.id)?,
            None => Tile::new(named.id),
        };
        let flipped = plain.with_flip(named.flip);
        Some(if named.third_turn { flipped.with_third_turn() } else { flipped })
    }
}

/// Such a layer follows from the values that its rules read.
fn is_made_by_rules(tiles: &Tiles) -> bool {
    tiles.dressing.as_ref().is_some_and(|dressing| dressing.rules.is_some() && !dressing.covers_values)
}
