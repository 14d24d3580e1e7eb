//! Scrolling as whole notches. A wheel gives one event for each, and a trackpad dozens of small ones.

use std::time::Duration;

/// After this long without an event, the next begins a new movement.
const REST: Duration = Duration::from_millis(150);

#[derive(Debug, Default)]
pub(crate) struct Wheel {
    /// In notches, since this movement began.
    travel: f32,
    last_event: Duration,
}

impl Wheel {
    /// The notches that an event comes to. The first of a movement always counts, as one click of a wheel must
    /// however little the platform makes of it.
    pub fn turn(&mut self, notches: f32, now: Duration) -> i32 {
        if !notches.is_normal() {
            return 0;
        }
        let has_rested = now.saturating_sub(self.last_event) >= REST;
        if has_rested || self.travel * notches < 0.0 {
            self.travel = 0.0;
        }
        self.last_event = now;
        let begun_before = self.travel.abs().ceil();
        self.travel += notches;
        (self.travel.abs().ceil() - begun_before).copysign(notches) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The notches for events that are this many milliseconds apart.
    fn turned(events: &[f32], millis: u64) -> Vec<i32> {
        let mut wheel = Wheel::default();
        let times = (1..).map(|index| Duration::from_millis(index * millis));
        events.iter().zip(times).map(|(&notches, now)| wheel.turn(notches, now)).collect()
    }

    #[test]
    fn each_click_of_a_wheel_counts() {
        assert_eq!(turned(&[1.0, 1.0, -1.0, 3.0], 10), [1, 1, -1, 3]);
        assert_eq!(turned(&[0.04, 0.04, -0.04], 400), [1, 1, -1]);
    }

    #[test]
    fn a_swipe_on_a_trackpad_counts_by_its_length() {
        assert_eq!(turned(&[-0.0625; 40], 16).iter().sum::<i32>(), -3);
        assert_eq!(turned(&[0.0, f32::NAN, f32::INFINITY, 1.0], 16), [0, 0, 0, 1]);
    }
}
