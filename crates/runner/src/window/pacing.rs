//! Wall time to ticks and frames. All of it is whole nanoseconds, so the game's speed never depends on the display.

use std::time::Duration;

const SECOND: u64 = 1_000_000_000;
/// The most time that one frame catches up. After a longer stall the game slows down rather than spiralling.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Hands out the ticks that are due.
#[derive(Debug, Default)]
pub struct Ticker {
    last_frame: Option<Duration>,
    /// Time not yet spent on ticks, in billionths of a tick at `rate`.
    owed: u64,
    rate: u32,
}

impl Ticker {
    /// Adds the time since the last frame. `period` is how long a frame is meant to take.
    pub fn begin_frame(&mut self, now: Duration, period: Duration, rate: u32) {
        let passed = now.saturating_sub(self.last_frame.unwrap_or(now));
        self.last_frame = Some(now);
        self.owe(passed, period, rate);
    }

    /// Adds time that has passed.
    pub fn owe(&mut self, passed: Duration, period: Duration, rate: u32) {
        self.set_rate(rate);
        self.owed += passed.min(LONGEST_FRAME.max(period * 2)).as_nanos() as u64 * u64::from(rate);
    }

    /// Whether a tick is due; if so it is counted as run.
    pub fn take_tick(&mut self, rate: u32) -> bool {
        self.set_rate(rate);
        let is_due = self.owed >= SECOND;
        if is_due {
            self.owed -= SECOND;
        }
        is_due
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.owed as f32 / SECOND as f32
    }

    fn set_rate(&mut self, rate: u32) {
        if rate != self.rate {
            self.owed = self.owed * u64::from(rate) / u64::from(self.rate.max(1));
            self.rate = rate;
        }
    }
}

/// Spaces frames out, and counts them.
#[derive(Debug, Default)]
pub struct FrameClock {
    next_frame: Duration,
    /// `None` before the first frame.
    count: Option<FrameCount>,
    /// Frames a second, in the second that was last counted.
    pub frame_rate: Option<f32>,
    /// The longest frame of that second.
    pub worst: Duration,
}

/// The frames of the second that is being counted.
#[derive(Debug)]
struct FrameCount {
    began: Duration,
    last_frame: Duration,
    frames: u32,
    longest: Duration,
}

impl FrameCount {
    fn beginning(now: Duration) -> Self {
        Self { began: now, last_frame: now, frames: 0, longest: Duration::ZERO }
    }
}

impl FrameClock {
    /// Counts a frame that began at `now`, and returns when the next may begin.
    pub fn frame(&mut self, now: Duration, period: Duration) -> Duration {
        self.count_frame(now);
        // From the last deadline, so that oversleeping does not lower the rate; but a stall earns no burst.
        // Nor do early frames, from a platform that cannot always sleep, run up a long wait.
        let last = if now > self.next_frame + period { now } else { self.next_frame.min(now + period) };
        self.next_frame = last + period;
        self.next_frame
    }

    fn count_frame(&mut self, now: Duration) {
        let Some(count) = &mut self.count else {
            self.count = Some(FrameCount::beginning(now));
            return;
        };
        count.frames += 1;
        count.longest = count.longest.max(now.saturating_sub(count.last_frame));
        count.last_frame = now;
        let span = now.saturating_sub(count.began);
        if span >= Duration::from_secs(1) {
            self.frame_rate = Some(count.frames as f32 / span.as_secs_f32());
            self.worst = count.longest;
            *count = FrameCount::beginning(now);
        }
    }
}
