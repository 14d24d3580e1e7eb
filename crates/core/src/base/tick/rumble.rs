//! What a game asks of the pads' motors during a tick.

use super::Tick;
use crate::base::input::{Device, Rumble};

/// A browser refuses more.
const LONGEST_MILLIS: u32 = 5_000;

impl Tick<'_> {
    /// Shakes the pad of a [`Player`](crate::input::Player), or a [`Device`], at a strength from 0 to 1 for up to 5,000
    /// milliseconds. Any other device is left alone, and a pad that is not plugged in gives a warning.
    ///
    /// Where rumbles overlap, the stronger is felt. All stop when the window loses the focus, and a replay has none.
    ///
    /// ```
    /// # use lutin_core::{*, input::*};
    /// # let mut input = Input::default();
    /// # input.advance(&[Event::Press(PadButton::South.into())]);
    /// # let mut tick = Tick::new(1, 60, &input);
    /// tick.rumble(tick.input.device(), 0.6, 150);
    /// assert_eq!(tick.finish().rumbles[0].millis, 150);
    /// ```
    pub fn rumble(&mut self, whom: impl Into<Device>, strength: f32, millis: u32) {
        self.rumble_motors(whom, strength, strength, millis);
    }

    /// Does [`rumble`](Self::rumble) with a strength for each motor: `low` for a heavy thud, and `high` for a light buzz.
    pub fn rumble_motors(&mut self, whom: impl Into<Device>, low: f32, high: f32, millis: u32) {
        if let Some(wrong) = [low, high].into_iter().find(|strength| strength.is_nan() || *strength < 0.0) {
            let kind = if wrong.is_nan() { "NaN" } else { "negative" };
            return self.warn(format!("a rumble's strength is {kind}; it must be from 0 to 1"));
        }
        if millis > LONGEST_MILLIS {
            self.warn(format!("a rumble of {millis} milliseconds is cut to {LONGEST_MILLIS}"));
        }
        let Device::Pad(pad) = whom.into() else { return };
        self.outcome.rumbles.push(Rumble::new(pad, low.min(1.0), high.min(1.0), millis.min(LONGEST_MILLIS)));
    }

    /// This waits for the end of the game's own tick, since a part of the game may have an input that lacks some pads.
    pub(super) fn drop_rumbles_of_missing_pads(&mut self) {
        for Rumble { pad, .. } in
            self.outcome.rumbles.extract_if(.., |rumble| !self.input.has_pad(rumble.pad))
        {
            self.outcome
                .warnings
                .push(format!("Device::Pad({pad}) cannot rumble, since it is not plugged in"));
        }
    }
}
