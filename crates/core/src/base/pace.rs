//! Slow motion and hit-stop for a part of the game.
//!
//! The part still runs in whole ticks, only fewer of them, so nothing in it needs to know its speed. It is always
//! simulated up to the next whole tick, and drawn on the way there.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::stored::serialize_fields;
use super::tick::{Slowing, StandingRequests};
use crate::base::{Input, Moment, Tick};

/// A tick, in the units in which a pace counts time.
const WHOLE_TICK: u32 = 1 << 16;
/// Ticks of the part for each tick of the game.
const FASTEST: f32 = 16.0;
/// What the picture gains on each tick at full speed, until it is level with the part again after slow motion.
const CATCH_UP: u32 = WHOLE_TICK / 16;
/// The last part of a spell of slow motion, in which it speeds up again.
const RECOVERY: f32 = 1.0 / 3.0;

/// The speed of time in a part of the game: slow motion, hit-stop, a pause or fast forward.
///
/// [`run`](Self::run) the part through it, and draw the part with [`Canvas::paced`](crate::Canvas::paced). At half speed
/// the part gets every second tick, and is drawn in between. So bodies, clips, timers, tweens, particles and your own
/// code all follow, and a jump has the same arc at every speed. What is outside, such as a menu, keeps its rate.
///
/// A press that comes while the part is slow or in hit-stop waits for its next tick.
///
/// ```
/// # use lutin_core::*;
/// # let input = Input::default();
/// let mut pace = Pace::new();
/// pace.set_speed(0.25);
/// let mut shot = Body::new(Rect::new(0.0, 0.0, 2.0, 2.0));
/// shot.velocity.x = 5.0;
/// for number in 1..=8 {
/// #   let tick = &mut Tick::new(number, 60, &input);
///     pace.run(tick, |tick| shot.advance(tick));
/// }
/// assert_eq!(shot.position.get().x, 10.0);
/// ```
#[derive(Clone, Debug, Deserialize)]
pub struct Pace {
    speed: f32,
    /// Ticks that the part has run.
    ticks: u64,
    /// How far the picture is behind the part's last tick, in 65,536ths of a tick.
    behind: u16,
    /// Ticks of hit-stop that are left.
    stop: u32,
    slow_motion: Option<SlowMotion>,
    #[serde(default)]
    last_run: Option<LastRun>,
    /// The input of the ticks that the part has skipped since it last ran.
    #[serde(default)]
    unread: Option<Input>,
    /// Whether something outside the part had claimed a press that waits in `unread`.
    #[serde(default)]
    is_unread_claimed: bool,
    #[serde(default)]
    standing: StandingRequests,
}

serialize_fields!(Pace {
    speed, ticks, behind, stop, slow_motion
} of_the_moment { last_run, unread, is_unread_claimed, standing });

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct SlowMotion {
    speed: f32,
    /// Its whole length, in ticks of the game.
    ticks: u32,
    left: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct LastRun {
    /// The number of the tick that `run` was given.
    tick: u64,
    /// The same in the whole game, which differs if this pace is inside another.
    real_tick: u64,
    rate: u32,
    /// How far the picture moved on, in 65,536ths of a tick.
    step: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            speed: 1.0,
            ticks: 0,
            behind: 0,
            stop: 0,
            slow_motion: None,
            last_run: None,
            unread: None,
            is_unread_claimed: false,
            standing: StandingRequests::default(),
        }
    }
}

