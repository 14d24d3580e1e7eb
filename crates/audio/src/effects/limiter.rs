//! Turns the whole mix down where it would clip, and leaves it as it is otherwise.

use std::time::Duration;

use kira::Frame;
use kira::effect::compressor::CompressorBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;

use super::peak;

/// The time in which about two thirds of the lost volume come back.
const RELEASE: Duration = Duration::from_millis(100);
/// By so many seconds after the last overload, the volume is back in full.
const RECOVERY_SECONDS: f64 = 1.0;

pub(crate) struct Limiter {
    compressor: Box<dyn Effect>,
    seconds_since_overload: f64,
}

impl Limiter {
    pub fn new() -> Self {
        let builder = CompressorBuilder::new().threshold(0.0).ratio(f64::from(f32::MAX));
        let (compressor, _) = builder.attack_duration(Duration::ZERO).release_duration(RELEASE).build();
        Self { compressor, seconds_since_overload: RECOVERY_SECONDS }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, info: &Info) {
        if peak(frames) > 1.0 {
            self.seconds_since_overload = 0.0;
        }
        if self.seconds_since_overload < RECOVERY_SECONDS {
            self.seconds_since_overload += frame_seconds * frames.len() as f64;
            self.compressor.process(frames, frame_seconds, info);
        }
    }
}
