//! What a layer shows when that is more than one tile in each cell: LDtk stacks tiles, fades them and moves them off
//! the grid.

use std::sync::Arc;

use super::rules::Rules;
use crate::base::{IRect, IVec2, Rect, UVec2, Vec2, vec2};
use crate::map::chunk_grid::ChunkGrid;
use crate::map::{Kit, Tile};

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

/// A tile's rank in the order of drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order {
    /// The rule that laid it, counted from the last.
    pub rule: u32,
    /// The cell that the rule matched, counted row by row. The tile goes when that cell is matched again.
    pub cell: u32,
    /// Its index among the tiles that the rule laid for that cell.
    pub part: u32,
}

/// The tiles that a layer draws. Clones share them, as they do the cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stacks {
    pub cells: IRect,
    /// In pixels.
    pub cell_side: u32,
    /// In pixels.
    pub tile_side: u32,
    pub rules: Option<Arc<Rules>>,
    /// The tiles whose middles are nearest to each cell, from the bottom.
    pub(super) by_cell: ChunkGrid<Arc<[LaidTile]>>,
    /// Filled in each cell whose tile the game has set since the rules last ran there. Which tile it holds means nothing.
    pub(super) overridden: ChunkGrid<Tile>,
    /// The most pixels by which any tile has ever stuck out of the cell of its stack.
    pub(super) overhang: u32,
}

impl Stacks {
    pub fn new(size: UVec2, cell_side: u32, tile_side: u32) -> Self {
        let cells = IRect::from_size(size);
        Self {
            cells,
            cell_side,
            tile_side,
            rules: None,
            by_cell: ChunkGrid::default(),
            overridden: ChunkGrid::default(),
            overhang: 0,
        }
    }

    /// One with the same rules and no tiles, of this many columns and rows.
    pub fn emptied(&self, size: UVec2) -> Self {
        Self { rules: self.rules.clone(), ..Self::new(size, self.cell_side, self.tile_side) }
    }

    /// Whether one opaque tile in each cell could not show them.
    pub fn say_more_than_cells(&self) -> bool {
        let is_plain = |stack: &[LaidTile]| matches!(stack, [laid] if laid.alpha == u8::MAX && self.tile_side == self.cell_side);
        let mut are_plain = true;
        self.by_cell
            .visit_rows(self.cells, |_, run| are_plain &= run.iter().flatten().all(|stack| is_plain(stack)));
        self.rules.is_some() || self.overhang > 0 || !are_plain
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
        if !self.cells.contains(cell) {
            return;
        }
        let from_cell = laid.position.as_dvec2() - cell.as_dvec2() * f64::from(self.cell_side);
        let beyond_cell = from_cell + f64::from(self.tile_side) - f64::from(self.cell_side);
        self.overhang = self.overhang.max(beyond_cell.max(-from_cell).max_element() as u32);

        let slot = self.by_cell.cell_mut(cell);
        let stack = slot.as_deref().unwrap_or_default();
        let (below, above) = stack.split_at(stack.partition_point(|other| other.order <= laid.order));
        *slot = Some(below.iter().chain([&laid]).chain(above).copied().collect());
    }

    /// Makes one tile, or none, all that a cell's stack holds.
    pub fn replace(&mut self, cell: IVec2, tile: Option<Tile>) {
        let Some(number) = self.number_of(cell) else { return };
        self.retain_in(cell, |_| false);
        if self.rules.is_some() {
            *self.overridden.cell_mut(cell) = Some(Tile::new(0));
        }
        let Some(tile) = tile else { return };
        let order = Order { rule: u32::MAX, cell: number, part: 0 };
        self.lay(LaidTile { tile, position: cell.saturating_mul(self.cell_size()), alpha: u8::MAX, order });
    }

    /// Takes from the stacks in `area` the tiles that were laid for the cells in `matched`.
    pub fn strip(&mut self, area: IRect, matched: IRect) {
        let width = self.cells.size.x;
        let matched_cell = |order: Order| UVec2::new(order.cell % width, order.cell / width).as_ivec2();
        for cell in area.intersection(self.cells).points() {
            self.retain_in(cell, |laid| !matched.contains(matched_cell(laid.order)));
            if matched.contains(cell) && self.is_overridden(cell) {
                *self.overridden.cell_mut(cell) = None;
            }
        }
    }

    /// Whether the game has set a cell's tile, in place of what the rules laid.
    pub fn is_overridden(&self, cell: IVec2) -> bool {
        self.overridden.get(cell).is_some()
    }

    /// All such cells, row by row.
    pub fn overridden_cells(&self) -> Vec<IVec2> {
        let mut cells = self.overridden.cells_unlike(&ChunkGrid::default());
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells
    }

    /// It writes only to a stack that changes, so that clones go on sharing the others.
    fn retain_in(&mut self, cell: IVec2, is_kept: impl Fn(&LaidTile) -> bool) {
        let Some(stack) = self.by_cell.get(cell).filter(|stack| !stack.iter().all(&is_kept)) else { return };
        let kept: Vec<LaidTile> = stack.iter().copied().filter(is_kept).collect();
        *self.by_cell.cell_mut(cell) = (!kept.is_empty()).then(|| kept.into());
    }

    /// The tile that stands for a cell's stack: the topmost that has properties, so that grass drawn over a wall
    /// leaves it solid, or else the topmost.
    pub fn main_tile(&self, cell: IVec2, kit: &Kit) -> Option<Tile> {
        let stack = self.by_cell.get(cell)?;
        let has_properties = |laid: &&LaidTile| {
            let Some(stamp) = kit.stamps.get(laid.tile.index() as usize) else { return false };
            !kit.tilesets[stamp.tileset].tiles[stamp.kind].properties.is_empty()
        };
        let main = stack.iter().rev().find(has_properties).or(stack.last())?;
        Some(main.tile)
    }

    /// Calls `visit` with each tile that may reach into `area`, stack by stack.
    #[inline]
    pub fn visit(&self, area: Rect, visit: impl FnMut(&LaidTile)) {
        let near = area.grown(Vec2::splat(self.overhang as f32));
        let side = self.cell_side as f32;
        let cells = Rect::between(near.min / side, near.max() / side).round_out().intersection(self.cells);
        self.visit_in_cells(cells, visit);
    }

    /// Calls `visit` with each tile in the stacks of some cells.
    #[inline]
    pub fn visit_in_cells(&self, cells: IRect, mut visit: impl FnMut(&LaidTile)) {
        self.by_cell.visit_rows(cells, |_, run| {
            for stack in run.iter().flatten() {
                stack.iter().for_each(&mut visit);
            }
        });
    }

    /// The bottom-left corner of a tile, from which it is drawn.
    #[inline]
    pub fn foot(&self, laid: &LaidTile) -> Vec2 {
        laid.position.as_vec2() + vec2(0.0, self.tile_side as f32)
    }

    /// The number of a cell, counted row by row; `None` if it is outside the layer.
    pub fn number_of(&self, cell: IVec2) -> Option<u32> {
        let width = u64::from(self.cells.size.x);
        self.cells.contains(cell).then(|| (cell.y as u64 * width + cell.x as u64) as u32)
    }

    fn cell_size(&self) -> IVec2 {
        IVec2::splat(self.cell_side.min(i32::MAX as u32) as i32)
    }
}
