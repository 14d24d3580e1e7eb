//! The saved form of a layer's cells. A whole grid is saved as how it differs from an empty one.

use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Tiles;
use crate::base::{Capacity, IRect, UVec2};
use crate::map::ldtk::stored_stacks::{StackChanges, StacksShape};
use crate::map::saved::Checksum;
use crate::map::saved::packed::Packed;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tiles")]
struct StoredTiles {
    shape: Shape,
    content: CellChanges,
}

/// All of a grid that setting its cells cannot change.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Shape {
    /// Its columns and rows; `None` if it is infinite.
    size: Option<UVec2>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cell_size: Option<UVec2>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    values: Option<Range<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stacks: Option<StacksShape>,
}

/// How a grid differs from another of the same shape.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::map) struct CellChanges {
    /// Those of an infinite grid, if they changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    bounds: Option<IRect>,
    cells: Packed,
    #[serde(skip_serializing_if = "Option::is_none")]
    stacks: Option<StackChanges>,
}

impl CellChanges {
    /// `None` if there are none. The grids must have the [same shape](Tiles::has_shape_of).
    pub fn between(before: &Tiles, now: &Tiles) -> Option<Self> {
        let both_stacks = before.stacks.as_ref().zip(now.stacks.as_ref());
        let changes = Self {
            bounds: (before.bounds != now.bounds).then_some(now.bounds),
            cells: Packed::between(&before.cells, &now.cells, |writer, _, &tile| writer.tile(tile)),
            stacks: both_stacks.and_then(|(before, now)| StackChanges::between(before, now)),
        };
        (changes != Self::default()).then_some(changes)
    }

    pub fn apply_to(&self, tiles: &mut Tiles) -> Result<(), String> {
        if !tiles.is_fixed {
            tiles.bounds = self.bounds.unwrap_or(tiles.bounds);
        }
        let (mut lowest, mut highest) = (u32::MAX, 0);
        self.cells.apply_to(&mut tiles.cells, tiles.bounds, |reader, _| {
            let tile = reader.tile()?;
            (lowest, highest) = (lowest.min(tile.index()), highest.max(tile.index()));
            Some(tile)
        })?;
        if lowest <= highest {
            tiles.note_used(lowest..highest + 1);
        }
        match (&self.stacks, &mut tiles.stacks) {
            (Some(changes), Some(stacks)) => changes.apply_to(stacks),
            (Some(_), None) => Err("a layer was saved with stacked tiles, and can have none".into()),
            (None, _) => Ok(()),
        }
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_debug(&self.bounds);
        checksum.add_bytes(self.cells.bytes());
        if let Some(stacks) = &self.stacks {
            stacks.add_to(checksum);
        }
    }
}

impl Shape {
    fn of(tiles: &Tiles) -> Self {
        // Every field is named, so that the compiler asks about a new one.
        let Tiles { bounds, is_fixed, cell_size, values, stacks, cells: _, used: _ } = tiles;
        Self {
            size: is_fixed.then_some(bounds.size),
            cell_size: *cell_size,
            values: values.clone(),
            stacks: stacks.as_ref().map(StacksShape::of),
        }
    }

    fn check(&self) -> Result<(), String> {
        Capacity::TILES.allow_grid(self.size.unwrap_or_default())?;
        if self.cell_size.is_some_and(|size| size.min_element() == 0) {
            return Err("the cells of a layer must be at least one pixel wide and high".into());
        }
        if let Some(values) =
            self.values.as_ref().filter(|values| values.len() as u64 > Capacity::TILESET.most)
        {
            return Err(Capacity::TILESET.refusal(values.len()));
        }
        self.stacks.as_ref().map_or(Ok(()), StacksShape::check)
    }

    fn empty_grid(&self) -> Tiles {
        Tiles {
            cell_size: self.cell_size,
            values: self.values.clone(),
            stacks: self.stacks.as_ref().map(StacksShape::empty_stacks),
            ..self.size.map_or_else(Tiles::infinite, Tiles::empty)
        }
    }
}

impl StoredTiles {
    fn of(tiles: &Tiles) -> Self {
        let shape = Shape::of(tiles);
        Self { content: CellChanges::between(&shape.empty_grid(), tiles).unwrap_or_default(), shape }
    }

    fn restored(self) -> Result<Tiles, String> {
        self.shape.check()?;
        let mut tiles = self.shape.empty_grid();
        self.content.apply_to(&mut tiles)?;
        Ok(tiles)
    }
}

impl Tiles {
    /// Whether setting cells could make one into the other.
    pub(in crate::map) fn has_shape_of(&self, other: &Self) -> bool {
        Shape::of(self) == Shape::of(other)
    }

    pub(in crate::map) fn add_to(&self, checksum: &mut Checksum) {
        let StoredTiles { shape, content } = StoredTiles::of(self);
        checksum.add_debug(&shape);
        content.add_to(checksum);
    }
}

impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredTiles::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredTiles::deserialize(deserializer)?.restored().map_err(de::Error::custom)
    }
}
