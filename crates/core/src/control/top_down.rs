//! Walking in a view from above.

use serde::{Deserialize, Serialize};

use crate::{Body, Contacts, Facing, Solids, Tick, Vec2};

/// Walks a body in any direction, no faster on a diagonal, sliding along walls.
///
/// ```
/// # use lutin_core::*;
/// # let (mut input, level) = (Input::default(), Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16)));
/// # input.advance(&[input::Event::Press(Key::D.into())]);
/// # let (tick, mut body) = (&Tick::new(1, 60, &input), Body::new(Rect::new(0.0, 0.0, 12.0, 8.0)));
/// let mut legs = TopDownController::new(1.5);
/// // Each tick; here D is down:
/// legs.update(&mut body, tick.input.direction(Key::WASD), &level, tick);
/// assert_eq!((body.position.get(), legs.facing), (vec2(1.5, 0.0), Facing::Right));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TopDownController {
    /// Pixels a tick; about a tenth of a tile feels like walking at 60 ticks a second.
    pub speed: f32,
    /// The most that the velocity changes in a tick, in pixels a tick: a fifth of `speed` has weight, and a fiftieth is
    /// ice. `None` starts and stops at once.
    pub acceleration: Option<f32>,
    /// The way that it was last steered, even against a wall.
    pub facing: Facing,
}

impl TopDownController {
    /// One that starts and stops at once.
    pub fn new(speed: f32) -> Self {
        Self { speed, acceleration: None, facing: Facing::Down }
    }

    /// Moves the body for one tick. `direction` is from keys or a stick; a length of 1 or more is full speed.
    pub fn update<'a>(
        &mut self,
        body: &mut Body,
        direction: Vec2,
        solids: impl Into<Solids<'a>>,
        tick: &Tick,
    ) -> Contacts {
        self.facing = self.facing.turned(direction);
        let wanted = direction.clamp_length_max(1.0) * self.speed;
        body.velocity = match self.acceleration {
            Some(most) => body.velocity.move_towards(wanted, most),
            None => wanted,
        };
        body.slide_through(solids, tick)
    }
}
