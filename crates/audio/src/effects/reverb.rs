//! A reverb, which is added to the sound, and sleeps when its tail has died away.

use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};
use lutin_core::sound::Reverb;

use super::{INAUDIBLE, peak};
use crate::controls::{Dial, Knob, glide, knob_and_dial, progress};

/// The mean time that a sound takes to go once round one of kira's delays, in seconds.
const ROUND_SECONDS: f64 = 0.031;
/// High tones die sooner, as they do in a real room.
const DAMPING: f64 = 0.3;
/// Longer than any delay, so that a silence this long is the end of the tail and not a gap in it.
const SETTLING_SECONDS: f64 = 0.1;

pub(crate) struct Echo {
    reverb: Box<dyn Effect>,
    /// The sample rate that its delays were made for. They are large, so they are made at first use.
    prepared_for: Option<u32>,
    /// The part of the sound that is sent in. What is in already rings on when this falls.
    amount: Dial<f32>,
    /// For how many seconds nothing has gone in or come out.
    quiet_for: f64,
    echoes: Vec<Frame>,
}

pub(crate) struct EchoRemote {
    amount: Knob<f32>,
    reverb: ReverbHandle,
}

impl Echo {
    pub fn new() -> (Self, EchoRemote) {
        let builder = ReverbBuilder::new().feedback(feedback(Reverb::NONE)).damping(DAMPING).mix(Mix::WET);
        let (reverb, handle) = builder.build();
        let (knob, amount) = knob_and_dial(0.0);
        let echo =
            Self { reverb, prepared_for: None, amount, quiet_for: SETTLING_SECONDS, echoes: Vec::new() };
        (echo, EchoRemote { amount: knob, reverb: handle })
    }

    fn is_asleep(&self) -> bool {
        self.quiet_for >= SETTLING_SECONDS
    }

    fn prepare(&mut self, frame_seconds: f64, mixing_step: usize) {
        let rate = frame_seconds.recip().round() as u32;
        if self.prepared_for.replace(rate) != Some(rate) {
            self.reverb.init(rate, mixing_step);
        }
    }
}

impl Effect for Echo {
    fn init(&mut self, _rate: u32, mixing_step: usize) {
        self.echoes.reserve(mixing_step);
    }

    fn on_start_processing(&mut self) {
        self.amount.follow_knob();
        self.reverb.on_start_processing();
    }

    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, info: &Info) {
        let seconds = frame_seconds * frames.len() as f64;
        self.amount.value.update(seconds, info);
        let amount = &self.amount.value;
        let is_fed = amount.value() > 0.0 && peak(frames) > INAUDIBLE;
        if !is_fed && self.is_asleep() {
            return;
        }
        let sent = |(progress, &frame): (f32, &Frame)| frame * amount.interpolated_value(progress.into());
        self.echoes.clear();
        self.echoes.extend(progress(frames.len()).zip(&*frames).map(sent));
        self.prepare(frame_seconds, frames.len());
        self.reverb.process(&mut self.echoes, frame_seconds, info);

        let is_quiet = !is_fed && peak(&self.echoes) <= INAUDIBLE;
        self.quiet_for = if is_quiet { self.quiet_for + seconds } else { 0.0 };
        for (frame, &echo) in frames.iter_mut().zip(&self.echoes) {
            *frame += echo;
        }
    }
}

impl EchoRemote {
    pub fn set(&mut self, reverb: Reverb, millis: u32) {
        // A reverb that is taken away keeps its length for its tail, and a new one has no length to fade from.
        if reverb.amount() > 0.0 {
            let length_millis = if self.amount.target() > 0.0 { millis } else { 0 };
            self.reverb.set_feedback(feedback(reverb), glide(length_millis));
        }
        self.amount.turn(reverb.amount(), glide(millis));
    }
}

/// What is left of a sound after each round, so that a thousandth (−60 dB) is left after the reverb's time.
fn feedback(reverb: Reverb) -> f64 {
    0.001_f64.powf(ROUND_SECONDS / f64::from(reverb.seconds()))
}
