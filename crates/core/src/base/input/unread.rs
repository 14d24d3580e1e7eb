//! Input that waits for a reader who does not look on every tick, so that slow motion loses no press.

use super::Input;

impl Input {
    /// Becomes `later`, but keeps the presses, releases and other news that it has not yet had read.
    pub(crate) fn catch_up_with(&mut self, later: &Self) {
        let mut unread = std::mem::replace(self, later.clone());
        for (earlier, now) in [(unread.pressed, &mut self.pressed), (unread.released, &mut self.released)] {
            now.retain(|button| !earlier.contains(button));
            now.splice(..0, earlier);
        }
        self.typed.splice(..0, unread.typed.drain(..));
        self.wheel = self.wheel.saturating_add(unread.wheel);
        self.fingers.keep_unread(&unread.fingers);
        self.has_mouse_moved |= unread.has_mouse_moved;
        self.has_lost_focus |= unread.has_lost_focus;
        self.was_saved_elsewhere |= unread.was_saved_elsewhere;
    }
}
