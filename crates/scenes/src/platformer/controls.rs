//! What the keys and the pad do.

use lutin::input::Button;
use lutin::prelude::*;
use lutin::{Intent, Saves};

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
}

pub struct Controls(Actions<Action>);

impl Controls {
    pub fn load(saves: &Saves) -> Self {
        let usual = [
            (Action::Left, Key::Left, PadButton::Left, PadButton::StickLeft),
            (Action::Right, Key::Right, PadButton::Right, PadButton::StickRight),
            (Action::Up, Key::Up, PadButton::Up, PadButton::StickUp),
            (Action::Down, Key::Down, PadButton::Down, PadButton::StickDown),
            (Action::Jump, Key::Space, PadButton::South, PadButton::East),
        ];
        let bind = |actions: Actions<_>, (action, key, pad, other)| {
            actions.with(action, key).with(action, pad).with(action, other)
        };
        Self(
            saves
                .load("controls")
                .unwrap_or_default()
                .unwrap_or_else(|| usual.into_iter().fold(Actions::new(), bind)),
        )
    }

    pub fn intent(&self, input: &Input) -> Intent {
        let (actions, left) = (&self.0, self.0.strength(input, Action::Left));
        // Left wins when both are held.
        let run = if left > 0.0 { -left } else { actions.strength(input, Action::Right) };
        let direction = vec2(run, actions.axis(input, Action::Up, Action::Down));
        Intent::new(direction, actions.pressed(input, Action::Jump), actions.held(input, Action::Jump))
    }

    pub fn pauses(&self, input: &Input) -> bool {
        input.pressed(Key::P) || input.pressed(PadButton::Start)
    }

    pub fn jump_key(&self) -> String {
        self.0
            .buttons(Action::Jump)
            .find(|button| matches!(button, Button::Key(_)))
            .map(|key| key.to_string())
            .unwrap_or_default()
    }

    /// Takes whatever was just pressed, if anything, as the jump button. Keys that mean something else are left alone.
    pub fn learn_jump(&mut self, input: &Input, saves: &Saves) -> bool {
        let is_free = |button: &&Button| {
            let ways = [Action::Left, Action::Right, Action::Up, Action::Down];
            !matches!(button, Button::Key(Key::C | Key::Escape | Key::F1 | Key::F3) | Button::Mouse(_))
                && ways.into_iter().flat_map(|way| self.0.buttons(way)).all(|taken| taken != **button)
        };
        let Some(&button) = input.all_pressed().iter().find(is_free) else { return false };
        if !self.pauses(input) {
            self.0.rebind(Action::Jump, button);
            saves.save("controls", &self.0);
        }
        true
    }
}
