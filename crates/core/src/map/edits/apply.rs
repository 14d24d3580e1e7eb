//! Making saved edits again, and keeping those that fit nothing.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Edits;
use super::landmarks::{Shift, find_shift};
use super::names::Parts;
use super::objects::{ObjectChange, ObjectName};
use super::stored::{AddedObjects, Changes, LayerCells, Runs, TileCells};
use crate::base::Vec2;
use crate::map::{Content, Layer, Map, Object, Objects, Tiles};

/// Saved edits that fitted nothing in a map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Unplaced {
    /// Oldest first.
    changes: Vec<Changes>,
    /// For the game's author.
    notes: Vec<String>,
}

impl Unplaced {
    /// What to save beside a map's own changes.
    pub(super) fn carried_beside(&self, own: &Changes) -> Vec<Changes> {
        // Edits that were applied twice missed the second time what they had taken out the first.
        let removed: FxHashSet<&ObjectName> = own.removed.iter().collect();
        let mut carried = self.changes.clone();
        for changes in &mut carried {
            changes.removed.retain(|name| !removed.contains(name));
        }
        carried.retain(|changes| !changes.is_empty());
        carried
    }
}

/// Where an object is: its layer in the order of [`Map::visit_layers`], and its index there.
type Slot = (usize, usize);

/// What is left of one set of changes, and why.
struct Leftovers {
    changes: Changes,
    causes: Vec<String>,
}

impl Map {
    /// Makes these edits, and runs the rules around them. Returns false if some fit nothing, because their layer, cell,
    /// tile or object is no longer in the map. Those are not lost: see [`unplaced_edits`](Self::unplaced_edits).
    ///
    /// It undoes nothing, and the same edits a second time change nothing. To go back to a save, start from the original.
    pub fn apply_edits(&mut self, edits: &Edits) -> bool {
        self.apply_edits_at(edits, None)
    }

    /// A sentence for each saved edit that fitted nothing. [`edits_since`](Self::edits_since) carries those along, so they
    /// come back if a later version of the map has their place again. Drawing the map gives the sentences as warnings.
    pub fn unplaced_edits(&self) -> &[String] {
        self.unplaced.as_ref().map_or(&[], |unplaced| &unplaced.notes)
    }

    /// `position` is where the map lies in its world, if it is in one.
    pub(crate) fn apply_edits_at(&mut self, edits: &Edits, position: Option<Vec2>) -> bool {
        if let Some((_, was_whole)) = self.applied.as_ref().filter(|(applied, _)| applied == edits) {
            return *was_whole;
        }
        let all: Vec<&Changes> = edits.changes.unplaced.iter().chain([&*edits.changes]).collect();
        // Landmarks speak of the map as its editor left it, so all are looked for before anything changes.
        let shifts: Vec<Shift> = all.iter().map(|changes| find_shift(changes, self, position)).collect();
        let mut is_whole = true;
        for (changes, shift) in all.into_iter().zip(shifts) {
            let mut left = Leftovers { changes: changes.emptied(), causes: Vec::new() };
            // Auto-layers go last, or the rules that a later layer sets off would undo their edits.
            let (auto_layers, others): (Vec<_>, Vec<_>) =
                changes.layers.iter().partition(|cells| self.is_auto_layer(cells));
            for cells in others.into_iter().chain(auto_layers) {
                self.set_cells_again(cells, shift, &mut left);
            }
            self.change_objects_again(changes, shift, &mut left);
            for added in &changes.added {
                self.add_objects_again(added, shift, &mut left);
            }
            is_whole &= left.changes.is_empty();
            self.keep_unplaced(left);
        }
        self.applied = Some((edits.clone(), is_whole));
        is_whole
    }

    fn is_auto_layer(&self, edited: &LayerCells) -> bool {
        let index = Parts::layers_of(self).find(&edited.layer);
        index.and_then(|index| self.all_layers()[index].tiles()?.auto_layer()).is_some()
    }

