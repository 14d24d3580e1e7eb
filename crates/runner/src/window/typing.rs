//! The keyboard while a game takes text.

use lutin_core::input::{Button, Event, Typed};
use lutin_core::{IRect, Key};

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

    /// What the game hears of an event, which depends on whether it is taking text.
    pub(super) fn as_heard(&self, event: Event) -> Option<Event> {
        let is_typing = self.session().text_area().is_some();
        match event {
            Event::Text(character) => (is_typing && !character.is_control()).then_some(event),
            Event::Repeat(_) => is_typing.then_some(event),
            Event::Press(Button::Key(key)) if is_typing => self.press_while_typing(key),
            _ => Some(event),
        }
    }

    fn press_while_typing(&self, key: Key) -> Option<Event> {
        // It gives its character instead, so that the M in a name does not open the map.
        if key.types_a_character() {
            return None;
        }
        let is_repeat = self.play.queue.is_down(key.into()) && Typed::of_key(key).is_some();
        Some(if is_repeat { Event::Repeat(key) } else { Event::Press(key.into()) })
    }
}
