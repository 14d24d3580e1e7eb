//! Keys, mouse, pads and fingers, as a game sees them during one tick.
//!
//! Ask [`Input::held`] for movement and [`Input::pressed`] for things that happen once. Each press reaches exactly
//! one tick, whatever the frame rate. [`Players`] shares the devices out among several players.

mod actions;
mod binding;
mod button;
mod button_states;
mod device;
mod event;
mod key_share;
mod merged_actions;
mod mouse;
mod names;
mod on_screen;
mod pad;
mod players;
mod rumble;
mod save_fault;
mod stored_actions;
mod stored_players;
mod touch;
pub(crate) mod touch_controls;
mod typed;
mod unread;
mod view;

use std::collections::{BTreeMap, BTreeSet};

pub use actions::Actions;
pub use binding::Binding;
pub use button::{Button, Key, MouseButton};
pub use device::Device;
pub use event::Event;
pub use key_share::KeyShare;
pub use names::UnknownName;
pub use pad::{Pad, PadAxis, PadButton};
pub use players::{Player, PlayerEvent, Players, Seating};
pub use rumble::Rumble;
pub use save_fault::SaveFault;
pub use touch::Touch;
pub use touch_controls::TouchStick;
pub use typed::Typed;

use serde::{Deserialize, Serialize};

use self::button_states::ButtonStates;
use self::mouse::Mouse;
use self::on_screen::OnScreen;
use self::pad::AXIS_BUTTONS;
use self::touch::Fingers;
use crate::base::Vec2;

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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Input {
    /// Whatever pressed them.
    buttons: ButtonStates,
    /// Those of them that were pressed on a keyboard, a mouse or a pad.
    physical: ButtonStates,
    on_screen: OnScreen,
    mouse: Mouse,
    /// Those that are plugged in, by number.
    pads: BTreeMap<u8, Pad>,
    /// The same, with those on which a test has pressed a button without plugging them in.
    heard_pads: BTreeSet<u8>,
    /// The one that was used last.
    device: Device,
    /// The device to which this input was narrowed, if it was.
    owner: Option<Device>,
    typed: Vec<Typed>,
    fingers: Fingers,
    is_unfocused: bool,
    has_lost_focus: bool,
    is_fullscreen: bool,
    save_fault: Option<SaveFault>,
    was_saved_elsewhere: bool,
    /// Counts its ticks.
    serial: u64,
    /// How many earlier ticks' presses it holds too, as in slow motion.
    unread_ticks: u64,
}

impl Input {
    /// Whether it is down.
    pub fn held(&self, button: impl Into<Button>) -> bool {
        self.buttons.held.contains(&button.into())
    }

    /// Whether it went down since the tick before, even if it is up again.
    pub fn pressed(&self, button: impl Into<Button>) -> bool {
        self.buttons.pressed.contains(&button.into())
    }

    /// Whether it came up since the tick before.
    pub fn released(&self, button: impl Into<Button>) -> bool {
        self.buttons.released.contains(&button.into())
    }

    /// How far it is down: 0 or 1, or in between for a stick or a trigger.
    pub fn strength(&self, button: impl Into<Button>) -> f32 {
        let button = button.into();
        let tilt = self.tilt_of(button).unwrap_or(0.0);
        if tilt > 0.0 {
            return tilt;
        }
        let on_screen = self.on_screen.strength(button).filter(|_| !self.physical.held.contains(&button));
        on_screen.unwrap_or(f32::from(self.held(button)))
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
        for &held in self.buttons.held.iter().rev() {
            if let Some(&button) = among.iter().find(|&&button| button.into() == held) {
                return Some(button);
            }
        }
        None
    }

    /// All that is down, in the order in which it went down.
    pub fn all_held(&self) -> &[Button] {
        &self.buttons.held
    }

    /// All that went down since the tick before, in order: for "press any key", and for rebinding.
    pub fn all_pressed(&self) -> &[Button] {
        &self.buttons.pressed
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

    /// How far the axis that a button stands for is pushed that button's way, past its dead zone.
    fn tilt_of(&self, button: Button) -> Option<f32> {
        let Button::Pad(number, button) = button else { return None };
        let pad = self.pad(number)?;
        let axis_button = AXIS_BUTTONS.iter().find(|known| known.button == button)?;
        Some(pad.value(axis_button.axis) * axis_button.sign)
    }
}