    fn keep_unplaced(&mut self, left: Leftovers) {
        if left.changes.is_empty() {
            return;
        }
        let unplaced = Arc::make_mut(self.unplaced.get_or_insert_default());
        if unplaced.changes.contains(&left.changes) {
            return;
        }
        let place =
            left.changes.room.as_ref().map_or("the map".into(), |room| format!("the room {:?}", room.name));
        let note_of = |cause: &String| format!("a saved edit of {place} is kept but not made: {cause}");
        unplaced.notes.extend(left.causes.iter().map(note_of));
        unplaced.changes.push(left.changes);
    }

    fn set_cells_again(&mut self, edited: &LayerCells, shift: Shift, left: &mut Leftovers) {
        let name = &edited.layer.name;
        if let Some(new_layer) = &edited.new_layer
            && Parts::layers_of(self).find(&edited.layer).is_none()
        {
            let tiles = new_layer.size.map_or_else(Tiles::infinite, Tiles::empty);
            self.layers.push(new_layer.flags.applied_to(Layer::new(name, Content::Tiles(tiles))));
        }
        let found = Parts::layers_of(self).find(&edited.layer).and_then(|index| {
            let layer = self.all_layers()[index];
            Some((index, layer.name.clone(), shift.in_cells_of(layer.tiles()?, self)))
        });
        let Some((index, name_now, shift)) = found else {
            left.causes.push(format!("there is no tile layer {name:?}"));
            left.changes.layers.push(edited.clone());
            return;
        };

        let mut left_tiles = Vec::new();
        let mut set_cells = Vec::new();
        for alike in &edited.tiles {
            let tile = alike.tile.as_ref().and_then(|tile| tile.find(self));
            if let (Some(gone), None) = (&alike.tile, tile) {
                let tileset = gone.tileset.as_ref().map_or("", |tileset| &tileset.name);
                left.causes.push(format!("there is no tile {} in a tileset {tileset:?}", gone.id));
                left_tiles.push(alike.clone());
                continue;
            }
            let mut outside = Runs::default();
            let Some(tiles) = self.layers.tiles_mut(&mut is_nth(index)) else { continue };
            for saved_cell in alike.cells.iter() {
                let cell = saved_cell.saturating_add(shift);
                if tiles.set(cell, tile) {
                    set_cells.push(cell);
                } else {
                    outside.push(saved_cell);
                }
            }
            if !outside.is_empty() {
                left.causes.push(format!("some of its cells are outside the layer {name:?}"));
                left_tiles.push(TileCells { tile: alike.tile.clone(), cells: outside });
            }
        }
        self.run_rules_around_all(&name_now, &set_cells);
        if !left_tiles.is_empty() {
            left.changes.layers.push(LayerCells { tiles: left_tiles, ..edited.clone() });
        }
    }

    fn change_objects_again(&mut self, changes: &Changes, shift: Shift, left: &mut Leftovers) {
        if changes.removed.is_empty() && changes.changed.is_empty() {
            return;
        }
        let layers: Vec<Vec<&Object>> =
            self.all_layers().into_iter().map(|layer| layer.objects().collect()).collect();
        let mut slots = slots_by_name(&layers);
        let mut take_slot = |name: &ObjectName| slots.get_mut(name)?.pop_front();

        // What becomes of each object; `None` takes it out.
        let mut fates: FxHashMap<Slot, Option<Object>> = FxHashMap::default();
        for name in &changes.removed {
            if let Some(slot) = take_slot(name) {
                fates.insert(slot, None);
            } else {
                left.causes.push(format!("{name} is gone"));
                left.changes.removed.push(name.clone());
            }
        }
        for changed in &changes.changed {
            let apply = |slot: Slot| {
                let before = layers[slot.0][slot.1];
                Some((slot, changed.to.applied_to(before, shift.in_pixels(self), self)?))
            };
            if let Some((slot, object)) = take_slot(&changed.object).and_then(apply) {
                fates.insert(slot, Some(object));
            } else {
                left.causes.push(format!("{}, or a tile that it was given, is gone", changed.object));
                left.changes.changed.push(changed.clone());
            }
        }

        let mut layer_index = 0;
        self.visit_layers_mut(|layer| {
            if let Content::Objects(objects) = &mut layer.content {
                let fate_of = |(index, object)| fates.remove(&(layer_index, index)).unwrap_or(Some(object));
                *objects = objects.drain(..).enumerate().filter_map(fate_of).collect();
            }
            layer_index += 1;
        });
    }

