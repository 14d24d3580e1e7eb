//! The objects of a layer, which its clones share.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::object_index::ObjectIndex;
use crate::base::Rect;
use crate::map::Object;

/// The objects of a layer, in the order in which they are drawn. Use it as the `Vec<Object>` that it dereferences to.
///
/// Clones share the list, and an index of where its objects lie, so that a body looks only at those nearby. Borrowing it
/// mutably copies the list if a clone has it too, and the next move builds the index again.
/// [`Map::remove_object`](crate::Map::remove_object) does neither. After that call, [`iter`](Self::iter),
/// [`len`](Self::len) and [`is_empty`](Self::is_empty) still copy nothing, but the next other read, such as `objects[0]`,
/// copies the list once.
///
/// ```
/// # use lutin_core::{*, map::*};
/// let door = Object::new(Shape::Rectangle, Rect::new(32.0, 0.0, 16.0, 32.0));
/// let mut objects = Objects::from(vec![door]);
/// objects[0].name = "door".into();
/// let layer = Layer::new("solid", Content::Objects(objects));
/// ```
#[derive(Clone, Default)]
pub struct Objects {
    shared: Arc<Shared>,
    /// An object is removed by marking it here, so that the list and its index can stay shared.
    removed: Option<Arc<Removed>>,
}

#[derive(Clone, Default)]
struct Shared {
    list: Vec<Object>,
    index: OnceLock<ObjectIndex>,
}

struct Removed {
    /// One bit for each object of the list, which is set if it is gone.
    bits: Vec<u64>,
    /// The list without them. It is made only if the game asks for it, by dereferencing.
    remaining: OnceLock<Vec<Object>>,
}

impl Objects {
    /// Each object, in order.
    pub fn iter(&self) -> ObjectsIter<'_> {
        ObjectsIter { objects: self, list: self.shared.list.iter().enumerate() }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        let words = self.removed.iter().flat_map(|removed| &removed.bits);
        self.shared.list.len() - words.map(|word| word.count_ones() as usize).sum::<usize>()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// True only if the two are clones, and neither was edited since.
    pub(in crate::map) fn is_shared_with(&self, other: &Self) -> bool {
        let removed = |objects: &Self| objects.removed.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.shared, &other.shared) && removed(self) == removed(other)
    }

    /// Takes out the first object with this id, if there is one.
    pub(super) fn remove_with_id(&mut self, id: u32) -> bool {
        let list = &self.shared.list;
        let is_wanted = |&position: &usize| list[position].id == id && !self.is_removed(position);
        let Some(position) = (0..list.len()).find(is_wanted) else { return false };
        let mut bits = match &self.removed {
            Some(removed) => removed.bits.clone(),
            None => vec![0; list.len().div_ceil(64)],
        };
        bits[position / 64] |= 1 << (position % 64);
        self.removed = Some(Arc::new(Removed { bits, remaining: OnceLock::new() }));
        true
    }

    /// Calls `visit`, in order, with the objects that may lie in `area`, which is in the layer's own pixels. `overhang`
    /// is the most by which a tile's collision shapes stick out, as `Footprint` counts it.
    #[inline]
    pub(crate) fn visit_near<'a>(&'a self, area: Rect, overhang: f32, visit: &mut dyn FnMut(&'a Object)) {
        let Shared { list, index } = &*self.shared;
        index.get_or_init(|| ObjectIndex::new(list)).visit_near(area, overhang, |position| {
            if !self.is_removed(position) {
                visit(&list[position]);
            }
        });
    }

    fn is_removed(&self, position: usize) -> bool {
        self.removed.as_ref().is_some_and(|removed| removed.bits[position / 64] & (1 << (position % 64)) != 0)
    }
}

impl Deref for Objects {
    type Target = Vec<Object>;

    fn deref(&self) -> &Vec<Object> {
        match &self.removed {
            Some(removed) => removed.remaining.get_or_init(|| self.iter().cloned().collect()),
            None => &self.shared.list,
        }
    }
}

impl DerefMut for Objects {
    fn deref_mut(&mut self) -> &mut Vec<Object> {
        if self.removed.is_some() {
            *self = self.iter().cloned().collect();
        }
        let shared = Arc::make_mut(&mut self.shared);
        shared.index = OnceLock::new();
        &mut shared.list
    }
}

impl From<Vec<Object>> for Objects {
    fn from(list: Vec<Object>) -> Self {
        Self { shared: Arc::new(Shared { list, index: OnceLock::new() }), removed: None }
    }
}

impl FromIterator<Object> for Objects {
    fn from_iter<I: IntoIterator<Item = Object>>(objects: I) -> Self {
        Vec::from_iter(objects).into()
    }
}

impl IntoIterator for Objects {
    type Item = Object;
    type IntoIter = std::vec::IntoIter<Object>;

    fn into_iter(mut self) -> Self::IntoIter {
        std::mem::take(&mut *self).into_iter()
    }
}

impl<'a> IntoIterator for &'a Objects {
    type Item = &'a Object;
    type IntoIter = ObjectsIter<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut Objects {
    type Item = &'a mut Object;
    type IntoIter = std::slice::IterMut<'a, Object>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl Serialize for Objects {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats need the length first, which `iter` does not tell.
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Objects {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Object>::deserialize(deserializer).map(Self::from)
    }
}

impl fmt::Debug for Objects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// Goes through the [`Objects`] of a layer.
#[derive(Clone, Debug)]
pub struct ObjectsIter<'a> {
    objects: &'a Objects,
    list: std::iter::Enumerate<std::slice::Iter<'a, Object>>,
}

impl<'a> Iterator for ObjectsIter<'a> {
    type Item = &'a Object;

    fn next(&mut self) -> Option<&'a Object> {
        let (_, object) = self.list.find(|&(position, _)| !self.objects.is_removed(position))?;
        Some(object)
    }
}

impl DoubleEndedIterator for ObjectsIter<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let (_, object) = self.list.rfind(|&(position, _)| !self.objects.is_removed(position))?;
        Some(object)
    }
}
