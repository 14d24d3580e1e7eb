//! How a frame is placed and coloured.

use serde::{Deserialize, Serialize};

use crate::base::{Color, Flip, Rect, Vec2, is_finite, vec2};
use crate::sprite::Frame;

/// The point of a sprite that is put at its position, and about which it flips, scales and turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pivot {
    /// The frame's top-left corner is at the position. It flips in place and turns about its middle.
    #[default]
    TopLeft,
    /// The middle of the frame.
    Center,
    /// The middle of the frame's bottom edge.
    Feet,
    /// Each frame's own pivot, from its file. A frame that has none uses [`TopLeft`](Self::TopLeft).
    Frame,
    /// This point, in pixels from the frame's top left.
    At(Vec2),
}

impl Pivot {
    /// In pixels of the untrimmed frame; `None` if it acts as [`TopLeft`](Self::TopLeft).
    #[inline]
    fn point_in(self, frame: &Frame) -> Option<Vec2> {
        let size = frame.extent();
        match self {
            Self::TopLeft => None,
            Self::Center => Some(size * 0.5),
            Self::Feet => Some(vec2(size.x * 0.5, size.y)),
            Self::Frame => frame.pivot(),
            Self::At(point) => Some(point),
        }
    }
}

/// How [`Canvas::frame_with`](crate::Canvas::frame_with) draws a frame: turned, scaled, flipped, tinted, flashed or
/// outlined. Each field means what the [`Sprite`](crate::Sprite)'s field of that name means.
///
/// ```
/// # use lutin_core::*;
/// # let arrow = Frame::from(Image::filled(8, 2, Color::WHITE));
/// # let velocity = vec2(0.0, 3.0);
/// let picture = lutin_soft::bake(uvec2(20, 20), |canvas| {
///     canvas.frame_with(&arrow, vec2(10.0, 10.0), Look::CENTERED.turned(velocity.to_angle()).scaled(2.0));
/// })?;
/// assert_eq!(picture.pixel(ivec2(10, 2)), Some(Color::WHITE));
/// # Ok::<(), render::RenderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Look {
    /// The point that is put at the position.
    pub pivot: Pivot,
    /// Whether it is mirrored left to right, or upside down.
    pub flip: Flip,
    /// How many times as large it is drawn, on each axis.
    pub scale: Vec2,
    /// How far it is turned clockwise, in radians.
    pub rotation: f32,
    /// Multiplies its colours; its alpha fades it.
    pub tint: Color,
    /// A solid colour that is drawn over its shape. The alpha says how strongly.
    pub flash: Color,
    /// The colour of a line around its shape.
    pub outline: Color,
    /// What has a higher z is drawn in front, whatever the order of the calls.
    pub z: i16,
}

/// Where a part of a frame lies, in pixels from the position at which the frame is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// What it covers before it turns.
    pub area: Rect,
    /// The point that it turns about.
    pub axle: Vec2,
}

impl Default for Look {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl Look {
    /// The frame as it is, with its top left at the position.
    pub const PLAIN: Self = Self::pivoted(Pivot::TopLeft);
    /// The frame as it is, with its middle at the position.
    pub const CENTERED: Self = Self::pivoted(Pivot::Center);
    /// The frame as it is, with the middle of its bottom edge at the position.
    pub const STANDING: Self = Self::pivoted(Pivot::Feet);

    /// The frame as it is, with this point at the position.
    pub const fn pivoted(pivot: Pivot) -> Self {
        Self {
            pivot,
            flip: Flip::NONE,
            scale: Vec2::ONE,
            rotation: 0.0,
            tint: Color::WHITE,
            flash: Color::TRANSPARENT,
            outline: Color::TRANSPARENT,
            z: 0,
        }
    }

    /// Turned clockwise by this many radians.
    #[must_use]
    pub const fn turned(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// This many times as large.
    #[must_use]
    pub const fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    /// This many times as wide and as high: for squash and stretch.
    #[must_use]
    pub const fn stretched(self, scale: Vec2) -> Self {
        Self { scale, ..self }
    }

    /// Mirrored left to right, or not.
    #[must_use]
    pub const fn mirrored(self, is_mirrored: bool) -> Self {
        Self { flip: Flip { x: is_mirrored, ..self.flip }, ..self }
    }

    /// Multiplied by a colour.
    #[must_use]
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Covered with a colour, as strongly as its alpha says.
    #[must_use]
    pub const fn flashed(self, flash: Color) -> Self {
        Self { flash, ..self }
    }

    /// With a line of this colour around its shape.
    #[must_use]
    pub const fn outlined(self, outline: Color) -> Self {
        Self { outline, ..self }
    }

    #[inline]
    pub(crate) fn is_finite(&self) -> bool {
        let has_bad_pivot = matches!(self.pivot, Pivot::At(point) if !point.is_finite());
        is_finite(self.scale) && self.rotation.is_finite() && !has_bad_pivot
    }

    /// The flip, with negative scales counted in.
    #[inline]
    pub(crate) fn total_flip(&self) -> Flip {
        Flip { x: self.flip.x ^ (self.scale.x < 0.0), y: self.flip.y ^ (self.scale.y < 0.0), ..self.flip }
    }

    /// The box around a part of the frame, from the position at which it is drawn.
    pub(crate) fn box_around(&self, frame: &Frame, part: Rect) -> Rect {
        let Placement { area, axle } = self.place(frame, part);
        if self.rotation == 0.0 { area } else { area.turned(axle, self.rotation) }
    }

    /// Where a part of the frame lies once it is flipped and scaled.
    #[inline(always)]
    pub(crate) fn place(&self, frame: &Frame, part: Rect) -> Placement {
        let size = frame.extent();
        let flip = self.total_flip();
        let scale = self.scale.abs();
        let part = flip.rect(part, size);
        let measured_from = |origin: Vec2| Rect { min: (part.min - origin) * scale, size: part.size * scale };
        match self.pivot.point_in(frame) {
            Some(pivot) => Placement { area: measured_from(flip.point(pivot, size)), axle: Vec2::ZERO },
            None => Placement { area: measured_from(Vec2::ZERO), axle: flip.size(size) * scale * 0.5 },
        }
    }
}
