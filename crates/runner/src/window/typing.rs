//! The keyboard while a game takes text.

use lutin_core::IRect;
use lutin_core::input::Event;

use super::{Runner, WindowEvent};
use crate::game::Game;

/// The most characters that one paste gives, so that a huge clipboard fills neither memory nor a recording.
const LONGEST_PASTE: usize = 4096;

impl<G: Game> Runner<G> {
    /// Where the player is typing, in the window's physical pixels, if the game is taking text. Only then should a
    /// backend turn on the input method, whose pop-up goes beside this area, or read the clipboard.
    ///
    /// While it is `Some`, pass on each character as an [`Event::Text`], and each repeat of a key as another press.
    pub fn text_area(&self) -> Option<IRect> {
        let area = self
            .session()
            .text_area()
            .filter(|_| self.play.is_live() && self.crash.is_none() && !self.saving.is_asking())?;
        Some(self.letterbox().window_area(area))
    }

    /// Types what the clipboard holds, on one line, and no more than 4,096 characters of it.
    pub fn paste(&mut self, text: &str) {
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
        let joined = lines.flat_map(|line| [" ", line]).skip(1).flat_map(str::chars);
        for character in joined.take(LONGEST_PASTE) {
            let character = if character == '\t' { ' ' } else { character };
            self.event(WindowEvent::Input(Event::Text(character)));
        }
    }
}
