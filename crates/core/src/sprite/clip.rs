//! Which frames are shown, for how long and in what order.

use std::sync::Arc;

/// How long a frame is shown. Zero counts as a millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hold {
    /// For this many ticks.
    Ticks(u16),
    /// For this many milliseconds of game time. What is left over counts towards the next frame.
    Millis(u16),
}

impl Hold {
    /// In thousandths of a tick, a unit in which both kinds are whole.
    #[inline]
    pub(super) fn milliticks(self, rate: u32) -> u32 {
        match self {
            Self::Ticks(ticks @ 1..) => u32::from(ticks) * 1000,
            Self::Ticks(millis) | Self::Millis(millis) => u32::from(millis.max(1)) * rate,
        }
    }
}

/// The order in which a clip shows its frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// 0 1 2 0 1 2
    #[default]
    Forward,
    /// 2 1 0 2 1 0
    Reverse,
    /// 0 1 2 1 0 1
    PingPong,
    /// 2 1 0 1 2 1
    PingPongReverse,
}

/// An animation: frame numbers with their holds. Clones share it, and any number of animators can play it.
///
/// ```
/// # use lutin_core::*;
/// let walk = Clip::new(0..8, Hold::Ticks(4));
/// let blink = Clip::timed([(8, Hold::Millis(900)), (9, Hold::Millis(80))]).direction(Direction::PingPong).repeat(2);
/// assert_eq!(blink.steps().map(|(frame, _)| frame).collect::<Vec<_>>(), [8, 9, 8]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip(pub(super) Arc<Timeline>);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Timeline {
    /// One whole cycle in playing order; never empty.
    pub cycle: Vec<(usize, Hold)>,
    /// Steps until the end, if there is one.
    pub length: Option<u32>,
    /// One for each of `cycle`.
    pub steps: Vec<Step>,
    /// The least milliticks and the least milliseconds that are not 0.
    pub shortest: (u32, u32),
    frames: Vec<(usize, Hold)>,
    direction: Direction,
    repeat: Option<u16>,
}

/// A step of a loop, in a form that needs no branch to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// Its hold is the sum of this and `millis`, one of which is 0.
    pub milliticks: u32,
    pub millis: u32,
    /// The step after it, and the one before.
    pub neighbors: [u32; 2],
}

impl Clip {
    /// A looping clip that holds each frame alike. With no frames it shows frame 0.
    pub fn new(frames: impl IntoIterator<Item = usize>, hold: Hold) -> Self {
        Self::timed(frames.into_iter().map(|frame| (frame, hold)))
    }

    /// A looping clip in which each frame has its own hold.
    pub fn timed(frames: impl IntoIterator<Item = (usize, Hold)>) -> Self {
        let mut frames: Vec<_> = frames.into_iter().collect();
        if frames.is_empty() {
            frames.push((0, Hold::Ticks(1)));
        }
        Self::build(frames, Direction::Forward, None)
    }

    /// This clip, played in another order.
    #[must_use]
    pub fn direction(self, direction: Direction) -> Self {
        Self::build(self.0.frames.clone(), direction, self.0.repeat)
    }

    /// This clip, stopping on its last frame after some passes; 0 loops for ever. As in Aseprite, each leg of a
    /// ping-pong is a pass.
    #[must_use]
    pub fn repeat(self, passes: u16) -> Self {
        Self::build(self.0.frames.clone(), self.0.direction, (passes > 0).then_some(passes))
    }

    /// This clip with each hold rounded to whole ticks at a tick rate, so that every frame of a kind stays alike.
    #[must_use]
    pub fn in_ticks(self, rate: u32) -> Self {
        let round = |hold: Hold| {
            Hold::Ticks(
                ((hold.milliticks(rate.min(u16::MAX.into())) + 500) / 1000).clamp(1, u16::MAX.into()) as u16
            )
        };
        Self::build(
            self.0.frames.iter().map(|&(frame, hold)| (frame, round(hold))).collect(),
            self.0.direction,
            self.0.repeat,
        )
    }

    /// Whether it plays for ever.
    pub fn is_looped(&self) -> bool {
        self.0.length.is_none()
    }

    /// The frames as they are shown, up to the end or through one loop.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Hold)> {
        self.0.cycle.iter().copied().cycle().take(self.0.span() as usize)
    }

    fn build(frames: Vec<(usize, Hold)>, direction: Direction, repeat: Option<u16>) -> Self {
        let mut cycle = frames.clone();
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            cycle.reverse();
        }
        let count = frames.len() as u32;
        let mut length = repeat.map(|passes| count.saturating_mul(passes.into()));
        if matches!(direction, Direction::PingPong | Direction::PingPongReverse) && count > 1 {
            let way_back: Vec<_> = cycle[1..cycle.len() - 1].iter().rev().copied().collect();
            cycle.extend(way_back);
            length = repeat.map(|passes| (count - 1).saturating_mul(passes.into()).saturating_add(1));
        }
        let span = cycle.len() as u32;
        let step = |(at, &(_, hold)): (u32, &(usize, Hold))| Step {
            milliticks: hold.milliticks(0),
            millis: hold.milliticks(1) - hold.milliticks(0),
            neighbors: [(at + 1) % span, (at + span - 1) % span],
        };
        let steps: Vec<_> = (0..).zip(&cycle).map(step).collect();
        let least = |part: fn(&Step) -> u32| {
            steps.iter().map(part).filter(|&time| time > 0).min().unwrap_or(u32::MAX)
        };
        let shortest = (least(|step| step.milliticks), least(|step| step.millis));
        Self(Arc::new(Timeline { cycle, length, steps, shortest, frames, direction, repeat }))
    }
}

impl Timeline {
    /// How many steps an animator can be at.
    #[inline]
    pub fn span(&self) -> u32 {
        self.length.unwrap_or(self.cycle.len() as u32)
    }

    #[inline]
    pub fn step(&self, at: u32) -> (usize, Hold) {
        // Only a clip with repeats runs past its cycle, so most never pay for the division.
        self.cycle.get(at as usize).copied().unwrap_or_else(|| self.cycle[at as usize % self.cycle.len()])
    }

    /// The step after `at`, going round at the ends.
    #[inline]
    pub fn after(&self, at: u32, backwards: bool) -> u32 {
        let last = self.span() - 1;
        match backwards {
            true => at.checked_sub(1).unwrap_or(last),
            false if at == last => 0,
            false => at + 1,
        }
    }
}
