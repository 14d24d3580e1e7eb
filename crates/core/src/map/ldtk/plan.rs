//! Building a layer from what LDtk's file says of it.

use std::ops::Range;
use std::sync::Arc;

use super::rules::Rules;
use super::stacks::{LaidTile, Stacks};
use crate::base::UVec2;
use crate::map::{Map, Tile, Tiles};

/// All that a layer of LDtk is made of.
#[derive(Clone, Debug)]
pub struct LayerPlan {
    /// Columns and rows.
    pub size: UVec2,
    /// The side of a cell in pixels.
    pub cell_side: u32,
    /// The side of a tile in pixels.
    pub tile_side: u32,
    /// Its numbers, if it is an IntGrid layer.
    pub int_grid: Option<IntGrid>,
    /// What it shows.
    pub tiles: Vec<LaidTile>,
    /// What lays its tiles anew.
    pub rules: Option<Rules>,
}

/// The numbers of an IntGrid layer, each as the tile that stands for it.
#[derive(Clone, Debug)]
pub struct IntGrid {
    /// The indices of those tiles in the map.
    pub values: Range<u32>,
    /// What each cell holds, row by row.
    pub cells: Vec<Option<Tile>>,
}

impl LayerPlan {
    /// The layer's cells, for a map that has its tilesets. They get stacks only if a tile in each cell cannot show all.
    pub fn build(self, map: &Map) -> Tiles {
        let cell_size = UVec2::splat(self.cell_side.max(1));
        let mut stacks = Stacks::new(self.size, cell_size.x, self.tile_side);
        stacks.rules = self.rules.map(Arc::new);
        for &tile in &self.tiles {
            stacks.lay(tile);
        }
        let draws_over_values = self.int_grid.is_some() && !self.tiles.is_empty();

        let mut tiles = match self.int_grid {
            Some(IntGrid { values, cells }) => {
                let mut tiles = Tiles::from_rows(self.size.x, cells);
                tiles.values = Some(values);
                tiles
            }
            None => Tiles::from_fn(self.size, |cell| stacks.main_tile(cell, &map.kit)),
        };
        tiles.cell_size = Some(cell_size).filter(|&size| size != map.cell_size());
        if draws_over_values || stacks.say_more_than_cells() {
            tiles.stacks = Some(stacks);
        }
        tiles
    }
}
