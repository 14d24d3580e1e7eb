//! What the keys, the pad and a touch screen do.

use lutin::input::Button;
use lutin::prelude::*;

const CONTROLS_SAVE: &str = "controls";
/// Keys that the view and the demo use, besides the digits.
const RESERVED_KEYS: [Key; 3] = [Key::C, Key::F1, Key::F3];
const MOVES: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
}

#[derive(Clone)]
pub struct Controls {
    actions: Actions<Action>,
    /// Apart from the others, as it cannot be bound anew and so is not saved.
    pause: Actions<()>,
}

fn usual_actions() -> Actions<Action> {
    Actions::new()
        .with(Action::Left, Key::Left)
        .with(Action::Left, PadButton::Left)
        .with(Action::Left, PadButton::StickLeft)
        .with(Action::Right, Key::Right)
        .with(Action::Right, PadButton::Right)
        .with(Action::Right, PadButton::StickRight)
        .with(Action::Up, Key::Up)
        .with(Action::Up, PadButton::Up)
        .with(Action::Up, PadButton::StickUp)
        .with(Action::Down, Key::Down)
        .with(Action::Down, PadButton::Down)
        .with(Action::Down, PadButton::StickDown)
        .with(Action::Jump, Key::Space)
        .with(Action::Jump, PadButton::South)
        .with(Action::Jump, PadButton::East)
}

impl Controls {
    /// Those that the player saved, or else the usual ones.
    pub fn load(saves: &Saves) -> Self {
        let saved: Actions<Action> = saves.load(CONTROLS_SAVE).unwrap_or_default().unwrap_or_default();
        let pause = Actions::new().with((), Key::P).with((), PadButton::Start);
        Self { actions: saved.with_usual(&usual_actions()), pause }
    }

    pub fn offer_to_fingers(&self, tick: &mut Tick) {
        tick.touch_stick(&self.actions, MOVES);
        tick.touch_button(&self.actions, Action::Jump, "Jump");
        tick.touch_menu_button(&self.pause, (), "II");
    }

    pub fn intent(&self, input: &Input) -> Intent {
        let left = self.actions.strength(input, Action::Left);
        let right = self.actions.strength(input, Action::Right);
        // Left wins when both are held.
        let run = if left > 0.0 { -left } else { right };
        let climb = self.actions.axis(input, Action::Up, Action::Down);
        let starts_jump = self.actions.pressed(input, Action::Jump);
        let holds_jump = self.actions.held(input, Action::Jump);
        Intent::new(vec2(run, climb), starts_jump, holds_jump)
    }

    pub fn pauses(&self, input: &Input) -> bool {
        self.pause.pressed(input, ())
    }

    /// The name of the key that jumps.
    pub fn jump_key(&self) -> String {
        let key = self.actions.buttons(Action::Jump).find(|button| matches!(button, Button::Key(_)));
        key.map(|key| key.to_string()).unwrap_or_default()
    }

    /// Takes whatever was just pressed as the jump button, unless it means something else. Returns whether the wait for
    /// one is over; the pause button, Escape or a click ends it with no change.
    pub fn learn_jump(&mut self, input: &Input, saves: &Saves) -> bool {
        if self.pauses(input) || input.pressed(Key::Escape) || input.pressed(MouseButton::Left) {
            return true;
        }
        let Some(&button) = input.all_pressed().iter().find(|&&button| self.is_free(button)) else {
            return false;
        };
        self.actions.rebind(Action::Jump, button);
        saves.save(CONTROLS_SAVE, &self.actions);
        true
    }

    fn is_free(&self, button: Button) -> bool {
        let is_reserved = match button {
            Button::Key(key) => RESERVED_KEYS.contains(&key) || (Key::Digit0..=Key::Digit7).contains(&key),
            Button::Mouse(_) => true,
            _ => false,
        };
        let is_taken = MOVES.into_iter().any(|action| self.actions.is_bound(action, button));
        !is_reserved && !is_taken
    }
}
