//! miniquad's events as the runner's.

use lutin_core::input::{Button, Event};
use lutin_core::{Key, MouseButton, vec2};
use lutin_runner::Game;
use lutin_runner::backend::{Runner, WindowEvent};
use macroquad::input::utils::repeat_all_miniquad_input;
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};

/// Gives the runner all that has happened since the last frame.
pub(crate) fn pass_on<G: Game>(subscriber: usize, runner: &mut Runner<G>) {
    let mut listener = Listener { runner, typed: String::new(), pressed: Vec::new() };
    repeat_all_miniquad_input(&mut listener, subscriber);
    listener.tap_typed_digits();
}

struct Listener<'a, G> {
    runner: &'a mut Runner<G>,
    typed: String,
    pressed: Vec<Button>,
}

impl<G: Game> Listener<'_, G> {
    /// On Linux miniquad names a key by its unshifted symbol, so a layout such as AZERTY has no digit keys. There a
    /// digit that was typed with no digit key is a tap of one. X11 tells of the character first, and Wayland of the key.
    fn tap_typed_digits(&mut self) {
        for digit in std::mem::take(&mut self.typed).matches(|typed: char| typed.is_ascii_digit()) {
            if !self.pressed.iter().any(|key| key.to_string().ends_with(digit)) {
                self.input(digit.parse().ok().map(Event::Press));
                self.input(digit.parse().ok().map(Event::Release));
            }
        }
    }

    fn input(&mut self, event: Option<Event>) {
        if let Some(event) = event {
            self.runner.event(WindowEvent::Input(event));
        }
    }
}

impl<G: Game> EventHandler for Listener<'_, G> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is not trusted: it stays set for a key that came up while the window had no focus.
    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _repeat: bool) {
        self.pressed.extend(key(code));
        self.input(key(code).map(Event::Press));
    }

    fn char_event(&mut self, typed: char, _: KeyMods, repeat: bool) {
        self.typed.extend((cfg!(target_os = "linux") && !repeat).then_some(typed));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.input(key(code).map(Event::Release));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.runner.event(WindowEvent::MouseMove(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.input(mouse_button(button).map(Event::Press));
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, _x: f32, _y: f32) {
        self.input(mouse_button(button).map(Event::Release));
    }

    // Platforms differ in the size of a notch, but not in its sign.
    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.input((y != 0.0).then(|| Event::Wheel(y.signum() as i32)));
    }

    // miniquad's name for losing the focus.
    fn window_minimized_event(&mut self) {
        self.runner.event(WindowEvent::FocusLost);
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

fn key(code: KeyCode) -> Option<Button> {
    lutin_runner::key_table!(code, KeyCode:
        Enter Enter, LeftShift LeftShift, RightShift RightShift, LeftControl LeftControl, RightControl RightControl,
        LeftAlt LeftAlt, RightAlt RightAlt, Key0 Digit0, Key1 Digit1, Key2 Digit2, Key3 Digit3, Key4 Digit4, Key5 Digit5,
        Key6 Digit6, Key7 Digit7, Key8 Digit8, Key9 Digit9, Equal Equals, GraveAccent Grave, KpAdd KeypadPlus,
        KpSubtract KeypadMinus)
}
