//! Which buttons are down, and which have just changed.

use serde::{Deserialize, Serialize};

use super::Button;

/// The part of its travel past which a stick or a trigger goes down as a button.
const TILT_TO_PRESS: f32 = 0.5;
/// The part at which it comes up again. It is lower, so that the button does not chatter.
const TILT_TO_RELEASE: f32 = 0.35;

/// Whether a stick or a trigger that is pushed this part of its travel is down as a button.
pub(super) fn is_down_at(tilt: f32, was_down: bool) -> bool {
    tilt > if was_down { TILT_TO_RELEASE } else { TILT_TO_PRESS }
}

/// Each list is in the order in which things happened.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct ButtonStates {
    pub held: Vec<Button>,
    pub pressed: Vec<Button>,
    pub released: Vec<Button>,
}

impl ButtonStates {
    pub fn begin_tick(&mut self) {
        self.pressed.clear();
        self.released.clear();
    }

    /// Returns whether it was up until now.
    pub fn press(&mut self, button: Button) -> bool {
        let was_up = !self.held.contains(&button);
        if was_up {
            self.held.push(button);
            self.pressed.push(button);
        }
        was_up
    }

    pub fn release(&mut self, button: Button) {
        if self.held.contains(&button) {
            self.held.retain(|&held| held != button);
            self.released.push(button);
        }
    }

    /// Keeps the presses and releases of earlier ticks, which no one has read.
    pub fn keep_unread(&mut self, unread: Self) {
        for (earlier, now) in [(unread.pressed, &mut self.pressed), (unread.released, &mut self.released)] {
            now.retain(|button| !earlier.contains(button));
            now.splice(..0, earlier);
        }
    }

    /// With each button replaced by the one that it is heard as, or left out.
    pub fn heard_as(&self, hear: &dyn Fn(Button) -> Option<Button>) -> Self {
        let heard = |buttons: &[Button]| buttons.iter().copied().filter_map(hear).collect();
        Self { held: heard(&self.held), pressed: heard(&self.pressed), released: heard(&self.released) }
    }
}
