//! One tile or object of a map, and the pieces that it is made of.

use super::Surface;
use super::candidate::TileLayer;
use super::piece::Piece;
use super::placed_object::PlacedObject;
use crate::base::{IRect, IVec2, Rect, UVec2, Vec2, vec2};
use crate::map::{Layout, Map, Placement, Properties, Role, Stagger, Tile, Tiles, Value};

/// A tile or an object, solid or not.
pub(super) enum Thing<'a> {
    Tile(PlacedTile<'a>),
    Object(PlacedObject<'a>),
}

/// A tile in a cell, where its layer puts it.
pub(super) struct PlacedTile<'a> {
    map: &'a Map,
    tile: Tile,
    cell: IVec2,
    /// The layer that it is in.
    tiles: &'a Tiles,
    /// Its layer's, in pixels.
    offset: Vec2,
    role: Role,
}

impl Thing<'_> {
    pub fn role(&self) -> Role {
        match self {
            Self::Tile(placed) => placed.role,
            Self::Object(placed) => placed.role,
        }
    }

    pub fn surface(&self) -> Surface {
        match self {
            Self::Tile(placed) => Surface::Tile(placed.cell, placed.tile),
            Self::Object(placed) => Surface::Object(placed.object.id),
        }
    }

    /// Whether it has this bool property, ticked.
    pub fn has_flag(&self, name: &str) -> bool {
        self.properties().is_some_and(|properties| properties.flag(name))
    }

    /// Whether it has any bool property that is ticked.
    pub fn has_any_flag(&self) -> bool {
        let is_ticked = |(_, value): (&str, &Value)| matches!(value, Value::Bool(true));
        self.properties().is_some_and(|properties| properties.iter().any(is_ticked))
    }

    fn properties(&self) -> Option<&Properties> {
        match self {
            Self::Tile(placed) => placed.map.kind(placed.tile).map(|kind| &kind.properties),
            Self::Object(placed) => Some(&placed.object.properties),
        }
    }

    /// The box around its cell, or the object's own.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Tile(placed) => placed.bounds(),
            Self::Object(placed) => placed.bounds(),
        }
    }

    /// Whether it is a ladder that does not go on above it.
    pub fn is_ladder_top(&self) -> bool {
        match self {
            Self::Tile(placed) => placed.role.is_ladder && !placed.has_ladder_above(),
            Self::Object(placed) => placed.role.is_ladder,
        }
    }

    #[inline]
    pub fn visit_pieces(&self, visit: impl FnMut(&Piece)) {
        match self {
            Self::Tile(placed) => placed.visit_pieces(visit),
            Self::Object(placed) => placed.visit_pieces(visit),
        }
    }

    /// Whether its shape reaches into an area by more than this many skins.
    pub fn reaches_into(&self, area: Rect, skins: f64) -> bool {
        let middle = area.center().as_dvec2();
        let mut is_crossed = false;
        // A concave polygon is only its edges, which an area that is wholly inside it does not cross.
        let mut winding = 0;
        self.visit_pieces(|piece| {
            is_crossed |= piece.reaches_into(area, skins);
            winding += piece.winding(middle);
        });
        is_crossed || winding != 0
    }
}

impl<'a> PlacedTile<'a> {
    pub fn new(layer: &TileLayer<'a>, cell: IVec2, tile: Tile) -> Self {
        let role = layer.map.footprint(tile).marks.role_in(layer.inherited.marks);
        Self { map: layer.map, tile, cell, tiles: layer.tiles, offset: layer.inherited.offset, role }
    }

    #[inline]
    fn bounds(&self) -> Rect {
        self.map
            .layout
            .bounds(IRect { min: self.cell, size: UVec2::ONE }, self.cell_size())
            .moved(self.offset)
    }

    fn cell_size(&self) -> UVec2 {
        self.map.cell_size_of(self.tiles)
    }

    fn has_ladder_above(&self) -> bool {
        let Some(above) = self.tiles.get(self.cell - IVec2::Y) else { return false };
        // A ladder that has no mark of its own is in a layer of nothing but ladders.
        let is_ladder_layer = !self.map.footprint(self.tile).marks.is_ladder();
        is_ladder_layer || self.map.footprint(above).marks.is_ladder()
    }

    #[inline]
    fn visit_pieces(&self, mut visit: impl FnMut(&Piece)) {
        if self.map.footprint(self.tile).shapes.is_some() {
            self.visit_shapes(&mut visit);
        } else if self.map.layout == Layout::Orthogonal {
            // Most solids are these, and `cell_outline` would be a call that gives the same.
            visit(&Piece::of_box(self.bounds()));
        } else {
            visit(&cell_outline(self.map, self.bounds()));
        }
    }

    fn visit_shapes(&self, mut visit: &mut dyn FnMut(&Piece)) {
        let map = self.map;
        let stamp = &map.kit.stamps[self.tile.index() as usize];
        let foot = map.layout.feet(self.cell_size())(self.cell) + self.offset;
        let placement = Placement::in_cell(stamp, self.tile.flip(), foot);
        for shape in &map.tilesets()[stamp.tileset].tiles[stamp.kind].shapes {
            Piece::of_object(shape, |point| placement.point(point), &mut visit);
        }
    }
}

/// The shape of the cell that has these bounds.
fn cell_outline(map: &Map, bounds: Rect) -> Piece {
    match map.layout {
        Layout::Orthogonal => Piece::of_box(bounds),
        Layout::Oblique { skew } => parallelogram(bounds, map.cell_size().as_vec2(), skew.as_vec2()),
        // A diamond is a hexagon whose straight sides have no length.
        Layout::Staggered(_) | Layout::Isometric { .. } => hexagon(bounds, Stagger::OddRows, 0.0),
        Layout::Hexagonal { stagger, side } => hexagon(bounds, stagger, side as f32),
    }
}

fn parallelogram(bounds: Rect, size: Vec2, skew: Vec2) -> Piece {
    let start = bounds.min - skew.min(Vec2::ZERO);
    let right = vec2(size.x, skew.y);
    let down = vec2(skew.x, size.y);
    Piece::new([start, start + right, start + right + down, start + down])
}

/// With two straight sides of `side` pixels.
fn hexagon(bounds: Rect, stagger: Stagger, side: f32) -> Piece {
    let pointed_axis =
        if matches!(stagger, Stagger::OddRows | Stagger::EvenRows) { Vec2::Y } else { Vec2::X };
    // From the middle to a pointed end, and to a straight side.
    let tip = bounds.size * 0.5 * pointed_axis;
    let flank = bounds.size * 0.5 * (1.0 - pointed_axis);
    let half_side = pointed_axis * side * 0.5;
    let corners = [-tip, flank - half_side, flank + half_side, tip, half_side - flank, -half_side - flank];
    Piece::new(corners.map(|corner| bounds.center() + corner))
}
