//! kira's effects, each behind a switch that runs it only while it has something to do.

mod ducking;
mod limiter;
mod low_pass;
mod reverb;

use kira::Frame;

pub(crate) use self::ducking::{Ducker, DuckerRemote, Rule};
pub(crate) use self::limiter::Limiter;
pub(crate) use self::low_pass::{LowPass, LowPassRemote};
pub(crate) use self::reverb::{Echo, EchoRemote};

/// An amplitude of −100 dB. What dies away is cut off here, long before its numbers are so small that they are slow.
const INAUDIBLE: f32 = 1e-5;

fn peak(frames: &[Frame]) -> f32 {
    frames.iter().fold(0.0, |peak, frame| peak.max(frame.left.abs()).max(frame.right.abs()))
}
