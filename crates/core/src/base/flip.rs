//! The eight ways to lay a picture on a rectangle.

use glam::{BVec4A, Vec4, Vec4Swizzles};
use serde::{Deserialize, Serialize};

use crate::base::{Rect, Vec2, vec2};

// A flip packed into three bits, as a tile keeps it.
const X_BIT: u32 = 1;
const Y_BIT: u32 = 2;
const DIAGONAL_BIT: u32 = 4;

/// Mirrors of a picture. The diagonal applies first, as in Tiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(C)]
pub struct Flip {
    /// Swaps left and right.
    pub x: bool,
    /// Swaps top and bottom.
    pub y: bool,
    /// Swaps rows and columns; with `x` that is a quarter turn clockwise.
    pub diagonal: bool,
}

impl Flip {
    /// The picture as it is.
    pub const NONE: Self = Self::from_bits(0);
    /// Mirrored left to right.
    pub const X: Self = Self::from_bits(X_BIT);
    /// Upside down.
    pub const Y: Self = Self::from_bits(Y_BIT);
    /// Both, which is a half turn.
    pub const XY: Self = Self::from_bits(X_BIT | Y_BIT);

    /// All eight: [`NONE`](Self::NONE), [`X`](Self::X), [`Y`](Self::Y), [`XY`](Self::XY), then the same with the diagonal.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|bits| Self::from_bits(bits as u32))
    }

    /// From the three lowest bits; the others are ignored.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self { x: bits & X_BIT != 0, y: bits & Y_BIT != 0, diagonal: bits & DIAGONAL_BIT != 0 }
    }

    pub(crate) const fn bits(self) -> u32 {
        (self.x as u32 * X_BIT) | (self.y as u32 * Y_BIT) | (self.diagonal as u32 * DIAGONAL_BIT)
    }

    /// The size of a picture after this flip.
    #[inline]
    pub(crate) fn size(self, size: Vec2) -> Vec2 {
        if self.diagonal { vec2(size.y, size.x) } else { size }
    }

    /// Where a point of a picture of `size` lands.
    #[inline(always)]
    pub(crate) fn point(self, point: Vec2, size: Vec2) -> Vec2 {
        self.two_points(Vec4::from((point, point)), size).xy()
    }

    /// Where a part of a picture of `size` lands.
    #[inline(always)]
    pub(crate) fn rect(self, part: Rect, size: Vec2) -> Rect {
        let corners = self.two_points(Vec4::from((part.min, part.max())), size);
        Rect::between(corners.xy(), corners.zw())
    }

    /// In a crowd, who faces left cannot be predicted, so this does not branch on the mirrors.
    #[inline(always)]
    fn two_points(self, mut points: Vec4, size: Vec2) -> Vec4 {
        const fn mask(x: bool, y: bool) -> BVec4A {
            BVec4A::new(x, y, x, y)
        }
        const MIRRORED: [BVec4A; 4] =
            [mask(false, false), mask(true, false), mask(false, true), mask(true, true)];

        let mut sizes = Vec4::from((size, size));
        if self.diagonal {
            std::hint::cold_path();
            (points, sizes) = (points.yxwz(), sizes.yxwz());
        }
        Vec4::select(MIRRORED[usize::from(self.x) + 2 * usize::from(self.y)], sizes - points, points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_swapped_and_then_mirrored() {
        let landings = Flip::all().map(|flip| flip.point(vec2(1.0, 3.0), vec2(10.0, 20.0)).to_array());
        let level = [[1.0, 3.0], [9.0, 3.0], [1.0, 17.0], [9.0, 17.0]];
        let swapped = [[3.0, 1.0], [17.0, 1.0], [3.0, 9.0], [17.0, 9.0]];
        assert_eq!(landings[..], [level, swapped].concat());
    }
}
