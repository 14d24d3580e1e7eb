//! A map's layers, which its clones share. Every change to a layer goes through this file, which is how what has been
//! worked out about the layer stays in step.

mod layer;
mod object_index;
mod objects;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock, Weak};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::layer::{Content, Layer, Picture};
pub(super) use self::layer::{find, visit, visit_mut};
pub use self::objects::{Objects, ObjectsIter};
use super::{Marks, Tiles};

/// The layers of a map, from the back. Use it as the `Vec<Layer>` that it dereferences to.
///
/// Clones share the list until one of them is edited, and even then they share each layer's cells and objects.
///
/// ```
/// # use lutin_core::{*, map::*};
/// let mut map = Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16));
/// map.layers.push(Layer::new("ground", Content::Tiles(Tiles::infinite())));
/// map.layers[0].name = "solid".into();
/// map.layers = vec![Layer::new("doors", Content::Objects(Objects::default()))].into();
/// ```
#[derive(Clone, Default)]
pub struct Layers(Arc<Shared>);

/// Clones of a map share this until one of them is edited.
#[derive(Clone, Default)]
struct Shared {
    list: Vec<Layer>,
    /// That of a group which has the list as its members.
    index: LayerIndex,
}

/// Names a list of layers until it is edited.
#[derive(Clone, Debug)]
pub(super) struct LayersRevision(Weak<Shared>);

/// What has been worked out about one layer. Each part is made when it is first needed.
#[derive(Clone, Default)]
pub(crate) struct LayerIndex {
    /// What its name and properties make it to a body, whatever group it is in.
    marks: OnceLock<Marks>,
    /// For a group, one for each member.
    members: OnceLock<Vec<LayerIndex>>,
}

impl Layers {
    /// Adds a layer in front of all others. Unlike a borrow of the `Vec`, this lets the argument read the map.
    pub fn push(&mut self, layer: Layer) {
        self.deref_mut().push(layer);
    }

    /// Adds a layer behind the one that has this index.
    ///
    /// # Panics
    /// If the index is greater than the number of layers.
    #[track_caller]
    pub fn insert(&mut self, index: usize, layer: Layer) {
        self.deref_mut().insert(index, layer);
    }

    pub(super) fn revision(&self) -> LayersRevision {
        LayersRevision(Arc::downgrade(&self.0))
    }

    pub(super) fn is_at(&self, revision: &LayersRevision) -> bool {
        revision.0.as_ptr() == Arc::as_ptr(&self.0)
    }

    /// The index of the list as a whole.
    #[inline]
    pub(crate) fn index(&self) -> &LayerIndex {
        &self.0.index
    }

    /// The first layer that is wanted, in the order of [`visit`], to change in any way.
    pub(super) fn layer_mut(&mut self, is_wanted: &mut dyn FnMut(&Layer) -> bool) -> Option<&mut Layer> {
        let (layer, index) = self.find_with_index(is_wanted)?;
        *index = LayerIndex::default();
        Some(layer)
    }

    /// The tiles of the first layer that is wanted. Tiles have no part in the index.
    pub(super) fn tiles_mut(&mut self, is_wanted: &mut dyn FnMut(&Layer) -> bool) -> Option<&mut Tiles> {
        let (layer, _) = self.find_with_index(is_wanted)?;
        layer.tiles_mut()
    }

    /// The tiles of a layer that is in no group, by its index in the list.
    pub(super) fn tiles_mut_at(&mut self, index: usize) -> Option<&mut Tiles> {
        Arc::make_mut(&mut self.0).list.get_mut(index)?.tiles_mut()
    }

    /// Takes out the first object with this id, if there is one.
    pub(super) fn remove_object(&mut self, id: u32) -> bool {
        let mut is_removed = false;
        // Objects have no part in the index.
        visit_mut(&mut Arc::make_mut(&mut self.0).list, &mut |layer| {
            if !is_removed && let Content::Objects(objects) = &mut layer.content {
                is_removed = objects.remove_with_id(id);
            }
        });
        is_removed
    }

    fn find_with_index(
        &mut self,
        is_wanted: &mut dyn FnMut(&Layer) -> bool,
    ) -> Option<(&mut Layer, &mut LayerIndex)> {
        let Shared { list, index } = Arc::make_mut(&mut self.0);
        find_member(list, index, is_wanted)
    }
}

fn find_member<'a>(
    members: &'a mut [Layer],
    group_index: &'a mut LayerIndex,
    is_wanted: &mut dyn FnMut(&Layer) -> bool,
) -> Option<(&'a mut Layer, &'a mut LayerIndex)> {
    group_index.of_members(members);
    for (layer, index) in members.iter_mut().zip(group_index.members.get_mut()?) {
        if is_wanted(layer) {
            return Some((layer, index));
        }
        if let Content::Group(members) = &mut layer.content
            && let Some(found) = find_member(members, index, is_wanted)
        {
            return Some(found);
        }
    }
    None
}

impl LayerIndex {
    /// The marks of the layer that this is the index of.
    #[inline]
    pub fn marks(&self, layer: &Layer) -> Marks {
        *self.marks.get_or_init(|| Marks::of_layer(layer))
    }

    /// The index of each member of the group that this is the index of.
    #[inline]
    pub fn of_members(&self, members: &[Layer]) -> &[Self] {
        self.members.get_or_init(|| vec![Self::default(); members.len()])
    }
}

impl Deref for Layers {
    type Target = Vec<Layer>;

    #[inline]
    fn deref(&self) -> &Vec<Layer> {
        &self.0.list
    }
}

impl DerefMut for Layers {
    fn deref_mut(&mut self) -> &mut Vec<Layer> {
        let shared = Arc::make_mut(&mut self.0);
        shared.index = LayerIndex::default();
        &mut shared.list
    }
}

impl From<Vec<Layer>> for Layers {
    fn from(list: Vec<Layer>) -> Self {
        Self(Arc::new(Shared { list, index: LayerIndex::default() }))
    }
}

impl FromIterator<Layer> for Layers {
    fn from_iter<I: IntoIterator<Item = Layer>>(layers: I) -> Self {
        Vec::from_iter(layers).into()
    }
}

impl IntoIterator for Layers {
    type Item = Layer;
    type IntoIter = std::vec::IntoIter<Layer>;

    fn into_iter(self) -> Self::IntoIter {
        Arc::unwrap_or_clone(self.0).list.into_iter()
    }
}

impl<'a> IntoIterator for &'a Layers {
    type Item = &'a Layer;
    type IntoIter = std::slice::Iter<'a, Layer>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut Layers {
    type Item = &'a mut Layer;
    type IntoIter = std::slice::IterMut<'a, Layer>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl Serialize for Layers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.list.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Layer>::deserialize(deserializer).map(Self::from)
    }
}

impl fmt::Debug for Layers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.list.fmt(f)
    }
}
