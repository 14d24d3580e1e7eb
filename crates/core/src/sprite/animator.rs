//! Playing a clip.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use super::speed::Speed;
use super::timeline::{LoopStep, Timeline};
use crate::base::{MOST_TICKS_PER_SECOND, Tick};
use crate::sprite::Clip;

/// Plays a clip, and knows which frame to show. A [`Sprite`](crate::Sprite) has one. Use one without a sprite to save
/// memory in a large crowd.
///
/// Time is kept in whole numbers and speed as a fraction, so nothing drifts.
///
/// ```
/// # use lutin_core::*;
/// # let input = Input::default();
/// # let tick = &Tick::new(1, 60, &input);
/// let mut swing = Animator::new(&Clip::new(0..3, Hold::Ticks(1)));
/// let strikes = swing.advance(tick).entered(1);
/// assert!(strikes && swing.frame() == 1);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedAnimator", into = "SavedAnimator")]
pub struct Animator {
    clip: Clip,
    /// Time on this step, in milliticks times the speed's denominator.
    elapsed: u64,
    /// The index of its step in the timeline.
    step: u32,
    speed: Speed,
    phase: Phase,
    /// At this tick rate the clip is known to loop and to move at most one step a tick, which allows a quicker advance.
    /// It is `UNSTEADY` if that is not known.
    steady_rate: u32,
}

/// No tick has this rate.
const UNSTEADY: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    /// Started during this tick, which therefore counts as the first frame's first.
    Starting,
    Playing,
    Finished {
        backwards: bool,
    },
}

/// What happened to an animator during one tick.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    timeline: &'a Timeline,
    /// The first step that began, if any did.
    first: u32,
    /// How many steps began.
    count: u32,
    backwards: bool,
    ended: bool,
}

impl Progress<'_> {
    /// The frames that began, in order, even those that were too short to be seen.
    pub fn frames(&self) -> impl Iterator<Item = usize> {
        let next = |&step: &u32| Some(self.timeline.after(step, self.backwards));
        let steps = std::iter::successors(Some(self.first), next).take(self.count as usize);
        steps.map(|step| self.timeline.cel(step).frame)
    }

    /// Whether this frame of the sheet began.
    pub fn entered(&self, frame: usize) -> bool {
        self.frames().any(|entered| entered == frame)
    }

    /// The events of the frames that began, in order.
    ///
    /// ```
    /// # use lutin_core::*;
    /// # let input = Input::default();
    /// # let tick = &Tick::new(1, 60, &input);
    /// let mut walk = Animator::new(&Clip::new(0..4, Hold::Ticks(1)).with_events([(1, "step"), (3, "step")]));
    /// assert!(walk.advance(tick).events().any(|event| event == "step"));
    /// ```
    pub fn events(&self) -> impl Iterator<Item = &str> {
        self.frames().flat_map(|frame| self.timeline.events_of(frame))
    }

    /// Whether the clip finished, or a looping clip started again.
    pub fn ended(&self) -> bool {
        self.ended
    }
}

impl Animator {
    /// An animator that shows the clip's first frame.
    pub fn new(clip: &Clip) -> Self {
        Self {
            clip: clip.clone(),
            elapsed: 0,
            step: 0,
            speed: Speed::AS_WRITTEN,
            phase: Phase::Playing,
            steady_rate: UNSTEADY,
        }
    }

    /// Starts this clip, unless it is the current one. Call it before this tick's [`advance`](Self::advance).
    pub fn play(&mut self, clip: &Clip) {
        if self.holds(clip) {
            return;
        }
        // An equal clip, such as that of another skin, takes over where this one is.
        let is_equal = self.clip == *clip;
        self.clip = clip.clone();
        if !is_equal {
            self.restart();
        }
    }

    /// Goes back to the start, which at a negative speed is the last frame.
    pub fn restart(&mut self) {
        self.step = if self.speed.is_backwards() { self.clip.timeline().span() - 1 } else { 0 };
        self.elapsed = 0;
        self.phase = Phase::Starting;
        self.steady_rate = UNSTEADY;
    }

