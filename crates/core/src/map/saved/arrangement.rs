//! The layers that a game has taken out of a map, added to it, or moved within it. The others stay where the file has them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::layers::Pairs;
use super::tilesets::NumberedTile;
use crate::map::edits::names::{PartName, Parts};
use crate::map::{Content, Layer, Map, Shape, Tile};

/// The most groups that a layer may be inside, as code that visits them calls itself for each.
const DEEPEST_GROUP: usize = 256;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Arrangement {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<PartName>,
    /// The game's own layers. A group's members are apart from it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    added: Vec<Layer>,
    /// From the back, a group before its members.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<Place>,
    /// The tiles in the added layers, whose indices change when a tileset grows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<NumberedTile>,
}

/// Where a layer was put.
#[derive(Clone, Serialize, Deserialize)]
struct Place {
    layer: LayerName,
    group: Option<LayerName>,
    /// `None` if it is at the back.
    in_front_of: Option<LayerName>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LayerName {
    File(PartName),
    /// Its index among the added layers.
    Added(usize),
}

impl Arrangement {
    pub fn of(pairs: &Pairs, original: &Map, now: &Map) -> Self {
        let removed = pairs.0.iter().filter(|pair| pair.now.is_none()).map(|pair| pair.name.clone());
        let mut arrangement = Self { removed: removed.collect(), ..Self::default() };
        arrangement.note_members(pairs, None, &original.layers, &now.layers);

        let mut indices = BTreeSet::new();
        for layer in &arrangement.added {
            visit_plain_tiles(layer, &mut |tile| {
                indices.insert(tile.index());
            });
        }
        arrangement.tiles = indices.into_iter().map(|index| NumberedTile::of(index, now)).collect();
        arrangement
    }

    /// Notes those members of a group, or layers of the map, that the original does not have there in that order.
    fn note_members(
        &mut self,
        pairs: &Pairs,
        group: Option<&LayerName>,
        mut before: &[Layer],
        now: &[Layer],
    ) {
        let mut in_front_of = None;
        for layer in now {
            let pair = pairs.index_of(layer).map(|index| &pairs.0[index]);
            let name = pair.map_or_else(|| self.add(layer), |pair| LayerName::File(pair.name.clone()));
            match pair.and_then(|pair| before.iter().position(|old| std::ptr::eq(old, pair.before))) {
                Some(index) => before = &before[index + 1..],
                None => self.places.push(Place { layer: name.clone(), group: group.cloned(), in_front_of }),
            }
            self.note_members(
                pairs,
                Some(&name),
                pair.map_or(&[], |pair| pair.before.members()),
                layer.members(),
            );
            in_front_of = Some(name);
        }
    }

    fn add(&mut self, layer: &Layer) -> LayerName {
        let mut layer = layer.clone();
        take_members(&mut layer);
        self.added.push(layer);
        LayerName::Added(self.added.len() - 1)
    }

    pub fn is_kept(&self) -> bool {
        self.removed.is_empty() && self.places.is_empty()
    }

    /// `map` has the layers of `original` in the same places, but perhaps under other names.
    pub fn apply_to(&self, map: &mut Map, original: &Map) -> Result<(), String> {
        if self.is_kept() {
            return Ok(());
        }
        let mut tree = Tree::default();
        for layer in std::mem::take(&mut map.layers) {
            tree.add(layer, Some(Group::Map));
        }
        let first_added = tree.layers.len();
        let new_indices = self.new_indices(map);
        for layer in &self.added {
            let mut layer = layer.clone();
            take_members(&mut layer);
            renumber_plain_tiles(&mut layer, &new_indices);
            tree.add(layer, None);
        }

        let names = Parts::layers_of(original);
        let find = |name: &LayerName| match name {
            LayerName::File(name) => names.find(name),
            LayerName::Added(index) => (*index < self.added.len()).then(|| first_added + index),
        };
        for layer in self.removed.iter().filter_map(|name| names.find(name)) {
            tree.take_out(layer);
        }
        for place in &self.places {
            let Some(layer) = find(&place.layer) else { continue };
            // A layer whose group or neighbour is gone goes to the front.
            let group = place.group.as_ref().and_then(find).filter(|&group| tree.is_group(group));
            tree.put(layer, group.map_or(Group::Map, Group::Layer), place.in_front_of.as_ref().map(find));
        }
        map.layers = tree.take_members(Group::Map, 0)?.into();
        Ok(())
    }

