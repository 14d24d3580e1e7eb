//! Finding how a map differs from its original.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Edits;
use super::landmarks::{Landmarks, Patches};
use super::names::{PartName, Parts, TileName};
use super::objects::{ObjectChange, ObjectName};
use super::stored::{AddedObjects, ChangedObject, Changes, Flags, LayerCells, NewTileLayer, Runs, TileCells};
use crate::base::IVec2;
use crate::map::{Content, Layer, Map, Object, Tile, Tiles};

impl Map {
    /// How it differs from the map that it is a clone of: its cells, and the objects that were added, changed or taken
    /// out. A layer that the game added counts too, with its bool properties, but no other change to a layer does. It visits only
    /// the parts of the map that were edited.
    ///
    /// Saved edits that [fitted nothing](Self::unplaced_edits) are carried along.
    pub fn edits_since(&self, original: &Self) -> Edits {
        Edits::new(self.changes_since(original))
    }

    pub(crate) fn changes_since(&self, original: &Self) -> Changes {
        let mut changes = Changes::default();
        let names_now = Parts::layers_of(self);
        // Each is taken out when its original is found, which leaves those that the game made.
        let mut layers_now: Vec<_> = self.all_layers().into_iter().map(Some).collect();

        let original_names = Parts::layers_of(original);
        let object_names = LazyCell::new(|| object_names_by_layer(original));
        for (index, before) in original.all_layers().into_iter().enumerate() {
            let name = original_names.name_of(index);
            let now = names_now.find(&name).and_then(|index| layers_now[index].take());
            if let Some((tiles_before, tiles_now)) = before.tiles().zip(now.and_then(|now| now.tiles())) {
                changes.layers.extend(self.changed_cells(name, tiles_now, tiles_before, original));
            } else if !now.is_some_and(|now| shares_objects(before, now)) {
                let objects_before: Vec<&Object> = before.objects().collect();
                let objects_now: Vec<&Object> = now.into_iter().flat_map(Layer::objects).collect();
                if objects_before != objects_now {
                    let added = self.compare_objects(
                        &objects_before,
                        &object_names[index],
                        &objects_now,
                        &mut changes,
                    );
                    changes.add_objects(name, None, added);
                }
            }
        }
        for (index, new_layer) in layers_now.into_iter().enumerate() {
            let Some(new_layer) = new_layer else { continue };
            let name = names_now.name_of(index);
            if let Some(tiles) = new_layer.tiles() {
                changes.layers.extend(self.cells_of_new_layer(name, tiles, Flags::of(new_layer), original));
            } else {
                let objects: Vec<&Object> = new_layer.objects().collect();
                let added = self.compare_objects(&[], &[], &objects, &mut changes);
                changes.add_objects(name, Some(Flags::of(new_layer)), added);
            }
        }

        if changes.has_places() {
            changes.landmarks = Landmarks::of(original);
        }
        if let Some(unplaced) = &self.unplaced {
            changes.unplaced = unplaced.carried_beside(&changes);
        }
        changes
    }

    fn cells_of_new_layer(
        &self,
        layer: PartName,
        tiles: &Tiles,
        flags: Flags,
        original: &Self,
    ) -> Option<LayerCells> {
        let cells = self.changed_cells(layer, tiles, &Tiles::infinite(), original)?;
        let size = tiles.is_fixed().then(|| tiles.bounds().size);
        Some(LayerCells { new_layer: Some(NewTileLayer { size, flags }), ..cells })
    }

    fn changed_cells(
        &self,
        layer: PartName,
        now: &Tiles,
        before: &Tiles,
        original: &Self,
    ) -> Option<LayerCells> {
        let cells = cells_to_save(now, before);
        let mut by_tile: BTreeMap<u32, (Option<Tile>, Runs)> = BTreeMap::new();
        for &cell in &cells {
            let tile = now.get(cell);
            by_tile.entry(Tile::bits_in(tile)).or_insert((tile, Runs::default())).1.push(cell);
        }
        let named = |(tile, cells): (Option<Tile>, Runs)| TileCells {
            tile: tile.map(|tile| TileName::of(tile, self)),
            cells,
        };
        let tiles: Vec<TileCells> = by_tile.into_values().map(named).collect();
        let around =
            if before.is_fixed() { Patches::around(&cells, before, original) } else { Patches::default() };
        (!tiles.is_empty()).then_some(LayerCells { layer, around, tiles, new_layer: None })
    }

