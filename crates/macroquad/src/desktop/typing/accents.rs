//! Dead keys on X11. miniquad gives no character for one, and then the next letter bare, so they are put together here.

use macroquad::miniquad::KeyCode;
use unicode_normalization::char::compose;

/// X11's number for the first dead key. The rest follow it, in the order of [`ACCENTS`].
const DEAD_GRAVE: u32 = 0xfe50;

#[derive(Clone, Copy, PartialEq)]
struct Accent {
    /// The combining mark.
    mark: char,
    /// What it types with no letter to go on.
    alone: char,
}

const ACCENTS: [Accent; 13] = [
    Accent { mark: '\u{300}', alone: '`' },
    Accent { mark: '\u{301}', alone: '\'' },
    Accent { mark: '\u{302}', alone: '^' },
    Accent { mark: '\u{303}', alone: '~' },
    Accent { mark: '\u{304}', alone: '¯' },
    Accent { mark: '\u{306}', alone: '˘' },
    Accent { mark: '\u{307}', alone: '˙' },
    Accent { mark: '\u{308}', alone: '"' },
    Accent { mark: '\u{30a}', alone: '°' },
    Accent { mark: '\u{30b}', alone: '˝' },
    Accent { mark: '\u{30c}', alone: 'ˇ' },
    Accent { mark: '\u{327}', alone: '¸' },
    Accent { mark: '\u{328}', alone: '˛' },
];

#[derive(Default)]
pub(super) struct Accents {
    /// The accent that waits for its letter.
    waiting: Option<Accent>,
    /// Whether the key that is about to go down has a character. X11 tells of the character first.
    has_character: bool,
}

impl Accents {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// What a character types: itself, itself with the waiting accent, or that accent and then itself.
    pub fn put_on(&mut self, character: char) -> [Option<char>; 2] {
        self.has_character = true;
        match self.waiting.take() {
            Some(accent) if character == ' ' => [Some(accent.alone), None],
            Some(accent) if !character.is_control() => match compose(character, accent.mark) {
                Some(accented) => [Some(accented), None],
                None => [Some(accent.alone), Some(character)],
            },
            _ => [Some(character), None],
        }
    }

    /// Notes a dead key, if this is one. Returns the accent that was waiting for a letter, and now stands alone.
    pub fn key_down(&mut self, code: KeyCode, held_keysyms: impl FnOnce() -> Vec<u32>) -> Option<char> {
        let has_character = std::mem::take(&mut self.has_character);
        if has_character || !may_be_dead(code) {
            return None;
        }
        let accent = held_keysyms().into_iter().find_map(accent_of)?;
        let earlier = self.waiting.take();
        // The same dead key twice types its accent once.
        if earlier != Some(accent) {
            self.waiting = Some(accent);
        }
        earlier.map(|earlier| earlier.alone)
    }
}

/// miniquad names a key by its unshifted symbol, so a dead key is unknown to it or goes by that of another character.
fn may_be_dead(code: KeyCode) -> bool {
    match crate::desktop::events::key(code) {
        Some(lutin_core::input::Button::Key(key)) => key.types_a_character(),
        _ => matches!(code, KeyCode::Unknown | KeyCode::World1),
    }
}

fn accent_of(keysym: u32) -> Option<Accent> {
    ACCENTS.get(keysym.checked_sub(DEAD_GRAVE)? as usize).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What some keys type, where `^` and `¨` are dead.
    fn typed(keys: &str) -> String {
        let mut accents = Accents::default();
        let mut text = String::new();
        for key in keys.chars() {
            let keysym = match key {
                '^' => 0xfe52,
                '¨' => 0xfe57,
                _ => {
                    text.extend(accents.put_on(key).into_iter().flatten());
                    u32::from(key)
                }
            };
            text.extend(accents.key_down(KeyCode::Unknown, || vec![keysym]));
        }
        text
    }

    #[test]
    fn an_accent_goes_on_the_next_letter_or_stands_alone() {
        assert_eq!(typed("f^ete No¨El"), "fête NoËl");
        assert_eq!(typed("^ ^^e^x^¨u"), "^^e^x^ü");
        assert_eq!(typed("^\u{8}e"), "\u{8}e");
    }
}
