//! A clip laid out for playing. A *step* is an index into its frames in playing order, through all its passes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sprite::{Direction, Hold};

/// Time in a clip is counted in thousandths of a tick.
pub(super) const MILLITICKS_PER_TICK: u32 = 1000;

/// One showing of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Cel {
    /// Its number in the sheet.
    pub frame: usize,
    pub hold: Hold,
}

/// A step of a loop, in a form that needs no branch to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LoopStep {
    /// Its hold, if that is given in ticks; else 0.
    pub milliticks: u32,
    /// Its hold, if that is given in milliseconds; else 0.
    pub millis: u32,
    /// The next step and the previous one. Playing backwards picks the second.
    pub neighbors: [u32; 2],
}

/// A name that is given out when a frame begins.
#[derive(Clone, Debug)]
pub(super) struct Event {
    /// Its number in the sheet.
    pub frame: usize,
    pub name: Arc<str>,
}

#[derive(Debug)]
pub(super) struct Timeline {
    /// The cels in the order in which they were given; never empty.
    pub written: Vec<Cel>,
    pub direction: Direction,
    /// `None` loops for ever.
    pub passes: Option<u16>,
    /// In the order of their frames.
    pub events: Vec<Event>,
    /// One whole cycle in playing order.
    cycle: Vec<Cel>,
    /// Steps until the end, if there is one.
    length: Option<u32>,
    /// One for each cel of `cycle`.
    pub loop_steps: Vec<LoopStep>,
    /// The shortest of the holds that are given in ticks; `u32::MAX` if none is.
    shortest_milliticks: u32,
    /// The shortest of those that are given in milliseconds, likewise.
    shortest_millis: u32,
}

/// Events are not compared, so that swapping to a skin with an extra event does not restart the animation.
impl PartialEq for Timeline {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written && self.direction == other.direction && self.passes == other.passes
    }
}

impl Eq for Timeline {}

impl Timeline {
    pub fn new(written: Vec<Cel>, direction: Direction, passes: Option<u16>, events: Vec<Event>) -> Self {
        let count = written.len() as u32;
        let is_reversed = matches!(direction, Direction::Reverse | Direction::PingPongReverse);
        let bounces = matches!(direction, Direction::PingPong | Direction::PingPongReverse) && count > 1;

        let mut cycle = written.clone();
        if is_reversed {
            cycle.reverse();
        }
        if bounces {
            // The way back shows neither end again.
            let way_out = cycle.len();
            cycle.extend_from_within(1..way_out - 1);
            cycle[way_out..].reverse();
        }
        let length = match passes {
            None => None,
            // Each leg starts on the cel that ended the one before.
            Some(legs) if bounces => Some((count - 1).saturating_mul(legs.into()).saturating_add(1)),
            Some(passes) => Some(count.saturating_mul(passes.into())),
        };

        let loop_steps = loop_steps(&cycle);
        let shortest_milliticks = least_above_zero(loop_steps.iter().map(|step| step.milliticks));
        let shortest_millis = least_above_zero(loop_steps.iter().map(|step| step.millis));
        Self {
            written,
            direction,
            passes,
            events,
            cycle,
            length,
            loop_steps,
            shortest_milliticks,
            shortest_millis,
        }
    }

    #[inline]
    pub fn is_looped(&self) -> bool {
        self.length.is_none()
    }

    /// How many steps an animator can be at.
    #[inline]
    pub fn span(&self) -> u32 {
        self.length.unwrap_or(self.cycle.len() as u32)
    }

    /// What is shown at a step.
    #[inline]
    pub fn cel(&self, step: u32) -> Cel {
        // Only a clip with repeats runs past its cycle, so most never pay for the division.
        match self.cycle.get(step as usize) {
            Some(&cel) => cel,
            None => self.cycle[step as usize % self.cycle.len()],
        }
    }

    pub fn events_of(&self, frame: usize) -> impl Iterator<Item = &str> {
        let first = self.events.partition_point(|event| event.frame < frame);
        self.events[first..].iter().take_while(move |event| event.frame == frame).map(|event| &*event.name)
    }

    /// The step that follows one, going round at the ends.
    #[inline]
    pub fn after(&self, step: u32, backwards: bool) -> u32 {
        let last = self.span() - 1;
        if backwards {
            step.checked_sub(1).unwrap_or(last)
        } else if step == last {
            0
        } else {
            step + 1
        }
    }

    /// The shortest hold at a tick rate, in milliticks.
    #[inline]
    pub fn shortest_hold(&self, rate: u32) -> u32 {
        self.shortest_milliticks.min(self.shortest_millis.saturating_mul(rate))
    }
}

fn loop_steps(cycle: &[Cel]) -> Vec<LoopStep> {
    let count = cycle.len() as u32;
    let mut steps = Vec::with_capacity(cycle.len());
    for (step, cel) in (0..count).zip(cycle) {
        // A hold is `milliticks + millis × rate`, so the rates 0 and 1 tell the two apart.
        let milliticks = cel.hold.milliticks(0);
        let millis = cel.hold.milliticks(1) - milliticks;
        let next = (step + 1) % count;
        let previous = (step + count - 1) % count;
        steps.push(LoopStep { milliticks, millis, neighbors: [next, previous] });
    }
    steps
}

fn least_above_zero(times: impl Iterator<Item = u32>) -> u32 {
    times.filter(|&time| time > 0).min().unwrap_or(u32::MAX)
}
