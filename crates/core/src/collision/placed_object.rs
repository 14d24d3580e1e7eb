//! An object of a map as a body meets it.

use super::candidate::Inherited;
use super::piece::Piece;
use crate::base::{Rect, Vec2};
use crate::map::{Map, Marks, Object, Placement, Role, Shape, TileKind};

/// An object, where its layer puts it.
#[derive(Clone, Copy)]
pub(super) struct PlacedObject<'a> {
    pub map: &'a Map,
    pub object: &'a Object,
    /// Its layer's, in pixels.
    pub offset: Vec2,
    pub role: Role,
    /// All that it covers in the world.
    pub reach: Rect,
}

impl<'a> PlacedObject<'a> {
    pub fn new(map: &'a Map, object: &'a Object, layer: Inherited) -> Self {
        let marks = match ShapedTile::of(map, object) {
            Some(tile) => Marks::of_shaped_object(&object.properties, &tile.kind.properties),
            None => Marks::of(&object.properties),
        };
        let reach = Self::reach(map, object, layer.offset);
        Self { map, object, offset: layer.offset, role: marks.role_in(layer.marks), reach }
    }

    /// The box around an object and its tile's collision shapes, in a layer with this offset.
    pub fn reach(map: &Map, object: &Object, offset: Vec2) -> Rect {
        let own = object.bounds();
        match ShapedTile::of(map, object) {
            Some(tile) => own.union(tile.bounds()).moved(offset),
            None => own.moved(offset),
        }
    }

    /// The object's own box in the world.
    pub fn bounds(&self) -> Rect {
        self.object.bounds().moved(self.offset)
    }

    pub fn visit_pieces(&self, mut visit: impl FnMut(&Piece)) {
        let Some(tile) = ShapedTile::of(self.map, self.object) else {
            return Piece::of_object(self.object, |point| point + self.offset, visit);
        };
        // With no width or height nothing is drawn, so nothing is in the way.
        if self.object.size.cmpeq(Vec2::ZERO).any() {
            return;
        }
        for shape in &tile.kind.shapes {
            Piece::of_object(shape, |point| tile.point(point) + self.offset, &mut visit);
        }
    }
}

/// The tile of a tile object, if it has collision shapes, lying as it is drawn.
struct ShapedTile<'a> {
    kind: &'a TileKind,
    /// The box around the shapes, in pixels of the tile's picture.
    shapes: Rect,
    /// Before the object turns.
    upright: Placement,
    object: &'a Object,
    /// The cosine and sine of the object's rotation.
    turn: Vec2,
}

impl<'a> ShapedTile<'a> {
    fn of(map: &'a Map, object: &'a Object) -> Option<Self> {
        let Shape::Tile(tile) = object.shape else { return None };
        let shapes = map.footprint(tile).shapes?;
        let stamp = map.kit.stamps.get(tile.index() as usize)?;
        let tileset = &map.tilesets()[stamp.tileset];

        // A negative width or height mirrors the picture.
        let mut flip = tile.flip();
        flip.x ^= object.size.x < 0.0;
        flip.y ^= object.size.y < 0.0;
        let upright = object.upright();
        let size = stamp.frame.size().as_vec2();
        let whole_tile = Rect { min: Vec2::ZERO, size };
        let area = tileset.place(&stamp.frame, whole_tile, Rect::between(upright.min, upright.max()));

        Some(Self {
            kind: &tileset.tiles[stamp.kind],
            shapes,
            upright: Placement::new(flip, size, area),
            object,
            turn: if object.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(object.rotation) },
        })
    }

    /// Where a point of the tile's picture lands in the object's layer.
    fn point(&self, point: Vec2) -> Vec2 {
        let upright = self.upright.point(point);
        if self.object.rotation == 0.0 {
            return upright;
        }
        self.object.position + self.turn.rotate(upright - self.object.position)
    }

    /// The box around its shapes in the object's layer.
    fn bounds(&self) -> Rect {
        Rect::around(self.shapes.corners().map(|corner| self.point(corner)))
    }
}
