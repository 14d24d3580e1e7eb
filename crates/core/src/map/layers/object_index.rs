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
    /// An object's number is its index in the list.
    tree: Arc<BoxTree>,
    count: usize,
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
        Self { tree: Arc::new(BoxTree::new(boxes)), count: objects.len(), longest_tile_side }
    }

    /// Calls `visit`, in order, with the index of each object that may reach into `area`, and perhaps of a few more.
    pub fn visit_near(&self, area: Rect, overhang: f32, mut visit: impl FnMut(usize)) {
        // `max` turns the NaN of an infinite side times no overhang into 0.
        let margin = (self.longest_tile_side * overhang).max(0.0);
        let searched = area.grown(Vec2::splat(margin)).with_room_for_rounding(Vec2::ZERO);
        let mut near = ArrayVec::<u32, MOST_SORTED>::new();
        let mut has_overflowed = false;
        self.tree.query(searched, |number| has_overflowed |= near.try_push(number as u32).is_err());
        if has_overflowed {
            return (0..self.count).for_each(visit);
        }
        near.sort_unstable();
        for &number in &near {
            visit(number as usize);
        }
    }
}
