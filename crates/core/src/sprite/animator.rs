//! Playing a clip. Time is kept in whole numbers and speed as a fraction, so nothing drifts.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::clip::{Step, Timeline};
use crate::{Clip, Tick};

/// A place in a clip. A [`Sprite`](crate::Sprite) has one; use it alone to keep crowds small.
///
/// ```
/// # use lutin_core::*;
/// # let input = Input::default();
/// # let tick = &Tick::new(1, 60, &input);
/// let mut swing = Animator::new(&Clip::new(0..3, Hold::Ticks(1)));
/// let strikes = swing.advance(tick).entered(1);
/// assert!(strikes && swing.frame() == 1);
/// ```
#[derive(Clone, Debug)]
pub struct Animator {
    clip: Clip,
    /// Time on this step, in milliticks times the speed's denominator.
    elapsed: u64,
    at: u32,
    speed: Fraction,
    phase: Phase,
    /// The tick rate at which it is known to loop by a step a tick at most, or `UNSTEADY`.
    steady_rate: u32,
}

/// No tick has this rate.
const UNSTEADY: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Started during this tick, which therefore counts as the first frame's first.
    Starting,
    Playing,
    Finished {
        backwards: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fraction {
    numerator: i16,
    denominator: u16,
}

impl Fraction {
    /// The continued fraction of `value`, as far as fits, so that `1.0 / 7.0` is exactly a seventh.
    fn nearest(value: f32) -> Self {
        let mut rest = if value.is_nan() { 0.0 } else { f64::from(value.abs().min(1000.0)) };
        let (mut before, mut best) = ((0.0, 1.0), (1.0, 0.0));
        loop {
            let whole = f64::from(rest as u32);
            let next = (whole * best.0 + before.0, whole * best.1 + before.1);
            if next.0 > f64::from(i16::MAX) || next.1 > 10_000.0 {
                return Self { numerator: best.0.copysign(value.into()) as i16, denominator: best.1 as u16 };
            }
            (before, best, rest) = (best, next, 1.0 / (rest - whole));
        }
    }

    /// What a tick at this speed adds to `Animator::elapsed`.
    #[inline]
    fn gain(self) -> u64 {
        u64::from(self.numerator.unsigned_abs()) * 1000
    }
}

/// What happened to an animator during one tick.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    timeline: &'a Timeline,
    first: u32,
    count: u32,
    backwards: bool,
    ended: bool,
}

impl Progress<'_> {
    /// The frames that began, in order, even those that were too short to be seen.
    pub fn frames(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.first), |&at| Some(self.timeline.after(at, self.backwards)))
            .take(self.count as usize)
            .map(|at| self.timeline.step(at).0)
    }

    /// Whether this frame of the sheet began.
    pub fn entered(&self, frame: usize) -> bool {
        self.frames().any(|entered| entered == frame)
    }

    /// Whether the clip finished or came round.
    pub fn ended(&self) -> bool {
        self.ended
    }
}

impl Animator {
    /// An animator that shows the clip's first frame.
    pub fn new(clip: &Clip) -> Self {
        let speed = Fraction { numerator: 1, denominator: 1 };
        Self { clip: clip.clone(), elapsed: 0, at: 0, speed, phase: Phase::Playing, steady_rate: UNSTEADY }
    }

    /// Starts this clip, unless it is the current one. Call it before this tick's [`advance`](Self::advance).
    pub fn play(&mut self, clip: &Clip) {
        if !self.holds(clip) {
            // An equal clip, such as that of another skin, takes over where this one is.
            if std::mem::replace(&mut self.clip, clip.clone()) != *clip {
                self.restart();
            }
        }
    }

    /// Goes back to the start, which at a negative speed is the last frame.
    pub fn restart(&mut self) {
        self.at = if self.speed.numerator < 0 { self.clip.0.span() - 1 } else { 0 };
        (self.elapsed, self.phase, self.steady_rate) = (0, Phase::Starting, UNSTEADY);
    }

