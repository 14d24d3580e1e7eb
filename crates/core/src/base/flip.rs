//! The eight ways to lay a picture on a rectangle.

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
    #[inline]
    pub(crate) fn point(self, point: Vec2, size: Vec2) -> Vec2 {
        // The diagonal swaps a point's coordinates just as it swaps a size's.
        let point = self.size(point);
        let size = self.size(size);
        let x = if self.x { size.x - point.x } else { point.x };
        let y = if self.y { size.y - point.y } else { point.y };
        vec2(x, y)
    }

    /// Where a part of a picture of `size` lands.
    #[inline]
    pub(crate) fn rect(self, part: Rect, size: Vec2) -> Rect {
        Rect::between(self.point(part.min, size), self.point(part.max(), size))
    }
}
