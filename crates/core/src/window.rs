//! The window, as a game changes it.
//!
//! A game gives commands through its [`Tick`], as it does for sound, so it runs the same in any window or none, and a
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

use crate::{Image, Key, Tick, UVec2};

/// Pixels on a side of a window.
const LONGEST_SIDE: u32 = 16384;

/// Something that a game asked of its window.
#[derive(Clone, Debug, PartialEq)]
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
    /// Wait for the display before each frame, or do not.
    Vsync(bool),
    /// Scale the canvas by whole numbers only, or to fill the window.
    WholeScale(bool),
}

/// The mouse's pointer. For one of your own, hide it and draw a sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl Tick<'_> {
    /// Goes to or from full screen. A browser allows this only just after a key, a click or a touch.
    pub fn set_fullscreen(&mut self, is_on: bool) {
        self.outcome.window.push(WindowCommand::Fullscreen(is_on));
    }

    /// Sizes the window, in pixels (in points on macOS). In full screen it takes effect on leaving. A web page keeps
    /// its size.
    pub fn set_window_size(&mut self, size: UVec2) {
        if size.min_element() == 0 || size.max_element() > LONGEST_SIDE {
            return self.warn(format!(
                "a window of {}×{}: each side must be from 1 to {LONGEST_SIDE}",
                size.x, size.y
            ));
        }
        self.outcome.window.push(WindowCommand::Size(size));
    }

    /// Sets the title of the window, or of the web page.
    pub fn set_title(&mut self, title: &str) {
        self.outcome.window.push(WindowCommand::Title(title.replace(char::is_control, " ")));
    }

    /// Sets the icon of the window, or of the web page.
    pub fn set_icon(&mut self, icon: &Image) {
        if icon.size().min_element() == 0 {
            return self.warn("an icon needs at least one pixel");
        }
        self.outcome.window.push(WindowCommand::Icon(icon.clone()));
    }

    /// Sets the mouse's pointer.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.outcome.window.push(WindowCommand::Cursor(cursor));
    }

    /// Sets whether each frame waits for the display, as it does at first. A browser always waits.
    pub fn set_vsync(&mut self, is_on: bool) {
        self.outcome.window.push(WindowCommand::Vsync(is_on));
    }

    /// Scales the canvas by whole numbers only, so that all pixels are alike, or else as large as fits.
    pub fn set_whole_scale(&mut self, is_on: bool) {
        self.outcome.window.push(WindowCommand::WholeScale(is_on));
    }

    /// Has the game hear a key that lutin or a browser would keep: F11, the debug keys F5 to F8, and in a browser F12
    /// and Tab. Call it on every tick for as long as the game wants the key.
    pub fn take_key(&mut self, key: Key) {
        self.outcome.taken_keys.insert(key);
    }
}

/// Some keys. It is a plain number, so that taking a key on every tick allocates nothing.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
