//! Things that take a number of ticks: timers and tweens.

use serde::{Deserialize, Serialize};

use crate::base::{Color, Moment, Tick, Vec2};

/// Counts ticks down. The default has run out.
///
/// ```
/// # use lutin_core::Timer;
/// let mut spawn = Timer::every(3);
/// assert_eq!([(); 6].map(|()| spawn.advance()), [false, false, true, false, false, true]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    /// Ticks until it goes off.
    left: u32,
    /// Ticks that it starts again from; 0 if it does not.
    period: u32,
    /// Whether it has no ticks to wait, and has yet to say that it went off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_due: bool,
}

impl Timer {
    /// Goes off once, when [`advance`](Self::advance) has been called this many times. With 0 there is nothing to wait
    /// for: it is not [running](Self::is_running), and goes off on the first call.
    pub const fn after(ticks: u32) -> Self {
        Self { left: ticks, period: 0, is_due: ticks == 0 }
    }

    /// Goes off again and again, this many ticks apart. With 0 it goes off on every tick.
    pub const fn every(ticks: u32) -> Self {
        let period = if ticks == 0 { 1 } else { ticks };
        Self { left: period, period, is_due: false }
    }

    /// Lets one tick pass, and returns whether it went off.
    pub fn advance(&mut self) -> bool {
        let goes_off = std::mem::take(&mut self.is_due) || self.left == 1;
        self.left = if goes_off { self.period } else { self.left.saturating_sub(1) };
        goes_off
    }

    /// Ticks until it goes off; 0 once it has run out.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// Whether it has ticks left to wait.
    pub fn is_running(&self) -> bool {
        self.left > 0
    }
}

/// Makes [`Ease::Overshoot`] go a tenth past its end.
const OVERSHOOT: f32 = 1.75;

/// How a tween spreads its way over its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ease {
    /// At one speed.
    #[default]
    Linear,
    /// Slowly at first.
    In,
    /// Slowly at last.
    Out,
    /// Slowly at both ends.
    InOut,
    /// A tenth past the end, and back.
    Overshoot,
}

impl Ease {
    /// How much of the way is done after a part of the time, from 0 to 1.
    pub fn apply(self, time: f32) -> f32 {
        let time = time.clamp(0.0, 1.0);
        let left = 1.0 - time;
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => 1.0 - left * left,
            Self::InOut => time * time * (3.0 - 2.0 * time),
            Self::Overshoot => 1.0 - left * left * (left - OVERSHOOT * time),
        }
    }
}

/// A value that can be tweened.
pub trait Lerp: Copy {
    /// This at 0, and `to` at 1.
    #[must_use]
    fn lerp(self, to: Self, part: f32) -> Self;
}

impl Lerp for f32 {
    fn lerp(self, to: Self, part: f32) -> Self {
        self * (1.0 - part) + to * part
    }
}

impl Lerp for Vec2 {
    fn lerp(self, to: Self, part: f32) -> Self {
        self * (1.0 - part) + to * part
    }
}

impl Lerp for Color {
    fn lerp(self, to: Self, part: f32) -> Self {
        let mix = |from: u8, to: u8| (Lerp::lerp(f32::from(from), to.into(), part) + 0.5) as u8;
        Self::rgba(mix(self.r, to.r), mix(self.g, to.g), mix(self.b, to.b), mix(self.a, to.a))
    }
}

/// A number, point or colour on its way to another.
///
/// ```
/// # use lutin_core::*;
/// let mut slide = Tween::new(0.0, 100.0, 2, Ease::Out);
/// assert_eq!([(); 3].map(|()| slide.advance()), [75.0, 100.0, 100.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    /// Ticks gone, up to `duration`.
    elapsed: u32,
    /// Ticks in all.
    duration: u32,
    ease: Ease,
    /// The tick on which `glide` last moved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    glided_at: Option<u64>,
}

impl<T: Lerp> Tween<T> {
    /// From one value to another in this many ticks.
    pub fn new(from: T, to: T, ticks: u32, ease: Ease) -> Self {
        Self { from, to, elapsed: 0, duration: ticks, ease, glided_at: None }
    }

    /// Lets one tick pass, and returns the value.
    pub fn advance(&mut self) -> T {
        if !self.is_finished() {
            self.elapsed += 1;
        }
        self.value()
    }

    /// Does [`advance`](Self::advance), and has [`Canvas::tween`](crate::Canvas::tween) fill in the frames between ticks,
    /// as slow motion and fast displays need.
    pub fn glide(&mut self, tick: &Tick) -> T {
        if !self.is_finished() {
            self.glided_at = Some(tick.number());
        }
        self.advance()
    }

    /// The value now.
    pub fn value(&self) -> T {
        if self.is_finished() { self.to } else { self.value_after(self.elapsed as f32) }
    }

    /// The value that is drawn at a moment between two ticks.
    pub(crate) fn shown(&self, moment: &Moment) -> T {
        let is_gliding = self.glided_at == Some(moment.tick) && moment.lag > 0.0;
        if is_gliding { self.value_after(self.elapsed as f32 - moment.lag) } else { self.value() }
    }

    fn value_after(&self, ticks: f32) -> T {
        self.from.lerp(self.to, self.ease.apply(ticks / self.duration as f32))
    }

    /// Whether it has arrived.
    pub fn is_finished(&self) -> bool {
        self.elapsed >= self.duration
    }
}
