//! The IntGrid layers of LDtk, whose cells hold numbers.
//!
//! Each number is a tile of a tileset that belongs to the layer, so that collision and paths need no second kind of
//! layer. The tile's id is the number, and its class is the number's name.

use crate::base::{Capacity, IRect, IVec2, UVec2};
use crate::map::{Content, Map, Mark, Objects, Tile, Tiles};

impl Map {
    /// The number in a cell of the named IntGrid layer. It is 0 if the cell is empty or outside the layer, and
    /// 0 with a [warning](Map#misspelt-names) if there is no such layer.
    pub fn value(&self, layer: &str, cell: IVec2) -> u32 {
        self.tile(layer, cell).and_then(|tile| self.kind(tile)).map_or(0, |kind| kind.id)
    }

    /// Puts a number in a cell of the named IntGrid layer, or empties it with 0. The tiles around it become what the
    /// editor would have made, at a cost that does not depend on the size of the map.
    ///
    /// Returns false, and changes nothing, if there is no such cell. A layer or a number that is not there is a
    /// [warning](Map#misspelt-names) too.
    pub fn set_value(&mut self, layer: &str, cell: IVec2, value: u32) -> bool {
        self.tile_of_value(layer, value).is_some_and(|tile| self.set_tile(layer, cell, tile))
    }

    /// Puts a number in every cell of the named IntGrid layer, then runs all rules once: for a level made in code.
    ///
    /// Returns false, and changes nothing, if there is no such layer, or it lacks one of the numbers.
    pub fn fill_values(&mut self, layer: &str, mut value: impl FnMut(IVec2) -> u32) -> bool {
        let Some(cells) = self.tiles_of(layer).map(Tiles::bounds) else { return false };
        let filling: Option<Vec<_>> =
            cells.points().map(|cell| self.tile_of_value(layer, value(cell))).collect();
        let (Some(filling), Some(tiles)) = (filling, self.tiles_mut(layer)) else { return false };
        for (cell, tile) in cells.points().zip(filling) {
            tiles.store(cell, tile);
        }
        self.run_rules();
        true
    }

    /// Says what a number of the named IntGrid layer is to a body. Returns false if there is no such layer or number.
    pub fn mark_value(&mut self, layer: &str, value: u32, mark: Mark) -> bool {
        let Some(Some(marked)) = self.tile_of_value(layer, value) else { return false };
        self.edit_kinds(|tile, kind| {
            if tile == marked {
                mark.put_on(&mut kind.properties);
            }
        });
        true
    }

    /// A map of this many columns and rows with the same tilesets, layers and rules, but no tiles and no objects. Fill
    /// it with [`fill_values`](Self::fill_values).
    ///
    /// # Panics
    /// As [`Tiles::from_fn`] does, if it is too large.
    #[must_use]
    pub fn emptied(&self, size: UVec2) -> Self {
        let mut map = self.clone();
        map.cells = IRect::from_size(size);
        map.unplaced = None;
        map.applied = None;
        map.origin = self.origin.as_ref().map(|origin| origin.emptied(size));
        let pixels = size.saturating_mul(self.cell_size);
        map.visit_layers_mut(|layer| match &mut layer.content {
            Content::Tiles(tiles) => *tiles = emptied_layer(tiles, pixels, self.cell_size_of(tiles)),
            Content::Objects(objects) => *objects = Objects::default(),
            Content::Picture(_) | Content::Group(_) => {}
        });
        map
    }

    /// What a cell that has this number holds. If the layer has no such number, it is `None` and a warning.
    fn tile_of_value(&self, layer: &str, value: u32) -> Option<Option<Tile>> {
        let Some(values) = self.tiles_of(layer)?.values.clone() else {
            self.mistakes.note(&format!("the layer {layer:?} is not an IntGrid, so it holds no numbers"));
            return None;
        };
        if value == 0 {
            return Some(None);
        }
        let found = values.map(Tile::new).find(|&tile| self.kind(tile).is_some_and(|kind| kind.id == value));
        if found.is_none() {
            self.mistakes.note(&format!("the IntGrid layer {layer:?} has no value {value}"));
        }
        found.map(Some)
    }
}

fn emptied_layer(old: &Tiles, pixels: UVec2, cell_size: UVec2) -> Tiles {
    let size = UVec2::new(pixels.x.div_ceil(cell_size.x), pixels.y.div_ceil(cell_size.y));
    let mut tiles = Tiles::infinite();
    if old.is_fixed() {
        Capacity::TILES.check_grid(size);
        tiles = Tiles::empty(size);
    }
    tiles.cell_size = old.cell_size;
    tiles.values = old.values.clone();
    tiles.stacks = old.stacks.as_ref().map(|stacks| stacks.emptied(size));
    tiles
}
