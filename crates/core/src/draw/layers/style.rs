//! How a layer is laid down.

use serde::{Deserialize, Serialize};

use crate::base::{Color, Flip, Position, Rect, Vec2};
use crate::draw::Canvas;
use crate::renderer::{Blend, Quad};

/// How a [`layer`](Canvas::layer) is laid down. The canvas's own tint, blend and shader apply too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerStyle {
    pub(super) opacity: f32,
    pub(super) tint: Color,
    pub(super) blend: Option<Blend>,
    /// In pixels of the canvas.
    offset: Vec2,
    pub(super) cuts_out: bool,
    scale: Vec2,
    /// Clockwise, in radians.
    rotation: f32,
    /// `None` for the middle of what is in it.
    pivot: Option<Position>,
}

impl Default for LayerStyle {
    fn default() -> Self {
        Self::new()
    }
}

impl LayerStyle {
    /// Just as it was drawn.
    pub const fn new() -> Self {
        Self {
            opacity: 1.0,
            tint: Color::WHITE,
            blend: None,
            offset: Vec2::ZERO,
            cuts_out: false,
            scale: Vec2::ONE,
            rotation: 0.0,
            pivot: None,
        }
    }

    /// From 0, which is unseen, to 1.
    #[must_use]
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Multiplied by this colour.
    #[must_use]
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Laid on with this blend.
    #[must_use]
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend: Some(blend), ..self }
    }

    /// Moved by some pixels of the canvas. What was outside the canvas is not in the layer.
    #[must_use]
    pub const fn offset(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// This many times as large, with no smoothing.
    #[must_use]
    pub const fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    /// This many times as wide and as high. A negative number mirrors it.
    #[must_use]
    pub const fn stretched(self, scale: Vec2) -> Self {
        Self { scale, ..self }
    }

    /// Turned clockwise by this many radians.
    #[must_use]
    pub const fn turned(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Scaled and turned about a point, a [`Position`] or a [`Body`](crate::Body), rather than about the middle of what
    /// is in it. Through a camera, that is a point of the world.
    #[must_use]
    pub fn about(self, pivot: impl Into<Position>) -> Self {
        Self { pivot: Some(pivot.into()), ..self }
    }

    /// With its mask cut out of it, as a hole.
    #[must_use]
    pub const fn cut_out(self) -> Self {
        Self { cuts_out: true, ..self }
    }

    pub(super) fn mistake(&self) -> Option<&'static str> {
        let has_bad_pivot = self.pivot.is_some_and(|pivot| !pivot.get().is_finite());
        if self.opacity.is_nan() {
            Some("a layer's opacity must not be NaN")
        } else if !self.offset.is_finite() {
            Some("a layer's offset must not be NaN or infinite")
        } else if !self.scale.is_finite() || !self.rotation.is_finite() || has_bad_pivot {
            Some("a layer's scale, rotation and pivot must not be NaN or infinite")
        } else {
            None
        }
    }
}

impl Canvas<'_> {
    /// A layer's quad, scaled, then turned, then moved.
    pub(super) fn transformed(&self, mut quad: Quad, style: &LayerStyle) -> Quad {
        let pivot = style.pivot.map_or(quad.dest.center(), |pivot| self.point(pivot));
        if style.scale != Vec2::ONE {
            let scaled = |corner: Vec2| self.snap_finely(pivot + (corner - pivot) * style.scale);
            quad.dest = Rect::between(scaled(quad.dest.min), scaled(quad.dest.max()));
            quad.flip = Flip { x: style.scale.x < 0.0, y: style.scale.y < 0.0, diagonal: false };
        }
        if style.rotation != 0.0 {
            self.turn(&mut quad, pivot, style.rotation);
        }
        Quad { dest: quad.dest.moved(self.snap_finely(style.offset)), ..quad }
    }
}
