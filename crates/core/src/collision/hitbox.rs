//! Circles and segments, and hit tests among them and boxes.

use serde::{Deserialize, Serialize};

use crate::base::{Body, Rect, Vec2};

/// A disc, in pixels. One with a negative radius or with NaN in it hits nothing.
///
/// ```
/// # use lutin_core::{*, crowd::*};
/// let blast = Circle::new(vec2(0.0, 0.0), 10.0);
/// assert!(blast.hits(Rect::new(7.0, 7.0, 8.0, 8.0)));
/// assert!(!blast.hits(Rect::new(8.0, 8.0, 8.0, 8.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// Its middle.
    pub center: Vec2,
    /// Half its width.
    pub radius: f32,
}

/// A straight line between two points, in pixels: a shot, a beam or a blade. One with a negative width, or with an end that
/// is NaN or infinite, hits nothing.
///
/// ```
/// # use lutin_core::{*, crowd::*};
/// let shot = Segment::new(vec2(0.0, 0.0), vec2(100.0, 0.0));
/// assert_eq!(shot.first_hit(Circle::new(vec2(60.0, 0.0), 10.0)), Some(vec2(50.0, 0.0)));
/// assert!(shot.with_width(8.0).hits(Rect::new(20.0, 3.0, 8.0, 8.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// Where it starts.
    pub from: Vec2,
    /// Where it ends.
    pub to: Vec2,
    /// How thick it is. Its ends are round, so it covers all that a ball of this width does on the way.
    #[serde(default)]
    pub width: f32,
}

/// Any shape that can be hit. A [`Circle`], a [`Rect`], a [`Segment`], a `&Body` or a point serves wherever this is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hitbox {
    /// A disc.
    Circle(Circle),
    /// An upright box.
    Rect(Rect),
    /// A line.
    Segment(Segment),
}

impl Circle {
    /// The circle of a radius around a point.
    pub const fn new(center: Vec2, radius: f32) -> Self {
        Self { center, radius }
    }

    /// The box around it.
    pub fn bounds(self) -> Rect {
        Rect::centered(self.center, Vec2::splat(self.radius * 2.0))
    }

    /// Whether it overlaps a circle, a box, a segment, a body or a point. Shapes that only touch do not.
    #[inline]
    pub fn hits(self, other: impl Into<Hitbox>) -> bool {
        Hitbox::Circle(self).hits(other)
    }

    pub(super) fn is_real(self) -> bool {
        self.center.is_finite() && self.radius >= 0.0
    }
}

impl Segment {
    /// The line between two points, with no width.
    pub const fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to, width: 0.0 }
    }

    /// This segment, some pixels thick.
    #[must_use]
    pub const fn with_width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// The box around it.
    pub fn bounds(self) -> Rect {
        Rect::between(self.from, self.to).grown(Vec2::splat(self.width * 0.5))
    }

    /// Whether it overlaps a circle, a box, a segment, a body or a point.
    pub fn hits(self, other: impl Into<Hitbox>) -> bool {
        self.part_before(other.into()).is_some()
    }

    /// The point on the way from its start to its end at which it first hits a shape. That is its start, if it hits the
    /// shape there already.
    pub fn first_hit(self, other: impl Into<Hitbox>) -> Option<Vec2> {
        self.part_before(other.into()).map(|part| self.point_at(part))
    }

    pub(super) fn is_real(self) -> bool {
        self.from.is_finite() && self.to.is_finite() && self.width >= 0.0
    }
}

impl Rect {
    /// Whether it overlaps a circle, a box, a segment, a body or a point. Shapes that only touch do not.
    #[inline]
    pub fn hits(self, other: impl Into<Hitbox>) -> bool {
        Hitbox::Rect(self).hits(other)
    }

    /// The square of the distance from a point to the nearest point of the box, which is 0 inside it.
    #[inline]
    pub(super) fn distance_squared(self, point: Vec2) -> f32 {
        (self.min - point).max(point - self.max()).max(Vec2::ZERO).length_squared()
    }
}

impl Hitbox {
    /// Whether it overlaps a circle, a box, a segment, a body or a point.
    #[inline]
    pub fn hits(self, other: impl Into<Self>) -> bool {
        match (self, other.into()) {
            (Self::Rect(a), Self::Rect(b)) => a.overlaps(b),
            (Self::Circle(a), Self::Circle(b)) => {
                let reach = a.radius + b.radius;
                a.is_real() && b.is_real() && a.center.distance_squared(b.center) < reach * reach
            }
            (Self::Circle(circle), Self::Rect(area)) | (Self::Rect(area), Self::Circle(circle)) => {
                let Circle { center, radius } = circle;
                let holds_center = area.overlaps(Rect { min: center, size: Vec2::ZERO });
                let is_near = area.distance_squared(center) < radius * radius;
                circle.is_real() && !area.max().is_nan() && (holds_center || is_near)
            }
            (Self::Segment(segment), other) | (other, Self::Segment(segment)) => segment.hits(other),
        }
    }
}

impl From<Circle> for Hitbox {
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

impl From<Rect> for Hitbox {
    fn from(area: Rect) -> Self {
        Self::Rect(area)
    }
}

impl From<Segment> for Hitbox {
    fn from(segment: Segment) -> Self {
        Self::Segment(segment)
    }
}

impl From<&Body> for Hitbox {
    fn from(body: &Body) -> Self {
        Self::Rect(body.bounds())
    }
}

impl From<Vec2> for Hitbox {
    fn from(point: Vec2) -> Self {
        Self::Circle(Circle::new(point, 0.0))
    }
}
