//! Sorting a window's events into the game's and the runner's own.

use lutin_core::Key;
use lutin_core::input::{Button, Event};

use super::{Runner, WindowEvent};
use crate::game::Game;

impl<G: Game> Runner<G> {
    /// Takes an event. Pass on every one, in order.
    pub fn event(&mut self, event: WindowEvent) {
        if self.crash.is_some() {
            return self.event_after_crash(event);
        }
        if self.offer_to_question(event) {
            return;
        }
        match event {
            WindowEvent::Input(Event::Fullscreen(is_on)) => self.note_fullscreen(is_on),
            WindowEvent::Input(Event::Focus(false)) => {
                self.let_go_of_everything();
                self.input(Event::Focus(false));
            }
            WindowEvent::Input(event) => self.input(event),
            WindowEvent::MouseMove(pixel) => self.move_mouse(pixel),
            WindowEvent::MouseMotion(pixels) => self.push_mouse(pixels),
            WindowEvent::Touch(id, pixel) if self.play.is_live() || self.play.awaits_take_over() => {
                self.take_over();
                self.touch(id, pixel);
            }
            WindowEvent::Touch(..) => {}
            WindowEvent::Lift(id) => self.lift(id),
            WindowEvent::Close => self.requests.quit = true,
            WindowEvent::TexturesLost => {
                if let Some(screen) = &mut self.screen {
                    screen.forget_textures();
                }
            }
        }
    }

    /// Whether the game or the debugger wants a key that the platform would otherwise act on, as a browser does on F5
    /// and Tab. Ask after each frame.
    pub fn wants_key(&self, key: Key) -> bool {
        self.is_taken_by_game(key) || (key == Key::F5 && self.is_paused())
    }

    pub(super) fn let_go_of_everything(&mut self) {
        self.own_keys.clear();
        self.forget_fingers();
        self.play.queue.release_all();
    }

    /// A paused game hears nothing, and must leave the debugger the key that goes on.
    fn is_taken_by_game(&self, key: Key) -> bool {
        self.play.is_live() && !self.is_paused() && self.session().taken_keys().contains(key)
    }

    pub(super) fn input(&mut self, event: Event) {
        if !self.play.queue.has_focus() && matches!(event, Event::Focus(true) | Event::Press(Button::Key(_)))
        {
            self.saving.poll_soon();
        }
        if let Event::Press(button) = event {
            // A press proves that the window has the focus, unless it is a pad's. On macOS, miniquad says that a window
            // which was moved has lost the focus, and never that it is back.
            if !matches!(button, Button::Pad(..)) && !self.play.queue.has_focus() {
                self.play.queue.push(Event::Focus(true));
            }
            self.touch_screen.is_in_use &= matches!(button, Button::Mouse(_));
        }
        let is_own = match event {
            Event::Press(Button::Key(key)) => self.press_own_key(key),
            Event::Release(Button::Key(key)) => self.release_own_key(key),
            _ => false,
        };
        if !is_own && is_meant_for_game(event) {
            self.take_over();
        }
        if !is_own
            && self.play.hears_player()
            && let Some(event) = self.play.queue.as_heard(event, self.session().text_area().is_some())
        {
            self.play.queue.push(event);
        }
    }

    /// If a replay waits for that, the player plays on from its present tick.
    fn take_over(&mut self) {
        // Before the first frame, the replay is not yet at the tick that it opens at.
        if self.screen.is_some() && self.play.awaits_take_over() {
            self.play.take_over();
            if let Some(debugger) = &mut self.debugger {
                debugger.is_paused = false;
            }
        }
    }

    /// Acts on a key, and says whether it is the runner's own.
    fn press_own_key(&mut self, key: Key) -> bool {
        if self.own_keys.contains(&key) {
            return true;
        }
        // The second is a repeat of a key that the game took, and may since have let go of.
        if self.is_taken_by_game(key) || (key != Key::Escape && self.play.queue.is_down(key.into())) {
            return false;
        }
        match key {
            Key::F11 => self.ask_for_fullscreen(!self.config.fullscreen),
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

/// Whether an event shows that the player wants to play. Alt is more likely the start of a switch to another window.
fn is_meant_for_game(event: Event) -> bool {
    match event {
        Event::Press(Button::Key(Key::LeftAlt | Key::RightAlt)) => false,
        Event::Press(_) => true,
        // Half of its travel is where a stick or a trigger counts as a button.
        Event::Tilt(_, _, tilt) => tilt.saturating_abs() > i16::MAX / 2,
        _ => false,
    }
}