    /// Lets one tick pass.
    #[inline]
    pub fn advance(&mut self, tick: &Tick) -> Progress<'_> {
        if tick.rate() != self.steady_rate {
            return self.advance_far(tick);
        }
        // A loop that moves a step at most. In a crowd, whether it does cannot be predicted, so nothing branches on it.
        let (timeline, backwards) = (&*self.clip.0, self.speed.numerator < 0);
        let Step { milliticks, millis, neighbors } = &timeline.steps[self.at as usize];
        let hold = u64::from(milliticks + millis * tick.rate()) * u64::from(self.speed.denominator);
        let elapsed = self.elapsed + self.speed.gain();
        let (is_due, next) = (elapsed >= hold, neighbors[usize::from(backwards)]);
        let ended = is_due & (select_unpredictable(backwards, self.at, next) == 0);
        self.elapsed = elapsed - select_unpredictable(is_due, hold, 0);
        self.at = select_unpredictable(is_due, next, self.at);
        Progress { timeline, first: next, count: is_due.into(), backwards, ended }
    }

    /// Lets one tick pass for any clip at any speed.
    fn advance_far(&mut self, tick: &Tick) -> Progress<'_> {
        let (timeline, backwards) = (&*self.clip.0, self.speed.numerator < 0);
        let mut progress = Progress { timeline, first: self.at, count: 0, backwards, ended: false };
        if self.phase != Phase::Playing {
            if self.phase == Phase::Starting {
                (self.phase, progress.count) = (Phase::Playing, 1);
            }
            return progress;
        }
        progress.first = timeline.after(self.at, backwards);
        self.elapsed += self.speed.gain();
        let shortest = u64::from(timeline.shortest.0.min(timeline.shortest.1.saturating_mul(tick.rate())));
        let may_skip = self.speed.gain() > shortest * u64::from(self.speed.denominator);
        self.steady_rate = if timeline.length.is_some() || may_skip { UNSTEADY } else { tick.rate() };
        loop {
            let hold = timeline.step(self.at).1.milliticks(tick.rate());
            let Some(over) = self.elapsed.checked_sub(u64::from(hold) * u64::from(self.speed.denominator))
            else {
                return progress;
            };
            self.elapsed = over;
            let next = timeline.after(self.at, backwards);
            if (if backwards { self.at } else { next }) == 0 {
                progress.ended = true;
                if timeline.length.is_some() {
                    (self.elapsed, self.phase) = (0, Phase::Finished { backwards });
                    return progress;
                }
            }
            self.at = next;
            progress.count += 1;
        }
    }

    /// The number, in the sheet, of the frame to show.
    #[inline]
    pub fn frame(&self) -> usize {
        self.clip.0.step(self.at).0
    }

    /// Whether a clip with a repeat count has played out.
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. })
    }

    /// The speed: 1 is as written.
    pub fn speed(&self) -> f32 {
        f32::from(self.speed.numerator) / f32::from(self.speed.denominator)
    }

    /// Sets the speed, from −1000 to 1000: 0 pauses, 0.5 holds twice as long, and below 0 plays backwards, even from
    /// a finished clip's end.
    pub fn set_speed(&mut self, speed: f32) {
        let speed = Fraction::nearest(speed);
        if speed.numerator != 0 && self.phase == (Phase::Finished { backwards: speed.numerator > 0 }) {
            self.phase = Phase::Playing;
        }
        self.elapsed = self.elapsed * u64::from(speed.denominator) / u64::from(self.speed.denominator);
        (self.speed, self.steady_rate) = (speed, UNSTEADY);
    }

    /// Whether this very clip is playing, rather than an equal one.
    pub(super) fn holds(&self, clip: &Clip) -> bool {
        Arc::ptr_eq(&self.clip.0, &clip.0)
    }

    /// Takes the present frame as already shown, as for an animator made before the first tick.
    pub(super) fn settle(&mut self) {
        self.phase = Phase::Playing;
    }
}
