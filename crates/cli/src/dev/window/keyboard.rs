//! The keyboard, which belongs to the game unless a text box has it. It is taken before egui sees it, since egui cannot tell
//! the keypad from the other keys, and would press its own buttons with Space.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::{EframeWinitApplication, UserEvent};
use lutin::Key;
use lutin::input::Event;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

use crate::dev::command::{Command, Mailbox};

/// These start the system's shortcuts, such as the one that leads to the editor, so they never take over.
const MODIFIERS: [Key; 6] =
    [Key::LeftShift, Key::RightShift, Key::LeftControl, Key::RightControl, Key::LeftAlt, Key::RightAlt];

/// What the keyboard and the panels tell each other.
#[derive(Default)]
pub struct WindowKeys {
    pub has_been_shown: bool,
    /// Whether one of the window's own text boxes has the keyboard.
    pub is_typing: bool,
    pub hides_inspector: bool,
    pub toggles_fullscreen: bool,
}

pub struct Keyboard<'a> {
    egui: EframeWinitApplication<'a>,
    mailbox: Mailbox,
    shared: Rc<RefCell<WindowKeys>>,
    modifiers: ModifiersState,
}

impl<'a> Keyboard<'a> {
    pub fn new(egui: EframeWinitApplication<'a>, mailbox: Mailbox, shared: Rc<RefCell<WindowKeys>>) -> Self {
        Self { egui, mailbox, shared, modifiers: ModifiersState::empty() }
    }

    /// Acts on a key, and says whether egui should have it.
    fn key(&self, event: &KeyEvent) -> bool {
        let key = if let PhysicalKey::Code(code) = event.physical_key { key_of(code) } else { None };
        if !event.state.is_pressed() {
            key.into_iter().for_each(|key| self.mailbox.send(Command::Input(Event::Release(key.into()))));
            return true;
        }
        if key.is_some_and(|key| self.press_own_key(key, event.repeat)) {
            return false;
        }
        if self.shared.borrow().is_typing {
            return true;
        }
        let is_shortcut =
            self.modifiers.intersects(ModifiersState::ALT | ModifiersState::CONTROL | ModifiersState::SUPER);
        if let Some(key) = key {
            if !event.repeat && !is_shortcut && !MODIFIERS.contains(&key) {
                self.mailbox.send(Command::Reach);
            }
            self.mailbox.send(Command::Input(Event::Press(key.into())));
        }
        for character in event.text.iter().flat_map(|text| text.chars()) {
            self.mailbox.send(Command::Input(Event::Text(character)));
        }
        false
    }

    /// Acts on a key, and says whether it is one of the window's own.
    fn press_own_key(&self, key: Key, is_repeat: bool) -> bool {
        let mut shared = self.shared.borrow_mut();
        let mut command = Command::Redraw;
        match key {
            Key::F6 => command = Command::Step(-1),
            Key::F7 => command = Command::Step(1),
            Key::F5 | Key::F8 | Key::F9 | Key::F11 if is_repeat => {}
            Key::F5 => command = Command::TogglePause,
            Key::F8 => shared.hides_inspector = !shared.hides_inspector,
            Key::F9 => command = Command::ToggleLoop,
            Key::F11 => shared.toggles_fullscreen = true,
            _ => return false,
        }
        self.mailbox.send(command);
        true
    }
}

impl ApplicationHandler<UserEvent> for Keyboard<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let is_for_egui = match &event {
            // These tell of the keys that are down as the focus comes, such as the Tab that brought it.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => false,
            WindowEvent::KeyboardInput { event, .. } => self.key(event),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                true
            }
            // The game is not told, or it would show its pause screen whenever the author is in the editor.
            WindowEvent::Focused(false) => {
                self.mailbox.send(Command::LetGo);
                true
            }
            _ => true,
        };
        if is_for_egui {
            self.egui.window_event(event_loop, id, event);
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.egui.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.egui.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.egui.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, id: DeviceId, event: DeviceEvent) {
        self.egui.device_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.egui.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.egui.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        // On macOS the process may end here, with no return from the loop.
        self.mailbox.send(Command::Quit);
        self.egui.exiting(event_loop);
    }
}

/// winit, too, names a key for what a US keyboard has at its position.
fn key_of(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    let renamed = match code {
        KeyCode::ShiftLeft => "lshift",
        KeyCode::ShiftRight => "rshift",
        KeyCode::ControlLeft => "lctrl",
        KeyCode::ControlRight => "rctrl",
        KeyCode::AltLeft => "lalt",
        KeyCode::AltRight => "ralt",
        KeyCode::Equal => "equals",
        KeyCode::BracketLeft => "lbracket",
        KeyCode::BracketRight => "rbracket",
        KeyCode::Quote => "apostrophe",
        KeyCode::Backquote => "grave",
        KeyCode::NumpadAdd => "kpplus",
        KeyCode::NumpadSubtract => "kpminus",
        _ => ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name),
    };
    renamed.replace("Numpad", "kp").to_lowercase().parse().ok()
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    #[test]
    fn every_key_of_lutin_has_a_code() {
        #[rustfmt::skip]
        let codes = [
            ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End,
            PageUp, PageDown, KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
            KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3, Digit4,
            Digit5, Digit6, Digit7, Digit8, Digit9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, ShiftLeft,
            ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight, Minus, Equal, BracketLeft, BracketRight, Backslash,
            Semicolon, Quote, Backquote, Comma, Period, Slash, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5,
            Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadSubtract, NumpadEnter,
        ];
        assert_eq!(codes.into_iter().filter_map(key_of).collect::<Vec<_>>(), Key::ALL);
        assert_eq!(key_of(CapsLock), None);
    }
}
