//! Running the rules of a map's layers, on all cells or around one.

use super::Site;
use crate::base::{IRect, IVec2, UVec2};
use crate::map::Map;
use crate::map::ldtk::stacks::Stacks;

impl Map {
    /// Lays all tiles of LDtk's auto-layers anew from their rules. [`set_value`](Self::set_value) does so by itself
    /// for the cells around the one that it changes.
    #[doc(hidden)]
    pub fn run_rules(&mut self) {
        for layer in 0..self.layers.len() {
            let Some(stacks) = self.stacks(layer) else { continue };
            self.auto_tile(layer, stacks.cells);
        }
    }

    /// Lays anew the tiles that depend on one cell of the named layer.
    pub(crate) fn run_rules_around(&mut self, changed: &str, cell: IVec2) {
        for layer in 0..self.layers.len() {
            if let Some(reach) = self.reach_of_change(layer, changed) {
                self.auto_tile(layer, grown(IRect { min: cell, size: UVec2::ONE }, reach));
            }
        }
    }

    /// The same for many cells. It tries the rules once on each cell that depends on any of them.
    pub(crate) fn run_rules_around_all(&mut self, changed: &str, cells: &[IVec2]) {
        for layer in 0..self.layers.len() {
            let Some(reach) = self.reach_of_change(layer, changed) else { continue };
            let Some(area) = self.stacks(layer).map(|stacks| stacks.cells) else { continue };
            for strip in strips_around(cells, reach, area) {
                self.auto_tile(layer, strip);
            }
        }
    }

    /// How many cells away a layer's rules notice a change to the named layer; `None` if they do not read it.
    fn reach_of_change(&self, layer: usize, changed: &str) -> Option<u32> {
        let rules = self.stacks(layer)?.rules.as_ref()?;
        if rules.source == changed {
            Some(rules.sight())
        } else {
            (rules.blocker.as_deref() == Some(changed)).then_some(0)
        }
    }

    fn stacks(&self, layer: usize) -> Option<&Stacks> {
        self.layers[layer].tiles()?.stacks.as_ref()
    }

    /// Tries a layer's rules on some cells, in place of what those were given before.
    fn auto_tile(&mut self, layer: usize, cells: IRect) {
        // The stacks are taken out meanwhile, since the values that they are made from may be in the same layer.
        let Some(tiles) = self.layers.tiles_mut_at(layer) else { return };
        let Some(mut stacks) = tiles.stacks.take() else { return };
        let changed = self.lay_tiles(&mut stacks, cells);

        let Some(tiles) = self.layers.tiles_mut_at(layer) else { return };
        if tiles.values.is_none() {
            for cell in changed.points() {
                tiles.store(cell, stacks.main_tile(cell, &self.kit));
            }
        }
        tiles.stacks = Some(stacks);
    }

    /// Returns the cells whose stacks may have changed.
    fn lay_tiles(&self, stacks: &mut Stacks, cells: IRect) -> IRect {
        let tiles_of = |name: &str| self.layer(name)?.tiles();
        let Some(rules) = stacks.rules.clone() else { return IRect::default() };
        let Some(values) = tiles_of(&rules.source) else { return IRect::default() };
        let blocker = rules.blocker.as_deref().and_then(tiles_of);

        let cells = cells.intersection(stacks.cells);
        let changed = grown(cells, rules.throw().div_ceil(stacks.cell_side)).intersection(stacks.cells);
        stacks.strip(changed, cells);
        for cell in cells.points() {
            let Some(number) = stacks.number_of(cell) else { continue };
            if blocker.is_some_and(|blocker| blocker.get(cell).is_some()) {
                continue;
            }
            let corner = cell.saturating_mul(IVec2::splat(stacks.cell_side as i32));
            rules.visit_tiles(values, Site { cell, number, corner }, &mut |tile| stacks.lay(tile));
        }
        changed
    }
}

/// The cells of `area` that are at most `reach` from any of `cells`, as parts of rows that do not overlap.
fn strips_around(cells: &[IVec2], reach: u32, area: IRect) -> Vec<IRect> {
    let runs = joined(cells.iter().map(|&cell| IRect { min: cell, size: UVec2::ONE }).collect());
    let mut strips = Vec::new();
    for run in runs {
        let around = grown(run, reach).intersection(area);
        let rows = around.min.y..around.max().y;
        strips.extend(rows.map(|y| IRect::new(around.min.x, y, around.size.x, 1)));
    }
    joined(strips)
}

/// Makes one of those parts of a row that touch or overlap.
fn joined(mut strips: Vec<IRect>) -> Vec<IRect> {
    strips.sort_unstable_by_key(|strip| (strip.min.y, strip.min.x));
    strips.dedup_by(|next, kept| {
        let is_touching = next.min.y == kept.min.y && next.min.x <= kept.max().x;
        if is_touching {
            *kept = kept.union(*next);
        }
        is_touching
    });
    strips
}

fn grown(cells: IRect, margin: u32) -> IRect {
    // No level is this wide, and twice as much still fits in a size.
    let margin = margin.min(1 << 29);
    IRect {
        min: cells.min.saturating_sub(IVec2::splat(margin as i32)),
        size: cells.size.saturating_add(UVec2::splat(2 * margin)),
    }
}
