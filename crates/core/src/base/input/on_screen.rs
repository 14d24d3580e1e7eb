//! What the on-screen controls hold. They are kept apart from the real buttons that they stand for, so that a touch
//! screen can be one player and the keyboard another.

use serde::{Deserialize, Serialize};

use super::button_states::{ButtonStates, is_down_at};
use super::{Button, Device, Input};
use crate::base::{Vec2, vec2};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct OnScreen {
    /// With the left button of the mouse, while a finger stands for it.
    pub buttons: ButtonStates,
    /// How far each button is pushed, from above 0 to 1.
    strengths: Vec<(Button, f32)>,
    /// The stick for aiming, from −1 to 1 on each axis.
    pub aim: Vec2,
}

impl OnScreen {
    /// `None` if no control pushes the button at all.
    pub fn strength(&self, button: Button) -> Option<f32> {
        self.strengths.iter().find(|&&(pushed, _)| pushed == button).map(|&(_, strength)| strength)
    }

    /// The buttons that are pushed, however little.
    pub fn pushed(&self) -> impl Iterator<Item = Button> {
        self.strengths.iter().map(|&(button, _)| button)
    }
}

impl Input {
    pub(super) fn push_on_screen(&mut self, button: Button, push: i16) {
        let strength = part_of_travel(push);
        self.on_screen.strengths.retain(|&(pushed, _)| pushed != button);
        if strength > 0.0 {
            self.on_screen.strengths.push((button, strength));
            self.note_touch();
        }
        let was_down = self.on_screen.buttons.held.contains(&button);
        if is_down_at(strength, was_down) {
            self.press_on_screen(button);
        } else if was_down {
            self.release_on_screen(button);
        }
    }

    pub(super) fn aim_on_screen(&mut self, x: i16, y: i16) {
        self.on_screen.aim = vec2(part_of_travel(x), part_of_travel(y));
        if self.on_screen.aim != Vec2::ZERO {
            self.note_touch();
        }
    }

    pub(super) fn press_on_screen(&mut self, button: Button) {
        if self.on_screen.buttons.press(button) {
            self.press_for_everyone(button);
        }
    }

    pub(super) fn release_on_screen(&mut self, button: Button) {
        self.on_screen.buttons.release(button);
        self.buttons.release(button);
    }

    pub(super) fn note_touch(&mut self) {
        self.fingers.has_touched = true;
        self.device = Device::Touch;
    }
}

fn part_of_travel(steps: i16) -> f32 {
    f32::from(steps) / f32::from(i16::MAX)
}
