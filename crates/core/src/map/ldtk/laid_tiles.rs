//! What a layer shows when that is more than one tile in each cell: LDtk stacks tiles, fades them and moves them off
//! the grid.

use std::sync::Arc;

use super::rules::Rules;
use crate::base::{IRect, IVec2, Rect, UVec2, Vec2, vec2};
use crate::map::{Kit, Map, Tile, Tiles};

/// A tile that lies anywhere in a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaidTile {
    /// What is drawn.
    pub tile: Tile,
    /// Its top-left corner, in pixels.
    pub position: IVec2,
    /// From 0 for unseen to 255.
    pub alpha: u8,
    /// Of two that overlap, the greater is on top.
    pub order: Order,
}

/// A tile's place in the order of drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order {
    /// The rule that laid it, counted from the last.
    pub rule: u32,
    /// The cell that the rule matched, counted row by row. The tile goes when that cell is matched again.
    pub cell: u32,
    /// Its place among the tiles that the rule laid for that cell.
    pub part: u32,
}

/// All that a layer of LDtk is made of.
#[derive(Clone, Debug)]
pub struct LayerPlan {
    /// Columns and rows.
    pub size: UVec2,
    /// The side of a cell in pixels.
    pub cell_side: u32,
    /// The side of a tile in pixels.
    pub tile_side: u32,
    /// What each cell of an IntGrid layer is, row by row.
    pub values: Option<Vec<Option<Tile>>>,
    /// What it shows.
    pub tiles: Vec<LaidTile>,
    /// What lays its tiles anew.
    pub rules: Option<Rules>,
}

