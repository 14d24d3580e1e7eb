//! A tick for a part of the game that keeps its own [`Pace`](crate::Pace).

use serde::{Deserialize, Serialize};

use super::{Outcome, Tick};
use crate::base::input::touch_controls::TouchControls;
use crate::base::window::KeySet;
use crate::base::{Input, Rect};

/// What a part of the game asked of its pace during one of its ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slowing {
    /// Ticks of hit-stop.
    pub stop: u32,
    /// The speed of slow motion, and its ticks.
    pub slow_motion: Option<(f32, u32)>,
}

/// The requests that last one tick, which must be made again on the ticks that a slow part skips. Each is `None` if
/// the part did not make it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StandingRequests {
    text_area: Option<Rect>,
    taken_keys: Option<KeySet>,
    touch_controls: Option<TouchControls>,
}

impl Tick<'_> {
    /// Freezes the part of the game that this tick runs, as [`Pace::hit_stop`](crate::Pace::hit_stop) does. Outside
    /// [`Pace::run`](crate::Pace::run) it only warns.
    pub fn hit_stop(&mut self, ticks: u32) {
        match &mut self.slowing {
            Some(slowing) => slowing.stop = slowing.stop.max(ticks),
            None => self.warn("hit_stop works only in a part of the game that Pace::run runs"),
        }
    }

    /// Slows the part of the game that this tick runs, as [`Pace::slow_motion`](crate::Pace::slow_motion) does. Outside
    /// [`Pace::run`](crate::Pace::run) it only warns.
    pub fn slow_motion(&mut self, speed: f32, ticks: u32) {
        match &mut self.slowing {
            Some(slowing) => slowing.slow_motion = Some((speed, ticks)),
            None => self.warn("slow_motion works only in a part of the game that Pace::run runs"),
        }
    }

    /// The number of the game's own tick, whatever the pace of this part.
    pub(crate) fn real_number(&self) -> u64 {
        self.real_number
    }

    /// Runs `update` in a tick that has its own number and input. What it asks of the platform is asked by this tick.
    pub(crate) fn run_part(&mut self, number: u64, input: &Input, update: impl FnOnce(&mut Tick)) -> Slowing {
        let outcome = std::mem::take(&mut self.outcome);
        let mut part = Tick { input, number, outcome, slowing: Some(Slowing::default()), ..*self };
        update(&mut part);
        self.is_input_claimed = part.is_input_claimed;
        self.outcome = part.outcome;
        part.slowing.unwrap_or_default()
    }
}

impl StandingRequests {
    /// All that were made so far in a tick.
    pub fn of(outcome: &Outcome) -> Self {
        Self {
            text_area: outcome.text_area,
            taken_keys: Some(outcome.taken_keys),
            touch_controls: Some(outcome.touch_controls.clone()),
        }
    }

    /// Those that were not yet made at an earlier point of the tick.
    pub fn since(self, earlier: &Self) -> Self {
        Self {
            text_area: self.text_area.filter(|area| Some(*area) != earlier.text_area),
            taken_keys: self.taken_keys.filter(|keys| Some(*keys) != earlier.taken_keys),
            touch_controls: self.touch_controls.filter(|new| Some(new) != earlier.touch_controls.as_ref()),
        }
    }

    pub fn make_again(&self, outcome: &mut Outcome) {
        outcome.text_area = self.text_area.or(outcome.text_area);
        outcome.taken_keys = self.taken_keys.unwrap_or(outcome.taken_keys);
        if let Some(controls) = &self.touch_controls {
            outcome.touch_controls = controls.clone();
        }
    }
}
