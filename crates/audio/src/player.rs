//! One playing of a sound, inside the mixer, and the remote control by which the game's thread steers it.
//!
//! kira's own players either hold all their samples or need a thread, which a browser does not have. This one takes its
//! frames from an iterator, which may decode them as it goes.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::command::{CommandReader, CommandWriter, ValueChangeCommand, command_writer_and_reader};
use kira::info::Info;
use kira::sound::SoundData;
use kira::{Decibels, Easing, Frame, Panning, Parameter, PlaybackRate, Tween, Tweenable, Value};
use lutin_core::Sound;

use crate::resampler::{Resampler, Source};

pub(crate) struct Player {
    resampler: Resampler,
    volume: Dial<Decibels>,
    pitch: Dial<PlaybackRate>,
    pan: Dial<Panning>,
    /// The fade in and the fade out, on top of the volume.
    fade: Parameter<Decibels>,
    stop: CommandReader<Tween>,
    is_stopping: bool,
    /// Whether it is an effect that plays once, and so belongs to one moment of the game.
    is_fleeting: bool,
    is_unheard: Arc<AtomicBool>,
    has_ended: Arc<AtomicBool>,
}

pub(crate) struct Remote {
    pub volume: Knob<Decibels>,
    pub pitch: Knob<PlaybackRate>,
    pub pan: Knob<Panning>,
    stop: CommandWriter<Tween>,
    has_ended: Arc<AtomicBool>,
}

impl Player {
    /// A player with the volume, pitch, pan and fade of a sound.
    pub fn new(sound: &Sound, source: Source, is_unheard: Arc<AtomicBool>) -> (Self, Remote) {
        let (volume_knob, volume) = knob_and_dial(decibels(sound.volume()));
        let (pitch_knob, pitch) = knob_and_dial(PlaybackRate(sound.pitch().into()));
        let (pan_knob, pan) = knob_and_dial(Panning(sound.pan()));
        let (stop_writer, stop_reader) = command_writer_and_reader();
        let has_ended = Arc::new(AtomicBool::new(false));
        let player = Self {
            resampler: Resampler::new(source),
            volume,
            pitch,
            pan,
            fade: fade_in(sound.fade_in()),
            stop: stop_reader,
            is_stopping: false,
            is_fleeting: !sound.is_music() && !sound.is_looped(),
            is_unheard,
            has_ended: has_ended.clone(),
        };
        (
            player,
            Remote { volume: volume_knob, pitch: pitch_knob, pan: pan_knob, stop: stop_writer, has_ended },
        )
    }

    fn end(&self) {
        self.has_ended.store(true, Ordering::Relaxed);
    }
}

impl kira::sound::Sound for Player {
    fn on_start_processing(&mut self) {
        self.volume.follow_knob();
        self.pitch.follow_knob();
        self.pan.follow_knob();
        if let Some(tween) = self.stop.read() {
            self.is_stopping = true;
            self.fade.set(Value::Fixed(Decibels::SILENCE), tween);
        }
    }

    fn process(&mut self, out: &mut [Frame], frame_seconds: f64, info: &Info) {
        let frame_count = out.len() as f64;
        let seconds = frame_seconds * frame_count;
        self.volume.value.update(seconds, info);
        self.pitch.value.update(seconds, info);
        self.pan.value.update(seconds, info);
        let has_faded = self.fade.update(seconds, info);
        let is_stale = self.is_fleeting && self.is_unheard.load(Ordering::Relaxed);
        if is_stale || (self.is_stopping && has_faded) {
            self.end();
        }
        if self.finished() {
            out.fill(Frame::ZERO);
            return;
        }
        for (index, frame) in out.iter_mut().enumerate() {
            let progress = (index + 1) as f64 / frame_count;
            let volume = self.volume.value.interpolated_value(progress).as_amplitude();
            let fade = self.fade.interpolated_value(progress).as_amplitude();
            let pan = self.pan.value.interpolated_value(progress);
            let PlaybackRate(pitch) = self.pitch.value.interpolated_value(progress);
            *frame = (self.resampler.frame() * fade * volume).panned(pan);
            self.resampler.advance(pitch * frame_seconds);
        }
        if self.resampler.has_run_out() {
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

/// The game's end of a setting.
pub(crate) struct Knob<T: Send + Copy>(CommandWriter<ValueChangeCommand<T>>);

/// The player's end of a setting.
struct Dial<T: Tweenable + Send> {
    value: Parameter<T>,
    turns: CommandReader<ValueChangeCommand<T>>,
}

fn knob_and_dial<T: Tweenable + Send>(value: T) -> (Knob<T>, Dial<T>) {
    let (writer, reader) = command_writer_and_reader();
    (Knob(writer), Dial { value: Parameter::new(Value::Fixed(value), value), turns: reader })
}

impl<T: Send + Copy> Knob<T> {
    pub fn turn(&mut self, to: T, tween: Tween) {
        self.0.write(ValueChangeCommand { target: Value::Fixed(to), tween });
    }
}

impl<T: Tweenable + Send> Dial<T> {
    fn follow_knob(&mut self) {
        self.value.read_command(&mut self.turns);
    }
}

fn fade_in(millis: u32) -> Parameter<Decibels> {
    let first = if millis == 0 { Decibels::IDENTITY } else { Decibels::SILENCE };
    let mut level = Parameter::new(Value::Fixed(first), first);
    level.set(Value::Fixed(Decibels::IDENTITY), fade(0.0, 1.0, millis));
    level
}

pub(crate) fn decibels(factor: f32) -> Decibels {
    let Decibels(silence) = Decibels::SILENCE;
    Decibels((20.0 * factor.log10()).max(silence))
}

/// kira fades evenly in decibels, which is nearly silent for half of the way and leaves a hole in a cross-fade. These
/// curves stay longer at the loud end.
pub(crate) fn fade(from: f32, to: f32, millis: u32) -> Tween {
    let easing = if to < from { Easing::InPowi(3) } else { Easing::OutPowi(3) };
    Tween { duration: Duration::from_millis(millis.into()), easing, ..Tween::default() }
}
