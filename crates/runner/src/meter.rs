//! Measuring how long a piece of work takes, second by second.

use std::fmt;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Reads the time since some fixed moment.
pub type SteadyClock = fn() -> Duration;

/// The platform's own clock. `Instant` panics in a browser, where the backend has to give one.
pub fn system_clock() -> Option<SteadyClock> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    if cfg!(target_family = "wasm") { None } else { Some(|| START.elapsed()) }
}

/// Times some work that is done again and again. The default has no clock, and only does the work.
#[derive(Debug, Default)]
pub struct Meter {
    clock: Option<SteadyClock>,
    /// The second that is being measured.
    tally: Option<Tally>,
    last_second: Option<Cost>,
}

/// What some work took each time that it was done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// The mean time.
    pub mean: Duration,
    /// The longest time.
    pub worst: Duration,
}

#[derive(Debug)]
struct Tally {
    began: Duration,
    times: u32,
    total: Duration,
    worst: Duration,
}

impl Meter {
    /// A meter that reads this clock.
    pub fn new(clock: Option<SteadyClock>) -> Self {
        Self { clock, ..Self::default() }
    }

    /// Does the work, and notes how long it took.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = self.clock.map(|now| now());
        let outcome = work();
        if let (Some(start), Some(now)) = (start, self.clock) {
            self.add(start, now());
        }
        outcome
    }

    /// Notes work that has just ended, and was timed elsewhere.
    pub fn note(&mut self, took: Duration) {
        if let Some(now) = self.clock {
            let start = now();
            self.add(start, start + took);
        }
    }

    /// The cost in the last second that was measured, once there is one. It stays while no work is done, as in a pause.
    pub fn cost(&self) -> Option<Cost> {
        self.last_second
    }

    fn add(&mut self, start: Duration, end: Duration) {
        let empty = Tally { began: start, times: 0, total: Duration::ZERO, worst: Duration::ZERO };
        let tally = self.tally.get_or_insert(empty);
        let took = end.saturating_sub(start);
        tally.times += 1;
        tally.total += took;
        tally.worst = tally.worst.max(took);
        if end.saturating_sub(tally.began) >= Duration::from_secs(1) {
            self.last_second = Some(Cost { mean: tally.total / tally.times, worst: tally.worst });
            self.tally = None;
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, worst] = [self.mean, self.worst].map(|time| time.as_secs_f32() * 1000.0);
        write!(f, "{mean:.2} ms, worst {worst:.2}")
    }
}
