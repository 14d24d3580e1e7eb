//! Input that waits for a reader who does not look on every tick, so that slow motion loses no press.

use super::Input;

impl Input {
    /// Becomes `later`, but keeps the presses, releases and other news that it has not yet had read.
    pub(crate) fn catch_up_with(&mut self, later: &Self) {
        let mut unread = std::mem::replace(self, later.clone());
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
}
