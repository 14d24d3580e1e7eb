//! Edits as they are saved. This is stored user data: docs/reference/save-files.md describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::landmarks::{Landmarks, Patches};
use super::names::{PartName, TileName};
use super::objects::{ObjectChange, ObjectName};
use crate::base::{Flip, IVec2, UVec2, Vec2, ivec2};
use crate::map::saved::Checksum;
use crate::map::{Layer, Value};

/// The most cells in one run, so that the work of applying a save is in step with its length.
const LONGEST_RUN: u32 = 256;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename = "Edits")]
pub(crate) struct Changes {
    /// In a world.
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<RoomName>,
    /// `None` if nothing here has a place, or if the map is infinite, as its cells then never move.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) landmarks: Option<Landmarks>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) layers: Vec<LayerCells>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) removed: Vec<ObjectName>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) changed: Vec<ChangedObject>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) added: Vec<AddedObjects>,
    /// Older edits that fitted nothing, oldest first. They are tried again each time, before the others.
    #[serde(skip_serializing_if = "is_default")]
    pub unplaced: Vec<Changes>,

    /// The first form's cells, by the name of their layer.
    #[serde(skip_serializing)]
    cells: BTreeMap<String, Vec<FirstFormCell>>,
    /// The first form's objects, by [`id`](crate::map::Object::id).
    #[serde(skip_serializing)]
    removed_objects: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomName {
    /// With its world's name, where a project has several.
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub iid: String,
    /// In pixels of the world.
    #[serde(skip_serializing_if = "is_default")]
    pub position: Option<Vec2>,
    #[serde(skip_serializing_if = "is_default")]
    pub depth: i32,
    /// Whether only its position tells it from another room.
    #[serde(skip_serializing_if = "is_default")]
    pub has_twin: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LayerCells {
    pub layer: PartName,
    #[serde(default, skip_serializing_if = "is_default")]
    pub around: Patches,
    pub tiles: Vec<TileCells>,
    /// Set if the game added the layer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub new_layer: Option<NewTileLayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct NewTileLayer {
    /// Its columns and rows; `None` if it is infinite.
    pub size: Option<UVec2>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flags: Flags,
}

/// The bool properties, such as `solid`, of a layer that the game added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Flags(Vec<(String, bool)>);

impl Flags {
    pub fn of(layer: &Layer) -> Self {
        let flag = |(name, value): (&str, &Value)| match value {
            Value::Bool(is_set) => Some((name.to_owned(), *is_set)),
            _ => None,
        };
        Self(layer.properties.iter().filter_map(flag).collect())
    }

    pub fn applied_to(&self, mut layer: Layer) -> Layer {
        for (name, is_set) in &self.0 {
            layer.properties.set(name, *is_set);
        }
        layer
    }
}

/// All the cells of a layer that were given one tile, or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TileCells {
    #[serde(default, skip_serializing_if = "is_default")]
    pub tile: Option<TileName>,
    pub cells: Runs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ChangedObject {
    pub object: ObjectName,
    pub to: ObjectChange,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AddedObjects {
    pub layer: PartName,
    /// Whether the game made the layer too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_new_layer: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flags: Flags,
    /// How each differs from a blank object.
    pub objects: Vec<ObjectChange>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct FirstFormCell {
    cell: IVec2,
    tile: Option<FirstFormTile>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct FirstFormTile {
    tileset: Option<String>,
    id: u32,
    flip: Flip,
    third_turn: bool,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        !self.has_places() && self.removed.is_empty() && self.unplaced.is_empty()
    }

    /// Whether anything in it lies at a place of the map.
    pub(super) fn has_places(&self) -> bool {
        !self.layers.is_empty() || !self.changed.is_empty() || !self.added.is_empty()
    }

    /// Adds all that it would change to a checksum.
    pub(in crate::map) fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_debug(&(&self.removed, &self.changed, &self.added));
        for layer in &self.layers {
            checksum.add_debug(&layer.layer);
            for TileCells { tile, cells } in &layer.tiles {
                checksum.add_debug(tile);
                for Run { first, length } in &cells.0 {
                    checksum.add_words(&[first.x.cast_unsigned(), first.y.cast_unsigned(), *length]);
                }
            }
        }
    }

    /// One that speaks of the same map as this does, and changes nothing.
    pub(super) fn emptied(&self) -> Self {
        Self { room: self.room.clone(), landmarks: self.landmarks.clone(), ..Self::default() }
    }

    /// Moves what was read in the first form to where it belongs now.
    pub(super) fn upgraded(mut self) -> Self {
        for (layer, cells) in std::mem::take(&mut self.cells) {
            let tiles = cells.chunk_by(|one, next| one.tile == next.tile).map(|alike| TileCells {
                tile: alike[0].tile.clone().map(TileName::from),
                cells: alike.iter().map(|edit| edit.cell).collect(),
            });
            let layer = PartName::only(layer);
            self.layers.push(LayerCells {
                layer,
                around: Patches::default(),
                tiles: tiles.collect(),
                new_layer: None,
            });
        }
        self.removed.extend(self.removed_objects.drain(..).map(ObjectName::Id));
        self
    }
}

impl From<FirstFormTile> for TileName {
    fn from(FirstFormTile { tileset, id, flip, third_turn }: FirstFormTile) -> Self {
        Self { tileset: tileset.map(PartName::only), id, columns: None, flip, third_turn }
    }
}

/// Cells as one text, since JSON would give each number a line. `3,4` is a cell, and `3,4,9` is nine from there to the
/// right.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Runs(Vec<Run>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    first: IVec2,
    length: u32,
}

impl Runs {
    pub fn push(&mut self, cell: IVec2) {
        match self.0.last_mut() {
            Some(run) if run.length < LONGEST_RUN && run.cell(run.length) == cell => run.length += 1,
            _ => self.0.push(Run { first: cell, length: 1 }),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = IVec2> {
        self.0.iter().flat_map(|run| (0..run.length).map(|step| run.cell(step)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Run {
    fn cell(self, step: u32) -> IVec2 {
        ivec2(self.first.x.wrapping_add_unsigned(step), self.first.y)
    }
}

impl FromIterator<IVec2> for Runs {
    fn from_iter<I: IntoIterator<Item = IVec2>>(cells: I) -> Self {
        let mut runs = Self::default();
        cells.into_iter().for_each(|cell| runs.push(cell));
        runs
    }
}

impl From<Runs> for String {
    fn from(runs: Runs) -> Self {
        let word_of = |Run { first, length }: &Run| match length {
            1 => format!("{},{}", first.x, first.y),
            _ => format!("{},{},{length}", first.x, first.y),
        };
        runs.0.iter().map(word_of).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Runs {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let run_of = |word: &str| match numbers_in(word)?[..] {
            [x, y] => Some(Run { first: ivec2(x, y), length: 1 }),
            [x, y, length] => {
                let length =
                    u32::try_from(length).ok().filter(|length| (1..=LONGEST_RUN).contains(length))?;
                Some(Run { first: ivec2(x, y), length })
            }
            _ => None,
        };
        let runs: Option<Vec<Run>> = text.split_whitespace().map(run_of).collect();
        runs.map(Self).ok_or("expected cells such as \"3,4 5,4,9\", in runs of at most 256")
    }
}

/// The whole numbers between a word's commas.
pub(super) fn numbers_in(word: &str) -> Option<Vec<i32>> {
    word.split(',').map(|number| number.parse().ok()).collect()
}

/// What has its default is left out, to keep a save small.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
