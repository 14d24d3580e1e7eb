//! The cells and objects that a game has changed in the layers of a file.
//!
//! They are saved twice. [`Edits`] still fit after the file was edited, but making them runs rules, and they keep no order
//! among objects. The exact form is quick and gives back just what was there, but fits only the file as it was.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Original;
use super::layers::Pairs;
use super::objects::ObjectList;
use crate::base::Vec2;
use crate::map::edits::Unplaced;
use crate::map::edits::stored::RoomName;
use crate::map::tiles::CellChanges;
use crate::map::{Content, Edits, Map};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ContentChanges {
    edits: Edits,
    exact: Exact,
}

#[derive(Clone, Serialize, Deserialize)]
struct Exact {
    /// Of the original and of both forms. So `edits` are used if the file has changed, or someone has changed them.
    checksum: String,
    /// Each with its layer's index in the order of [`Map::visit_layers`].
    layers: Vec<(usize, LayerContent)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unplaced: Option<Arc<Unplaced>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LayerContent {
    Cells(CellChanges),
    Objects(ObjectList),
}

impl ContentChanges {
    /// `None` if there are none.
    pub fn of(pairs: &Pairs, original: &Original, now: &Map, room: Option<&RoomName>) -> Option<Self> {
        let mut layers = Vec::new();
        for (index, pair) in pairs.0.iter().enumerate() {
            let changes = pair.now.and_then(|now| LayerContent::between(&pair.before.content, &now.content));
            layers.extend(changes.map(|changes| (index, changes)));
        }
        if layers.is_empty() && now.unplaced.is_none() {
            return None;
        }
        let mut changes = with_contents_of(&original.map, pairs, now).changes_since(&original.map);
        changes.room = room.cloned();
        let edits = Edits::new(changes);
        let checksum = checksum_of(original, &edits, &layers);
        Some(Self { edits, exact: Exact { checksum, layers, unplaced: now.unplaced.clone() } })
    }

    /// `map` has the layers of `original`, and `position` is that of its room in a world.
    pub fn apply_to(&self, map: &mut Map, original: &Original, position: Option<Vec2>) -> Result<(), String> {
        let Exact { checksum, layers, unplaced } = &self.exact;
        if *checksum != checksum_of(original, &self.edits, layers) {
            if original.is_emptied {
                map.run_rules();
            }
            map.applied = None;
            map.apply_edits_at(&self.edits, position);
            return Ok(());
        }
        for (index, changes) in layers {
            let mut indices = 0..;
            let layer = map.layers.layer_mut(&mut |_| indices.next() == Some(*index));
            match (changes, layer.map(|layer| &mut layer.content)) {
                (LayerContent::Cells(changes), Some(Content::Tiles(tiles))) => changes.apply_to(tiles)?,
                (LayerContent::Objects(list), Some(Content::Objects(objects))) => list.apply_to(objects)?,
                _ => {
                    return Err(format!(
                        "the saved changes to layer {index} of a map are for another kind of layer"
                    ));
                }
            }
        }
        map.unplaced.clone_from(unplaced);
        Ok(())
    }

    pub fn edits(&self) -> &Edits {
        &self.edits
    }
}

impl LayerContent {
    fn between(before: &Content, now: &Content) -> Option<Self> {
        match (before, now) {
            (Content::Tiles(before), Content::Tiles(now)) => {
                CellChanges::between(before, now).map(Self::Cells)
            }
            (Content::Objects(before), Content::Objects(now)) => {
                ObjectList::between(before, now).map(Self::Objects)
            }
            _ => None,
        }
    }
}

/// The original with the cells and objects that its layers have now, and no other change to them.
fn with_contents_of(original: &Map, pairs: &Pairs, now: &Map) -> Map {
    let mut map = Map { kit: now.kit.clone(), unplaced: now.unplaced.clone(), ..original.clone() };
    let mut pairs = pairs.0.iter();
    map.visit_layers_mut(|layer| {
        let content = pairs.next().and_then(|pair| pair.now).map(|now| &now.content);
        if let Some(content @ (Content::Tiles(_) | Content::Objects(_))) = content {
            layer.content = content.clone();
        }
    });
    map
}

fn checksum_of(original: &Original, edits: &Edits, layers: &[(usize, LayerContent)]) -> String {
    let mut checksum = original.checksum();
    edits.changes.add_to(&mut checksum);
    for (index, changes) in layers {
        checksum.add_debug(index);
        match changes {
            LayerContent::Cells(changes) => changes.add_to(&mut checksum),
            LayerContent::Objects(list) => list.add_to(&mut checksum),
        }
    }
    checksum.to_text()
}
