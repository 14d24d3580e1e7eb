//! A low-pass filter, which is passed by while it is wide open.

use kira::Frame;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;

use super::{INAUDIBLE, peak};
use crate::controls::{Dial, Knob, glide, knob_and_dial, progress};

/// The cutoff at which the filter is out of the way, in hertz.
const OPEN: f64 = 20_000.0;
/// The filter is not stable at half of the sample rate, so the cutoff stays under this part of it.
const HIGHEST_PART_OF_RATE: f64 = 0.45;
/// This makes kira's filter a Butterworth: flat up to the cutoff, and 3 dB down there.
const FLAT_RESONANCE: f64 = 0.308;
/// Enough for a filter that is nearly open to forget what it last had.
const SETTLING_FRAMES: usize = 64;

pub(crate) struct LowPass {
    filter: Box<dyn Effect>,
    handle: FilterHandle,
    /// How many octaves the cutoff lies under `OPEN`. The ear hears an even sweep through octaves, not through hertz.
    octaves: Dial<f64>,
    /// Whether the filter still has sound in it.
    is_ringing: bool,
    filtered: Vec<Frame>,
}

pub(crate) struct LowPassRemote(Knob<f64>);

impl LowPass {
    pub fn new() -> (Self, LowPassRemote) {
        let (filter, handle) = FilterBuilder::new().cutoff(OPEN).resonance(FLAT_RESONANCE).build();
        let (knob, octaves) = knob_and_dial(0.0);
        (Self { filter, handle, octaves, is_ringing: false, filtered: Vec::new() }, LowPassRemote(knob))
    }

    fn filter(&mut self, frames: impl Iterator<Item = Frame>, frame_seconds: f64, info: &Info) {
        let cutoff = OPEN / self.octaves.value.value().exp2();
        self.handle.set_cutoff(cutoff.min(HIGHEST_PART_OF_RATE / frame_seconds), glide(0));
        self.filter.on_start_processing();
        self.filtered.clear();
        self.filtered.extend(frames);
        self.filter.process(&mut self.filtered, frame_seconds, info);
        self.is_ringing = peak(&self.filtered) > INAUDIBLE;
    }
}

impl Effect for LowPass {
    fn init(&mut self, _rate: u32, mixing_step: usize) {
        self.filtered.reserve(mixing_step.max(SETTLING_FRAMES));
    }

    fn on_start_processing(&mut self) {
        self.octaves.follow_knob();
    }

    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, info: &Info) {
        self.octaves.value.update(frame_seconds * frames.len() as f64, info);
        let was_on = self.octaves.value.previous_value() > 0.0;
        let is_on = self.octaves.value.value() > 0.0;
        if !(was_on || is_on) || (!self.is_ringing && peak(frames) == 0.0) {
            return;
        }
        if !was_on && let Some(&first) = frames.first() {
            // The filter would ring if it met the sound in mid-wave, so it settles at that level first.
            self.filter(std::iter::repeat_n(first, SETTLING_FRAMES), frame_seconds, info);
        }
        self.filter(frames.iter().copied(), frame_seconds, info);
        // Switching it in or out takes one step, so that it does not click.
        let (first_share, last_share) = (f32::from(was_on), f32::from(is_on));
        for ((progress, frame), &filtered) in progress(frames.len()).zip(frames).zip(&self.filtered) {
            let share = first_share + (last_share - first_share) * progress;
            *frame = filtered * share + *frame * (1.0 - share);
        }
    }
}

impl LowPassRemote {
    pub fn set(&mut self, hertz: Option<f32>, millis: u32) {
        let cutoff = hertz.map_or(OPEN, f64::from);
        self.0.turn((OPEN / cutoff).log2(), glide(millis));
    }
}
