//! Keeping the page in step with the game.

use lutin_core::input::Rumble;
use lutin_core::window::{Cursor, CursorMode, WindowCommand};
use lutin_core::{IRect, Image, Key};
use lutin_runner::Game;
use lutin_runner::backend::Runner;

use super::page::{News, tell};

/// What the page was last told.
#[derive(Default)]
pub(super) struct Mirror {
    text_area: Option<IRect>,
    scene: Option<&'static str>,
    keys: Vec<Key>,
    save_buttons: Option<String>,
}

impl Mirror {
    pub fn follow<G: Game>(&mut self, runner: &Runner<G>, commands: Vec<WindowCommand>) {
        for command in commands {
            match command {
                WindowCommand::Fullscreen(is_on) => tell(News::Fullscreen, is_on.to_string()),
                WindowCommand::Title(title) => tell(News::Title, title),
                WindowCommand::Icon(icon) => show_icon(&icon),
                WindowCommand::Cursor(cursor) => tell(News::Cursor, css_name(cursor)),
                WindowCommand::CursorMode(mode) => {
                    tell(News::PointerLock, (mode == CursorMode::Captured).to_string());
                }
                _ => {}
            }
        }

        let text_area = runner.text_area();
        if std::mem::replace(&mut self.text_area, text_area) != text_area {
            let numbers =
                text_area.map(|IRect { min, size }| format!("{} {} {} {}", min.x, min.y, size.x, size.y));
            tell(News::TextArea, numbers.unwrap_or_default());
        }

        let scene = runner.scene();
        if std::mem::replace(&mut self.scene, scene) != scene {
            tell(News::Scene, scene.unwrap_or_default());
        }

        let is_unsaved = runner.has_unsaved_progress();
        let save_buttons = runner
            .save_buttons()
            .map(|words| format!("{}\n{is_unsaved}", words.map(|label| label.replace('\n', " ")).join("\n")));
        if self.save_buttons != save_buttons {
            tell(News::SaveButtons, save_buttons.as_deref().unwrap_or_default());
            self.save_buttons = save_buttons;
        }

        let wanted = Key::ALL.iter().copied().filter(|&key| runner.wants_key(key));
        if !wanted.clone().eq(self.keys.iter().copied()) {
            self.keys = wanted.collect();
            tell(News::Keys, self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" "));
        }
    }
}

pub(super) fn show_icon(icon: &Image) {
    tell(News::Icon, [&icon.size().x.to_le_bytes(), icon.as_rgba()].concat());
}

pub(super) fn rumble(rumbles: &[Rumble]) {
    for Rumble { pad, low, high, millis, .. } in rumbles {
        tell(News::Rumble, format!("{pad} {low} {high} {millis}"));
    }
}

fn css_name(cursor: Cursor) -> &'static str {
    match cursor {
        Cursor::Hand => "pointer",
        Cursor::Crosshair => "crosshair",
        Cursor::Text => "text",
        Cursor::Hidden => "none",
        _ => "default",
    }
}