impl Pace {
    /// Full speed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the speed from now on, from 0 to 16: 0.5 is half speed. At 0 the part is paused, and presses do not wait for
    /// it. [`run`](Self::run) warns of any other number, and takes it for 1.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = speed;
    }

    /// Freezes the part for some ticks of the game. 2 to 8 give a blow its weight. When stops overlap, the longest counts.
    pub fn hit_stop(&mut self, ticks: u32) {
        self.stop = self.stop.max(ticks);
    }

    /// Multiplies the speed for some ticks of the game, after any hit-stop, and eases back during the last third of them.
    /// It replaces any earlier slow motion.
    pub fn slow_motion(&mut self, speed: f32, ticks: u32) {
        self.slow_motion = (ticks > 0).then_some(SlowMotion { speed, ticks, left: ticks });
    }

    /// The speed with any slow motion counted in, but not hit-stop: a pitch for the part's sounds.
    pub fn speed(&self) -> f32 {
        let factor = self.slow_motion.map_or(1.0, SlowMotion::factor);
        (allowed(self.speed) * factor).min(FASTEST)
    }

    /// Whether it is in hit-stop.
    pub fn is_stopped(&self) -> bool {
        self.stop > 0
    }

    /// Lets one tick of the game pass, and calls `update` for each tick of the part that is then due. Those ticks are
    /// numbered from 1. They can ask for [`hit_stop`](Tick::hit_stop) and [`slow_motion`](Tick::slow_motion) too.
    pub fn run(&mut self, tick: &mut Tick, mut update: impl FnMut(&mut Tick)) {
        self.mend_speeds(tick);
        if self
            .last_run
            .is_some_and(|last| (last.tick, last.real_tick) == (tick.number(), tick.real_number()))
        {
            tick.warn("a Pace was run twice in one tick; update both parts in one run, or give each a Pace");
        }
        let is_paused = self.speed() == 0.0;
        let is_running_on = self.last_run.is_some_and(|last| last.tick.wrapping_add(1) == tick.number());
        // At full speed nothing waits, and the part reads the game's own input with no copy.
        let mut input = Cow::Borrowed(tick.input);
        let mut was_claimed = false;
        if let Some(mut unread) = self.unread.take().filter(|_| is_running_on) {
            unread.catch_up_with(tick.input);
            input = Cow::Owned(unread);
            was_claimed = self.is_unread_claimed;
        }

        let due = self.move_on(tick);
        if due == 0 {
            self.standing.make_again(&mut tick.outcome);
            self.unread = (!is_paused).then(|| input.into_owned());
            self.is_unread_claimed =
                was_claimed || tick.is_input_claimed() && !tick.input.all_pressed().is_empty();
            return;
        }
        if was_claimed {
            tick.claim_input();
        }
        let asked_before = StandingRequests::of(&tick.outcome);
        for round in 0..due {
            if round > 0 {
                input.to_mut().advance(&[]);
            }
            // Each tick of the part asks anew, and must not add to what the one before asked.
            asked_before.make_again(&mut tick.outcome);
            self.ticks = self.ticks.wrapping_add(1);
            let slowing = tick.run_part(self.ticks, &input, &mut update);
            self.obey(slowing);
            if self.is_stopped() {
                break;
            }
        }
        self.standing = StandingRequests::of(&tick.outcome).since(&asked_before);
    }

    /// When in the part a picture is drawn, given when in the game it is drawn.
    pub(crate) fn moment(&self, outer: Moment) -> Moment {
        let step = self.last_run.filter(|last| last.tick == outer.tick).map_or(0, |last| last.step);
        // This passes 1 when a tick fell due during the frame. A point is then drawn further back along its last move.
        let lag = (f32::from(self.behind) + outer.lag * step as f32) / WHOLE_TICK as f32;
        let millis =
            self.last_run.map_or(0, |last| self.ticks.saturating_mul(1000) / u64::from(last.rate.max(1)));
        let tick_millis = self.last_run.map_or(0.0, |last| 1000.0 / last.rate as f32);
        Moment { tick: self.ticks, lag, millis, tick_millis, ..outer }
    }

    /// Moves the picture on by one tick of the game, and returns how many ticks the part must run to stay ahead of it.
    fn move_on(&mut self, tick: &Tick) -> u32 {
        let behind = u32::from(self.behind);
        let mut step = 0;
        if self.is_stopped() {
            self.stop -= 1;
        } else {
            step = (self.speed() * WHOLE_TICK as f32).ceil() as u32;
            if step == WHOLE_TICK {
                step += behind.min(CATCH_UP);
            }
            self.slow_motion = self.slow_motion.and_then(SlowMotion::a_tick_later);
        }
        let due = step.saturating_sub(behind).div_ceil(WHOLE_TICK);
        self.behind = (behind + due * WHOLE_TICK - step) as u16;
        self.last_run =
            Some(LastRun { tick: tick.number(), real_tick: tick.real_number(), rate: tick.rate(), step });
        due
    }

    fn obey(&mut self, slowing: Slowing) {
        self.hit_stop(slowing.stop);
        if let Some((speed, ticks)) = slowing.slow_motion {
            self.slow_motion(speed, ticks);
        }
    }

    fn mend_speeds(&mut self, tick: &mut Tick) {
        let slow_speed = self.slow_motion.as_mut().map(|slow| &mut slow.speed);
        for (speed, name) in [(Some(&mut self.speed), "set_speed"), (slow_speed, "slow_motion")] {
            if let Some(speed) = speed.filter(|speed| allowed(**speed) != **speed) {
                tick.warn(format!("{name}'s speed must be from 0 to {FASTEST}, not {speed}"));
                *speed = 1.0;
            }
        }
    }
}

impl SlowMotion {
    fn factor(self) -> f32 {
        let hold = (self.left as f32 / (self.ticks as f32 * RECOVERY)).min(1.0);
        1.0 + (allowed(self.speed) - 1.0) * hold
    }

    fn a_tick_later(self) -> Option<Self> {
        (self.left > 1).then(|| Self { left: self.left - 1, ..self })
    }
}

fn allowed(speed: f32) -> f32 {
    if (0.0..=FASTEST).contains(&speed) { speed } else { 1.0 }
}
