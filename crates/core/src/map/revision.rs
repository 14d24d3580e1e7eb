//! Knowing at no cost that a map has not changed.

use std::sync::{Arc, Weak};

use super::layers::LayersRevision;
use super::{Kit, Layout, Map};
use crate::base::{IRect, UVec2};

/// A map's solids as they were at one time.
///
/// It holds weak pointers to what the map shares with its clones. An edit goes through `Arc::make_mut`, which leaves those
/// behind, and no other map can get their address while they last.
#[derive(Clone, Debug)]
pub(crate) struct Revision {
    layers: LayersRevision,
    kit: Weak<Kit>,
    layout: Layout,
    cells: IRect,
    cell_size: UVec2,
}

impl Revision {
    pub fn of(map: &Map) -> Self {
        Self {
            layers: map.layers.revision(),
            kit: Arc::downgrade(&map.kit),
            layout: map.layout,
            cells: map.cells,
            cell_size: map.cell_size,
        }
    }

    /// True only if this is the same map, or a clone of it, with no edit since.
    pub fn is_of(&self, map: &Map) -> bool {
        let has_same_grid =
            self.layout == map.layout && self.cells == map.cells && self.cell_size == map.cell_size;
        has_same_grid && self.kit.as_ptr() == Arc::as_ptr(&map.kit) && map.layers.is_at(&self.layers)
    }
}
