//! A quick way to pass over the objects that are nowhere near an area.

use crate::map::{Object, Shape};
use crate::{Map, Rect, Vec2};

/// Every distance is stretched by this part of itself, which is far more than rounding can take from it.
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

    #[inline]
    pub fn is_far(&self, map: &Map, object: &Object) -> bool {
        let gap = (object.position - self.middle).abs() - self.half;
        gap.max_element() > radius(map, object) * (1.0 + SLACK)
    }
}

/// No point of an object is further than this from its position. A width plus a height stands in for their diagonal,
/// which is never longer.
#[inline]
fn radius(map: &Map, object: &Object) -> f32 {
    let size = object.size.abs();
    let of_box = (size * (object.anchor.abs() + 1.0)).element_sum();
    match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => {
            points.iter().map(|point| point.abs().element_sum()).fold(0.0, f32::max)
        }
        Shape::Tile(tile) => of_box + size.max_element() * map.footprint(*tile).overhang,
        _ => of_box,
    }
}
