//! One playing of a sound, inside the mixer, and the remote control by which the game's thread steers it.
//!
//! kira's own players either hold all their samples or need a thread, which a browser does not have. This one takes its
//! frames from an iterator, which may decode them as it goes.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::SoundData;
use kira::{Decibels, Frame, Panning, Parameter, Tween, Value};
use lutin_core::sound::combined_pitch;

use crate::controls::{Dial, Knob, decibels, fade, knob_and_dial, progress};
use crate::resampler::{Resampler, Source};
use crate::route::Route;

/// How a player sounds when it starts.
pub(crate) struct Levels {
    pub volume: f32,
    /// The factor that its place puts on its volume.
    pub nearness: f32,
    pub pitch: f32,
    pub pan: f32,
    pub is_paused: bool,
    /// In milliseconds.
    pub fade_in: u32,
}

pub(crate) struct Player {
    resampler: Resampler,
    route: Arc<Route>,
    volume: Dial<Decibels>,
    nearness: Dial<f32>,
    pitch: Dial<f32>,
    pan: Dial<Panning>,
    /// The fade into a pause and out of it. The player waits while this is silent.
    presence: Dial<Decibels>,
    /// The fade in and the fade out, on top of the volume.
    fade: Parameter<Decibels>,
    /// The factor on each side at the end of the last step.
    gains: Frame,
    stop: CommandReader<Tween>,
    is_stopping: bool,
    /// Whether it is an effect that plays once, and so belongs to one moment of the game.
    is_fleeting: bool,
    has_ended: Arc<AtomicBool>,
}

pub(crate) struct Remote {
    pub volume: Knob<Decibels>,
    pub nearness: Knob<f32>,
    pub pitch: Knob<f32>,
    pub pan: Knob<Panning>,
    pub presence: Knob<Decibels>,
    stop: CommandWriter<Tween>,
    has_ended: Arc<AtomicBool>,
}

impl Player {
    pub fn new(source: Source, levels: &Levels, route: Arc<Route>, is_fleeting: bool) -> (Self, Remote) {
        let (volume_knob, volume) = knob_and_dial(decibels(levels.volume));
        let (nearness_knob, nearness) = knob_and_dial(levels.nearness);
        let (pitch_knob, pitch) = knob_and_dial(levels.pitch);
        let (pan_knob, pan) = knob_and_dial(Panning(levels.pan));
        let (presence_knob, presence) = knob_and_dial(decibels(if levels.is_paused { 0.0 } else { 1.0 }));
        let (stop_writer, stop_reader) = command_writer_and_reader();
        let has_ended = Arc::new(AtomicBool::new(false));
        let mut player = Self {
            resampler: Resampler::new(source),
            route,
            volume,
            nearness,
            pitch,
            pan,
            presence,
            fade: fade_in(levels.fade_in),
            gains: Frame::ZERO,
            stop: stop_reader,
            is_stopping: false,
            is_fleeting,
            has_ended: has_ended.clone(),
        };
        player.gains = player.present_gains();
        let remote = Remote {
            volume: volume_knob,
            nearness: nearness_knob,
            pitch: pitch_knob,
            pan: pan_knob,
            presence: presence_knob,
            stop: stop_writer,
            has_ended,
        };
        (player, remote)
    }

    fn present_gains(&self) -> Frame {
        let fades = [&self.volume.value, &self.presence.value, &self.fade];
        let volume: f32 = fades.iter().map(|fade| fade.value().as_amplitude()).product();
        Frame::from_mono(volume * self.nearness.value.value()).panned(self.pan.value.value())
    }

    /// Whether it was paused, and has faded out.
    fn is_waiting(&self) -> bool {
        let presence = &self.presence.value;
        presence.previous_value() <= Decibels::SILENCE && presence.value() <= Decibels::SILENCE
    }

    /// The gains are worked out once for the step, and reached evenly over its frames.
    fn play(&mut self, out: &mut [Frame], frame_seconds: f64, info: &Info) {
        let first_gains = self.gains;
        self.gains = self.present_gains();
        let change = self.gains - first_gains;
        let pitch = combined_pitch(self.pitch.value.value(), self.route.pitch(info) as f32);
        let stride = f64::from(pitch) * frame_seconds;
        for (progress, frame) in progress(out.len()).zip(out) {
            let gains = first_gains + change * progress;
            let Frame { left, right } = self.resampler.frame();
            *frame = Frame::new(left * gains.left, right * gains.right);
            self.resampler.advance(stride);
        }
        if self.gains != Frame::ZERO {
            self.route.note_sound();
        }
    }

    fn end(&self) {
        self.has_ended.store(true, Ordering::Relaxed);
    }
}

impl kira::sound::Sound for Player {
    fn on_start_processing(&mut self) {
        self.volume.follow_knob();
        self.nearness.follow_knob();
        self.pitch.follow_knob();
        self.pan.follow_knob();
        self.presence.follow_knob();
        if let Some(tween) = self.stop.read() {
            self.is_stopping = true;
            self.fade.set(Value::Fixed(Decibels::SILENCE), tween);
        }
    }

    fn process(&mut self, out: &mut [Frame], frame_seconds: f64, info: &Info) {
        let seconds = frame_seconds * out.len() as f64;
        self.volume.value.update(seconds, info);
        self.nearness.value.update(seconds, info);
        self.pitch.value.update(seconds, info);
        self.pan.value.update(seconds, info);
        self.presence.value.update(seconds, info);
        let has_faded = self.fade.update(seconds, info);
        let is_waiting = self.is_waiting();
        if self.is_fleeting && !is_waiting && self.route.is_unheard() {
            self.end();
        }
        if is_waiting || self.finished() {
            out.fill(Frame::ZERO);
        } else {
            self.play(out, frame_seconds, info);
        }
        if self.resampler.has_run_out() || (self.is_stopping && has_faded) {
            self.end();
        }
    }

    fn finished(&self) -> bool {
        self.has_ended.load(Ordering::Relaxed)
    }
}

impl SoundData for Player {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Remote {
    /// Fades out, and ends.
    pub fn stop(&mut self, millis: u32) {
        self.stop.write(fade(1.0, 0.0, millis));
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended.load(Ordering::Relaxed)
    }
}

fn fade_in(millis: u32) -> Parameter<Decibels> {
    let first = if millis == 0 { Decibels::IDENTITY } else { Decibels::SILENCE };
    let mut level = Parameter::new(Value::Fixed(first), first);
    level.set(Value::Fixed(Decibels::IDENTITY), fade(0.0, 1.0, millis));
    level
}