    fn add_objects_again(&mut self, added: &AddedObjects, shift: Shift, left: &mut Leftovers) {
        let name = &added.layer.name;
        let mut index = Parts::layers_of(self).find(&added.layer);
        if index.is_none() && added.is_new_layer {
            index = Some(self.all_layers().len());
            self.layers.push(added.flags.applied_to(Layer::new(name, Content::Objects(Objects::default()))));
        }

        let mut newcomers = Vec::new();
        let mut unmade = Vec::new();
        for saved in &added.objects {
            match saved.made(shift.in_pixels(self), self) {
                Some(object) => newcomers.push((object, saved)),
                None => unmade.push(saved.clone()),
            }
        }
        let taken_ids: FxHashSet<u32> = self.objects_as_stored().map(|object| object.id).collect();
        let layer = index.and_then(|index| self.layers.layer_mut(&mut is_nth(index)));
        let Some(Layer { content: Content::Objects(objects), .. }) = layer else {
            left.causes.push(format!("there is no object layer {name:?}"));
            left.changes.added.push(added.clone());
            return;
        };
        drop_those_present(&mut newcomers, objects);
        renumber(&mut newcomers, &taken_ids);
        objects.extend(newcomers.into_iter().map(|(object, _)| object));
        if !unmade.is_empty() {
            left.causes.push(format!("an object that was added to {name:?} has a tile that is gone"));
            left.changes.added.push(AddedObjects { objects: unmade, ..added.clone() });
        }
    }
}

/// Picks the layer that has this index in the order of [`Map::visit_layers`].
fn is_nth(index: usize) -> impl FnMut(&Layer) -> bool {
    let mut indices = 0..;
    move |_| indices.next() == Some(index)
}

fn slots_by_name(layers: &[Vec<&Object>]) -> FxHashMap<ObjectName, VecDeque<Slot>> {
    let mut slots: FxHashMap<ObjectName, VecDeque<Slot>> = FxHashMap::default();
    for (layer_index, objects) in layers.iter().enumerate() {
        for (index, object) in objects.iter().enumerate() {
            let slot = (layer_index, index);
            for name in ObjectName::all_of(object) {
                // The first form of edits gave a shared name once for each object that had it, so that name finds them all.
                let holders = slots.entry(name.clone()).or_default();
                let earlier = holders.len();
                holders.push_back(slot);
                if earlier > 0 {
                    slots.insert(ObjectName::Namesake(Box::new(name), earlier), VecDeque::from([slot]));
                }
            }
        }
    }
    slots
}

/// So that a map that is given its own edits has each object once.
fn drop_those_present(newcomers: &mut Vec<(Object, &ObjectChange)>, present: &[Object]) {
    let spot_of = |object: &Object| object.position.to_array().map(f32::to_bits);
    let mut by_spot: FxHashMap<[u32; 2], Vec<&Object>> = FxHashMap::default();
    for object in present {
        by_spot.entry(spot_of(object)).or_default().push(object);
    }
    newcomers.retain(|(newcomer, saved)| {
        let Some(there) = by_spot.get_mut(&spot_of(newcomer)) else { return true };
        // Its twins from the editor do not count.
        let mut equals = (0..there.len()).filter(|&index| there[index] == newcomer);
        let Some(copy) = equals.nth(saved.twins) else { return true };
        there.swap_remove(copy);
        false
    });
}

/// An update may have given the id of an object that the game added to one from the editor, which keeps it.
fn renumber(newcomers: &mut [(Object, &ObjectChange)], taken_ids: &FxHashSet<u32>) {
    let all_ids = newcomers.iter().map(|(object, _)| object.id).chain(taken_ids.iter().copied());
    let mut highest = all_ids.max().unwrap_or(0);
    for (object, saved) in newcomers {
        if saved.has_own_id && taken_ids.contains(&object.id) {
            highest = highest.saturating_add(1);
            object.id = highest;
        }
    }
}
