//! Painting a terrain, and mending the tiles around it, as Tiled's terrain brush does.

use std::sync::Arc;

use super::palette::Palette;
use super::stroke::{DIRECTIONS, Stroke};
use crate::base::{IVec2, Rng, vec2};
use crate::map::{Layout, Map};

impl Map {
    /// Paints all of a cell with a terrain of Tiled, and changes the tiles around it so that they fit. Where several
    /// tiles fit, `rng` picks one by the probabilities that the editor has.
    ///
    /// `terrain` is a terrain's name, or a set's name for its first terrain, or `"set/terrain"`. The empty name rubs
    /// out the terrain that is there.
    ///
    /// Returns false, and changes nothing, if there is no such layer, cell or terrain, or the map is hexagonal. A
    /// layer or a terrain that is not there is a [warning](Map#misspelt-names) too.
    pub fn paint(&mut self, layer: &str, cell: IVec2, terrain: &str, rng: &mut Rng) -> bool {
        self.paint_sides(layer, cell, &DIRECTIONS, terrain, rng)
    }

    /// Does [`paint`](Self::paint) for only the edge or the corner where two cells touch: a stretch of a road or a
    /// fence, or the smallest patch of ground. Returns false too if they do not touch where the set has terrains.
    pub fn paint_between(&mut self, layer: &str, cells: [IVec2; 2], terrain: &str, rng: &mut Rng) -> bool {
        let [from, to] = cells;
        let direction = DIRECTIONS.into_iter().find(|&step| self.cell_beside(from, step) == to);
        direction.is_some_and(|direction| self.paint_sides(layer, from, &[direction], terrain, rng))
    }

    fn paint_sides(
        &mut self,
        layer: &str,
        cell: IVec2,
        sides: &[IVec2],
        terrain: &str,
        rng: &mut Rng,
    ) -> bool {
        let kit = Arc::clone(&self.kit);
        if !self.has_cell(layer, cell) || matches!(self.layout, Layout::Hexagonal { .. }) {
            return false;
        }
        let Some((palette, number)) = Palette::find(&kit, terrain, self.tile(layer, cell)) else {
            // Rubbing out a cell that has no terrain is no mistake.
            if !terrain.is_empty() {
                self.mistakes.note(&format!("no tileset of the map has a terrain named {terrain:?}"));
            }
            return false;
        };
        let is_painted = |index: &usize| sides.contains(&DIRECTIONS[*index]) && palette.uses(*index);
        let painted: Vec<IVec2> = (0..8).filter(is_painted).map(|index| DIRECTIONS[index]).collect();
        let before = |step: IVec2| {
            let other = self.cell_beside(cell, step);
            let sides = self.tile(layer, other).and_then(|tile| palette.sides(tile));
            self.has_cell(layer, other).then(|| sides.unwrap_or_default())
        };
        for (step, tile) in Stroke::new(palette, &before).paint(&painted, number, rng) {
            self.set_tile(
                layer,
                self.cell_beside(cell, step.into()),
                tile.and_then(|tile| palette.tile(&tile)),
            );
        }
        !painted.is_empty()
    }

    fn has_cell(&self, layer: &str, cell: IVec2) -> bool {
        let tiles = self.tiles_of(layer);
        tiles.is_some_and(|tiles| !tiles.is_fixed() || tiles.bounds().contains(cell))
    }

    /// The cell some steps along the sides of the tiles, which on a staggered map are not its rows and columns.
    fn cell_beside(&self, cell: IVec2, steps: IVec2) -> IVec2 {
        if !matches!(self.layout, Layout::Staggered(_)) {
            return cell.saturating_add(steps);
        }
        let bounds = self.cell_bounds(cell);
        let half_cells = vec2((steps.x - steps.y) as f32, (steps.x + steps.y) as f32);
        self.cell_at(bounds.center() + half_cells * bounds.size * 0.5)
    }
}
