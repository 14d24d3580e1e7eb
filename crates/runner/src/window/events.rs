//! Sorting a window's events into the game's and the runner's own.

use lutin_core::Key;
use lutin_core::input::{Button, Event};

use super::{Runner, WindowEvent};
use crate::game::Game;

impl<G: Game> Runner<G> {
    /// Takes an event. Pass on every one, in order.
    pub fn event(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Input(event) => self.input(event),
            WindowEvent::MouseMove(pixel) => {
                self.input(Event::MouseMove(self.letterbox().canvas_pixel(pixel)))
            }
            WindowEvent::FocusLost => {
                self.own_keys.clear();
                self.play.queue.release_all();
            }
            WindowEvent::Close => self.requests.quit = true,
        }
    }

    fn input(&mut self, event: Event) {
        let is_own = match event {
            Event::Press(Button::Key(key)) => self.press_own_key(key),
            Event::Release(Button::Key(key)) => self.release_own_key(key),
            _ => false,
        };
        if !is_own
            && self.play.is_live()
            && let Some(event) = self.as_heard(event)
        {
            self.play.queue.push(event);
        }
    }

    /// Acts on a key, and says whether it is the runner's own.
    fn press_own_key(&mut self, key: Key) -> bool {
        if self.own_keys.contains(&key) {
            return true;
        }
        match key {
            Key::F11 => {
                self.config.fullscreen = !self.config.fullscreen;
                self.requests.fullscreen = Some(self.config.fullscreen);
            }
            // The game cannot hear it then, and so cannot quit by itself.
            Key::Escape if !self.play.is_live() || self.is_paused() => self.requests.quit = true,
            _ => {
                let Some(debugger) = &mut self.debugger else { return false };
                if !debugger.handle_key(key) {
                    return false;
                }
            }
        }
        self.own_keys.push(key);
        true
    }

    fn release_own_key(&mut self, key: Key) -> bool {
        let is_own = self.own_keys.contains(&key);
        self.own_keys.retain(|&own| own != key);
        is_own
    }
}
