//! The saved forms of a map's tilesets: all of them, or what a game has changed in those of a file.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{Field, PropertyChanges};
use crate::base::{UVec2, shelf};
use crate::map::edits::names::TileName;
use crate::map::{Kit, Map, Object, Tile, TileKind, Tileset};
use crate::sprite::Frame;

/// All tilesets of a map. Maps that share them do so again when they are read.
#[derive(Clone)]
pub(super) struct SharedKit {
    pub kit: Arc<Kit>,
    /// In pixels. What a kit has worked out depends on it.
    pub cell_size: UVec2,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Kit")]
struct StoredKit<Tilesets> {
    cell_size: UVec2,
    tilesets: Tilesets,
}

impl Serialize for SharedKit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = || StoredKit { cell_size: self.cell_size, tilesets: &self.kit.tilesets };
        shelf::write_shared(Arc::as_ptr(&self.kit), form, serializer)
    }
}

impl<'de> Deserialize<'de> for SharedKit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let build = |stored: StoredKit<Vec<Tileset>>| {
            let cell_size = stored.cell_size.max(UVec2::ONE);
            let mut kit = Kit::default();
            for tileset in stored.tilesets {
                kit.add(tileset, cell_size);
            }
            Ok(Self { kit: Arc::new(kit), cell_size })
        };
        shelf::read_shared(build, deserializer)
    }
}

/// A tile by its index in a map, and by what finds it after a tileset has changed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct NumberedTile {
    pub index: u32,
    name: TileName,
}

impl NumberedTile {
    pub fn of(index: u32, map: &Map) -> Self {
        Self { index, name: TileName::of(Tile::new(index), map) }
    }

    /// `None` if the tile is gone.
    pub fn index_in(&self, map: &Map) -> Option<u32> {
        if TileName::of(Tile::new(self.index), map) == self.name {
            return Some(self.index);
        }
        self.name.find(map).map(Tile::index)
    }
}

/// What [`Map::edit_kinds`] and [`Map::add_tileset`] have done.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TilesetChanges {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<KindChanges>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    added: Vec<Tileset>,
}

impl TilesetChanges {
    /// `None` if those two methods cannot make one map's tilesets into the other's.
    pub fn between(before: &Map, now: &Map) -> Option<Self> {
        if Arc::ptr_eq(&before.kit, &now.kit) {
            return Some(Self::default());
        }
        let (kept, added) = now.tilesets().split_at_checked(before.tilesets().len())?;
        let are_alike = before.tilesets().iter().zip(kept).all(|(old, new)| is_same_but_for_tiles(old, new));
        if !are_alike || before.cell_size != now.cell_size {
            return None;
        }
        let kinds_before = before.tilesets().iter().flat_map(|tileset| &tileset.tiles);
        let kinds_now = kept.iter().flat_map(|tileset| &tileset.tiles);
        let mut tiles = Vec::new();
        for (index, (old, new)) in (0..).zip(kinds_before.zip(kinds_now)) {
            let changes = KindChanges::between(old, new);
            if !changes.is_kept() {
                tiles.push(KindChanges { tile: NumberedTile::of(index, before), ..changes });
            }
        }
        Some(Self { tiles, added: added.to_vec() })
    }

    pub fn is_kept(&self) -> bool {
        self.tiles.is_empty() && self.added.is_empty()
    }

    pub fn apply_to(&self, map: &mut Map) {
        let by_index: FxHashMap<u32, &KindChanges> =
            self.tiles.iter().filter_map(|changes| Some((changes.tile.index_in(map)?, changes))).collect();
        if !by_index.is_empty() {
            map.edit_kinds(|tile, kind| {
                if let Some(changes) = by_index.get(&tile.index()) {
                    changes.apply_to(kind);
                }
            });
        }
        for tileset in &self.added {
            map.add_tileset(tileset.clone());
        }
    }
}

fn is_same_but_for_tiles(one: &Tileset, other: &Tileset) -> bool {
    // Every field is named, so that the compiler asks about a new one.
    let Tileset { name, tiles, offset, cell_sized, fit, class, properties, terrain_sets, lasting_id } = one;
    let has_same_names = *name == other.name && *class == other.class && *lasting_id == other.lasting_id;
    let has_same_look = *offset == other.offset && *cell_sized == other.cell_sized && *fit == other.fit;
    let has_same_data = *properties == other.properties && *terrain_sets == other.terrain_sets;
    has_same_names && has_same_look && has_same_data && tiles.len() == other.tiles.len()
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct KindChanges {
    tile: NumberedTile,
    #[serde(skip_serializing_if = "Field::is_kept")]
    id: Field<u32>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    frame: Field<Frame>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    animation: Field<Vec<(usize, u32)>>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    shapes: Field<Vec<Object>>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    class: Field<String>,
    #[serde(skip_serializing_if = "PropertyChanges::is_kept")]
    properties: PropertyChanges,
}

impl KindChanges {
    /// They do not name their tile yet.
    fn between(before: &TileKind, now: &TileKind) -> Self {
        let TileKind { id, frame, animation, shapes, class, properties } = now;
        Self {
            tile: NumberedTile::default(),
            id: Field::between(&before.id, id),
            frame: Field::unless(is_same_frame(&before.frame, frame), frame),
            animation: Field::between(&before.animation, animation),
            shapes: Field::between(&before.shapes, shapes),
            class: Field::between(&before.class, class),
            properties: PropertyChanges::between(&before.properties, properties),
        }
    }

    fn is_kept(&self) -> bool {
        let Self { tile: _, id, frame, animation, shapes, class, properties } = self;
        let has_same_look = frame.is_kept() && animation.is_kept();
        has_same_look && id.is_kept() && shapes.is_kept() && class.is_kept() && properties.is_kept()
    }

    fn apply_to(&self, kind: &mut TileKind) {
        self.id.apply_to(&mut kind.id);
        self.frame.apply_to(&mut kind.frame);
        self.animation.apply_to(&mut kind.animation);
        self.shapes.apply_to(&mut kind.shapes);
        self.class.apply_to(&mut kind.class);
        self.properties.apply_to(&mut kind.properties);
    }
}

/// It looks at no pixels, so frames of two equal images differ.
fn is_same_frame(one: &Frame, other: &Frame) -> bool {
    let has_same_pixels = one.image.identity() == other.image.identity() && one.source == other.source;
    let has_same_place =
        one.offset == other.offset && one.size() == other.size() && one.pivot() == other.pivot();
    has_same_pixels && has_same_place && one.name() == other.name() && one.slices() == other.slices()
}
