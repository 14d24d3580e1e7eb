//! Random input, which is held for a while as a player's is.

use lutin_core::Rng;

use super::trail::{Change, Held, Trail};
use crate::app::Choice;

/// For each try, each group changes on average once in one of these numbers of ticks.
const MEAN_HOLDS: [f32; 4] = [6.0, 15.0, 30.0, 60.0];

/// The input of one try.
pub(super) struct RandomInput<'a> {
    groups: &'a [Vec<Choice>],
    /// For each group, in ticks.
    mean_holds: Vec<f32>,
    ticks_to_wait: u64,
    has_begun: bool,
}

impl<'a> RandomInput<'a> {
    pub fn new(groups: &'a [Vec<Choice>], rng: &mut Rng) -> Self {
        let mean_holds = groups.iter().map(|_| rng.pick(&MEAN_HOLDS).copied().unwrap_or(1.0)).collect();
        Self { groups, mean_holds, ticks_to_wait: 0, has_begun: false }
    }

    /// Every group changes on average once in this many ticks.
    pub fn with_mean_hold(groups: &'a [Vec<Choice>], ticks: f32) -> Self {
        Self { groups, mean_holds: vec![ticks; groups.len()], ticks_to_wait: 0, has_begun: false }
    }

    /// First holds nothing for some ticks.
    pub fn after_waiting(self, ticks: u64) -> Self {
        Self { ticks_to_wait: ticks, ..self }
    }

    /// Adds a tick to a trail. Much changes on the first tick of a try, or it would only go the way that it came.
    pub fn extend(&mut self, trail: &mut Trail, held: &Held, rng: &mut Rng) {
        if self.ticks_to_wait > 0 {
            self.ticks_to_wait -= 1;
            return trail.rest(held, 1);
        }
        trail.last_tick += 1;
        for (group, choices) in self.groups.iter().enumerate() {
            let odds = if self.has_begun { 1.0 / self.mean_holds[group] } else { 0.5 };
            if !rng.chance(odds) || choices.is_empty() {
                continue;
            }
            // Any of the others, where the one past the last is none.
            let options = choices.len() + 1;
            let index = (held[group].unwrap_or(choices.len()) + rng.range(1..options)) % options;
            let choice = Some(index).filter(|&index| index < choices.len());
            trail.changes.push(Change { tick: trail.last_tick, group, choice });
        }
        self.has_begun = true;
    }
}
