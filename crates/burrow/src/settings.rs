//! What the player chooses on the options screen.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    /// Also strikes and talks.
    Dig,
    Pause,
}

pub const DIRECTIONS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A volume, from 0 to 1.
    pub music: f32,
    /// Likewise.
    pub effects: f32,
    pub is_fullscreen: bool,
    /// A place in `LANGUAGES`.
    pub language: usize,
    pub actions: Actions<Action>,
}

impl Default for Settings {
    fn default() -> Self {
        let actions = Actions::new()
            .with_directions(DIRECTIONS)
            .with(Action::Dig, Key::Space)
            .with(Action::Dig, PadButton::South)
            .with(Action::Pause, Key::Escape)
            .with(Action::Pause, PadButton::Start);
        Self { music: 0.5, effects: 0.9, is_fullscreen: false, language: 0, actions }
    }
}

impl Settings {
    pub const SAVE: &str = "settings";

    pub fn load(saves: &Saves) -> Self {
        // lutin tells the player of a save that cannot be loaded, so the game may start without it.
        let saved: Self = saves.load(Self::SAVE).unwrap_or_default().unwrap_or_default();
        Self { actions: saved.actions.with_usual(&Self::default().actions), ..saved }
    }

    pub fn apply(&self, tick: &mut Tick) {
        tick.set_volume(Mix::Music, self.music, 0);
        tick.set_volume(Mix::Effects, self.effects, 0);
        tick.set_fullscreen(self.is_fullscreen || tick.number() == 1 && tick.input.is_fullscreen());
    }
}
