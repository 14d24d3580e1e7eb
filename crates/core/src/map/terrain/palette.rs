//! The tiles that a brush chooses from.

use super::{TerrainSet, TerrainSides, TerrainTile};
use crate::map::kit::Kit;
use crate::map::{Tile, Tileset};

/// Stands for the number of steps between two terrains that no chain of tiles joins.
const UNJOINED: u32 = 1000;

/// A terrain set, as part of a map.
#[derive(Clone, Copy)]
pub(super) struct Palette<'k> {
    pub set: &'k TerrainSet,
    tileset: &'k Tileset,
    first_tile: u32,
}

impl<'k> Palette<'k> {
    /// The set that has a terrain, and its number there. Of several, the set of the tile that is painted over wins.
    pub fn find(kit: &'k Kit, terrain: &str, painted_over: Option<Tile>) -> Option<(Self, u8)> {
        let palettes = kit.numbered_tilesets().flat_map(|(first_tile, tileset)| {
            tileset.terrain_sets.iter().map(move |set| Self { set, tileset, first_tile })
        });
        let is_foreign = |palette: &Self| painted_over.and_then(|tile| palette.sides(tile)).is_none();
        let having = palettes.filter_map(|palette| Some((palette, palette.number_of(terrain)?)));
        having.min_by_key(|(palette, _)| is_foreign(palette))
    }

    fn number_of(&self, terrain: &str) -> Option<u8> {
        if terrain.is_empty() {
            return Some(0);
        }
        let index_of = |name: &str| self.set.terrains.iter().position(|known| known == name);
        let within_set = || match terrain.strip_prefix(&self.set.name)? {
            "" => Some(0),
            rest => index_of(rest.strip_prefix('/')?),
        };
        u8::try_from(index_of(terrain).or_else(within_set)? + 1).ok()
    }

    /// Whether the set has terrains on edges, for an even index, or on corners, for an odd one.
    pub fn uses(&self, index: usize) -> bool {
        let is_marked =
            |tile: &TerrainTile| tile.sides.iter().skip(index % 2).step_by(2).any(|&side| side != 0);
        self.set.tiles.iter().any(is_marked)
    }

    pub fn sides(&self, tile: Tile) -> Option<TerrainSides> {
        let index = tile.index().checked_sub(self.first_tile)?;
        self.set.sides(self.tileset.tiles.get(index as usize)?.id, tile.flip())
    }

    pub fn tile(&self, chosen: &TerrainTile) -> Option<Tile> {
        let index = self.tileset.tiles.iter().position(|kind| kind.id == chosen.id)?;
        Some(Tile::new(self.first_tile + index as u32).with_flip(chosen.flip))
    }

    /// For each terrain, the fewest tiles that lead to it from `start`: sand lies between grass and water.
    pub fn steps_from(&self, start: u8) -> [u32; 256] {
        let mut steps = [UNJOINED; 256];
        steps[usize::from(start)] = 0;
        let is_used = [self.uses(0), self.uses(1)];
        let mut is_changed = true;
        while std::mem::take(&mut is_changed) {
            for tile in &self.set.tiles {
                let shown =
                    (0..8).filter(|index| is_used[index % 2]).map(|index| usize::from(tile.sides[index]));
                let through_tile = shown.clone().map(|terrain| steps[terrain] + 1).min().unwrap_or(UNJOINED);
                for terrain in shown {
                    is_changed |= through_tile < steps[terrain];
                    steps[terrain] = steps[terrain].min(through_tile);
                }
            }
        }
        steps
    }
}
