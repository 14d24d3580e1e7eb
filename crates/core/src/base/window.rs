//! The window, as a game changes it.
//!
//! A game gives commands through its [`Tick`](crate::Tick), as it does for sound, so it runs the same in any window or none, and a
//! test can assert on them. What really happened comes back as input: see [`Input::is_fullscreen`] and
//! [`Input::has_focus`]. A command that changes nothing costs nothing, so it may be given on every tick.
//!
//! ```
//! # use lutin_core::{*, window::*};
//! # let input = Input::default();
//! # let mut tick = Tick::new(1, 60, &input);
//! tick.set_fullscreen(!tick.input.is_fullscreen());
//! tick.set_cursor(Cursor::Hidden);
//! assert_eq!(tick.finish().window[0], WindowCommand::Fullscreen(true));
//! ```
//!
//! [`Input::is_fullscreen`]: crate::Input::is_fullscreen
//! [`Input::has_focus`]: crate::Input::has_focus

use serde::{Deserialize, Serialize};

use crate::base::{Image, Key, UVec2};

/// Something that a game asked of its window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WindowCommand {
    /// Go to or from full screen.
    Fullscreen(bool),
    /// Take this size, without the frame and the title bar.
    Size(UVec2),
    /// Show this title, which has no control characters.
    Title(String),
    /// Show this icon.
    Icon(Image),
    /// Show this cursor over the window.
    Cursor(Cursor),
    /// Let the mouse leave the window, or do not.
    CursorMode(CursorMode),
    /// Wait for the display before each frame, or do not.
    Vsync(bool),
    /// Scale the canvas by whole numbers only, or to fill the window.
    WholeScale(bool),
}

/// The mouse's pointer. For one of your own, hide it and draw a sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cursor {
    /// The system's usual one.
    #[default]
    Arrow,
    /// For what can be clicked.
    Hand,
    /// For aiming.
    Crosshair,
    /// For text.
    Text,
    /// None.
    Hidden,
}

/// Whether the mouse may leave the window. It is always free while the window does not have the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CursorMode {
    /// It comes and goes.
    #[default]
    Free,
    /// It stays inside the window, so that a click in the heat of play does not land on another program.
    Confined,
    /// It is hidden, and [`Input::mouse_motion`](crate::Input::mouse_motion) goes on however far it moves.
    /// [`Input::mouse`](crate::Input::mouse) follows it as far as the edges of the canvas.
    Captured,
}

/// Some keys. It is a plain number, so that taking a key on every tick allocates nothing.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Key>", into = "Vec<Key>")]
pub struct KeySet {
    /// A bit for each key, in the order of [`Key::ALL`].
    bits: u128,
}

const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

impl KeySet {
    pub fn insert(&mut self, key: Key) {
        self.bits |= 1 << key as u32;
    }

    pub fn contains(self, key: Key) -> bool {
        self.bits & (1 << key as u32) != 0
    }
}

impl From<Vec<Key>> for KeySet {
    fn from(keys: Vec<Key>) -> Self {
        let mut set = Self::default();
        keys.into_iter().for_each(|key| set.insert(key));
        set
    }
}

impl From<KeySet> for Vec<Key> {
    fn from(set: KeySet) -> Self {
        Key::ALL.iter().copied().filter(|&key| set.contains(key)).collect()
    }
}
