//! Where particles are born.

use serde::{Deserialize, Serialize};

use crate::base::{Rng, Vec2, vec2};

/// Where an [`Emitter`](crate::Emitter)'s particles are born, around the point of the burst. All sizes are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BirthArea {
    /// At the point.
    #[default]
    Point,
    /// Anywhere in a box of this size with the point in its middle. A box of no height is a line, as for rain.
    Box(Vec2),
    /// Anywhere in a circle of this radius.
    Circle(f32),
    /// On a circle of this radius, on the side that the particle flies to. With a negative speed it flies inwards.
    Ring(f32),
}

impl BirthArea {
    /// From the point of the burst to the birth of a particle that flies in this direction.
    pub(super) fn pick(self, direction: Vec2, rng: &mut Rng) -> Vec2 {
        match self {
            Self::Point => Vec2::ZERO,
            Self::Box(size) => size * vec2(rng.range(-0.5..=0.5), rng.range(-0.5..=0.5)),
            // Without the root they would bunch in the middle.
            Self::Circle(radius) => rng.direction() * radius * rng.range(0.0..=1.0).sqrt(),
            Self::Ring(radius) => direction * radius,
        }
    }

    pub(super) fn mistake(self) -> Option<&'static str> {
        let size = match self {
            Self::Point => Vec2::ZERO,
            Self::Box(size) => size,
            Self::Circle(radius) | Self::Ring(radius) => Vec2::splat(radius),
        };
        let is_real = size.is_finite() && size.min_element() >= 0.0;
        (!is_real)
            .then_some("an emitter's area must not have a size or radius that is negative, NaN or infinite")
    }
}
