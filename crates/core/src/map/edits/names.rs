//! Lasting names for the layers, tilesets and tiles of a map.

use serde::{Deserialize, Serialize};

use super::stored::is_default;
use crate::base::Flip;
use crate::map::{Map, Tile};

/// A layer or a tileset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::map) struct PartName {
    pub name: String,
    /// What the editor keeps for it when it is renamed or moved.
    #[serde(skip_serializing_if = "is_default")]
    id: String,
    /// If others have its name, how many before it have its id too. That is 0 unless they were made in code.
    #[serde(skip_serializing_if = "is_default")]
    twin: Option<usize>,
}

/// The name and the lasting id of each layer of a map, in the order of [`Map::visit_layers`], or of each tileset.
#[derive(Debug)]
pub(in crate::map) struct Parts<'a>(Vec<(&'a str, &'a str)>);

impl PartName {
    /// One of which only the name is known.
    pub fn only(name: String) -> Self {
        Self { name, ..Self::default() }
    }
}

impl<'a> Parts<'a> {
    pub fn layers_of(map: &'a Map) -> Self {
        let mut parts = Vec::new();
        map.visit_layers(|layer| parts.push((layer.name.as_str(), layer.lasting_id.as_str())));
        Self(parts)
    }

    pub fn tilesets_of(map: &'a Map) -> Self {
        Self(
            map.tilesets()
                .iter()
                .map(|tileset| (tileset.name.as_str(), tileset.lasting_id.as_str()))
                .collect(),
        )
    }

    pub fn name_of(&self, index: usize) -> PartName {
        let (name, id) = self.0[index];
        let has_namesake = self.indices(|other_name, _| other_name == name).len() > 1;
        let twins_before = self.0[..index].iter().filter(|&&other| other == (name, id)).count();
        PartName { name: name.into(), id: id.into(), twin: has_namesake.then_some(twins_before) }
    }

    pub fn find(&self, wanted: &PartName) -> Option<usize> {
        let alike = self.indices(|name, id| name == wanted.name && id == wanted.id);
        if let Some(&index) = alike.get(wanted.twin.unwrap_or(0)) {
            return Some(index);
        }
        // It was renamed.
        if let [index] = self.indices(|_, id| id == wanted.id && !id.is_empty())[..] {
            return Some(index);
        }
        // It was made anew, or was saved with no id. A namesake that is left over is not the same.
        match self.indices(|name, _| name == wanted.name)[..] {
            _ if wanted.twin.is_some() => None,
            [only] => Some(only),
            [first, ..] if wanted.id.is_empty() => Some(first),
            _ => None,
        }
    }

    fn indices(&self, is_wanted: impl Fn(&str, &str) -> bool) -> Vec<usize> {
        (0..self.0.len()).filter(|&index| is_wanted(self.0[index].0, self.0[index].1)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::map) struct TileName {
    /// `None` for a tile that no tileset has. Then `id` is its index in the map.
    #[serde(skip_serializing_if = "is_default")]
    pub tileset: Option<PartName>,
    pub id: u32,
    /// Of the picture that the tileset was cut from. Ids count row by row, so they change when it gets wider.
    #[serde(skip_serializing_if = "is_default")]
    pub columns: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub flip: Flip,
    #[serde(skip_serializing_if = "is_default")]
    pub third_turn: bool,
}

impl TileName {
    pub fn of(tile: Tile, map: &Map) -> Self {
        let by_index = Self {
            id: tile.index(),
            flip: tile.flip(),
            third_turn: tile.has_third_turn(),
            ..Self::default()
        };
        let Some(stamp) = map.kit.stamps.get(tile.index() as usize) else { return by_index };
        Self {
            tileset: Some(Parts::tilesets_of(map).name_of(stamp.tileset)),
            id: map.kit.tilesets[stamp.tileset].tiles[stamp.kind].id,
            columns: map.kit.columns[stamp.tileset],
            ..by_index
        }
    }

    pub fn find(&self, map: &Map) -> Option<Tile> {
        let plain = match &self.tileset {
            Some(tileset) => self.find_in(Parts::tilesets_of(map).find(tileset)?, map)?,
            None => Tile::new(self.id),
        };
        let flipped = plain.with_flip(self.flip);
        Some(if self.third_turn { flipped.with_third_turn() } else { flipped })
    }

    fn find_in(&self, tileset_index: usize, map: &Map) -> Option<Tile> {
        let id = match (self.columns, map.kit.columns[tileset_index]) {
            (Some(columns_then), Some(columns_now)) => {
                let row = self.id.checked_div(columns_then)?;
                let column = Some(self.id % columns_then).filter(|&column| column < columns_now)?;
                row.checked_mul(columns_now)?.checked_add(column)?
            }
            _ => self.id,
        };
        let (first_tile, tileset) = map.kit.numbered_tilesets().nth(tileset_index)?;
        let index = tileset.tiles.iter().position(|kind| kind.id == id)?;
        Some(Tile::new(first_tile + index as u32))
    }
}
