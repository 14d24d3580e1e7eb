//! Keys, mouse and pads, as a game sees them during one tick.
//!
//! Ask [`Input::held`] for movement and [`Input::pressed`] for things that happen once. Each press reaches exactly
//! one tick, whatever the frame rate.

mod actions;
mod button;
mod names;
mod pad;

use std::collections::BTreeMap;

pub use actions::Actions;
pub use button::{Button, Key, MouseButton};
pub use names::UnknownName;
pub use pad::{Pad, PadAxis, PadButton};

use self::pad::AXIS_BUTTONS;
use crate::{IVec2, Vec2};

/// The tilt at which a stick or a trigger goes down as a button, and the lower one at which it comes up, so that it
/// does not chatter.
const TILT_TO_PRESS: (f32, f32) = (0.5, 0.35);

/// One change of the input. Windows and replays both come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// Something went down.
    Press(Button),
    /// Something came up.
    Release(Button),
    /// The mouse is now over this pixel of the canvas, or outside it.
    MouseMove(IVec2),
    /// The wheel turned by this many notches; away from the player is positive.
    Wheel(i32),
    /// A pad was plugged in (true) or pulled out, which lets go of all its buttons.
    Plug(u8, bool),
    /// An axis of a pad moved to here.
    Tilt(u8, PadAxis, i16),
}

/// The state of the input during one tick.
///
/// ```
/// # use lutin_core::{*, input::Event};
/// # let mut input = Input::default();
/// # input.advance(&[Event::Press(Key::Left.into())]);
/// # input.advance(&[Event::Press(Key::Down.into())]);
/// // Left went down a tick ago, and Down just now:
/// assert!(input.held(Key::Left) && !input.pressed(Key::Left) && input.pressed(Key::Down));
/// assert_eq!(input.direction(Key::ARROWS), vec2(-1.0, 1.0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// In the order in which they went down.
    held: Vec<Button>,
    pressed: Vec<Button>,
    released: Vec<Button>,
    mouse: IVec2,
    has_mouse_moved: bool,
    wheel: i32,
    pads: BTreeMap<u8, Pad>,
}

impl Input {
    /// Whether it is down.
    pub fn held(&self, button: impl Into<Button>) -> bool {
        self.held.contains(&button.into())
    }

    /// Whether it went down since the tick before, even if it is up again.
    pub fn pressed(&self, button: impl Into<Button>) -> bool {
        self.pressed.contains(&button.into())
    }

    /// Whether it came up since the tick before.
    pub fn released(&self, button: impl Into<Button>) -> bool {
        self.released.contains(&button.into())
    }

    /// How far it is down: 0 or 1, or in between for a stick or a trigger.
    pub fn strength(&self, button: impl Into<Button>) -> f32 {
        let button = button.into();
        let Button::Pad(number, name) = button else { return self.held(button).into() };
        let tilt = self.pad(number).zip(AXIS_BUTTONS.iter().find(|(known, ..)| *known == name));
        let tilt = tilt.map(|(pad, &(_, axis, way))| pad.value(axis) * way).filter(|&tilt| tilt > 0.0);
        tilt.unwrap_or(self.held(button).into())
    }

    /// From −1 to 1, from two opposed buttons, which cancel.
    pub fn axis(&self, negative: impl Into<Button>, positive: impl Into<Button>) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// From −1 to 1 on each axis, from the buttons for left, right, up and down, such as [`Key::ARROWS`]. Down is
    /// positive.
    pub fn direction(&self, [left, right, up, down]: [impl Into<Button>; 4]) -> Vec2 {
        Vec2::new(self.axis(left, right), self.axis(up, down))
    }

    /// Of these buttons, the held one that went down last.
    pub fn latest<B: Into<Button> + Copy>(&self, among: &[B]) -> Option<B> {
        self.held.iter().rev().find_map(|held| among.iter().copied().find(|&button| button.into() == *held))
    }

    /// All that is down, in the order in which it went down.
    pub fn all_held(&self) -> &[Button] {
        &self.held
    }

    /// All that went down since the tick before, in order: for "press any key", and for rebinding.
    pub fn all_pressed(&self) -> &[Button] {
        &self.pressed
    }

    /// The canvas pixel under the mouse, which may lie outside the canvas.
    pub fn mouse(&self) -> Vec2 {
        self.mouse.as_vec2()
    }

    /// Whether the mouse moved since the tick before.
    pub fn mouse_moved(&self) -> bool {
        self.has_mouse_moved
    }

    /// Notches that the wheel turned since the tick before; away from the player is positive.
    pub fn wheel(&self) -> i32 {
        self.wheel
    }

    /// The pad of this number, from 0, if it is plugged in.
    pub fn pad(&self, number: u8) -> Option<&Pad> {
        self.pads.get(&number)
    }

    /// Moves on to the next tick, which sees these events. Only a loop of your own needs this.
    pub fn advance(&mut self, events: &[Event]) {
        self.pressed.clear();
        self.released.clear();
        let mouse = self.mouse;
        self.wheel = 0;
        for &event in events {
            match event {
                Event::Press(button) => self.set(button, true),
                Event::Release(button) => self.set(button, false),
                Event::MouseMove(to) => self.mouse = to,
                Event::Wheel(notches) => self.wheel = self.wheel.saturating_add(notches),
                Event::Plug(number, true) => _ = self.pads.entry(number).or_default(),
                Event::Plug(number, false) => {
                    PadButton::ALL.iter().for_each(|&button| self.set(Button::Pad(number, button), false));
                    self.pads.remove(&number);
                }
                Event::Tilt(number, axis, value) => self.tilt(number, axis, value),
            }
        }
        self.has_mouse_moved = self.mouse != mouse;
    }

    fn set(&mut self, button: Button, is_down: bool) {
        if is_down && !self.held(button) {
            self.held.push(button);
            self.pressed.push(button);
        } else if !is_down && self.held(button) {
            self.held.retain(|&held| held != button);
            self.released.push(button);
        }
    }

    fn tilt(&mut self, number: u8, axis: PadAxis, value: i16) {
        let pad = self.pads.entry(number).or_default();
        pad.axes[axis as usize] = value;
        let tilt = pad.raw(axis);
        for (button, _, way) in AXIS_BUTTONS.into_iter().filter(|&(_, known, _)| known == axis) {
            let button = Button::Pad(number, button);
            self.set(button, tilt * way > if self.held(button) { TILT_TO_PRESS.1 } else { TILT_TO_PRESS.0 });
        }
    }
}
