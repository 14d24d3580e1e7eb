//! What passes between the runner and a backend's window.

use std::time::Duration;

use lutin_core::input::Event;
use lutin_core::{Image, SoundCommand, UVec2, Vec2};

/// The window that a backend should open. It should be resizable.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WindowConfig {
    /// Its title, with no control characters.
    pub title: String,
    /// Its icon, of any size.
    pub icon: Option<Image>,
    /// Its size in pixels.
    pub size: UVec2,
    /// Whether it starts in full screen.
    pub fullscreen: bool,
    /// Whether presenting should wait for the display.
    pub vsync: bool,
}

/// Something that happened to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum WindowEvent {
    /// A button or the wheel. Repeats are harmless.
    Input(Event),
    /// The mouse is over this point, in the window's physical pixels.
    MouseMove(Vec2),
    /// The window no longer hears the keyboard.
    FocusLost,
    /// The player closed it.
    Close,
}

/// What the runner wants of the window after a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Requests {
    /// The game is over and its files are written: close the window.
    pub quit: bool,
    /// Go to or from full screen.
    pub fullscreen: Option<bool>,
    /// Take this size, as the canvas's has changed.
    pub resize: Option<UVec2>,
    /// Sleep until this time, on the clock that the frame was given.
    pub next_frame: Duration,
}

/// Plays a game's sound commands. Only a run in a window at its own pace has one.
pub trait Speakers {
    /// Carries out a command. A fault is returned as a warning, which is printed once; the game goes on.
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String>;
}

/// Whether an OpenGL renderer string names a rasteriser that runs on the CPU.
pub fn is_software_driver(name: &str) -> bool {
    let known = ["llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "microsoft basic render"];
    known.iter().any(|known| name.to_lowercase().contains(known))
}

/// Matches a backend's key enum to `Key`, which must be in scope. It knows the keys that sdl2 and miniquad name alike;
/// the caller lists the rest as pairs of its name and lutin's.
#[doc(hidden)]
#[macro_export]
macro_rules! key_table {
    ($code:expr, $type:ident: $($theirs:ident $ours:ident),*) => {
        $crate::key_table!(@ $code, $type,
            Left Right Up Down Space Escape Tab Backspace Insert Delete Home End PageUp PageDown
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Minus LeftBracket RightBracket Backslash Semicolon Apostrophe Comma Period Slash;
            Kp0 Keypad0, Kp1 Keypad1, Kp2 Keypad2, Kp3 Keypad3, Kp4 Keypad4, Kp5 Keypad5, Kp6 Keypad6, Kp7 Keypad7,
            Kp8 Keypad8, Kp9 Keypad9, KpEnter KeypadEnter, $($theirs $ours),*)
    };
    (@ $code:expr, $type:ident, $($same:ident)*; $($theirs:ident $ours:ident),*) => {
        match $code {
            $($type::$same => Some(Key::$same.into()),)*
            $($type::$theirs => Some(Key::$ours.into()),)*
            _ => None,
        }
    };
}
