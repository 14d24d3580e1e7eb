//! The four ways that a figure seen from above can look.

use serde::{Deserialize, Serialize};

use crate::base::Vec2;

/// Which way a figure looks, in a view from above.
///
/// ```
/// # use lutin_core::*;
/// let facing = Facing::Down.turned(vec2(-2.0, 0.5));
/// assert_eq!(format!("walk-{}", facing.name()), "walk-left");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    /// To the left of the screen.
    Left,
    /// To its right.
    Right,
    /// Away from the player.
    Up,
    /// At the player.
    #[default]
    Down,
}

impl Facing {
    /// The way nearest to a direction. It stays as it is for no direction, and for a diagonal that it is part of, so
    /// that a sprite does not flicker. On any other diagonal it turns sideways.
    #[must_use]
    pub fn turned(self, direction: Vec2) -> Self {
        /// How much larger the other axis must be to win: about 5° past the diagonal.
        const RELUCTANCE: f32 = 1.2;
        let size = direction.abs();
        let must_turn = size.max_element() > self.vector().dot(direction) * RELUCTANCE;
        if !must_turn {
            self
        } else if size.x >= size.y {
            if direction.x < 0.0 { Self::Left } else { Self::Right }
        } else if direction.y < 0.0 {
            Self::Up
        } else {
            Self::Down
        }
    }

    /// One pixel that way.
    pub fn vector(self) -> Vec2 {
        match self {
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
        }
    }

    /// `left`, `right`, `up` or `down`, for the name of a clip.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}
