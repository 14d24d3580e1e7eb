//! The on-screen controls that a game offers during a tick.

use super::Tick;
use crate::base::input::touch::TouchButton;
use crate::base::input::{Actions, Button};

impl Tick<'_> {
    /// Puts a stick under the left thumb, for the actions left, right, up and down. Call it on every tick for as long
    /// as it is wanted.
    ///
    /// On-screen controls show once the screen is touched, and hide when a key or a pad is used. They lie at the
    /// window's edges, beside the picture where there is room, and are no part of it. Each presses the first button of
    /// its action, and that press is what the game and a recording see.
    ///
    /// ```
    /// # use lutin_core::*;
    /// # let (actions, input) = (Actions::new(), Input::default());
    /// # let mut tick = Tick::new(1, 60, &input);
    /// tick.touch_stick(&actions, ["left", "right", "up", "down"]);
    /// tick.touch_button(&actions, "jump", "Jump");
    /// tick.touch_menu_button(&actions, "pause", "Pause");
    /// ```
    pub fn touch_stick<A: Copy + PartialEq>(&mut self, actions: &Actions<A>, directions: [A; 4]) {
        if self.input.is_touch_screen() {
            self.outcome.touch_controls.stick = Some(directions.map(|action| actions.buttons(action).next()));
        }
    }

    /// Puts a round button under the right thumb, in the manner of [`touch_stick`](Self::touch_stick). The first is the
    /// nearest to the edge.
    pub fn touch_button<A: Copy + PartialEq>(&mut self, actions: &Actions<A>, action: A, label: &str) {
        let button = self.labelled(actions.buttons(action).next(), label);
        self.outcome.touch_controls.buttons.extend(button);
    }

    /// Puts a small button at the top right, where no thumb hits it by chance, in the manner of
    /// [`touch_stick`](Self::touch_stick).
    pub fn touch_menu_button<A: Copy + PartialEq>(&mut self, actions: &Actions<A>, action: A, label: &str) {
        let button = self.labelled(actions.buttons(action).next(), label);
        self.outcome.touch_controls.menu_buttons.extend(button);
    }

    /// `None` until there is a touch screen to show it on.
    fn labelled(&mut self, presses: Option<Button>, label: &str) -> Option<TouchButton> {
        let Some(presses) = presses else {
            self.warn(format!("the touch button {label:?} is for an action that is bound to nothing"));
            return None;
        };
        self.input.is_touch_screen().then(|| TouchButton { presses, label: label.to_owned() })
    }
}
