//! The changes of the input, and how they add up.

use serde::{Deserialize, Serialize};

use super::button_states::is_down_at;
use super::pad::AXIS_BUTTONS;
use super::{Button, Device, Input, Key, PadAxis, PadButton, SaveFault, Typed};
use crate::base::IVec2;

/// One change of the input. Windows and replays both come down to these.
///
/// Backends and tests make events, and games read the [`Input`] that they add up to. Later releases will add more.
// It is not `#[non_exhaustive]`, so that the compiler names each match in the runner that a new event must join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Something went down.
    Press(Button),
    /// Something came up.
    Release(Button),
    /// The mouse is now over this pixel of the canvas, or outside it.
    MouseMove(IVec2),
    /// The [captured](crate::window::CursorMode::Captured) mouse moved this far, in 256ths of a pixel of the canvas.
    MouseMotion(IVec2),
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
    /// An [on-screen control](crate::Tick::touch_stick) now pushes this button so far, from 0 (up) to 32767.
    OnScreen(Button, i16),
    /// The [on-screen stick for aiming](crate::Tick::touch_aim_stick) moved to this x and y, each from −32767 (left,
    /// up) to 32767.
    OnScreenAim(i16, i16),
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

impl Input {
    /// Moves on to the next tick, which sees these events. Only a loop of your own needs this.
    pub fn advance(&mut self, events: &[Event]) {
        self.serial = self.serial.wrapping_add(1);
        self.unread_ticks = 0;
        self.buttons.begin_tick();
        self.physical.begin_tick();
        self.on_screen.buttons.begin_tick();
        self.typed.clear();
        self.fingers.begin_tick();
        self.has_lost_focus = false;
        self.was_saved_elsewhere = false;
        let mouse_before = self.mouse;
        self.mouse.begin_tick();
        for &event in events {
            self.apply(event);
        }
        self.mouse.end_tick(mouse_before);
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Press(button) => self.press(button),
            Event::Release(button) => self.release(button),
            Event::MouseMove(to) => self.move_mouse(to),
            Event::MouseMotion(steps) => self.push_mouse(steps),
            Event::Wheel(notches) => self.mouse.wheel = self.mouse.wheel.saturating_add(notches),
            Event::Plug(number, true) => _ = self.plug_in(number),
            Event::Plug(number, false) => self.unplug(number),
            Event::Tilt(number, axis, value) => self.move_axis(number, axis, value),
            Event::Text(character) => self.typed.push(Typed::Char(character)),
            Event::Repeat(key) => self.typed.extend(Typed::of_key(key)),
            Event::Touch(finger, at) => self.touch(finger, at),
            Event::Lift(finger) => self.lift(finger),
            Event::OnScreen(button, push) => self.push_on_screen(button, push),
            Event::OnScreenAim(x, y) => self.aim_on_screen(x, y),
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

    fn press(&mut self, button: Button) {
        self.press_for_everyone(button);
        if !self.physical.press(button) {
            return;
        }
        self.device = match button {
            Button::Pad(number, _) => Device::Pad(number),
            Button::Key(_) | Button::Mouse(_) => Device::Keyboard,
        };
        match button {
            Button::Pad(number, _) => _ = self.heard_pads.insert(number),
            Button::Mouse(_) => self.mouse.is_finger = false,
            Button::Key(_) => {}
        }
    }

    /// Presses a button in the input as a whole, which does not say what pressed it.
    pub(super) fn press_for_everyone(&mut self, button: Button) {
        if self.buttons.press(button)
            && let Button::Key(key) = button
        {
            self.typed.extend(Typed::of_key(key));
        }
    }

    fn release(&mut self, button: Button) {
        self.buttons.release(button);
        self.physical.release(button);
    }

    fn plug_in(&mut self, number: u8) -> &mut super::Pad {
        self.heard_pads.insert(number);
        self.pads.entry(number).or_default()
    }

    fn unplug(&mut self, number: u8) {
        for &button in PadButton::ALL {
            self.release(Button::Pad(number, button));
        }
        self.pads.remove(&number);
        self.heard_pads.remove(&number);
    }

    /// Moves an axis, and presses or releases the buttons that stand for it.
    fn move_axis(&mut self, number: u8, axis: PadAxis, value: i16) {
        let pad = self.plug_in(number);
        pad.axes[axis as usize] = value;
        let tilt = pad.raw(axis);
        // A stick that only drifts is not in use.
        if is_down_at(tilt.abs(), false) {
            self.device = Device::Pad(number);
        }
        for axis_button in AXIS_BUTTONS.iter().filter(|known| known.axis == axis) {
            let button = Button::Pad(number, axis_button.button);
            if is_down_at(tilt * axis_button.sign, self.held(button)) {
                self.press(button);
            } else {
                self.release(button);
            }
        }
    }
}
