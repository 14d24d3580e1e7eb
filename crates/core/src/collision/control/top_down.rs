//! Walking in a view from above.

use serde::{Deserialize, Serialize};

use crate::base::{Body, Facing, Tick, Vec2};
use crate::collision::{Contacts, Solids};

/// The cosine of the widest angle from an axis that counts as walking straight: about 18°, as a thumb on a stick wavers.
const STRAIGHT: f32 = 0.95;
/// How far ahead it feels for a corner, in pixels.
const FEELER: f32 = 0.5;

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
    /// When it walks straight into a corner by at most this many pixels, it steps round it. About half the body's width
    /// makes doorways easy. It starts at 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub corner_slip: u8,
}

impl TopDownController {
    /// One that starts and stops at once.
    pub fn new(speed: f32) -> Self {
        Self { speed, acceleration: None, facing: Facing::Down, corner_slip: 0 }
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
        let solids = solids.into();
        let Some(sidestep) = self.way_round_corner(body, wanted, &solids) else {
            return body.slide_through(solids, tick);
        };
        let onwards = body.velocity * self.facing.vector().abs();
        body.velocity = onwards + sidestep.clamp_length_max(wanted.length());
        let contacts = body.slide_through(solids, tick);
        // The sidestep has no momentum, which would carry it into the far side of a narrow gap.
        body.velocity *= self.facing.vector().abs();
        contacts
    }

    /// The shortest step to one side that clears what is just ahead.
    fn way_round_corner(&self, body: &Body, wanted: Vec2, solids: &Solids) -> Option<Vec2> {
        let ahead = self.facing.vector();
        let goes_straight = wanted.dot(ahead) > STRAIGHT * wanted.length();
        let next = body.bounds().moved(ahead * FEELER);
        if self.corner_slip == 0 || !goes_straight || !solids.block(next) {
            return None;
        }
        let distances = (1..=self.corner_slip).map(f32::from);
        let mut steps = distances.flat_map(|pixels| [ahead.perp() * pixels, ahead.perp() * -pixels]);
        steps.find(|&step| !solids.block(next.moved(step)))
    }
}

fn is_zero(pixels: &u8) -> bool {
    *pixels == 0
}
