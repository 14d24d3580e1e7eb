//! A tremor of the picture that dies away.

use crate::base::{Rng, Vec2, snap};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shake {
    /// The tick on which it began.
    pub start: u64,
    /// How many ticks it lasts.
    pub ticks: u32,
    /// Canvas pixels by which it moves the picture at first.
    pub strength: f32,
}

impl Shake {
    /// Whole canvas pixels by which it moves the picture on a tick, if it is going on then.
    pub fn offset(&self, tick: u64) -> Option<Vec2> {
        let age = tick.checked_sub(self.start)?;
        if age >= u64::from(self.ticks) {
            return None;
        }
        // Seeded by the tick, so that drawing keeps no state and every frame of a tick agrees.
        let direction = Rng::new(tick).direction();
        let part_left = 1.0 - age as f32 / self.ticks as f32;
        Some(snap(direction * self.strength * part_left))
    }
}
