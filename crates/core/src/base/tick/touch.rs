//! The on-screen controls that a game offers during a tick.

use super::Tick;
use crate::base::Vec2;
use crate::base::input::touch_controls::{MoveStick, TouchButton};
use crate::base::input::{Actions, Button, TouchStick};

impl Tick<'_> {
    /// Puts a stick of eight directions under the left thumb, for the actions left, right, up and down. Call it on every
    /// tick for as long as it is wanted. [`touch_move_stick`](Self::touch_move_stick) is the analog kind.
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
        self.offer_move_stick(actions, directions, TouchStick::LEFT, false);
    }

    /// Offers an analog stick for the actions left, right, up and down, in the manner of
    /// [`touch_stick`](Self::touch_stick), whose place it takes. [`Actions::direction`] says how far it is pushed.
    ///
    /// ```
    /// # use lutin_core::{*, input::*};
    /// # let (actions, input) = (Actions::new(), Input::default());
    /// # let mut tick = Tick::new(1, 60, &input);
    /// tick.touch_move_stick(&actions, ["left", "right", "up", "down"], TouchStick::LEFT.floating());
    /// tick.touch_aim_stick(TouchStick::RIGHT.at(vec2(280.0, 140.0)).with_radius(24.0));
    /// ```
    pub fn touch_move_stick<A: Copy + PartialEq>(
        &mut self,
        actions: &Actions<A>,
        directions: [A; 4],
        stick: TouchStick,
    ) {
        self.offer_move_stick(actions, directions, stick, true);
    }

    /// Offers an analog stick that works [`Input::aim`](crate::Input::aim), in the manner of
    /// [`touch_stick`](Self::touch_stick). The round buttons make room for it.
    pub fn touch_aim_stick(&mut self, stick: TouchStick) {
        let stick = self.checked(stick);
        self.outcome.touch_controls.aim_stick = self.input.is_touch_screen().then_some(stick);
    }

    /// Puts a round button under the right thumb, in the manner of [`touch_stick`](Self::touch_stick). The first is the
    /// nearest to the edge.
    pub fn touch_button<A: Copy + PartialEq>(&mut self, actions: &Actions<A>, action: A, label: &str) {
        let button = self.labelled(actions.buttons(action).next(), label);
        self.outcome.touch_controls.buttons.extend(button);
    }

    /// Puts a round button with its middle at a point of the canvas, in the manner of
    /// [`touch_stick`](Self::touch_stick).
    pub fn touch_button_at<A: Copy + PartialEq>(
        &mut self,
        actions: &Actions<A>,
        action: A,
        label: &str,
        center: Vec2,
    ) {
        if !center.is_finite() {
            self.warn(format!("the touch button {label:?} is at {center}, so it takes its usual place"));
            return self.touch_button(actions, action, label);
        }
        let button = self.labelled(actions.buttons(action).next(), label);
        self.outcome.touch_controls.placed_buttons.extend(button.map(|button| (button, center)));
    }

    /// Puts a small button at the top right, where no thumb hits it by chance, in the manner of
    /// [`touch_stick`](Self::touch_stick).
    pub fn touch_menu_button<A: Copy + PartialEq>(&mut self, actions: &Actions<A>, action: A, label: &str) {
        let button = self.labelled(actions.buttons(action).next(), label);
        self.outcome.touch_controls.menu_buttons.extend(button);
    }

    fn offer_move_stick<A: Copy + PartialEq>(
        &mut self,
        actions: &Actions<A>,
        directions: [A; 4],
        place: TouchStick,
        is_analog: bool,
    ) {
        let presses = directions.map(|action| actions.buttons(action).next());
        let stick = MoveStick { place: self.checked(place), presses, is_analog };
        self.outcome.touch_controls.move_stick = self.input.is_touch_screen().then_some(stick);
    }

    fn checked(&mut self, stick: TouchStick) -> TouchStick {
        let Some(fault) = stick.fault() else { return stick };
        self.warn(format!("a touch stick has {fault}, so it takes its usual place"));
        if stick.is_right { TouchStick::RIGHT } else { TouchStick::LEFT }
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
