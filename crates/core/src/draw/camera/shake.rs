//! Tremors of the picture that die away.

use serde::{Deserialize, Serialize};

use crate::base::{Rng, Vec2, snap};

/// The shakes that may still be going on. On each tick the strongest of them moves the picture, so a long rumble
/// outlasts a short jolt.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Shakes([Shake; 4]);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Shake {
    /// The tick on which it began.
    pub start: u64,
    /// How many ticks it lasts.
    pub ticks: u32,
    /// Canvas pixels by which it moves the picture at first.
    pub strength: f32,
}

impl Shakes {
    /// Makes room by dropping the shake with the least left to do, but for the strongest.
    pub fn add(&mut self, new: Shake) {
        let Self(shakes) = self;
        let now = new.start;
        shakes.sort_unstable_by(|a, b| b.pixels_at(now).total_cmp(&a.pixels_at(now)));
        let weaker = shakes[1..].iter_mut();
        if let Some(least) = weaker.min_by(|a, b| a.left_to_do(now).total_cmp(&b.left_to_do(now))) {
            *least = new;
        }
    }

    /// Whole canvas pixels by which the picture moves on a tick, if any shake is going on then.
    pub fn offset(&self, tick: u64) -> Option<Vec2> {
        let going_on = self.0.iter().filter(|shake| shake.part_left(tick) > 0.0);
        let strongest = going_on.max_by(|a, b| a.pixels_at(tick).total_cmp(&b.pixels_at(tick)))?;
        // The tick is the seed, so that drawing keeps no state and every frame of a tick agrees.
        let direction = Rng::new(tick).direction();
        Some(snap(direction * strongest.strength * strongest.part_left(tick)))
    }
}

impl Shake {
    /// This falls from 1 at its start to 0 at its end, and is 0 before it starts.
    fn part_left(&self, tick: u64) -> f32 {
        match tick.checked_sub(self.start) {
            Some(age) if age < u64::from(self.ticks) => 1.0 - age as f32 / self.ticks as f32,
            _ => 0.0,
        }
    }

    fn pixels_at(&self, tick: u64) -> f32 {
        self.strength.abs() * self.part_left(tick)
    }

    /// Its strength now, times the ticks that it has left.
    fn left_to_do(&self, tick: u64) -> f32 {
        self.pixels_at(tick) * self.part_left(tick) * self.ticks as f32
    }
}
