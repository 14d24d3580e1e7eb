//! Fixed ticks for a loop that is not lutin's.

use std::time::Duration;

use lutin_core::render::Moment;
use lutin_core::{Input, Outcome, Tick};

use super::pacing::Ticker;
use crate::console::print_warning;

/// Turns the frames of your own loop into fixed ticks, for sprites, bodies and cameras to advance by.
///
/// Its ticks have no input: your loop reads that itself.
///
/// ```
/// # use std::time::Duration;
/// # use lutin_core::*;
/// # use lutin_runner::Clock;
/// let mut clock = Clock::new(50);
/// let mut ball = Position::default();
/// // Each frame, with the time since the last:
/// clock.advance(Duration::from_millis(70), |tick| ball.move_by(vec2(4.0, 0.0), tick));
/// assert_eq!(ball.get().x, 12.0);
/// ```
#[derive(Debug)]
pub struct Clock {
    rate: u32,
    tick: u64,
    ticker: Ticker,
}

impl Clock {
    /// A clock of this many ticks a second, from 1 to 1000.
    pub fn new(rate: u32) -> Self {
        Self { rate: rate.clamp(1, 1000), tick: 0, ticker: Ticker::default() }
    }

    /// Lets some time pass, of which at most 250 ms count, and calls `update` for each tick that falls due. Returns
    /// all that those ticks asked for, and prints each distinct warning once.
    pub fn advance(&mut self, elapsed: Duration, mut update: impl FnMut(&mut Tick)) -> Outcome {
        let mut all = Outcome::default();
        let input = Input::default();
        self.ticker.owe(elapsed, Duration::ZERO, self.rate);
        while self.ticker.take_tick(self.rate) {
            self.tick += 1;
            let mut tick = Tick::new(self.tick, self.rate, &input);
            update(&mut tick);
            let outcome = tick.finish();
            all.quit |= outcome.quit;
            all.failure = all.failure.or(outcome.failure);
            all.text_area = outcome.text_area;
            all.sounds.extend(outcome.sounds);
            all.window.extend(outcome.window);
            all.warnings.extend(outcome.warnings);
        }
        for warning in &all.warnings {
            print_warning(warning);
        }
        all
    }

    /// When to draw, so that what moves is shown between ticks and tiles are animated.
    pub fn moment(&self) -> Moment {
        Moment::new(self.tick, self.tick * 1000 / u64::from(self.rate)).between(self.ticker.progress())
    }
}
