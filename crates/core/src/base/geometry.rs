//! Rectangles, and the one rule by which positions become pixels.

use serde::{Deserialize, Serialize};

use glam::{IVec2, UVec2, Vec2, Vec4Swizzles, ivec2, vec2};

use super::numbers::floor;

/// A rectangle in pixels, y down. It includes its top and left edges but not the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// Width and height.
    pub size: Vec2,
}

impl Rect {
    /// The rectangle with its top-left corner at (`x`, `y`).
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), size: vec2(width, height) }
    }

    /// The rectangle of a size around a point.
    #[inline]
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size * 0.5, size }
    }

    /// The rectangle of a size that has the middle of its bottom edge on a point.
    pub fn standing(feet: Vec2, size: Vec2) -> Self {
        Self { min: feet - size * vec2(0.5, 1.0), size }
    }

    /// The rectangle between two opposite corners, given in any order.
    #[inline]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), size: (a - b).abs() }
    }

    /// The smallest rectangle around some points; empty if there are none.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut points = points.into_iter();
        let Some(first) = points.next() else { return Self::default() };
        let mut min = first;
        let mut max = first;
        for point in points {
            min = min.min(point);
            max = max.max(point);
        }
        Self::between(min, max)
    }

    /// The bottom-right corner.
    #[inline]
    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.min + self.size * 0.5
    }

    /// The middle of the bottom edge.
    pub fn feet(self) -> Vec2 {
        self.min + self.size * vec2(0.5, 1.0)
    }

    /// The corners, clockwise from the top left.
    #[inline]
    pub fn corners(self) -> [Vec2; 4] {
        let min = self.min;
        let max = self.max();
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
    }

    /// Whether the point is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max()).all()
    }

    /// Whether the two overlap. Rectangles that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max()).all() && other.min.cmplt(self.max()).all()
    }

    /// The smallest rectangle around both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::between(self.min.min(other.min), self.max().max(other.max()))
    }

    /// This rectangle, moved.
    #[must_use]
    #[inline]
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, size: self.size }
    }

    /// This rectangle with each side pushed out; negative values pull in.
    #[must_use]
    pub fn grown(self, by: Vec2) -> Self {
        Self { min: self.min - by, size: self.size + by * 2.0 }
    }

    /// A box that holds this one however its edges are rounded, even after it has been moved by `offset` and back. If it
    /// has a negative size it is turned the right way round, and if it is infinite or NaN the box is all of the plane.
    #[inline]
    pub(crate) fn with_room_for_rounding(self, offset: Vec2) -> Self {
        /// The part of itself by which a distance is doubted. It is far more than a few roundings can change it.
        const SLACK: f32 = 1e-5;
        const PLANE: Rect = Rect { min: Vec2::MIN, size: Vec2::INFINITY };

        let slack = (self.min.abs() + self.size.abs() + offset.abs()).element_sum() * SLACK;
        let roomy = Self::between(self.min, self.max()).grown(Vec2::splat(slack + SLACK));
        if roomy.max().is_finite() { roomy } else { PLANE }
    }

    /// The smallest rectangle of whole pixels around this one.
    #[inline]
    pub fn round_out(self) -> IRect {
        // A `Vec4` spares four library calls. The ceiling is minus the floor of minus.
        let floors = glam::Vec4::from((self.min, -self.max())).floor();
        IRect::from_edges(floors.xy().as_ivec2(), (-floors.zw()).as_ivec2())
    }

    /// Its left and top, and minus its right and bottom, so that one comparison tests all four against another box.
    #[inline]
    pub(crate) fn edges(self) -> glam::Vec4 {
        glam::Vec4::from((self.min, -self.max()))
    }

    /// What the two share, which may have no area.
    pub(crate) fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, size: (self.max().min(other.max()) - min).max(Vec2::ZERO) }
    }

    /// The box around this rectangle once it has turned by `angle` radians about `pivot`.
    pub(crate) fn turned(self, pivot: Vec2, angle: f32) -> Self {
        let turn = Vec2::from_angle(angle);
        Self::around(self.corners().map(|corner| pivot + turn.rotate(corner - pivot)))
    }
}

/// A rectangle of whole pixels or of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IRect {
    /// The top-left pixel or cell.
    pub min: IVec2,
    /// Columns and rows.
    pub size: UVec2,
}

impl IRect {
    /// The rectangle that starts at (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self { min: ivec2(x, y), size: UVec2::new(width, height) }
    }

    /// The rectangle of this size that starts at (0, 0).
    pub const fn from_size(size: UVec2) -> Self {
        Self { min: IVec2::ZERO, size }
    }

    /// From `min` up to but not including `max`; empty if `max` is not beyond `min`.
    #[inline]
    pub(crate) fn from_edges(min: IVec2, max: IVec2) -> Self {
        // The difference may overflow an `i32`, but its bits are right for a `u32`.
        Self { min, size: max.max(min).wrapping_sub(min).as_uvec2() }
    }

    /// One past the last column and row.
    #[inline]
    pub fn max(self) -> IVec2 {
        self.min.saturating_add_unsigned(self.size)
    }

    /// How many pixels or cells it holds.
    pub fn count(self) -> u64 {
        u64::from(self.size.x) * u64::from(self.size.y)
    }

    /// Whether it holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.size.x == 0 || self.size.y == 0
    }

    /// Whether the pixel or cell is inside.
    #[inline]
    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max()).all()
    }

    /// What the two share, which may be empty.
    #[must_use]
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::from_edges(self.min.max(other.min), self.max().min(other.max()))
    }

    /// The smallest rectangle around both. An empty rectangle adds nothing.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        Self::from_edges(self.min.min(other.min), self.max().max(other.max()))
    }

    /// Every pixel or cell, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        let min = self.min;
        let max = self.max();
        // With no columns, going through the rows would take time and find nothing.
        let rows = if min.x < max.x { min.y..max.y } else { 0..0 };
        rows.flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y)))
    }

    /// The same area as a [`Rect`].
    #[inline]
    pub fn as_rect(self) -> Rect {
        Rect { min: self.min.as_vec2(), size: self.size.as_vec2() }
    }
}

/// Which sides of a body touch something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sides {
    /// Its left side.
    pub left: bool,
    /// Its right side.
    pub right: bool,
    /// Its head.
    pub top: bool,
    /// Its feet.
    pub bottom: bool,
}

impl Sides {
    /// Whether any side touches.
    #[inline]
    pub fn any(self) -> bool {
        self.left | self.right | self.top | self.bottom
    }
}

/// floor(x + 0.5) on each axis. Halves go the same way on both sides of zero, so distances on screen stay put.
#[inline(always)]
pub(crate) fn snap(point: Vec2) -> Vec2 {
    floor(glam::Vec4::from((point, point)) + 0.5).xy()
}

/// The vector, with 0 on each axis that is NaN or infinite.
#[inline]
pub(crate) fn finite_or_zero(vector: Vec2) -> Vec2 {
    Vec2::select(vector.is_finite_mask(), vector, Vec2::ZERO)
}
