//! Typed text: characters, the clipboard and the input method.

#[cfg(target_os = "linux")]
mod accents;
#[cfg(target_os = "linux")]
mod x11;

use lutin_core::input::Event;
use lutin_core::{IRect, Key};
use lutin_runner::Game;
use lutin_runner::backend::{Runner, WindowEvent};
use macroquad::miniquad::{KeyCode, KeyMods, window};

/// What macOS gives as the characters of the arrows and the function keys.
const MACOS_FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{f700}'..='\u{f8fe}';

/// Turns miniquad's characters and keys into text, while the game takes it.
pub(crate) struct Typing {
    /// Where the game takes text, in physical pixels, as the platform was last told.
    area: Option<IRect>,
    #[cfg(target_os = "linux")]
    accents: accents::Accents,
}

impl Typing {
    /// Turns off the input method, which would open its pop-up on WASD.
    pub fn new() -> Self {
        place_input_method(None);
        Self {
            area: None,
            #[cfg(target_os = "linux")]
            accents: accents::Accents::default(),
        }
    }

    /// Turns the input method on or off, as the game wants.
    pub fn follow(&mut self, area: Option<IRect>) {
        if area != self.area {
            place_input_method(area);
            #[cfg(target_os = "linux")]
            self.accents.forget();
            self.area = area;
        }
    }

    pub fn character<G: Game>(&mut self, character: char, modifiers: KeyMods, runner: &mut Runner<G>) {
        if self.area.is_none() {
            return;
        }
        let is_function_key = cfg!(target_os = "macos") && MACOS_FUNCTION_KEYS.contains(&character);
        let is_text = !is_function_key && !is_shortcut(modifiers);
        let characters = cfg_select! {
            target_os = "linux" => { self.accents.put_on(character) }
            _ => { [Some(character)] }
        };
        for character in characters.into_iter().flatten().filter(|_| is_text) {
            runner.event(WindowEvent::Input(Event::Text(character)));
        }
    }

    pub fn key_down<G: Game>(&mut self, code: KeyCode, modifiers: KeyMods, runner: &mut Runner<G>) {
        if self.area.is_none() {
            return;
        }
        #[cfg(target_os = "linux")]
        if let Some(character) = self.accents.key_down(code, x11::held_keysyms) {
            runner.event(WindowEvent::Input(Event::Text(character)));
        }
        if is_paste(code, modifiers) {
            runner.paste(&window::clipboard_get().unwrap_or_default());
            // On X11 miniquad drops all events while it waits for the clipboard, and Ctrl would stay down.
            if cfg!(target_os = "linux") {
                for &key in Key::ALL {
                    runner.event(WindowEvent::Input(Event::Release(key.into())));
                }
            }
        }
    }
}

/// Whether a key that is pressed with these is a command, and types nothing.
fn is_shortcut(modifiers: KeyMods) -> bool {
    if cfg!(target_os = "linux") {
        return modifiers.logo || modifiers.ctrl || modifiers.alt;
    }
    // Windows reports AltGr as Ctrl and Alt, and macOS types with Alt.
    modifiers.logo || (modifiers.ctrl && !modifiers.alt)
}

/// Ctrl+V, Command+V or Shift+Insert.
fn is_paste(code: KeyCode, modifiers: KeyMods) -> bool {
    match code {
        KeyCode::V => (modifiers.ctrl || modifiers.logo) && !modifiers.alt,
        KeyCode::Insert => modifiers.shift,
        _ => false,
    }
}

/// miniquad has an input method on Windows only, and elsewhere ignores this.
fn place_input_method(area: Option<IRect>) {
    window::set_ime_enabled(area.is_some());
    if let Some(area) = area {
        window::set_ime_position(area.min.x, area.max().y);
    }
}
