//! Keys, mouse, pads and fingers, as a game sees them during one tick.
//!
//! Ask [`Input::held`] for movement and [`Input::pressed`] for things that happen once. Each press reaches exactly
//! one tick, whatever the frame rate.

mod actions;
mod binding;
mod button;
mod merged_actions;
mod names;
mod pad;
mod save_fault;
mod stored_actions;
pub(crate) mod touch;
mod typed;
mod unread;

use std::collections::BTreeMap;

pub use actions::Actions;
pub use binding::Binding;
pub use button::{Button, Key, MouseButton};
pub use names::UnknownName;
pub use pad::{Pad, PadAxis, PadButton};
pub use save_fault::SaveFault;
pub use touch::Touch;
pub use typed::Typed;

use self::pad::AXIS_BUTTONS;
use self::touch::Fingers;
use crate::base::{IVec2, Vec2};

/// The part of its travel past which a stick or a trigger goes down as a button.
const TILT_TO_PRESS: f32 = 0.5;
/// The part at which it comes up again. It is lower, so that the button does not chatter.
const TILT_TO_RELEASE: f32 = 0.35;

/// One change of the input. Windows and replays both come down to these.
///
/// Backends and tests make events, and games read the [`Input`] that they add up to. Later releases will add more.
// It is not `#[non_exhaustive]`, so that the compiler names each match in the runner that a new event must join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// A character was typed or pasted. A window gives these only while the game [takes text](crate::Tick::take_text).
    Text(char),
    /// The system repeated a held key that edits text, such as Backspace. It is no new press.
    Repeat(Key),
    /// The finger of this number came down on this pixel of the canvas, or moved to it.
    Touch(u8, IVec2),
    /// The finger of this number left the screen.
    Lift(u8),
    /// The window got the keyboard (true), or lost it.
    Focus(bool),
    /// The window went to full screen (true), or left it.
    Fullscreen(bool),
    /// A save could not be stored, for this reason. `None` means that all are stored again.
    SaveFault(Option<SaveFault>),
    /// Another tab or copy of the game has made a save. The number is the runner's own for it.
    SavedElsewhere(u32),
    /// The game may be ended after this tick, as when its tab is hidden.
    Exit,
}

