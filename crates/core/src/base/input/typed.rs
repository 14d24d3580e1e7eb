//! What the player types.

use serde::{Deserialize, Serialize};

use super::Key;

/// One step of the player's typing, from [`Input::typed`](crate::Input::typed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Typed {
    /// A character, from the keyboard's layout, an input method or a paste.
    Char(char),
    /// Erase what is before the caret.
    Backspace,
    /// Erase what is after the caret.
    Delete,
    /// Move the caret back.
    Left,
    /// Move the caret on.
    Right,
    /// Move the caret to the start.
    Home,
    /// Move the caret to the end.
    End,
}

impl Typed {
    /// What a key does to a text, if it is one that edits.
    #[doc(hidden)]
    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Backspace => Some(Self::Backspace),
            Key::Delete => Some(Self::Delete),
            Key::Left => Some(Self::Left),
            Key::Right => Some(Self::Right),
            Key::Home => Some(Self::Home),
            Key::End => Some(Self::End),
            _ => None,
        }
    }
}

impl Key {
    /// Whether it is a letter, a digit, a sign or the space bar.
    #[doc(hidden)]
    pub fn types_a_character(self) -> bool {
        // These follow the order in which the keys are declared.
        let letters_and_digits = Self::A..=Self::Digit9;
        let signs_and_keypad = Self::Minus..=Self::KeypadMinus;
        self == Self::Space || letters_and_digits.contains(&self) || signs_and_keypad.contains(&self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_that_type_are_the_letters_the_digits_the_signs_and_space() {
        let names = Key::ALL.iter().filter(|key| key.types_a_character()).map(Key::to_string);
        let (letters_and_digits, others): (Vec<_>, Vec<_>) = names.partition(|name| name.len() == 1);
        assert_eq!(letters_and_digits.len(), 36);
        assert_eq!(
            others.join(" "),
            "space minus equals lbracket rbracket backslash semicolon apostrophe grave comma period slash \
             kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9 kpplus kpminus"
        );
    }
}
