//! Buttons as a player reads them.

use std::fmt::Write;

use crate::base::input::Button;

/// Adds a name such as "Left Shift", "Mouse Right" or "Pad 2 South" to a text.
pub(super) fn write(button: Button, text: &mut String) {
    let start = text.len();
    // These are the names of the variants, such as `LeftShift`. Writing to a string cannot fail.
    let _ = match button {
        Button::Key(key) => write!(text, "{key:?}"),
        Button::Mouse(button) => write!(text, "Mouse{button:?}"),
        Button::Pad(0, button) => write!(text, "Pad{button:?}"),
        Button::Pad(pad, button) => write!(text, "Pad {}{button:?}", u16::from(pad) + 1),
    };
    if text[start..].starts_with("Digit") {
        text.replace_range(start..start + "Digit".len(), "");
    }
    for index in (start + 1..text.len()).rev() {
        let [before, here] = [index - 1, index].map(|index| text.as_bytes()[index]);
        let starts_word = here.is_ascii_uppercase() || (here.is_ascii_digit() && before.is_ascii_lowercase());
        if starts_word {
            text.insert(index, ' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Key, MouseButton, PadButton};

    #[test]
    fn names_are_plain_words() {
        let keys = [Key::Z, Key::Digit7, Key::F10, Key::Keypad3, Key::LeftShift].map(Button::Key);
        let others =
            [MouseButton::Right.into(), PadButton::South.into(), Button::Pad(11, PadButton::StickUp)];
        let mut text = String::new();
        for button in keys.into_iter().chain(others) {
            write(button, &mut text);
            text.push('|');
        }
        assert_eq!(text, "Z|7|F10|Keypad 3|Left Shift|Mouse Right|Pad South|Pad 12 Stick Up|");
    }
}
