//! Typed text: characters, repeats, the clipboard and the input method.

use lutin_core::input::Event;
use lutin_core::{IRect, Vec2};
use lutin_runner::Game;
use lutin_runner::backend::{Runner, WindowEvent};
use sdl2::VideoSubsystem;
use sdl2::event::Event as SdlEvent;
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::{events, ffi};

/// SDL's text input, which is on only while the game takes text.
pub(crate) struct Typing {
    video: VideoSubsystem,
    /// What SDL was last told, in physical pixels.
    area: Option<IRect>,
}

impl Typing {
    pub fn new(video: VideoSubsystem) -> Self {
        Self { video, area: None }
    }

    /// Starts or stops text input, as the game wants. `density` is the physical pixels in one of SDL's window units.
    pub fn follow(&mut self, area: Option<IRect>, density: Vec2) {
        if area == self.area {
            return;
        }
        let text_input = self.video.text_input();
        if let Some(area) = area {
            let corner = (area.min.as_vec2() / density).as_ivec2();
            let size = (area.size.as_vec2() / density).as_uvec2();
            text_input.set_rect(sdl2::rect::Rect::new(corner.x, corner.y, size.x, size.y));
        }
        match (self.area, area) {
            (None, Some(_)) => text_input.start(),
            (Some(_), None) => text_input.stop(),
            _ => {}
        }
        self.area = area;
    }

    /// Gives the runner what an event types, if the game is taking text.
    pub fn pass_on<G: Game>(&self, event: &SdlEvent, runner: &mut Runner<G>) {
        if self.area.is_none() {
            return;
        }
        match *event {
            SdlEvent::TextInput { ref text, .. } => {
                for character in text.chars() {
                    runner.event(WindowEvent::Input(Event::Text(character)));
                }
            }
            SdlEvent::KeyDown { keycode, scancode, keymod, .. } if is_paste(keycode, scancode, keymod) => {
                runner.paste(&ffi::clipboard_text(&self.video));
            }
            SdlEvent::KeyDown { scancode: Some(code), repeat: true, .. } => {
                if let Some(key) = events::key(code) {
                    runner.event(WindowEvent::Input(Event::Press(key)));
                }
            }
            _ => {}
        }
    }
}

/// Ctrl+V, Command+V or Shift+Insert.
fn is_paste(symbol: Option<Keycode>, position: Option<Scancode>, modifiers: Mod) -> bool {
    if position == Some(Scancode::Insert) {
        return modifiers.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    }
    // A layout with no Latin letters has its shortcuts where a US keyboard does.
    let is_latin = symbol.is_some_and(|symbol| symbol.into_i32() < 0x80);
    let is_v = if is_latin { symbol == Some(Keycode::V) } else { position == Some(Scancode::V) };
    let has_command = modifiers.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    // Windows reports AltGr as Ctrl and Alt.
    let has_alt = modifiers.intersects(Mod::LALTMOD | Mod::RALTMOD);
    is_v && has_command && !has_alt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paste_follows_the_layout_and_is_not_altgr() {
        let cyrillic_em = Keycode::from_i32(0x43c);
        assert!(is_paste(Some(Keycode::V), Some(Scancode::Period), Mod::LCTRLMOD), "Dvorak's V");
        assert!(!is_paste(Some(Keycode::K), Some(Scancode::V), Mod::LCTRLMOD), "Dvorak's K");
        assert!(is_paste(cyrillic_em, Some(Scancode::V), Mod::RCTRLMOD));
        assert!(is_paste(Some(Keycode::INSERT), Some(Scancode::Insert), Mod::LSHIFTMOD));
        assert!(!is_paste(Some(Keycode::V), Some(Scancode::V), Mod::LCTRLMOD | Mod::RALTMOD));
        assert!(!is_paste(Some(Keycode::V), Some(Scancode::V), Mod::NOMOD));
    }
}
