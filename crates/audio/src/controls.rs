//! How the game's thread changes a number inside the mixer, at once or over time.

use std::time::Duration;

use kira::command::{CommandReader, CommandWriter, ValueChangeCommand, command_writer_and_reader};
use kira::{Decibels, Easing, Parameter, Tween, Tweenable, Value};

/// The game's end of a setting.
pub(crate) struct Knob<T: Send + Copy> {
    writer: CommandWriter<ValueChangeCommand<T>>,
    /// The value that it is at or is going to.
    target: T,
}

/// The mixer's end of a setting.
pub(crate) struct Dial<T: Tweenable + Send> {
    pub value: Parameter<T>,
    turns: CommandReader<ValueChangeCommand<T>>,
}

pub(crate) fn knob_and_dial<T: Tweenable + Send>(value: T) -> (Knob<T>, Dial<T>) {
    let (writer, turns) = command_writer_and_reader();
    (Knob { writer, target: value }, Dial { value: Parameter::new(Value::Fixed(value), value), turns })
}

impl<T: Send + Copy> Knob<T> {
    pub fn turn(&mut self, to: T, tween: Tween) {
        self.target = to;
        self.writer.write(ValueChangeCommand { target: Value::Fixed(to), tween });
    }

    pub fn target(&self) -> T {
        self.target
    }
}

impl Knob<Decibels> {
    /// Goes to a factor on the amplitude.
    pub fn fade_to(&mut self, factor: f32, millis: u32) {
        self.turn(decibels(factor), fade(self.target.as_amplitude(), factor, millis));
    }
}

impl<T: Tweenable + Send> Dial<T> {
    pub fn follow_knob(&mut self) {
        self.value.read_command(&mut self.turns);
    }
}

pub(crate) fn decibels(factor: f32) -> Decibels {
    let Decibels(silence) = Decibels::SILENCE;
    Decibels((20.0 * factor.log10()).max(silence))
}

/// A change at an even pace.
pub(crate) fn glide(millis: u32) -> Tween {
    Tween { duration: Duration::from_millis(millis.into()), ..Tween::default() }
}

/// kira fades evenly in decibels, which is nearly silent for half of the way and leaves a hole in a cross-fade. These
/// curves stay longer at the loud end.
pub(crate) fn fade(from: f32, to: f32, millis: u32) -> Tween {
    let easing = if to < from { Easing::InPowi(3) } else { Easing::OutPowi(3) };
    Tween { easing, ..glide(millis) }
}

/// For each frame of a mixing step, how far it is from the end of the last step to the end of this one, up to 1.
pub(crate) fn progress(frames: usize) -> impl Iterator<Item = f32> {
    (1..=frames).map(move |count| count as f32 / frames as f32)
}