impl LayerPlan {
    /// The layer's cells, for a map that has its tilesets. They are dressed only if they have to be.
    pub fn build(self, map: &Map) -> Tiles {
        let cell_size = UVec2::splat(self.cell_side.max(1));
        let mut dressing = Dressing::new(self.size, cell_size.x, self.tile_side);
        dressing.covers_values = self.values.is_some();
        dressing.rules = self.rules.map(Arc::new);
        for &tile in &self.tiles {
            dressing.lay(tile);
        }
        let mut tiles = match self.values {
            Some(values) => Tiles::from_rows(self.size.x, values),
            None => Tiles::from_fn(self.size, |cell| dressing.chief(cell, &map.kit)),
        };
        tiles.set_own_cell_size(Some(cell_size).filter(|&size| size != map.cell_size()));
        if dressing.says_more_than_cells() {
            tiles.dressing = Some(Arc::new(dressing));
        }
        tiles
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dressing {
    pub cells: IRect,
    /// In pixels.
    pub cell_side: u32,
    /// In pixels.
    pub tile_side: u32,
    /// Whether the layer's cells are values that it hides, rather than the chief tiles of its stacks.
    pub covers_values: bool,
    pub rules: Option<Arc<Rules>>,
    /// Row by row, the tiles whose middles are nearest to each cell, from the bottom.
    stacks: Vec<Vec<LaidTile>>,
    /// The most pixels by which any tile has ever stuck out of the cell of its stack.
    overhang: u32,
}

// The numbers of a rule come from JSON, which has no NaN.
impl Eq for Dressing {}

impl Dressing {
    fn new(size: UVec2, cell_side: u32, tile_side: u32) -> Self {
        Self {
            cells: IRect::from_size(size),
            cell_side,
            tile_side,
            covers_values: false,
            rules: None,
            stacks: vec![Vec::new(); size.x as usize * size.y as usize],
            overhang: 0,
        }
    }

    /// One with the same rules and no tiles, of this many columns and rows.
    pub fn emptied(&self, size: UVec2) -> Self {
        let empty = Self::new(size, self.cell_side, self.tile_side);
        Self { covers_values: self.covers_values, rules: self.rules.clone(), ..empty }
    }

    fn says_more_than_cells(&self) -> bool {
        let is_plain = |stack: &Vec<LaidTile>| match stack[..] {
            [] => true,
            [laid] => laid.alpha == u8::MAX && self.tile_side == self.cell_side && !self.covers_values,
            _ => false,
        };
        self.rules.is_some() || self.overhang > 0 || !self.stacks.iter().all(is_plain)
    }

    /// Whether a tile of one stack can cover a tile of another.
    pub fn has_overhang(&self) -> bool {
        self.overhang > 0
    }

    /// The cell in whose stack a tile at this position belongs.
    pub fn home(&self, position: IVec2) -> IVec2 {
        let half_tile = (self.tile_side.min(self.cell_side) / 2) as i32;
        let cell = position.saturating_add(IVec2::splat(half_tile)).div_euclid(self.cell_size());
        cell.min(self.cells.max() - 1).max(IVec2::ZERO)
    }

    pub fn lay(&mut self, laid: LaidTile) {
        let cell = self.home(laid.position);
        let Some(slot) = self.slot(cell) else { return };
        let from_cell = laid.position.as_dvec2() - cell.as_dvec2() * f64::from(self.cell_side);
        let beyond_cell = from_cell + f64::from(self.tile_side) - f64::from(self.cell_side);
        self.overhang = self.overhang.max(beyond_cell.max(-from_cell).max_element() as u32);

        let stack = &mut self.stacks[slot];
        let below = stack.partition_point(|other| other.order <= laid.order);
        // Most stacks hold one or two tiles, and a `Vec` would make room for four.
        stack.reserve_exact(1);
        stack.insert(below, laid);
    }

    /// Makes one tile, or none, all that a cell's stack holds.
    pub fn replace(&mut self, cell: IVec2, tile: Option<Tile>) {
        let Some(slot) = self.slot(cell) else { return };
        self.stacks[slot].clear();
        let Some(tile) = tile else { return };
        let order = Order { rule: u32::MAX, cell: slot as u32, part: 0 };
        self.lay(LaidTile { tile, position: cell.saturating_mul(self.cell_size()), alpha: u8::MAX, order });
    }

    /// Takes from the stacks in `area` the tiles that were laid for the cells in `matched`.
    pub fn strip(&mut self, area: IRect, matched: IRect) {
        let width = self.cells.size.x;
        let matched_cell = |order: Order| UVec2::new(order.cell % width, order.cell / width).as_ivec2();
        for cell in area.intersection(self.cells).points() {
            let Some(slot) = self.slot(cell) else { continue };
            self.stacks[slot].retain(|laid| !matched.contains(matched_cell(laid.order)));
        }
    }

    /// The tile that stands for a cell's stack: the topmost that has properties, so that grass drawn over a wall
    /// leaves it solid, or else the topmost.
    pub(super) fn chief(&self, cell: IVec2, kit: &Kit) -> Option<Tile> {
        let stack = &self.stacks[self.slot(cell)?];
        let has_properties = |laid: &&LaidTile| {
            let Some(stamp) = kit.stamps.get(laid.tile.index() as usize) else { return false };
            !kit.tilesets[stamp.tileset].tiles[stamp.kind].properties.is_empty()
        };
        let chief = stack.iter().rev().find(has_properties).or(stack.last())?;
        Some(chief.tile)
    }

    /// Calls `visit` with each tile that may reach into `area`, stack by stack.
    #[inline]
    pub fn visit(&self, area: Rect, mut visit: impl FnMut(&LaidTile)) {
        let near = area.grown(Vec2::splat(self.overhang as f32));
        let side = self.cell_side as f32;
        let cells = Rect::between(near.min / side, near.max() / side).round_out().intersection(self.cells);
        let Some(first) = self.slot(cells.min) else { return };
        for row in self.stacks[first..].chunks(self.cells.size.x as usize).take(cells.size.y as usize) {
            row[..cells.size.x as usize].iter().flatten().for_each(&mut visit);
        }
    }

    /// Every tile.
    pub fn tiles(&self) -> impl Iterator<Item = &LaidTile> {
        self.stacks.iter().flatten()
    }

    /// The bottom-left corner of a tile, from which it is drawn.
    #[inline]
    pub fn foot(&self, laid: &LaidTile) -> Vec2 {
        laid.position.as_vec2() + vec2(0.0, self.tile_side as f32)
    }

    pub fn slot(&self, cell: IVec2) -> Option<usize> {
        self.cells.contains(cell).then(|| cell.y as usize * self.cells.size.x as usize + cell.x as usize)
    }

    fn cell_size(&self) -> IVec2 {
        IVec2::splat(self.cell_side.min(i32::MAX as u32) as i32)
    }
}
