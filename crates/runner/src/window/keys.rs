//! The names that the backends' keys have in common.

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
