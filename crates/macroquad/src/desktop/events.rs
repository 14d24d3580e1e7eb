//! miniquad's events as the runner's.

use std::time::Duration;

use lutin_core::input::{Button, Event};
use lutin_core::{Key, MouseButton, vec2};
use lutin_runner::Game;
use lutin_runner::backend::{Runner, WindowEvent};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};

use super::mouse::Mouse;
use super::platform;
use super::typing::Typing;
use crate::wheel::Wheel;

pub(super) struct Events {
    subscriber: usize,
    pub typing: Typing,
    pub mouse: Mouse,
    wheel: Wheel,
    held_mouse_buttons: Vec<Button>,
}

impl Events {
    pub fn new() -> Self {
        Self {
            // Polling would lose a key that goes down and up within a frame.
            subscriber: register_input_subscriber(),
            typing: Typing::new(),
            mouse: Mouse::default(),
            wheel: Wheel::default(),
            held_mouse_buttons: Vec::new(),
        }
    }

    /// Gives the runner all that has happened since the last frame.
    pub fn pass_on<G: Game>(&mut self, now: Duration, runner: &mut Runner<G>) {
        let subscriber = self.subscriber;
        let mut listener = Listener { runner, events: self, now, typed: String::new(), pressed: Vec::new() };
        repeat_all_miniquad_input(&mut listener, subscriber);
        listener.tap_typed_digits();
    }

    pub fn is_mouse_held(&self) -> bool {
        !self.held_mouse_buttons.is_empty()
    }
}

struct Listener<'a, G> {
    runner: &'a mut Runner<G>,
    events: &'a mut Events,
    now: Duration,
    /// The characters of this frame, on Linux only.
    typed: String,
    /// The keys that went down in this frame.
    pressed: Vec<Button>,
}

impl<G: Game> Listener<'_, G> {
    /// On Linux miniquad names a key by its unshifted symbol, so a layout such as AZERTY has no digit keys. There a
    /// digit that was typed with no digit key is a tap of one. X11 tells of the character first, and Wayland of the key.
    fn tap_typed_digits(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        for digit in typed.matches(|character: char| character.is_ascii_digit()) {
            // The name of a digit's key ends in the digit, on the top row and on the keypad.
            let has_key = self.pressed.iter().any(|key| key.to_string().ends_with(digit));
            if !has_key && let Ok(key) = digit.parse() {
                self.send(Event::Press(key));
                self.send(Event::Release(key));
            }
        }
    }

    fn send(&mut self, event: Event) {
        self.runner.event(WindowEvent::Input(event));
    }
}

impl<G: Game> EventHandler for Listener<'_, G> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is not trusted: it stays set for a key that came up while the window had no focus.
    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        if let Some(key) = key(code) {
            self.pressed.push(key);
            self.send(Event::Press(key));
        }
        self.events.typing.key_down(code, modifiers, self.runner);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        self.events.typing.character(character, modifiers, self.runner);
        if cfg!(target_os = "linux") && !repeat {
            self.typed.push(character);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        if let Some(key) = key(code) {
            self.send(Event::Release(key));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if let Some(event) = self.events.mouse.moved_to(vec2(x, y)) {
            self.runner.event(event);
        }
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        if !self.events.mouse.is_captured() {
            self.mouse_motion_event(x, y);
        }
        if let Some(button) = mouse_button(button) {
            self.events.held_mouse_buttons.push(button);
            self.send(Event::Press(button));
        }
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, _x: f32, _y: f32) {
        if let Some(button) = mouse_button(button) {
            self.events.held_mouse_buttons.retain(|&held| held != button);
            self.send(Event::Release(button));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let notches = self.events.wheel.turn(y / platform::NOTCH, self.now);
        if notches != 0 {
            self.send(Event::Wheel(notches));
        }
    }

    // miniquad's names for losing the focus and for getting it.
    fn window_minimized_event(&mut self) {
        self.events.held_mouse_buttons.clear();
        self.send(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.send(Event::Focus(true));
    }
}

fn mouse_button(button: miniquad::MouseButton) -> Option<Button> {
    match button {
        miniquad::MouseButton::Left => Some(MouseButton::Left.into()),
        miniquad::MouseButton::Right => Some(MouseButton::Right.into()),
        miniquad::MouseButton::Middle => Some(MouseButton::Middle.into()),
        miniquad::MouseButton::Unknown => None,
    }
}

pub(super) fn key(code: KeyCode) -> Option<Button> {
    // The macro knows the keys that are named alike. Each pair here is miniquad's name, then lutin's.
    lutin_runner::key_table!(code, KeyCode:
        Enter Enter, LeftShift LeftShift, RightShift RightShift, LeftControl LeftControl, RightControl RightControl,
        LeftAlt LeftAlt, RightAlt RightAlt, Key0 Digit0, Key1 Digit1, Key2 Digit2, Key3 Digit3, Key4 Digit4, Key5 Digit5,
        Key6 Digit6, Key7 Digit7, Key8 Digit8, Key9 Digit9, Equal Equals, GraveAccent Grave, KpAdd KeypadPlus,
        KpSubtract KeypadMinus)
}
