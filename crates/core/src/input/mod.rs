//! Keys and mouse, as a game sees them during one tick.
//!
//! Ask [`Input::held`] for movement and [`Input::pressed`] for things that happen once. Each press reaches exactly
//! one tick, whatever the frame rate.

mod button;
mod names;

pub use button::{Button, Key, MouseButton};
pub use names::UnknownName;

use crate::{IVec2, Vec2};

/// One change of the input. Windows and replays both come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// The state of the input during one tick.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// In the order in which they went down.
    held: Vec<Button>,
    pressed: Vec<Button>,
    released: Vec<Button>,
    mouse: IVec2,
    wheel: i32,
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

    /// −1, 0 or 1 from two opposed buttons, which cancel.
    pub fn axis(&self, negative: impl Into<Button>, positive: impl Into<Button>) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Of these buttons, the held one that went down last.
    pub fn latest<B: Into<Button> + Copy>(&self, among: &[B]) -> Option<B> {
        self.held.iter().rev().find_map(|held| among.iter().copied().find(|&button| button.into() == *held))
    }

    /// The canvas pixel under the mouse, which may lie outside the canvas.
    pub fn mouse(&self) -> Vec2 {
        self.mouse.as_vec2()
    }

    /// Notches that the wheel turned since the tick before; away from the player is positive.
    pub fn wheel(&self) -> i32 {
        self.wheel
    }

    /// Moves on to the next tick, which sees these events. Only a loop of your own needs this.
    pub fn advance(&mut self, events: &[Event]) {
        self.pressed.clear();
        self.released.clear();
        self.wheel = 0;
        for &event in events {
            match event {
                Event::Press(button) if !self.held(button) => {
                    self.held.push(button);
                    self.pressed.push(button);
                }
                Event::Release(button) if self.held(button) => {
                    self.held.retain(|&held| held != button);
                    self.released.push(button);
                }
                Event::Press(_) | Event::Release(_) => {}
                Event::MouseMove(to) => self.mouse = to,
                Event::Wheel(notches) => self.wheel = self.wheel.saturating_add(notches),
            }
        }
    }
}
