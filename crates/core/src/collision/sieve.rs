//! A quick way to pass over the objects that are nowhere near an area.

use crate::base::{Rect, Vec2};
use crate::map::{Map, Object, Shape};

/// Every distance is doubted by this part of itself, which is far more than rounding can change it.
const SLACK: f32 = 1e-5;

/// It stands before `PlacedObject::reach(..).overlaps(area)`, and lets through all that passes that test. It takes an
/// object as a square around its position that holds it at any rotation, and so needs no sine, cosine or division.
pub(super) struct Sieve {
    /// The area's middle, in the pixels of the objects' layer.
    middle: Vec2,
    /// Half of the area's size, and a little more.
    half: Vec2,
}

impl Sieve {
    /// For the objects of a layer with this offset.
    pub fn new(area: Rect, offset: Vec2) -> Self {
        let rounding = (area.min.abs() + area.size.abs() + offset.abs()).element_sum() * SLACK;
        Self { middle: area.center() - offset, half: area.size.abs() * 0.5 + rounding }
    }

    /// A width plus a height stands in for their diagonal here, which is never longer.
    #[inline]
    pub fn is_far(&self, map: &Map, object: &Object) -> bool {
        let gap = ((object.position - self.middle).abs() - self.half).max_element() * (1.0 - SLACK);
        let size = object.size.abs();
        let box_radius = (size * (object.anchor.abs() + 1.0)).element_sum();
        match &object.shape {
            // The bounds of an outline with no points are at its layer's origin, wherever its position is.
            Shape::Polygon(points) | Shape::Polyline(points) => {
                !points.is_empty() && points.iter().all(|point| point.abs().element_sum() < gap)
            }
            Shape::Tile(tile) => box_radius + size.max_element() * map.footprint(*tile).overhang < gap,
            _ => box_radius < gap,
        }
    }
}