    /// Lets one tick pass.
    #[inline]
    pub fn advance(&mut self, tick: &Tick) -> Progress<'_> {
        if tick.rate() == self.steady_rate { self.advance_steady_loop(tick) } else { self.advance_any(tick) }
    }

    /// Does what `advance_any` does, for a loop that moves a step at most. Plainly: if the hold is over, take it from
    /// `elapsed` and go to the next step. In a crowd that `if` cannot be predicted, so nothing here branches on it.
    #[inline(always)]
    fn advance_steady_loop(&mut self, tick: &Tick) -> Progress<'_> {
        let timeline = self.clip.timeline();
        let backwards = self.speed.is_backwards();
        let LoopStep { milliticks, millis, neighbors } = &timeline.loop_steps[self.step as usize];
        let hold = self.speed.scaled(milliticks + millis * tick.rate());
        let elapsed = self.elapsed + self.speed.gain();
        let is_due = elapsed >= hold;
        let next = neighbors[usize::from(backwards)];
        let comes_round = select_unpredictable(backwards, self.step, next) == 0;

        self.elapsed = elapsed - select_unpredictable(is_due, hold, 0);
        self.step = select_unpredictable(is_due, next, self.step);
        Progress { timeline, first: next, count: is_due.into(), backwards, ended: is_due & comes_round }
    }

    /// Lets one tick pass for any clip at any speed.
    fn advance_any(&mut self, tick: &Tick) -> Progress<'_> {
        let timeline = self.clip.timeline();
        let backwards = self.speed.is_backwards();
        let mut progress = Progress { timeline, first: self.step, count: 0, backwards, ended: false };
        match self.phase {
            Phase::Playing => {}
            Phase::Finished { .. } => return progress,
            Phase::Starting => {
                self.phase = Phase::Playing;
                progress.count = 1;
                return progress;
            }
        }

        let may_skip_steps = self.speed.gain() > self.speed.scaled(timeline.shortest_hold(tick.rate()));
        self.steady_rate = if timeline.is_looped() && !may_skip_steps { tick.rate() } else { UNSTEADY };

        progress.first = timeline.after(self.step, backwards);
        self.elapsed += self.speed.gain();
        loop {
            let hold = self.speed.scaled(timeline.cel(self.step).hold.milliticks(tick.rate()));
            if self.elapsed < hold {
                return progress;
            }
            self.elapsed -= hold;

            let next = timeline.after(self.step, backwards);
            let comes_round = if backwards { self.step == 0 } else { next == 0 };
            progress.ended |= comes_round;
            if comes_round && !timeline.is_looped() {
                self.elapsed = 0;
                self.phase = Phase::Finished { backwards };
                return progress;
            }
            self.step = next;
            progress.count += 1;
        }
    }

    /// The number, in the sheet, of the frame to show.
    #[inline]
    pub fn frame(&self) -> usize {
        self.clip.timeline().cel(self.step).frame
    }

    /// Whether a clip with a repeat count has played out.
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. })
    }

    /// How fast it plays. At 1 each frame is held as long as the clip says.
    pub fn speed(&self) -> f32 {
        self.speed.as_f32()
    }

    /// Sets the speed, from −1000 to 1000: 0 pauses, 0.5 holds twice as long, and below 0 plays backwards, even from
    /// a finished clip's end. NaN counts as 0.
    pub fn set_speed(&mut self, speed: f32) {
        let speed = Speed::nearest(speed);
        let turns_back = self.phase == Phase::Finished { backwards: !speed.is_backwards() };
        if turns_back && speed.numerator != 0 {
            self.phase = Phase::Playing;
        }
        self.elapsed = self.elapsed * u64::from(speed.denominator) / u64::from(self.speed.denominator);
        self.speed = speed;
        self.steady_rate = UNSTEADY;
    }

    /// Whether this very clip is playing, rather than an equal one.
    pub(super) fn holds(&self, clip: &Clip) -> bool {
        self.clip.is(clip)
    }

    /// Whether this clip or an equal one is playing.
    pub(super) fn plays(&self, clip: &Clip) -> bool {
        self.clip == *clip
    }

    /// Counts the current frame as already shown, as it is for an animator that was made before the first tick.
    pub(super) fn settle(&mut self) {
        self.phase = Phase::Playing;
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Animator")]
pub(super) struct SavedAnimator<C = Clip> {
    pub clip: C,
    pub step: u32,
    pub elapsed: u64,
    pub speed: Speed,
    pub phase: Phase,
}

impl<C> SavedAnimator<C> {
    /// The same with its clip in another form.
    pub fn map_clip<Other>(self, change: impl FnOnce(C) -> Other) -> SavedAnimator<Other> {
        let Self { clip, step, elapsed, speed, phase } = self;
        SavedAnimator { clip: change(clip), step, elapsed, speed, phase }
    }
}

impl SavedAnimator {
    /// The nearest place that its clip has, which may have been edited since it was saved.
    pub fn fitted_to_clip(mut self) -> Self {
        self.step = self.step.min(self.clip.timeline().span() - 1);
        self.elapsed = self.elapsed.min(self.most_elapsed());
        if self.clip.is_looped() && matches!(self.phase, Phase::Finished { .. }) {
            self.phase = Phase::Playing;
        }
        self
    }

    fn most_elapsed(&self) -> u64 {
        self.speed.scaled(self.clip.timeline().cel(self.step).hold.milliticks(MOST_TICKS_PER_SECOND))
    }
}

impl From<Animator> for SavedAnimator {
    fn from(Animator { clip, elapsed, step, speed, phase, .. }: Animator) -> Self {
        Self { clip, step, elapsed, speed, phase }
    }
}

impl TryFrom<SavedAnimator> for Animator {
    type Error = &'static str;

    fn try_from(saved: SavedAnimator) -> Result<Self, Self::Error> {
        let most_elapsed = saved.most_elapsed();
        let SavedAnimator { clip, step, elapsed, speed, phase } = saved;
        if speed.denominator == 0 {
            return Err("an animator's speed has the denominator 0");
        }
        if step >= clip.timeline().span() {
            return Err("an animator's step is past the end of its clip");
        }
        if elapsed > most_elapsed {
            return Err("an animator has been on its frame for longer than the frame lasts");
        }
        Ok(Self { clip, elapsed, step, speed, phase, steady_rate: UNSTEADY })
    }
}
