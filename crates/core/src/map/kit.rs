//! A map's tilesets, and what follows from them. The rooms of a world share one kit.

use std::ops::Range;

use super::tileset::TilesetSlot;
use super::{Footprint, Marks, Stamp, Tileset};
use crate::base::{Rect, UVec2};

#[derive(Clone, Debug, Default)]
pub(crate) struct Kit {
    pub tilesets: Vec<Tileset>,
    /// The [`columns`](Tileset::columns) of each tileset.
    pub columns: Vec<Option<u32>>,
    /// How to draw each tile, by its index.
    pub stamps: Vec<Stamp>,
    /// What each tile is to a body, by its index.
    pub footprints: Vec<Footprint>,
    /// All that any tile's picture can cover, from the bottom-left corner of its cell.
    pub reach: Rect,
    /// All that any tile's collision shapes can cover, from the same corner.
    pub shape_reach: Rect,
    /// The greatest [`overhang`](Footprint::overhang) of any tile.
    pub most_overhang: f32,
    /// The indices from the first tile whose shapes can leave its cell to the last.
    pub overhanging: Range<u32>,
    /// The indices from the first tile that stops bodies in a plain layer to the last.
    pub stopping: Range<u32>,
}

impl Kit {
    /// Adds a tileset for cells of this many pixels, and returns the index of its first tile.
    pub fn add(&mut self, tileset: Tileset, cell_size: UVec2) -> u32 {
        let slot = TilesetSlot { index: self.tilesets.len(), first_tile: self.stamps.len() as u32 };
        for kind in 0..tileset.tiles.len() {
            let stamp = tileset.stamp(kind, slot, cell_size);
            let footprint = Footprint::new(&tileset.tiles[kind], &stamp, tileset.offset);
            self.reach = finite_union(self.reach, stamp.reach());
            self.shape_reach = finite_union(self.shape_reach, footprint.reach);
            self.most_overhang = self.most_overhang.max(footprint.overhang);
            let index = self.stamps.len() as u32;
            if footprint.can_leave_cell(cell_size) {
                extend_to(&mut self.overhanging, index);
            }
            if footprint.marks.role_in(Marks::default()).stops_bodies() {
                extend_to(&mut self.stopping, index);
            }
            self.stamps.push(stamp);
            self.footprints.push(footprint);
        }
        self.columns.push(tileset.columns());
        self.tilesets.push(tileset);
        slot.first_tile
    }

    /// Each tileset, with the index of its first tile.
    pub fn numbered_tilesets(&self) -> impl Iterator<Item = (u32, &Tileset)> {
        self.tilesets.iter().scan(0, |next_tile, tileset| {
            let first_tile = *next_tile;
            *next_tile += tileset.tiles.len() as u32;
            Some((first_tile, tileset))
        })
    }
}

/// Makes a range end with an index that is above all of its own.
fn extend_to(indices: &mut Range<u32>, index: u32) {
    let first = if Range::is_empty(indices) { index } else { indices.start };
    *indices = first..index + 1;
}

/// The box around both, unless NaN or infinity in one tile's `addition` would spoil the search for all other tiles.
fn finite_union(reach: Rect, addition: Rect) -> Rect {
    let union = reach.union(addition);
    if union.max().is_finite() { union } else { reach }
}
