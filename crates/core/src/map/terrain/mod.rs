//! Tiled's terrains, also called Wang sets: which terrain each corner and edge of a tile shows.

mod paint;
mod palette;
mod stroke;

use serde::{Deserialize, Serialize};

use crate::base::Flip;

/// The terrain of each edge and corner of a tile, clockwise from the top edge. 0 is none, and 1 the set's first.
pub type TerrainSides = [u8; 8];

/// Tiles that fit together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerrainSet {
    /// Its name in the editor.
    pub name: String,
    /// The names of its terrains, from number 1.
    pub terrains: Vec<String>,
    /// Each way in which one of its tiles may be laid.
    pub tiles: Vec<TerrainTile>,
}

/// A tile of a [`TerrainSet`], lying one way round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerrainTile {
    /// Its id in its tileset.
    pub id: u32,
    /// Which way round it lies.
    pub flip: Flip,
    /// What it shows when it lies so. A set of corners has 0 on every edge, and a set of edges on every corner.
    pub sides: TerrainSides,
    /// How often it is picked among tiles that fit as well. At 0 it is picked only if there is no other.
    pub weight: f32,
}

impl TerrainSet {
    /// A set of these terrains and tiles.
    pub fn new(name: impl Into<String>, terrains: Vec<String>, tiles: Vec<TerrainTile>) -> Self {
        Self { name: name.into(), terrains, tiles }
    }

    /// What a tile of its tileset shows when it lies this way round; `None` if it is not of this set.
    pub fn sides(&self, id: u32, flip: Flip) -> Option<TerrainSides> {
        let lying = |flip: Flip| self.tiles.iter().find(|tile| tile.id == id && tile.flip == flip);
        match lying(flip) {
            Some(tile) => Some(tile.sides),
            None => Some(lying(Flip::default())?.flipped(flip).sides),
        }
    }
}

impl TerrainTile {
    /// An unflipped tile of weight 1.
    pub fn new(id: u32, sides: TerrainSides) -> Self {
        Self { id, flip: Flip::default(), sides, weight: 1.0 }
    }

    /// This unflipped tile, lying another way round.
    #[must_use]
    pub fn flipped(self, flip: Flip) -> Self {
        // Mirroring swaps the sides whose indices add up to the same number, counted round the tile.
        let mirror =
            |sides: TerrainSides, sum: usize| std::array::from_fn(|index| sides[(8 + sum - index) % 8]);
        let mut sides = self.sides;
        for (is_mirrored, sum) in [(flip.diagonal, 6), (flip.x, 0), (flip.y, 4)] {
            if is_mirrored {
                sides = mirror(sides, sum);
            }
        }
        Self { flip, sides, ..self }
    }
}
