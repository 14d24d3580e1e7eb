//! From the square grid on which Tiled stores objects to the slanted one on which it shows them.

use std::f32::consts::FRAC_1_SQRT_2;

use lutin_core::map::{Layout, Object, Shape};
use lutin_core::{Map, Rect, UVec2, Vec2, vec2};

pub(super) struct Projection {
    /// Where a step of one stored pixel to the right leads.
    right: Vec2,
    /// Where a step of one stored pixel down leads.
    down: Vec2,
    /// Where the stored point (0, 0) lies.
    origin: Vec2,
}

impl Projection {
    /// Into the world, for a map's objects. Only isometric and oblique maps have one.
    pub fn of_map(map: &Map) -> Option<Self> {
        let cell = map.cell_size().as_vec2();
        match map.layout {
            Layout::Isometric { origin_x } => Some(Self::isometric(cell, vec2(origin_x as f32, 0.0))),
            Layout::Oblique { skew } => Some(Self {
                right: vec2(1.0, skew.y as f32 / cell.x),
                down: vec2(skew.x as f32 / cell.y, 1.0),
                origin: Vec2::ZERO,
            }),
            _ => None,
        }
    }

    /// Into a tile's picture, for collision shapes that were drawn on an isometric grid. The editor shows one cell of
    /// that grid, in the bottom-left corner of the picture.
    pub fn of_tile(cell: UVec2, picture: UVec2) -> Self {
        let top_corner = vec2((cell.x / 2) as f32, picture.y as f32 - cell.y as f32);
        Self::isometric(cell.as_vec2(), top_corner)
    }

    /// A stored square whose side is the height of a cell becomes that cell's diamond.
    fn isometric(cell: Vec2, origin: Vec2) -> Self {
        let right = cell * 0.5 / cell.y;
        Self { right, down: vec2(-right.x, right.y), origin }
    }

    /// Projects an object's position and outline. A rectangle becomes a polygon.
    pub fn apply(&self, object: &mut Object) {
        object.position = self.origin + self.step(object.position);
        if object.shape == Shape::Rectangle && object.size != Vec2::ZERO {
            object.shape = Shape::Polygon(Rect { min: Vec2::ZERO, size: object.size }.corners().into());
        }
        if let Shape::Polygon(points) | Shape::Polyline(points) = &mut object.shape {
            for point in points {
                *point = self.step(*point);
            }
        }
    }

    /// Projects a tile's collision shape. An ellipse or a capsule cannot slant, so it becomes the octagon that bodies
    /// meet in its place.
    pub fn apply_to_collision_shape(&self, shape: &mut Object) {
        let size = shape.size;
        if size.min_element() > 0.0 {
            match shape.shape {
                Shape::Ellipse => shape.shape = octagon(size, size),
                Shape::Capsule => shape.shape = octagon(size, Vec2::splat(size.min_element())),
                _ => {}
            }
        }
        self.apply(shape);
    }

    fn step(&self, stored: Vec2) -> Vec2 {
        self.right * stored.x + self.down * stored.y
    }
}

/// A box of `size` with its corners cut as closely as fits around an ellipse of size `round`.
fn octagon(size: Vec2, round: Vec2) -> Shape {
    let near = round * (1.0 - FRAC_1_SQRT_2);
    let far = size - near;
    Shape::Polygon(vec![
        vec2(near.x, 0.0),
        vec2(far.x, 0.0),
        vec2(size.x, near.y),
        vec2(size.x, far.y),
        vec2(far.x, size.y),
        vec2(near.x, size.y),
        vec2(0.0, far.y),
        vec2(0.0, near.y),
    ])
}
