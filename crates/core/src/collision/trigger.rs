//! Areas that notice a body.

use crate::{Body, Rect, Tick, Vec2};

/// What a body did to a [`Trigger`] during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq)]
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
        let is_inside = match self.was_inside {
            true => body.bounds().overlaps(self.area),
            false => sweeps(body.bounds_before(tick.number()), body.position.get(), self.area),
        };
        match (std::mem::replace(&mut self.was_inside, is_inside), is_inside) {
            (false, false) => Crossing::Outside,
            (false, true) => Crossing::Entered,
            (true, true) => Crossing::Inside,
            (true, false) => Crossing::Left,
        }
    }
}

/// Whether a box that moves straight to `to` overlaps an area anywhere on the way.
fn sweeps(from: Rect, to: Vec2, area: Rect) -> bool {
    let (step, low, high) = (to - from.min, area.min - from.max(), area.max() - from.min);
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for axis in 0..2 {
        if step[axis] != 0.0 {
            let (a, b) = (low[axis] / step[axis], high[axis] / step[axis]);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if low[axis] >= 0.0 || high[axis] <= 0.0 {
            return false;
        }
    }
    enters < leaves
}