    /// Notes the objects of a layer that were taken out or changed, and returns those that were added.
    /// `saved_names` has the name under which to note each object of `before`.
    fn compare_objects(
        &self,
        before: &[&Object],
        saved_names: &[ObjectName],
        now: &[&Object],
        changes: &mut Changes,
    ) -> Vec<ObjectChange> {
        // A game may add copies of an object, which have its name.
        let mut namesakes: FxHashMap<ObjectName, Vec<usize>> = FxHashMap::default();
        for (index, object) in now.iter().enumerate() {
            namesakes.entry(ObjectName::of(object)).or_default().push(index);
        }
        let mut is_added = vec![true; now.len()];
        let mut survivors: FxHashMap<ObjectName, Vec<&Object>> = FxHashMap::default();
        for (&old, saved_name) in before.iter().zip(saved_names) {
            let name = ObjectName::of(old);
            // With another class and another position, it has only been given the id of one that was taken out.
            let could_be_it =
                |&index: &usize| now[index].class == old.class || now[index].position == old.position;
            let Some(indices) = namesakes.get_mut(&name).filter(|indices| indices.iter().any(could_be_it))
            else {
                changes.removed.push(saved_name.clone());
                continue;
            };
            let unchanged = indices.iter().position(|&index| now[index] == old);
            let index = indices.remove(unchanged.or(indices.iter().position(could_be_it)).unwrap_or(0));
            is_added[index] = false;
            survivors.entry(name).or_default().push(now[index]);
            if unchanged.is_none() {
                let to = ObjectChange::between(old, now[index], self);
                changes.changed.push(ChangedObject { object: saved_name.clone(), to });
            }
        }
        let added: Vec<&Object> =
            (0..now.len()).filter(|&index| is_added[index]).map(|index| now[index]).collect();
        self.describe_added(&added, &survivors)
    }

    /// `survivors` are the editor's objects that are still in the layer, by their names.
    fn describe_added(
        &self,
        added: &[&Object],
        survivors: &FxHashMap<ObjectName, Vec<&Object>>,
    ) -> Vec<ObjectChange> {
        if added.is_empty() {
            return Vec::new();
        }
        let mut holders_of_id: FxHashMap<u32, usize> = FxHashMap::default();
        for object in self.objects_as_stored() {
            *holders_of_id.entry(object.id).or_default() += 1;
        }
        let describe = |&object: &&Object| {
            let namesakes = survivors.get(&ObjectName::of(object)).into_iter().flatten();
            let twins = namesakes.filter(|&&other| other == object).count();
            let has_own_id = object.id != 0 && holders_of_id.get(&object.id) == Some(&1);
            ObjectChange::making(object, twins, has_own_id, self)
        };
        added.iter().map(describe).collect()
    }
}

impl Changes {
    /// `new_layer` has the flags of the layer if the game added that too.
    fn add_objects(&mut self, layer: PartName, new_layer: Option<Flags>, objects: Vec<ObjectChange>) {
        if !objects.is_empty() {
            let is_new_layer = new_layer.is_some();
            self.added.push(AddedObjects {
                layer,
                is_new_layer,
                flags: new_layer.unwrap_or_default(),
                objects,
            });
        }
    }
}

fn shares_objects(one: &Layer, other: &Layer) -> bool {
    match (&one.content, &other.content) {
        (Content::Objects(one), Content::Objects(other)) => one.is_shared_with(other),
        _ => false,
    }
}

/// For each object, the name that finds it and no other. The first object with a name keeps it.
fn object_names_by_layer(map: &Map) -> Vec<Vec<ObjectName>> {
    let mut holders_so_far: FxHashMap<ObjectName, usize> = FxHashMap::default();
    let mut layers = Vec::new();
    for layer in map.all_layers() {
        let mut names = Vec::new();
        for object in layer.objects() {
            let name = ObjectName::of(object);
            names.push(match holders_so_far.get(&name) {
                Some(&earlier) => ObjectName::Namesake(Box::new(name), earlier),
                None => name,
            });
            for name in ObjectName::all_of(object) {
                *holders_so_far.entry(name).or_default() += 1;
            }
        }
        layers.push(names);
    }
    layers
}

/// An auto-layer follows from the values that its rules read, so only the cells that the game has set itself count.
fn cells_to_save(now: &Tiles, before: &Tiles) -> Vec<IVec2> {
    let Some((stacks_now, stacks_before)) = now.auto_layer().zip(before.auto_layer()) else {
        return now.cells_unlike(before);
    };
    let mut cells = stacks_now.overridden_cells();
    cells.retain(|&cell| !stacks_before.is_overridden(cell) || before.get(cell) != now.get(cell));
    cells
}
