//! Areas that notice a body.

use serde::{Deserialize, Serialize};

use crate::base::{Body, Rect, Tick, Vec2};

/// What a body did to a [`Trigger`] during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Crossing {
    /// It stayed out.
    Outside,
    /// It came in, even if it was so fast that it is out again.
    Entered,
    /// It stayed in.
    Inside,
    /// It went out.
    Left,
}

/// An area that notices one body come and go: a checkpoint, a door, a coin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trigger {
    /// The area.
    pub area: Rect,
    was_inside: bool,
}

impl Trigger {
    /// A trigger with nobody in it.
    pub fn new(area: Rect) -> Self {
        Self { area, was_inside: false }
    }

    /// Looks at the body's whole move of this tick. Call it once a tick, after the move.
    pub fn check(&mut self, body: &Body, tick: &Tick) -> Crossing {
        let was_inside = self.was_inside;
        let is_inside = if was_inside {
            body.bounds().overlaps(self.area)
        } else {
            passes_through(body.bounds_before(tick.number()), body.position.get(), self.area)
        };
        self.was_inside = is_inside;
        match (was_inside, is_inside) {
            (false, false) => Crossing::Outside,
            (false, true) => Crossing::Entered,
            (true, true) => Crossing::Inside,
            (true, false) => Crossing::Left,
        }
    }
}

/// Whether a box that moves straight to `to` overlaps an area anywhere on the way.
fn passes_through(from: Rect, to: Vec2, area: Rect) -> bool {
    let step = to - from.min;
    // The box overlaps the area once it has moved by more than `low`, and by less than `high`, on both axes.
    let low = area.min - from.max();
    let high = area.max() - from.min;
    if step.is_nan() || low.is_nan() || high.is_nan() {
        return false;
    }
    // The parts of the step between which it does.
    let mut enters = 0.0_f32;
    let mut leaves = 1.0_f32;
    for axis in 0..2 {
        if step[axis] != 0.0 {
            let at_low = low[axis] / step[axis];
            let at_high = high[axis] / step[axis];
            enters = enters.max(at_low.min(at_high));
            leaves = leaves.min(at_low.max(at_high));
        } else if low[axis] >= 0.0 || high[axis] <= 0.0 {
            return false;
        }
    }
    enters < leaves
}
