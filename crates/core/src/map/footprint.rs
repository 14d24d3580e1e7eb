//! What a body meets of each tile, and where a tile's collision shapes lie.

use super::{Map, Marks, Object, Stamp, Tile, TileKind, Tiles};
use crate::base::{Flip, Rect, UVec2, Vec2};

/// Pixels from its cell beyond which a tile's shapes are not looked for. A larger `Rect` would round its near edge
/// by more than a fraction of a pixel.
const MOST_REACH: f32 = 1e6;

/// What collision needs of a tile, worked out once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint {
    pub marks: Marks,
    /// The box around its collision shapes, in pixels from the top left of its picture; `None` if it has none.
    pub shapes: Option<Rect>,
    /// All that those shapes can cover in any flip, in pixels from the bottom-left corner of its cell.
    pub reach: Rect,
    /// As an object, the most by which those shapes lie outside its box, across and down together, in lengths of the
    /// box's longer side.
    pub overhang: f32,
}

impl Footprint {
    pub(super) fn new(kind: &TileKind, stamp: &Stamp, tileset_offset: Vec2) -> Self {
        let marks = Marks::of(&kind.properties).with_shapes(!kind.shapes.is_empty());
        if kind.shapes.is_empty() {
            return Self { marks, ..Self::default() };
        }
        let shapes = box_around(kind.shapes.iter().map(Object::bounds).flat_map(Rect::corners));
        let placements = Flip::all().map(|flip| Placement::in_cell(stamp, flip, Vec2::ZERO));
        let corners = placements.iter().flat_map(|placed| shapes.corners().map(|at| placed.point(at)));
        let size = kind.frame.size().max(UVec2::ONE).as_vec2();
        let outside = (-shapes.min).max(shapes.max() - size).max(Vec2::ZERO);
        let overhang = (outside + tileset_offset.abs()).element_sum() / size.min_element();
        Self { marks, shapes: Some(shapes), reach: box_around(corners), overhang }
    }

    pub(super) fn can_leave_cell(&self, cell_size: UVec2) -> bool {
        let size = cell_size.as_vec2();
        let cell = Rect { min: Vec2::NEG_Y * size, size };
        self.shapes.is_some() && self.reach.union(cell) != cell
    }
}

impl Map {
    /// What a tile is to a body. One that no tileset has is a plain cell.
    #[inline]
    pub(crate) fn footprint(&self, tile: Tile) -> Footprint {
        self.kit.footprints.get(tile.index() as usize).copied().unwrap_or_default()
    }

    /// False only if a layer with these marks has no tile that stops bodies, as a layer of grass has none.
    #[inline]
    pub(crate) fn may_stop_bodies(&self, tiles: &Tiles, layer: Marks) -> bool {
        Marks::default().role_in(layer).stops_bodies() || tiles.may_hold(&self.kit.stopping)
    }

    /// False only if a layer has the map's own cells, and the shapes of its tiles stay inside them.
    #[inline]
    pub(crate) fn may_overhang(&self, tiles: &Tiles) -> bool {
        // The kit knows which tiles overhang the map's cells, not those of a layer that has its own.
        tiles.own_cell_size().is_some() || tiles.may_hold(&self.kit.overhanging)
    }
}

/// Where a tile's picture lies, and so its collision shapes.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    flip: Flip,
    /// The picture's own size in pixels.
    size: Vec2,
    /// The box that the picture fills once it is flipped.
    area: Rect,
}

impl Placement {
    pub fn new(flip: Flip, size: Vec2, area: Rect) -> Self {
        Self { flip, size, area }
    }

    /// For a tile in the cell whose bottom-left corner is `foot`.
    pub fn in_cell(stamp: &Stamp, flip: Flip, foot: Vec2) -> Self {
        let area = if flip.diagonal { stamp.transposed() } else { stamp.area };
        Self::new(flip, stamp.frame.size().as_vec2(), area.moved(foot))
    }

    /// Where a point of the picture lands.
    pub fn point(&self, point: Vec2) -> Vec2 {
        let scale = self.area.size / self.flip.size(self.size);
        self.area.min + self.flip.point(point, self.size) * scale
    }
}

/// The box around those of some points that are numbers, within [`MOST_REACH`] of zero.
fn box_around(points: impl Iterator<Item = Vec2>) -> Rect {
    let most = Vec2::splat(MOST_REACH);
    Rect::around(points.filter(|point| !point.is_nan()).map(|point| point.clamp(-most, most)))
}
