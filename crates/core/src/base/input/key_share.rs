//! One player's part of a keyboard.

use super::{Button, Key, PadButton};

/// One player's part of a keyboard, for [`Players::with_key_shares`](super::Players::with_key_shares). Its keys stand
/// for the buttons of a pad, so actions that work on a pad work on it, with no bindings of their own.
///
/// | a pad's | [`LEFT`](Self::LEFT) | [`RIGHT`](Self::RIGHT) |
/// |---|---|---|
/// | left stick | W, A, S, D | the arrows |
/// | south, east, west, north | Space, left Shift, E, Q | Enter, right Shift, `/`, `.` |
/// | left and right shoulders | Z, X | `;`, `'` |
/// | left and right triggers | R, F | `[`, `]` |
/// | start, back | 1, 2 | `=`, Backspace |
///
/// ```
/// # use lutin_core::{*, input::*};
/// let left = KeyShare::LEFT.with(Key::G, PadButton::South).with_mouse(false);
/// let players = Players::new(2).with_key_shares([left, KeyShare::RIGHT.with_mouse(true)]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyShare {
    /// In the order of [`PadButton`].
    keys: [Option<Key>; PadButton::ALL.len()],
    pub(super) has_mouse: bool,
}

impl KeyShare {
    /// The side of WASD, with the mouse.
    pub const LEFT: Self = Self::new()
        .with_stick(Key::WASD)
        .with(Key::Space, PadButton::South)
        .with(Key::LeftShift, PadButton::East)
        .with(Key::E, PadButton::West)
        .with(Key::Q, PadButton::North)
        .with(Key::Z, PadButton::LeftShoulder)
        .with(Key::X, PadButton::RightShoulder)
        .with(Key::R, PadButton::LeftTrigger)
        .with(Key::F, PadButton::RightTrigger)
        .with(Key::Digit1, PadButton::Start)
        .with(Key::Digit2, PadButton::Back)
        .with_mouse(true);

    /// The side of the arrows.
    pub const RIGHT: Self = Self::new()
        .with_stick(Key::ARROWS)
        .with(Key::Enter, PadButton::South)
        .with(Key::RightShift, PadButton::East)
        .with(Key::Slash, PadButton::West)
        .with(Key::Period, PadButton::North)
        .with(Key::Semicolon, PadButton::LeftShoulder)
        .with(Key::Apostrophe, PadButton::RightShoulder)
        .with(Key::LeftBracket, PadButton::LeftTrigger)
        .with(Key::RightBracket, PadButton::RightTrigger)
        .with(Key::Equals, PadButton::Start)
        .with(Key::Backspace, PadButton::Back);

    /// No keys, and no mouse.
    pub const fn new() -> Self {
        Self { keys: [None; PadButton::ALL.len()], has_mouse: false }
    }

    /// With a key as the only one for a button. The key no longer stands for any other.
    #[must_use]
    pub const fn with(mut self, key: Key, button: PadButton) -> Self {
        // Iterators and `==` are not to be had in a `const fn`.
        let mut index = 0;
        while index < self.keys.len() {
            if matches!(self.keys[index], Some(old) if old as u8 == key as u8) {
                self.keys[index] = None;
            }
            index += 1;
        }
        self.keys[button as usize] = Some(key);
        self
    }

    /// With the keys for left, right, up and down as its left stick.
    #[must_use]
    pub const fn with_stick(self, [left, right, up, down]: [Key; 4]) -> Self {
        self.with(left, PadButton::StickLeft)
            .with(right, PadButton::StickRight)
            .with(up, PadButton::StickUp)
            .with(down, PadButton::StickDown)
    }

    /// With or without the mouse, to aim and click with. Escape goes with the mouse, and is heard as itself.
    #[must_use]
    pub const fn with_mouse(mut self, has_mouse: bool) -> Self {
        self.has_mouse = has_mouse;
        self
    }

    /// The key that stands for a button, if one does.
    pub fn key_for(&self, button: PadButton) -> Option<Key> {
        self.keys[button as usize]
    }

    /// What its player hears when a real button is pressed.
    pub(super) fn hears(&self, button: Button) -> Option<Button> {
        let has_key = |&&own: &&PadButton| self.key_for(own).map(Button::Key) == Some(button);
        let of_pad = PadButton::ALL.iter().find(has_key).map(|&own| Button::from(own));
        let goes_with_mouse = matches!(button, Button::Mouse(_) | Button::Key(Key::Escape));
        of_pad.or((self.has_mouse && goes_with_mouse).then_some(button))
    }

    /// A key that both shares have, if there is one.
    pub(super) fn key_in_common(&self, other: &Self) -> Option<Key> {
        self.keys.into_iter().flatten().find(|&key| other.keys.contains(&Some(key)))
    }
}
