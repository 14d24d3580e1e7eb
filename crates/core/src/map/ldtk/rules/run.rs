//! Running the rules of a map's layers, on all cells or around one.

use std::sync::Arc;

use super::Site;
use crate::base::{IRect, IVec2, UVec2};
use crate::map::ldtk::laid_tiles::Dressing;
use crate::map::{Content, Map};

impl Map {
    /// Lays all tiles of LDtk's auto-layers anew from their rules. [`set_value`](Self::set_value) does so by itself
    /// for the cells around the one that it changes.
    #[doc(hidden)]
    pub fn run_rules(&mut self) {
        for layer in 0..self.layers.len() {
            let Some(dressing) = self.dressing(layer) else { continue };
            self.dress(layer, dressing.cells);
        }
    }

    /// Lays anew the tiles that depend on one cell of the named layer.
    pub(crate) fn run_rules_around(&mut self, changed: &str, cell: IVec2) {
        for layer in 0..self.layers.len() {
            let Some(rules) = self.dressing(layer).and_then(|dressing| dressing.rules.as_ref()) else {
                continue;
            };
            let only_cell = IRect { min: cell, size: UVec2::ONE };
            if rules.source == changed {
                self.dress(layer, grown(only_cell, rules.sight()));
            } else if rules.blocker.as_deref() == Some(changed) {
                self.dress(layer, only_cell);
            }
        }
    }

    fn dressing(&self, layer: usize) -> Option<&Dressing> {
        self.layers[layer].tiles()?.dressing.as_deref()
    }

    /// Tries a layer's rules on some cells, in place of what those were given before.
    fn dress(&mut self, layer: usize, cells: IRect) {
        // The dressing is taken out meanwhile, since the values that it is made from may be in the same layer.
        let Content::Tiles(tiles) = &mut self.layers[layer].content else { return };
        let Some(mut dressing) = tiles.dressing.take() else { return };
        let changed = self.lay_tiles(Arc::make_mut(&mut dressing), cells);

        let Content::Tiles(tiles) = &mut self.layers[layer].content else { return };
        if !dressing.covers_values {
            for cell in changed.points() {
                tiles.store(cell, dressing.chief(cell, &self.kit));
            }
        }
        tiles.dressing = Some(dressing);
    }

    /// Returns the cells whose stacks may have changed.
    fn lay_tiles(&self, dressing: &mut Dressing, cells: IRect) -> IRect {
        let tiles_of = |name: &str| self.layer(name)?.tiles();
        let Some(rules) = dressing.rules.clone() else { return IRect::default() };
        let Some(values) = tiles_of(&rules.source) else { return IRect::default() };
        let blocker = rules.blocker.as_deref().and_then(tiles_of);

        let cells = cells.intersection(dressing.cells);
        let changed = grown(cells, rules.throw().div_ceil(dressing.cell_side)).intersection(dressing.cells);
        dressing.strip(changed, cells);
        for cell in cells.points() {
            let Some(slot) = dressing.slot(cell) else { continue };
            if blocker.is_some_and(|blocker| blocker.get(cell).is_some()) {
                continue;
            }
            let corner = cell.saturating_mul(IVec2::splat(dressing.cell_side as i32));
            rules.dress(values, Site { cell, number: slot as u32, corner }, &mut |tile| dressing.lay(tile));
        }
        changed
    }
}

fn grown(cells: IRect, margin: u32) -> IRect {
    // No level is this wide, and twice as much still fits in a size.
    let margin = margin.min(1 << 29);
    IRect {
        min: cells.min.saturating_sub(IVec2::splat(margin as i32)),
        size: cells.size.saturating_add(UVec2::splat(2 * margin)),
    }
}
