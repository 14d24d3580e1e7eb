//! The four ways that a figure seen from above can look.

use crate::Vec2;

/// Which way a figure looks, in a view from above.
///
/// ```
/// # use lutin_core::*;
/// let facing = Facing::Down.turned(vec2(-2.0, 0.5));
/// assert_eq!(format!("walk-{}", facing.name()), "walk-left");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
        match size.max_element() > self.vector().dot(direction) * RELUCTANCE {
            false => self,
            true if size.x >= size.y => {
                if direction.x < 0.0 {
                    Self::Left
                } else {
                    Self::Right
                }
            }
            true if direction.y < 0.0 => Self::Up,
            true => Self::Down,
        }
    }

    /// One pixel that way.
    pub fn vector(self) -> Vec2 {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][self as usize]
    }

    /// `left`, `right`, `up` or `down`, for the name of a clip.
    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }
}
