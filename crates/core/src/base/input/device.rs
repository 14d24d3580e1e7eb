//! What a player plays with.

use super::{Actions, Button, Input, KeyShare};
use crate::base::Vec2;

/// What a player plays with. It can be saved, with `serde`.
///
/// A game for one keeps [`Input::device`] in a field, so that `draw` can show the right [prompt](Actions::prompt). With
/// several, each [`Player`](super::Player) has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// The whole keyboard, and the mouse.
    #[default]
    Keyboard,
    /// Some keys of a keyboard that several players share.
    KeyShare(KeyShare),
    /// The pad of this number, from 0.
    Pad(u8),
    /// The touch screen, with its on-screen controls.
    Touch,
}

impl Device {
    fn has_mouse(self) -> bool {
        match self {
            Self::Keyboard => true,
            Self::KeyShare(share) => share.has_mouse,
            Self::Pad(_) | Self::Touch => false,
        }
    }
}

impl Input {
    /// The device that was used last. It is the keyboard at first.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The direction in which the player aims, 1 long, or `None` while they do not. `from` is where their hero is on the
    /// canvas, as [`Camera::to_canvas`](crate::Camera::to_canvas) gives it.
    ///
    /// It is that of a right stick or of the [on-screen stick for aiming](crate::Tick::touch_aim_stick) while one is
    /// pushed. Otherwise it points at the mouse or at a finger, if that is the device in use.
    ///
    /// ```
    /// # use lutin_core::{*, input::*};
    /// # let (mut input, mut facing) = (Input::default(), Vec2::X);
    /// # input.advance(&[Event::MouseMove(ivec2(100, 20))]);
    /// // Keep the last aim when the stick is let go.
    /// facing = input.aim(vec2(100.0, 90.0)).unwrap_or(facing);
    /// assert_eq!(facing, Vec2::NEG_Y);
    /// ```
    pub fn aim(&self, from: Vec2) -> Option<Vec2> {
        let right_sticks = self.pads.values().map(|pad| pad.right_stick());
        let by_stick = right_sticks.chain([self.on_screen.aim]).find_map(Vec2::try_normalize);
        let is_pointing = match self.device {
            Device::Touch => self.fingers.is_pointing(),
            device => device.has_mouse() && self.mouse.is_real(),
        };
        by_stick.or((self.mouse() - from).try_normalize().filter(|_| is_pointing))
    }

    /// Whether a pad is plugged in.
    pub(crate) fn has_pad(&self, number: u8) -> bool {
        self.heard_pads.contains(&number)
    }
}

impl<A: Copy + PartialEq> Actions<A> {
    /// The first button that works an action on a device, as its player would find it there. A touch screen has none,
    /// since its controls carry their own labels.
    pub fn button_on(&self, device: Device, action: A) -> Option<Button> {
        self.buttons(action).find_map(|button| match (device, button) {
            (Device::Keyboard, Button::Key(_)) | (Device::Pad(_), Button::Pad(..)) => Some(button),
            (Device::KeyShare(share), Button::Pad(_, button)) => share.key_for(button).map(Button::Key),
            (_, Button::Mouse(_)) if device.has_mouse() => Some(button),
            _ => None,
        })
    }
}