/// The state of the input during one tick.
///
/// Ask [`held`](Self::held) for movement and [`pressed`](Self::pressed) for things that happen once. Each press reaches
/// exactly one tick, whatever the frame rate.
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
    /// In canvas pixels.
    mouse: IVec2,
    has_mouse_moved: bool,
    /// Notches since the tick before.
    wheel: i32,
    /// Those that are plugged in, by number.
    pads: BTreeMap<u8, Pad>,
    typed: Vec<Typed>,
    fingers: Fingers,
    is_unfocused: bool,
    has_lost_focus: bool,
    is_fullscreen: bool,
    save_fault: Option<SaveFault>,
    was_saved_elsewhere: bool,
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
        let tilt = self.tilt_of(button).unwrap_or(0.0);
        if tilt > 0.0 { tilt } else { f32::from(self.held(button)) }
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

    /// Which of these buttons went down last, among those that are still held.
    pub fn latest<B: Into<Button> + Copy>(&self, among: &[B]) -> Option<B> {
        for &held in self.held.iter().rev() {
            if let Some(&button) = among.iter().find(|&&button| button.into() == held) {
                return Some(button);
            }
        }
        None
    }

    /// All that is down, in the order in which it went down.
    pub fn all_held(&self) -> &[Button] {
        &self.held
    }

    /// All that went down since the tick before, in order: for "press any key", and for rebinding.
    pub fn all_pressed(&self) -> &[Button] {
        &self.pressed
    }

    /// What was typed since the tick before, in order. Characters and repeats come only while the game
    /// [takes text](crate::Tick::take_text).
    ///
    /// ```
    /// # use lutin_core::{*, input::*};
    /// # let mut input = Input::default();
    /// # input.advance(&[Event::Text('é'), Event::Text('x'), Event::Press(Key::Backspace.into())]);
    /// # let tick = &mut Tick::new(1, 60, &input);
    /// # let mut name = String::new();
    /// tick.take_text(Rect::new(8.0, 8.0, 100.0, 13.0));
    /// for typed in tick.input.typed() {
    ///     match *typed {
    ///         Typed::Char(character) => name.push(character),
    ///         Typed::Backspace => _ = name.pop(),
    ///         _ => {}
    ///     }
    /// }
    /// # assert_eq!(name, "é");
    /// ```
    pub fn typed(&self) -> &[Typed] {
        &self.typed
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

    /// Whether the window has the keyboard, as it has at first.
    pub fn has_focus(&self) -> bool {
        !self.is_unfocused
    }

    /// Whether the player turned to another window or tab since the tick before, even if they are back: time to pause.
    pub fn lost_focus(&self) -> bool {
        self.has_lost_focus
    }

    /// Whether the window fills the screen, whoever made it so.
    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// Moves on to the next tick, which sees these events. Only a loop of your own needs this.
    pub fn advance(&mut self, events: &[Event]) {
        self.pressed.clear();
        self.released.clear();
        self.typed.clear();
        self.wheel = 0;
        self.fingers.begin_tick();
        self.has_lost_focus = false;
        self.was_saved_elsewhere = false;
        let old_mouse = self.mouse;
        for &event in events {
            match event {
                Event::Press(button) => self.press(button),
                Event::Release(button) => self.release(button),
                Event::MouseMove(to) => self.mouse = to,
                Event::Wheel(notches) => self.wheel = self.wheel.saturating_add(notches),
                Event::Plug(number, true) => self.plug_in(number),
                Event::Plug(number, false) => self.unplug(number),
                Event::Tilt(number, axis, value) => self.move_axis(number, axis, value),
                Event::Text(character) => self.typed.push(Typed::Char(character)),
                Event::Repeat(key) => self.typed.extend(Typed::of_key(key)),
                Event::Touch(finger, at) => self.touch(finger, at),
                Event::Lift(finger) => self.lift(finger),
                Event::Focus(has_focus) => {
                    self.has_lost_focus |= self.has_focus() && !has_focus;
                    self.is_unfocused = !has_focus;
                }
                Event::Fullscreen(is_on) => self.is_fullscreen = is_on,
                Event::SaveFault(fault) => self.save_fault = fault,
                Event::SavedElsewhere(_) => self.was_saved_elsewhere = true,
                Event::Exit => {}
            }
        }
        self.has_mouse_moved = self.mouse != old_mouse;
    }

    /// How far the axis that a button stands for is pushed that button's way, past its dead zone.
    fn tilt_of(&self, button: Button) -> Option<f32> {
        let Button::Pad(number, button) = button else { return None };
        let pad = self.pad(number)?;
        let axis_button = AXIS_BUTTONS.iter().find(|known| known.button == button)?;
        Some(pad.value(axis_button.axis) * axis_button.sign)
    }

    fn press(&mut self, button: Button) {
        if !self.held(button) {
            self.held.push(button);
            self.pressed.push(button);
            if let Button::Key(key) = button {
                self.typed.extend(Typed::of_key(key));
            }
        }
    }

    fn release(&mut self, button: Button) {
        if self.held(button) {
            self.held.retain(|&held| held != button);
            self.released.push(button);
        }
    }

    fn plug_in(&mut self, number: u8) {
        self.pads.entry(number).or_default();
    }

    fn unplug(&mut self, number: u8) {
        for &button in PadButton::ALL {
            self.release(Button::Pad(number, button));
        }
        self.pads.remove(&number);
    }

    /// Moves an axis, and presses or releases the buttons that stand for it.
    fn move_axis(&mut self, number: u8, axis: PadAxis, value: i16) {
        let pad = self.pads.entry(number).or_default();
        pad.axes[axis as usize] = value;
        let tilt = pad.raw(axis);
        for axis_button in AXIS_BUTTONS.iter().filter(|known| known.axis == axis) {
            let button = Button::Pad(number, axis_button.button);
            let threshold = if self.held(button) { TILT_TO_RELEASE } else { TILT_TO_PRESS };
            if tilt * axis_button.sign > threshold {
                self.press(button);
            } else {
                self.release(button);
            }
        }
    }
}
