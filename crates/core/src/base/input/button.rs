//! Everything that can be pressed or tilted.

use std::fmt;
use std::str::FromStr;

use super::names::named_enum;
use super::{PadButton, UnknownName};

named_enum! {
    /// A key, named for what a US keyboard has at its position.
    Key {
        Left "left" Right "right" Up "up" Down "down"
        Space "space" Enter "enter" Escape "escape" Tab "tab" Backspace "backspace"
        Insert "insert" Delete "delete" Home "home" End "end" PageUp "pageup" PageDown "pagedown"
        A "a" B "b" C "c" D "d" E "e" F "f" G "g" H "h" I "i" J "j" K "k" L "l" M "m"
        N "n" O "o" P "p" Q "q" R "r" S "s" T "t" U "u" V "v" W "w" X "x" Y "y" Z "z"
        Digit0 "0" Digit1 "1" Digit2 "2" Digit3 "3" Digit4 "4"
        Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8" Digit9 "9"
        F1 "f1" F2 "f2" F3 "f3" F4 "f4" F5 "f5" F6 "f6" F7 "f7" F8 "f8" F9 "f9" F10 "f10" F11 "f11" F12 "f12"
        LeftShift "lshift" RightShift "rshift" LeftControl "lctrl" RightControl "rctrl"
        LeftAlt "lalt" RightAlt "ralt"
        Minus "minus" Equals "equals" LeftBracket "lbracket" RightBracket "rbracket" Backslash "backslash"
        Semicolon "semicolon" Apostrophe "apostrophe" Grave "grave" Comma "comma" Period "period" Slash "slash"
        Keypad0 "kp0" Keypad1 "kp1" Keypad2 "kp2" Keypad3 "kp3" Keypad4 "kp4"
        Keypad5 "kp5" Keypad6 "kp6" Keypad7 "kp7" Keypad8 "kp8" Keypad9 "kp9"
        KeypadPlus "kpplus" KeypadMinus "kpminus" KeypadEnter "kpenter"
    }
}

named_enum! {
    /// A button of the mouse.
    MouseButton { Left "mouse-left" Right "mouse-right" Middle "mouse-middle" }
}

/// Anything that is either up or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Button {
    /// On the keyboard.
    Key(Key),
    /// On the mouse.
    Mouse(MouseButton),
    /// On the pad of this number, from 0. A pad takes the lowest number that is free when it is plugged in.
    Pad(u8, PadButton),
}

/// This gives the button of the first pad. [`Actions`](crate::Actions) hear a bare `PadButton` on any pad.
impl From<PadButton> for Button {
    fn from(button: PadButton) -> Self {
        Self::Pad(0, button)
    }
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Mouse(button) => button.fmt(f),
            Self::Pad(pad, button) => f.pad(&format!("pad{}-{button}", u16::from(*pad) + 1)),
        }
    }
}

impl FromStr for Button {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if let Some(button) = parse_pad_button(name) {
            return Ok(button);
        }
        if let Ok(key) = name.parse() {
            return Ok(Self::Key(key));
        }
        name.parse().map(Self::Mouse)
    }
}

/// Reads a name such as `pad1-south`, in which pads count from 1.
fn parse_pad_button(name: &str) -> Option<Button> {
    let name = name.to_ascii_lowercase();
    let (number, button) = name.strip_prefix("pad")?.split_once('-')?;
    let from_one: u16 = number.parse().ok()?;
    let from_zero = u8::try_from(from_one.checked_sub(1)?).ok()?;
    Some(Button::Pad(from_zero, button.parse().ok()?))
}

impl Key {
    /// Left, right, up and down, for [`Input::direction`](crate::Input::direction).
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
    /// The same for the left hand.
    pub const WASD: [Self; 4] = [Self::A, Self::D, Self::W, Self::S];
}
