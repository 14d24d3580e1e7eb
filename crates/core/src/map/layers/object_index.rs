//! Finding the objects of one layer that are near an area, without looking at the rest.
//!
//! The index depends on the objects alone. A layer's offset and the map's tilesets are allowed for in each search, so a
//! change to those cannot leave it stale.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::base::{BoxTree, NumberedBox, Rect, Vec2};
use crate::map::{Object, Shape};

/// The most objects near one area that are put in order on the stack. With more, a search goes through them all.
const MOST_SORTED: usize = 1024;

#[derive(Clone)]
pub(super) struct ObjectIndex {
    /// An object's number is the index that it had in its layer when the tree was built.
    tree: Arc<BoxTree>,
    /// The numbers of the objects that were taken out since, in order.
    removed: Vec<u32>,
    /// The longest side of any tile object, in pixels. A tile's collision shapes stick out in proportion to it.
    longest_tile_side: f32,
}

impl ObjectIndex {
    pub fn new(objects: &[Object]) -> Self {
        let mut boxes = Vec::with_capacity(objects.len());
        let mut longest_tile_side = 0.0_f32;
        for (number, object) in objects.iter().enumerate() {
            boxes.push(NumberedBox { bounds: object.bounds().with_room_for_rounding(Vec2::ZERO), number });
            if matches!(object.shape, Shape::Tile(_)) {
                longest_tile_side = longest_tile_side.max(object.size.abs().max_element());
            }
        }
        Self { tree: Arc::new(BoxTree::new(boxes)), removed: Vec::new(), longest_tile_side }
    }

    /// Notes that the object which had this index in its layer was taken out, so that all after it have moved up.
    pub fn note_removed(&mut self, index: usize) {
        // Each number that is gone before it makes its own number one higher than its index.
        let gone_before =
            (0..).zip(&self.removed).take_while(|&(count, &gone)| gone - count <= index as u32).count();
        self.removed.insert(gone_before, (index + gone_before) as u32);
    }

    /// Calls `visit`, in the layer's order, with each object that may reach into `area`, and perhaps a few more.
    pub fn visit_near<'a>(
        &self,
        objects: &'a [Object],
        area: Rect,
        overhang: f32,
        visit: &mut dyn FnMut(&'a Object),
    ) {
        // `max` turns the NaN of an infinite side times no overhang into 0.
        let margin = (self.longest_tile_side * overhang).max(0.0);
        let searched = area.grown(Vec2::splat(margin)).with_room_for_rounding(Vec2::ZERO);
        let mut near = ArrayVec::<u32, MOST_SORTED>::new();
        let mut has_overflowed = false;
        self.tree.query(searched, |number| {
            if let Err(gone_before) = self.removed.binary_search(&(number as u32)) {
                has_overflowed |= near.try_push((number - gone_before) as u32).is_err();
            }
        });
        if has_overflowed {
            return objects.iter().for_each(visit);
        }
        near.sort_unstable();
        for &index in &near {
            visit(&objects[index as usize]);
        }
    }
}
