//! Input that waits for a reader who does not look on every tick, so that slow motion loses no press.

use super::{Button, Input};

impl Input {
    /// Becomes `later`, but keeps the presses, releases and other news that it has not yet had read.
    pub(crate) fn catch_up_with(&mut self, later: &Self) {
        let mut unread = std::mem::replace(self, later.clone());
        self.unread_ticks = self.unread_ticks.saturating_add(unread.unread_ticks).saturating_add(1);
        // A click is on what the mouse was over, and not on where it has gone since.
        if unread.all_pressed().iter().any(|button| matches!(button, Button::Mouse(_))) {
            self.mouse.position = unread.mouse.position;
        }
        self.buttons.keep_unread(unread.buttons);
        self.physical.keep_unread(unread.physical);
        self.on_screen.buttons.keep_unread(unread.on_screen.buttons);
        self.typed.splice(..0, unread.typed.drain(..));
        self.mouse.wheel = self.mouse.wheel.saturating_add(unread.mouse.wheel);
        self.mouse.motion += unread.mouse.motion;
        self.mouse.has_moved |= unread.mouse.has_moved;
        self.fingers.keep_unread(&unread.fingers);
        self.has_lost_focus |= unread.has_lost_focus;
        self.was_saved_elsewhere |= unread.was_saved_elsewhere;
    }

    /// Whether it has the presses of the tick with this serial number.
    pub(super) fn has_presses_of(&self, serial: u64) -> bool {
        self.serial.wrapping_sub(serial) <= self.unread_ticks
    }
}