    /// For each tile that has another index now, that index; `None` if the tile is gone.
    fn new_indices(&self, map: &Map) -> BTreeMap<u32, Option<u32>> {
        let pairs = self.tiles.iter().map(|tile| (tile.index, tile.index_in(map)));
        pairs.filter(|&(then, now)| now != Some(then)).collect()
    }
}

fn take_members(layer: &mut Layer) -> Vec<Layer> {
    match &mut layer.content {
        Content::Group(members) => std::mem::take(members),
        _ => Vec::new(),
    }
}

/// Visits the tiles of a layer's objects, or of its cells unless they are stacked or stand for numbers.
fn visit_plain_tiles(layer: &Layer, visit: &mut dyn FnMut(Tile)) {
    if let Some(tiles) = layer.tiles().filter(|tiles| tiles.is_plain()) {
        tiles.visit(tiles.bounds(), |_, tile| visit(tile));
    }
    for object in layer.objects() {
        if let Shape::Tile(tile) = object.shape {
            visit(tile);
        }
    }
}

fn renumber_plain_tiles(layer: &mut Layer, new_indices: &BTreeMap<u32, Option<u32>>) {
    if new_indices.is_empty() {
        return;
    }
    let renumbered = |tile: Tile| match new_indices.get(&tile.index()) {
        Some(index) => index.map(|index| tile.with_index(index)),
        None => Some(tile),
    };
    match &mut layer.content {
        Content::Tiles(tiles) if tiles.is_plain() => {
            let before = tiles.clone();
            before.visit(before.bounds(), |cell, tile| {
                tiles.set(cell, renumbered(tile));
            });
        }
        Content::Objects(objects) => {
            for object in objects {
                if let Shape::Tile(tile) = object.shape {
                    object.shape = renumbered(tile).map_or(Shape::Rectangle, Shape::Tile);
                }
            }
        }
        _ => {}
    }
}

/// What a layer is a member of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Map,
    Layer(usize),
}

/// Layers that keep their indices while they are moved about. Each is in one group at most.
#[derive(Default)]
struct Tree {
    /// Without their members.
    layers: Vec<Layer>,
    groups: Vec<Option<Group>>,
    /// From the back.
    members: BTreeMap<Group, Vec<usize>>,
}

impl Tree {
    /// Gives the layer and its members the next indices, in the order of [`Map::visit_layers`].
    fn add(&mut self, mut layer: Layer, group: Option<Group>) {
        let index = self.layers.len();
        let members = take_members(&mut layer);
        self.layers.push(layer);
        self.groups.push(group);
        if let Some(group) = group {
            self.members.entry(group).or_default().push(index);
        }
        for member in members {
            self.add(member, Some(Group::Layer(index)));
        }
    }

    fn is_group(&self, layer: usize) -> bool {
        matches!(self.layers[layer].content, Content::Group(_))
    }

    fn take_out(&mut self, layer: usize) {
        if let Some(group) = self.groups[layer].take() {
            self.members.entry(group).or_default().retain(|&member| member != layer);
        }
    }

    /// `in_front_of` is `None` for the back, and `Some(None)` for a neighbour that is gone.
    fn put(&mut self, layer: usize, group: Group, in_front_of: Option<Option<usize>>) {
        self.take_out(layer);
        let members = self.members.entry(group).or_default();
        let index = in_front_of.map_or(0, |neighbour| {
            members
                .iter()
                .rposition(|&member| Some(member) == neighbour)
                .map_or(members.len(), |index| index + 1)
        });
        members.insert(index, layer);
        self.groups[layer] = Some(group);
    }

    /// The members of a group that is inside `depth` others, each with its own.
    fn take_members(&mut self, group: Group, depth: usize) -> Result<Vec<Layer>, String> {
        if depth > DEEPEST_GROUP {
            return Err(format!("a saved layer is inside more than {DEEPEST_GROUP} groups"));
        }
        let mut layers = Vec::new();
        for index in self.members.remove(&group).unwrap_or_default() {
            let mut layer = self.layers[index].clone();
            if let Content::Group(members) = &mut layer.content {
                *members = self.take_members(Group::Layer(index), depth + 1)?;
            }
            layers.push(layer);
        }
        Ok(layers)
    }
}
