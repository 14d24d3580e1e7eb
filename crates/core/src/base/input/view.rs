//! The input as one player has it.

use super::{Button, Device, Input};

impl Input {
    /// Only what was done on one device, and the news of the window. A pad becomes the first pad.
    pub(super) fn of_device(&self, device: Device) -> Self {
        match self.owner {
            Some(owner) if owner == device => return self.clone(),
            Some(_) => return self.with_idle(device),
            None => {}
        }
        let mut view = self.with_idle(device);
        let has_pointer = match device {
            Device::Keyboard => {
                let is_own = |button: &Button| !matches!(button, Button::Pad(..));
                view.buttons = self.physical.heard_as(&|button| Some(button).filter(is_own));
                view.typed.clone_from(&self.typed);
                !self.mouse.is_finger
            }
            Device::KeyShare(share) => {
                view.buttons = self.physical.heard_as(&|button| share.hears(button));
                view.typed.clone_from(&self.typed);
                share.has_mouse && !self.mouse.is_finger
            }
            Device::Pad(own) => {
                view.buttons = self.physical.heard_as(&|button| match button {
                    Button::Pad(number, button) if number == own => Some(button.into()),
                    _ => None,
                });
                view.pads.extend(self.pad(own).map(|&pad| (0, pad)));
                view.device = Device::Pad(0);
                false
            }
            Device::Touch => {
                view.buttons = self.on_screen.buttons.clone();
                view.on_screen = self.on_screen.clone();
                view.fingers = self.fingers.clone();
                self.mouse.is_finger
            }
        };
        if has_pointer {
            view.mouse = self.mouse;
        }
        view
    }

    /// All that was done on every device, for a lone player. If `in_use` is a pad, it becomes the first pad.
    pub(super) fn of_all_devices(&self, in_use: Device) -> Self {
        let mut view = Self { owner: Some(in_use), ..self.clone() };
        let (Device::Pad(own), None) = (in_use, self.owner) else { return view };
        let swapped = |number: u8| match number {
            0 => own,
            _ if number == own => 0,
            _ => number,
        };
        view.buttons = self.buttons.heard_as(&|button| match button {
            Button::Pad(number, button) => Some(Button::Pad(swapped(number), button)),
            other => Some(other),
        });
        view.pads = self.pads.iter().map(|(&number, &pad)| (swapped(number), pad)).collect();
        if let Device::Pad(number) = &mut view.device {
            *number = swapped(*number);
        }
        view
    }

    /// The news of the window, and a device on which nothing is done.
    pub(super) fn with_idle(&self, device: Device) -> Self {
        let mut idle = Self {
            device,
            owner: Some(device),
            fingers: self.fingers.lifted(),
            is_unfocused: self.is_unfocused,
            has_lost_focus: self.has_lost_focus,
            is_fullscreen: self.is_fullscreen,
            save_fault: self.save_fault,
            was_saved_elsewhere: self.was_saved_elsewhere,
            serial: self.serial,
            unread_ticks: self.unread_ticks,
            ..Self::default()
        };
        idle.mouse.position = self.mouse.position;
        idle
    }
}
